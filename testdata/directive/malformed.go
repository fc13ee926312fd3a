package directive

import "time"

type Malformed struct {
	A int //timeunits:unit fortnights // want "high directive"
	B int //timeunits:unit // want "high directive:.*needs a unit"
	C int //timeunits:units seconds // want "high directive:.*unknown directive.*the forms are"
	D int //timeunits:ignore // want "high directive:.*needs a reason"
	E int // timeunits:unit seconds // want "high directive:.*no space after"
	F int //timeunits:unit x=seconds // want "high directive:.*F is no function"
}

//timeunits:unit tll=seconds // want `high directive:.*has no parameter or result "tll"`
func typo(ttl int) {
	println(ttl) //timeunits:unit seconds // want "high directive:.*is not on the declaration of a name"
}

var deadline time.Time //timeunits:unit seconds // want "high directive:.*deadline holds no number"
