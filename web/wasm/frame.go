//go:build wasip1

package main

import (
	"image"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/draw/webgl"
	"github.com/fxeditor/fxeditor/internal/flat"
	"github.com/fxeditor/fxeditor/render"
)

// hostReleased tells the host that a texture, mesh or shader has gone.
//
//go:wasmimport fxeditor released
func hostReleased(number uint32)

func init() { api.OnRelease(func(number uint32) { hostReleased(number) }) }

// buildFrame takes the camera from numbers, in the order of render.Camera's fields.
//
//go:wasmexport buildFrame
func buildFrame(h float64) {
	var floats [43]float32
	for i := range floats {
		floats[i] = float32(numbers[i])
	}
	point := func(at int) engine.Vec3 { return engine.Vec3{X: floats[at], Y: floats[at+1], Z: floats[at+2]} }
	report(api.BuildFrame(flat.Handle(h), render.Camera{
		Position: point(0), Target: point(3), Up: point(6), FieldOfView: floats[9], Height: floats[10],
		View: [16]float32(floats[11:]), Projection: [16]float32(floats[27:]),
	}))
}

// frameInfo gives the view, the projection, and the bloom's threshold, strength, radius and centre.
//
//go:wasmexport frameInfo
func frameInfo(h, aspect float64) {
	info := result(api.FrameInfo(flat.Handle(h), float32(aspect)))
	for i := range 16 {
		numbers[i] = float64(info.View[i])
		numbers[16+i] = float64(info.Projection[i])
	}
	b := info.Bloom
	give(32, float64(b.Threshold), float64(b.Strength), float64(b.Radius))
	giveVec3(35, b.Centre)
}

// giveSpans puts the address and the count of each in numbers.
func giveSpans(spans ...flat.Span) {
	for i, span := range spans {
		give(2*i, float64(span.Address), float64(span.Count))
	}
}

//go:wasmexport frameBatches
func frameBatches(h float64) { giveSpans(result(api.Batches(flat.Handle(h)))) }

// frameCommands takes a webgl.Picture from numbers, as web/src/webgl/picture.ts writes it.
//
//go:wasmexport frameCommands
func frameCommands(h float64) {
	point := func(at int) image.Point { return image.Pt(int(numbers[at]), int(numbers[at+1])) }
	rectangle := func(at int) image.Rectangle {
		return image.Rectangle{Min: point(at), Max: point(at).Add(point(at + 2))}
	}
	on := func(at int) bool { return numbers[at] != 0 }
	giveSpans(result(api.Commands(flat.Handle(h), webgl.Picture{
		Viewport: rectangle(0), SceneArea: rectangle(4), SceneColorSize: point(8),
		Opacity: float32(numbers[10]), Depth: webgl.DepthSource(numbers[11]),
		UpsideDown: on(12), FrontIsClockwise: on(13), SkipsBloom: on(14), Linear: on(15), PassesWhite: on(16),
		Multisampled: on(17), HasColor: on(18), HasDepth: on(19), Tested: on(20), FloatTargets: on(21),
		Absorbed: [3]float32{float32(numbers[22]), float32(numbers[23]), float32(numbers[24])},
	})))
}

// textureLevel gives the pixels, the width, the height and the number of levels.
//
//go:wasmexport textureLevel
func textureLevel(number, level uint32) {
	l := result(api.TextureLevel(number, level))
	giveSpans(l.Pixels)
	give(2, float64(l.Width), float64(l.Height), float64(l.Levels))
}

//go:wasmexport meshData
func meshData(number uint32) {
	m := result(api.Mesh(number))
	giveSpans(m.Vertices, m.Indices, m.Colors)
}

//go:wasmexport shaderText
func shaderText(number uint32) { hostText(result(api.Shader(number))) }
