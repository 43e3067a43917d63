package shader

import (
	"fmt"

	"github.com/fxeditor/fxeditor/render"
)

// Fragment is what a stage has at each pixel of a layered material. Colours are premultiplied.
// A new field also needs a place in variables, in the shaders' templates and in the software renderer's Run.
type Fragment struct {
	// U and V start as the place on the shape, and Tint as that of the vertices, interpolated.
	U, V Value
	Tint Color
	// Erosion and Glow are a render.Instance's. They are 0 on a strip.
	Erosion, Glow Value
	// Facing is n·v, on a mesh. SceneDistance is how far the scene, or the nearer plane, lies beyond.
	Facing, SceneDistance Value

	// The rest hold anything until a stage sets them.

	// PlaceU and PlaceV are where the next [Read] reads, and Sampled is what the last one found.
	PlaceU, PlaceV Value
	Sampled        Color
	// Value is the layer that was last read, as one number, and X and Y are that layer as a vector.
	Value, X, Y Value
	// Threshold is how much is eaten, and Eroded is the value that is compared with it.
	Threshold, Eroded Value
	// Texel is the colour so far, and ShiftX and ShiftY are the distortion. They are the results.
	Texel          Color
	ShiftX, ShiftY Value
}

// A variable is one of a Fragment's numbers, with its name in shaders and in Go.
type variable struct {
	value       *Value
	gpu, golang string
}

func (f *Fragment) variables() []variable {
	all := []variable{
		{&f.U, "uv.x", "U"}, {&f.V, "uv.y", "V"}, {&f.Erosion, "erosion", "Erosion"}, {&f.Glow, "glow", "Glow"},
		{&f.Facing, "facing", "Facing"}, {&f.SceneDistance, "sceneDistance", "SceneDistance"},
		{&f.PlaceU, "place.x", "PlaceU"}, {&f.PlaceV, "place.y", "PlaceV"},
		{&f.Value, "value", "Value"}, {&f.X, "direction.x", "X"}, {&f.Y, "direction.y", "Y"},
		{&f.Threshold, "threshold", "Threshold"}, {&f.Eroded, "eroded", "Eroded"},
		{&f.ShiftX, "shift.x", "ShiftX"}, {&f.ShiftY, "shift.y", "ShiftY"},
	}
	color := func(c *Color, gpu, golang string) {
		for i, channel := range []*Value{&c.R, &c.G, &c.B, &c.A} {
			all = append(all, variable{channel, fmt.Sprintf("%s.%c", gpu, "rgba"[i]), fmt.Sprintf("%s[%d]", golang, i)})
		}
	}
	color(&f.Tint, "tint", "Tint")
	color(&f.Sampled, "sampled", "Sampled")
	color(&f.Texel, "texel", "Texel")
	return all
}

func runFragment(s *Stage) (r run) {
	r.read = s.Read
	if s.Fragment == nil {
		return r
	}
	var f Fragment
	for _, v := range f.variables() {
		*v.value = input{gpu: v.gpu, golang: v.golang}.value()
		r.variables = append(r.variables, *v.value)
	}
	s.Fragment(&f)
	for _, v := range f.variables() {
		r.results = append(r.results, *v.value)
	}
	return r
}

// A Read is a call to the renderer, which wraps the place, chooses the level and filters.
type Read struct {
	// Layer is read at the Fragment's place, into Sampled. RowMain is the material's own texture with
	// its frames mixed, and is read into Texel.
	Layer render.RowID
	// Gradient reads the gradient map instead, at a brightness of Value, into Sampled.
	Gradient bool
}

func (r *Read) call() string {
	switch {
	case r.Gradient:
		return "sampled = sampleGradient(value)"
	case r.Layer == render.RowMain:
		return "texel = sampleMain(place)"
	}
	return fmt.Sprintf("sampled = sampleLayer(%d, place)", r.Layer)
}
