package shade

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/draw/material"
	"github.com/fxeditor/fxeditor/render"
	"github.com/fxeditor/fxeditor/render/raster/internal/columns"
	"github.com/fxeditor/fxeditor/render/raster/internal/span"
)

func (s *Shader) testScene() {
	for _, g := range s.segments {
		s.target.readScene(s.run.SceneDepth[g.from:g.to], g.x, g.y)
	}
	testScene(s.run, 0, s.count)
}

// hide clears the pixels that lie behind the scene or a solid. Segments are tested in order, since those
// of one run may overlap.
func (s *Shader) hide() {
	t, m := s.target, &s.program.Batch.Material
	if t.HasScene() {
		hide(s.run, 0, s.count)
	}
	if !t.HasSolids || !m.DepthTested {
		return
	}
	leastAlpha := float32(math.Inf(1))
	if material.IsSolid(m) && !t.HasShifts {
		leastAlpha = 0
	}
	for _, g := range s.segments {
		testSolids(s.run, t.solids.from(g.x, g.y), leastAlpha, g.from, g.to)
	}
	hide(s.run, 0, s.count)
}

func (s *Shader) addShifts() {
	shifts := &s.target.shifts
	for _, g := range s.segments {
		addShifts(s.run, shifts[0].from(g.x, g.y), shifts[1].from(g.x, g.y), g.from, g.to)
	}
}

func (s *Shader) blend() {
	t, mode := s.target, s.program.Batch.Blend
	if mode == render.BlendOpaque {
		mode = render.BlendAlpha // The cut-out stage has left each alpha at 0 or 1.
	}
	packTexel(s.run, 0, s.count)
	for _, g := range s.segments {
		span.Blend(t.pixels(g.x, g.y, g.to-g.from), (*span.Texels)(s.run.Packed[g.from:]), &span.Untinted, mode)
	}
	if t.HasLight {
		for _, g := range s.segments {
			s.blendLight(g, mode)
		}
	}
}

func (s *Shader) blendLight(g segment, mode render.Blend) {
	light := &s.target.Light
	red, green, blue := light[0].from(g.x, g.y), light[1].from(g.x, g.y), light[2].from(g.x, g.y)
	switch mode {
	case render.BlendAlpha:
		coverLight(s.run, red, green, blue, g.from, g.to)
	case render.BlendAdditive, render.BlendScreen:
		addLight(s.run, red, green, blue, g.from, g.to)
	case render.BlendMultiply:
		multiplyLight(s.run, red, green, blue, g.from, g.to)
	case render.BlendSubtract:
		subtractLight(s.run, red, green, blue, g.from, g.to)
	default:
	}
}

// BlendLight is span.Blend for the target's Light, along a row from (x, y). No pixels may be waiting.
func (s *Shader) BlendLight(x, y int, texels []uint32, tint *span.Tint, mode render.Blend) {
	scale := func(channel int) float32 { return float32(tint[channel]) / (255 * span.Full) }
	for len(texels) > 0 {
		count := copy(s.run.Packed[:columns.Length], texels)
		unpack(s.run, scale(0), scale(1), scale(2), scale(3), 0, count)
		s.blendLight(segment{x, y, 0, count}, mode)
		x += count
		texels = texels[count:]
	}
}
