package effect

import (
	"image/color"
	"strings"

	"github.com/fxeditor/fxeditor/curves"
)

// A Number is a constant, a random range or a game parameter.
//
// Each particle samples its own value from a range. An emitter's rate and pose are sampled once each loop,
// and the settings of its forces and colliders once for an instance.
type Number struct {
	// Min and Max are equal in a constant. With a parameter, unless both are 0, they are the values
	// at its least and at its most.
	Min, Max float64
	// Param, if set, names the parameter that gives the value.
	Param string
}

// Constant gives the Number that is always value.
func Constant(value float64) Number { return Number{Min: value, Max: value} }

// A Vector is a position or direction. A missing axis is 0.
type Vector struct {
	X, Y, Z Number
	// Param, if set, names the point parameter that gives all three axes.
	Param string
}

// A Scale is an extent along each axis. A missing axis is 1, and one number stands for all three.
type Scale struct{ X, Y, Z Number }

// A Size is a square's side, or a width and a height.
type Size struct {
	// X is the side of a square, and Y is then unused and zero.
	X, Y Number
	// PerAxis is set if the width and height are apart.
	PerAxis bool
	// Z is a mesh's depth if HasZ is set, which needs PerAxis. Otherwise it is zero, and the depth is the width.
	Z    Number
	HasZ bool
}

// A Color is a constant, a random mix of two colours, or a game parameter.
type Color struct {
	// From and To are equal in a constant.
	From, To color.NRGBA
	// Param, if set, names the parameter that gives the colour.
	Param string
}

// A Palette is a choice of colours.
type Palette []color.NRGBA

// An EmitterName names another emitter of the same effect.
type EmitterName string

// AxisCurves is one curve for both axes, or one for each.
type AxisCurves struct {
	// X serves both axes unless PerAxis is set, and Y is then unused and zero.
	X, Y    curves.Curve
	PerAxis bool
	// Z needs PerAxis, and serves a mesh's depth. If it is zero, X serves.
	Z curves.Curve
}

// A TimeStep is the length of a fixed step in seconds, or 0 for off.
type TimeStep float64

// Frames cuts a texture into a grid, or into regions. The zero value is the whole texture.
type Frames struct {
	// Columns and Rows are both at least 1 in a grid, and otherwise 0.
	Columns, Rows int
	Regions       []Region
}

// Count gives the number of frames.
func (f Frames) Count() int { return max(f.Columns*f.Rows, len(f.Regions), 1) }

// A Region is a part of a texture, in pixels from its top left.
type Region struct{ X, Y, Width, Height int }

// A Sequence lists frames by number.
type Sequence []int

// A Texture is an image's path relative to the effect's file, with "/" between folders, or
// "builtin:NAME". The empty Texture is a soft round dot.
type Texture string

// BuiltinPrefix starts the name of a texture or mesh that comes with the program.
const BuiltinPrefix = "builtin:"

// A resource is a setting that may name another file.
type resource interface {
	// file gives the path, or "" if no file is named.
	file() string
}

func (t Texture) file() string { return fileNamed(string(t)) }

func fileNamed(name string) string {
	if strings.HasPrefix(name, BuiltinPrefix) {
		return ""
	}
	return name
}
