package clues

import "time"

type parcel struct {
	Made    int64 `gorm:"index; autoCreateTime"`
	Touched int64 `gorm:"autoUpdateTime:milli"`
	Frozen  int64 `gorm:"autoUpdateTime:false"`
	Hold    int64 `gorm:"not null;column:hold_ms"`
}

func (p *parcel) misread() {
	_ = time.UnixMilli(p.Made)                      // want "high epoch-unit:.* seconds.* milliseconds"
	_ = time.Unix(p.Touched, 0)                     // want `high epoch-unit:.*p\.Touched is a Unix time in milliseconds`
	time.Sleep(time.Duration(p.Hold) * time.Second) // want `high wrong-unit:.*p\.Hold is in milliseconds, as its tag "hold_ms"`
}

func (p *parcel) read() {
	_ = time.Unix(p.Made, 0)
	_ = time.UnixMilli(p.Touched)
	_ = time.UnixMicro(p.Frozen)
}
