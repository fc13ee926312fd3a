package numberasduration

import (
	"time"

	"fixtures/support/other"
)

// Zero and small negative markers mean the same in every unit.

const (
	noLimit      = -1 // in seconds
	defaultLimit = 30 // in seconds
)

// A wire states its units, so that the fixtures have something to clash with.
type wire struct {
	WaitSeconds int64
	WaitMillis  int64
}

func negativeConstant(w *wire) {
	w.WaitMillis = noLimit
	w.WaitMillis = other.Forever
	time.Sleep(noLimit)
	time.Sleep(defaultLimit) // want "high bare-constant:.*defaultLimit is in seconds"
}

func markerOnOneBranch(ttlSeconds int64) time.Duration {
	if ttlSeconds < 0 {
		return time.Duration(ttlSeconds)
	}
	return time.Duration(ttlSeconds) * time.Second
}

func markerAfterTheReturn(ttlSeconds int64) time.Duration {
	if ttlSeconds > 0 {
		return time.Duration(ttlSeconds) * time.Second
	}
	return time.Duration(ttlSeconds)
}

func unscaledOnTheWrongBranch(ttlSeconds int64) {
	if ttlSeconds > 0 {
		time.Sleep(time.Duration(ttlSeconds)) // want "high number-as-duration:.*ttlSeconds is in seconds"
	}
}

func markerByCase(lifeSeconds int64) time.Duration {
	switch lifeSeconds {
	case -2, -1:
		return time.Duration(lifeSeconds)
	case 0, 7:
		return time.Duration(lifeSeconds) // want "high number-as-duration:.* seconds"
	}
	if 0 >= lifeSeconds {
		return time.Duration(lifeSeconds)
	}
	return time.Duration(lifeSeconds) * time.Second
}

func markerLeftUnscaled(lifeSeconds int64) {
	life := time.Duration(lifeSeconds)
	if life > 0 {
		life *= time.Second
	}
	time.Sleep(life)
}
