package glsl

import (
	_ "embed" // for the shaders
	"image"
)

var (
	//go:embed shaders/cover.vert
	coverSource string
	//go:embed shaders/filter.glsl
	filterSource string
	//go:embed shaders/distort.frag
	distortSource string
	//go:embed shaders/bloom_threshold.frag
	bloomThresholdSource string
	//go:embed shaders/bloom_taps.frag
	bloomTapsSource string
	//go:embed shaders/transfer.frag
	transferSource string
)

// A Filter is a shader that fills the viewport from a texture, with one triangle and no attributes.
type Filter uint8

const (
	// Distort moves pixels by the result of a ShiftPass.
	Distort Filter = iota
	// BloomThreshold and BloomTaps are those of a [BloomStep].
	BloomThreshold
	BloomTaps
	// Encode takes linear colour to sRGB. Decode takes it back, wherever it has been changed.
	Encode
	Decode
	// FilterCount is how many filters there are.
	FilterCount
)

// The samplers of a filter. Only Distort reads Shifts, and only Decode the Original.
const (
	Source = iota
	Shifts
	Original
)

// FilterSamplerNames are what the shaders call them.
var FilterSamplerNames = [...]string{Source: "source", Shifts: "shifts", Original: "original"}

// Sources gives the text of the vertex and fragment shaders.
func (f Filter) Sources(dialect Dialect) (vertex, fragment string) {
	body := [...]string{
		Distort: distortSource, BloomThreshold: bloomThresholdSource, BloomTaps: bloomTapsSource,
		Encode: transferSource, Decode: transferSource,
	}[f]
	return string(dialect) + coverSource, string(dialect) + Defines([]Feature{{"DECODES", f == Decode}}) + filterSource + body
}

// A FilterInput is a filter's uniforms. See shaders/filter.glsl, and each filter's shader for the Arguments.
type FilterInput struct{ Within, ToSource, Arguments [4]float32 }

// FilterLayout lists a [FilterInput]'s floats.
var FilterLayout = []Uniform{{"within", 0, 4, 1}, {"toSource", 4, 4, 1}, {"arguments", 8, 4, 1}}

func cornersOf(r image.Rectangle) [4]float32 {
	return [4]float32{float32(r.Min.X), float32(r.Min.Y), float32(r.Max.X), float32(r.Max.Y)}
}

// DistortionInput has Distort read a texture of some size, which covers a part of the game's framebuffer.
// The shifts were multiplied by gain.
func (v *View) DistortionInput(covered image.Rectangle, size image.Point, gain float32) FilterInput {
	toTexels := func(p image.Point) image.Point {
		p = p.Sub(covered.Min)
		return image.Pt(p.X*size.X/covered.Dx(), p.Y*size.Y/covered.Dy())
	}
	across, up := float32(size.X)/float32(covered.Dx()), float32(size.Y)/float32(covered.Dy())
	height := float32(v.Size.Y) / gain
	return FilterInput{
		Within:    cornersOf(image.Rectangle{Min: toTexels(v.Viewport.Min), Max: toTexels(v.Viewport.Max)}),
		ToSource:  [4]float32{across, up, -float32(covered.Min.X) * across, -float32(covered.Min.Y) * up},
		Arguments: [4]float32{float32(v.Viewport.Min.X), float32(v.Viewport.Min.Y), height, height * v.upward},
	}
}
