// Package negativeperiod lets values below zero reach fields that reject them. The fixtures for Kubernetes
// itself are in ../libraries.
package negativeperiod

import (
	"errors"
	"time"
)

type eviction struct {
	// GraceSeconds must not be negative.
	GraceSeconds int64
}

type validated struct{ grace int64 }

func newValidated() *validated { return &validated{grace: -1} }

func (v *validated) check() error {
	if v.grace < 0 {
		return errors.New("no grace period is set")
	}
	return nil
}

func (v *validated) apply(e *eviction) { e.GraceSeconds = v.grace }

type unvalidated struct{ grace int64 }

func newUnvalidated() *unvalidated { return &unvalidated{grace: -1} }

func (u *unvalidated) apply(e *eviction) { e.GraceSeconds = u.grace } // want "high negative-period"

func atLeastZero(n *int64) { *n = max(*n, 0) }

func lentToCallee(end time.Time, e *eviction) {
	left := end.Unix() - time.Now().Unix()
	atLeastZero(&left)
	e.GraceSeconds = left
}

func neverLent(end time.Time, e *eviction) {
	left := end.Unix() - time.Now().Unix()
	e.GraceSeconds = left // want "high negative-period"
}

// What is overdue is the negation of what is left, and no longer has its sign.
func negated(end time.Time, e *eviction) {
	e.GraceSeconds = -(end.Unix() - time.Now().Unix())
}
