// Package owner shows the units of its declarations only by what it does with them.
package owner

import (
	"time"

	"example.com/api"
)

var Flushes = api.NewHistogram("flush_seconds", "")

const Patience = int64(time.Minute)

type Job struct{ Began int64 }

func (j *Job) Start() { j.Began = time.Now().UnixMilli() }

func Pause(timeout int64) { time.Sleep(time.Duration(timeout)) }
