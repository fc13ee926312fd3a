// Package generated takes clues from a generated file, and reports only here.
package generated

import "time"

func use(r *Request, d time.Duration) { r.Wait = int64(d) } // want "high duration-as-number"
