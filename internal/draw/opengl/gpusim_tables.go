//go:build cgo

package opengl

import (
	"cmp"
	"math"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/engine/gpudata"
	"github.com/fxeditor/fxeditor/render"
)

// curveCells is how many straight pieces stand for a curve on the GPU.
const curveCells = 1024

// tables are an emitter's curves and sequences in a buffer texture, as shaders/gpusim/particle.glsl reads them.
type tables struct{ buffer, texture uint32 }

func newTables(o *engine.Options, style *render.Style, sequences []gpudata.Sequence) (t tables) {
	texels := appendCurves(nil, 1, o.SizeOverLife, cmp.Or(o.HeightOverLife, o.SizeOverLife), o.OpacityOverLife)
	texels = appendGradient(texels, o.ColorOverLife)
	texels = appendCurves(texels, 1, o.SpeedOverLife, o.SpinOverLife, o.DragOverLife)
	texels = appendCurves(texels, 0, style.ErosionOverLife, style.GlowOverLife)
	texels = appendSequences(texels, sequences)

	gl.GenBuffers(1, &t.buffer)
	gl.GenTextures(1, &t.texture)
	gl.BindBuffer(gl.TEXTURE_BUFFER, t.buffer)
	upload(gl.TEXTURE_BUFFER, texels, gl.STATIC_DRAW)
	gl.BindTexture(gl.TEXTURE_BUFFER, t.texture)
	gl.TexBuffer(gl.TEXTURE_BUFFER, gl.RGBA32F, t.buffer)
	return t
}

func (t tables) free() {
	gl.DeleteTextures(1, &t.texture)
	gl.DeleteBuffers(1, &t.buffer)
}

// appendCurves adds a row with a curve in each channel. One that is nil has the value unset.
func appendCurves(texels [][4]float32, unset float32, channels ...*curves.Table) [][4]float32 {
	for cell := range curveCells + 1 {
		var texel [4]float32
		for i, curve := range channels {
			texel[i] = unset
			if curve != nil {
				texel[i] = curve.At(float32(cell) / curveCells)
			}
		}
		texels = append(texels, texel)
	}
	return texels
}

func appendGradient(texels [][4]float32, gradient *curves.ColorTable) [][4]float32 {
	if gradient == nil {
		return appendCurves(texels, 1, nil, nil, nil, nil)
	}
	for cell := range curveCells + 1 {
		c := gradient.At(float32(cell) / curveCells)
		texels = append(texels, [4]float32{float32(c.R) / 255, float32(c.G) / 255, float32(c.B) / 255, float32(c.A) / 255})
	}
	return texels
}

// appendSequences adds for each sequence where it starts, its length and whether it loops; then their frames.
func appendSequences(texels [][4]float32, sequences []gpudata.Sequence) [][4]float32 {
	heads := len(texels)
	texels = append(texels, make([][4]float32, len(sequences))...)
	for i, sequence := range sequences {
		texels[heads+i] = [4]float32{float32(len(texels)), float32(len(sequence.Frames))}
		if sequence.Loop {
			texels[heads+i][2] = 1
		}
		for _, frame := range sequence.Frames {
			texels = append(texels, [4]float32{float32(min(max(frame, 0), math.MaxUint16))})
		}
	}
	return texels
}
