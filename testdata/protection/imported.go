package protection

import (
	"time"

	db "fixtures/protection/store"
)

func keep(e *db.Entry, d time.Duration) {
	e.Keepalive = int64(d.Seconds())   // want "unstated-unit"
	e.Created = time.Now().UnixMilli() // want "unstated-unit"
	e.Touch(time.Now().Unix())         // want "unstated-unit"
}
