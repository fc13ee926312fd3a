package suggestedfixes

import "time"

func (c *console) blink() { time.Sleep(time.Duration(c.blinkSeconds)) }
