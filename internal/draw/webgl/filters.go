package webgl

import (
	"image"

	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/draw/bloom"
	"github.com/fxeditor/fxeditor/internal/draw/glsl"
	"github.com/fxeditor/fxeditor/render"
)

// Without float targets, bytes hold light up to lightRange times white, and shifts up to shiftRange times the
// greatest strength.
const lightRange, shiftRange = 8, 4

// useFilter leaves any second sampler, and the drawing, to the caller.
func (e *Encoder) useFilter(f glsl.Filter, in glsl.FilterInput, source Target, blend render.Blend) {
	e.commands.blend(blend)
	e.commands.add(OpShader, e.library.Filter(f), 12)
	e.commands.addFloats(in.Within[:])
	e.commands.addFloats(in.ToSource[:])
	e.commands.addFloats(in.Arguments[:])
	e.commands.read(glsl.Source, source, f == glsl.Encode || f == glsl.Decode)
}

// encode fills a part of Encoded from the framebuffer.
func (e *Encoder) encode(area image.Rectangle) {
	e.encoded = area
	e.commands.copy(ColorCopy, Framebuffer, area)
	e.commands.target(Encoded, e.view.Size, area, false, false)
	e.useFilter(glsl.Encode, glsl.FilterInput{ToSource: [4]float32{1, 1}}, ColorCopy, render.BlendOpaque)
	e.commands.add(OpCover)
}

// decode writes Encoded back.
func (e *Encoder) decode() {
	corner := e.picture.Viewport.Min
	in := glsl.FilterInput{ToSource: [4]float32{1, 1, float32(-corner.X), float32(-corner.Y)}, Arguments: [4]float32{0, 0.65 / 255}}
	if e.picture.PassesWhite {
		in.Arguments = [4]float32{1.0 / 1000, 1e-6}
	}
	e.commands.picture(e.encoded.Add(corner), false)
	e.useFilter(glsl.Decode, in, Encoded, render.BlendOpaque)
	e.commands.read(glsl.Original, ColorCopy, true)
	e.commands.add(OpCover)
}

// distort shifts the picture by those of some batches that distort, and reports whether any shows.
func (e *Encoder) distort(batches []render.Batch) bool {
	area := e.areaOf(batches, glsl.ShiftPass)
	if area.Empty() {
		return false
	}
	var gain float32 = 1
	if !e.picture.FloatTargets {
		gain = 1 / (shiftRange * strongestShift(batches))
	}
	e.commands.target(Shifts, e.view.Size, area, true, e.hasDepthCopy)
	e.drawBatches(batches, glsl.ShiftPass, gain)
	source, in := e.undistorted(gain)
	e.coverPicture(area)
	e.useFilter(glsl.Distort, in, source, render.BlendOpaque)
	e.commands.read(glsl.Shifts, Shifts, true)
	e.commands.add(OpCover)
	return true
}

func strongestShift(batches []render.Batch) float32 {
	var strongest float32 = 1e-6
	for i := range batches {
		batch := &batches[i]
		if !isDrawn(batch, glsl.ShiftPass) {
			continue
		}
		records := 1
		if batch.Values.Varying.Has(render.RowAmounts) {
			records = len(batch.Values.Records) / batch.Values.Varying.Len()
		}
		for record := range records {
			strongest = max(strongest, exact.Abs(batch.Values.Row(record, render.RowAmounts)[1]))
		}
	}
	return strongest
}

// undistorted gives the game's colour texture or, without one, a copy of what is drawn.
func (e *Encoder) undistorted(gain float32) (Target, glsl.FilterInput) {
	copied := e.view.DistortionInput(e.view.Viewport, e.view.Size, gain)
	if size := e.picture.SceneColorSize; size != (image.Point{}) {
		in := e.view.DistortionInput(e.view.SceneArea, size, gain)
		if !e.picture.Linear {
			return SceneColor, in
		}
		e.commands.target(EncodedCopy, e.view.Size, e.whole(), false, false)
		e.useFilter(glsl.Encode, in, SceneColor, render.BlendOpaque)
		e.commands.add(OpCover)
		return EncodedCopy, copied
	}
	if e.picture.Linear {
		e.commands.copy(EncodedCopy, Encoded, e.whole())
		return EncodedCopy, copied
	}
	e.commands.copy(ColorCopy, Framebuffer, e.whole())
	return ColorCopy, copied
}

// addBloom draws the frame again with no limit at white, and adds its glow to the picture.
func (e *Encoder) addBloom(plan *bloom.Plan, lit image.Rectangle) {
	var gain float32 = 1
	if !e.picture.FloatTargets {
		gain = 1.0 / lightRange
	}
	e.commands.target(Light, e.view.Size, lit, true, e.hasDepthCopy)
	e.drawBatches(e.frame.Batches, glsl.LightPass, gain)
	e.steps = e.view.AppendBloomSteps(e.steps[:0], plan, lit, gain)
	for _, step := range e.steps {
		to, size := Light+Target(step.To), plan.Bounds(step.To).Size()
		blend := blendLevel
		switch {
		case step.To == 0:
			e.coverPicture(step.Area)
			blend = render.BlendAdditive
		case step.To > step.From:
			e.commands.target(to, size, step.Cleared, true, false)
			blend = render.BlendOpaque
			fallthrough
		default:
			e.commands.target(to, size, step.Area, false, false)
		}
		e.useFilter(step.Filter, step.Input, Light+Target(step.From), blend)
		e.commands.add(OpCover)
	}
}
