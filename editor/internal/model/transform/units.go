package transform

import "strings"

// A dimension is the powers of length and of time in a unit.
type dimension struct{ length, time int }

var symbols = map[string]dimension{
	"": {}, "°": {}, "px": {},
	"u": {length: 1}, "u²": {length: 2}, "u³": {length: 3},
	"s": {time: 1}, "s²": {time: 2},
}

// dimensionOf reads a unit such as "u/s²".
func dimensionOf(unit string) (d dimension, known bool) {
	over, under, _ := strings.Cut(unit, "/")
	a, knowsOver := symbols[over]
	b, knowsUnder := symbols[under]
	return dimension{a.length - b.length, a.time - b.time}, knowsOver && knowsUnder
}
