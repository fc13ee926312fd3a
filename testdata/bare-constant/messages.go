package bareconstant

import (
	"time"
)

// This file pins whole messages.

const retries = 3

func messages(attempt int) {
	time.Sleep(500)                         // want `^high bare-constant: 500 has no unit, so time\.Sleep takes it for 500ns; multiply it by a unit, such as time\.Second \(bare-constant\)$`
	time.Sleep(retries)                     // want `^high bare-constant: retries is 3, which has no unit, so time\.Sleep takes it for 3ns; multiply it by a unit, such as time\.Second \(bare-constant\)$`
	time.Sleep(time.Duration(1 << attempt)) // want `^high bare-constant: 1 << attempt has no unit, so time\.Sleep takes it for nanoseconds \(bare-constant\)$`
}
