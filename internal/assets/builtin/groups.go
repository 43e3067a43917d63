package builtin

import "slices"

// A Group is the textures that have one kind of use.
type Group struct {
	// Title is a heading for them.
	Title string
	Names []string
}

var (
	// tiles repeat in both directions without a seam.
	tiles = []string{"cloud", "cells", "streaks", "caustics", "hexagons", "hexagon-cells"}
	ramps = []string{"ramp", "ramp-down", "ramp-middle", "ramp-radial"}
	// directions hold a shift in red and green, about mid grey.
	directions = []string{"haze", "ripple"}
)

// Groups lists every texture once, the sprites first.
func Groups() []Group {
	return []Group{
		{"Sprites", sprites()},
		{"Tiling noises and patterns", slices.Clone(tiles)},
		{"Ramps", slices.Clone(ramps)},
		{"Flow and distortion", slices.Clone(directions)},
	}
}

func sprites() []string {
	others := slices.Concat(tiles, ramps, directions)
	return slices.DeleteFunc(Names(), func(name string) bool { return slices.Contains(others, name) })
}
