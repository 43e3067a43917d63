package playback

import (
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/render"
)

// A box grows round balls, along its first few axes.
type box struct {
	low, high  [3]float32
	dimensions int
	filled     bool
}

func (b *box) cover(at engine.Vec3, reach float32) {
	centre := [3]float32{at.X, at.Y, at.Z}
	if !b.filled {
		b.low = centre
		b.high = centre
		b.filled = true
	}
	for axis, at := range centre[:b.dimensions] {
		b.low[axis], b.high[axis] = min(b.low[axis], at-reach), max(b.high[axis], at+reach)
	}
}

// Bounds gives a box round the live particles as drawn, from any side; ok is false if there are none.
func (in *Instance) Bounds() (low, high [3]float32, ok bool) {
	in.preview()
	all := box{dimensions: in.program.effect.Dimensions}
	for i := range in.emitters {
		e := &in.emitters[i]
		if e.beam != nil {
			all.coverBeams(in, i)
		} else if e.band != nil {
			all.coverBands(in.Emitter(i), in.extras().bands.get())
		}
		if e.band == nil || e.style != nil {
			all.coverShapes(in.Emitter(i))
		}
	}
	return all.low, all.high, all.filled
}

func (b *box) coverShapes(e EmitterView) {
	style := e.Style
	corner := e.Reach()
	var extras engine.Extras
	stretched := style != nil && style.Facing == render.FaceAlongVelocity && style.Stretch != 0
	if stretched {
		extras = engine.ExtraMotion
	}
	deep := style != nil && style.HasDepth
	if deep {
		extras |= engine.ExtraDepth
	}
	e.EachBlock(0, e.Simulation.Count(), extras, func(block *engine.Buffers) bool {
		for p, width := range block.Width {
			height := exact.Abs(block.Height[p])
			if stretched {
				height += float32(engine.Vec3{X: block.VX[p], Y: block.VY[p], Z: block.VZ[p]}.Length() * style.Stretch)
			}
			depth := width
			if deep {
				depth = block.Depth[p]
			}
			b.cover(engine.Vec3{X: block.X[p], Y: block.Y[p], Z: block.Z[p]}, engine.Vec3{X: corner.X * width, Y: corner.Y * height, Z: corner.Z * depth}.Length())
		}
		return true
	})
}

func (b *box) coverBands(view EmitterView, lines *engine.Bands) {
	e := view.emitter
	// A blade, or a mitred corner, reaches a whole width from the line.
	widest := e.band.Width * e.widestBand
	if e.ribbon {
		e.sim.Fill(view.buffers, 0, e.sim.Count(), view.Fraction)
		e.sim.FillRibbon(lines, view.Fraction)
		b.coverLines(lines, e.band, func(_, point int) float32 { return view.buffers.Width[lines.Particle(point)] * widest })
		return
	}
	for from := 0; from < e.sim.Count(); from += blockSize {
		e.sim.Fill(view.buffers, from, from+blockSize, view.Fraction)
		e.sim.FillTrails(lines, from, from+blockSize, view.Fraction)
		b.coverLines(lines, e.band, func(line, _ int) float32 { return view.buffers.Width[line] * widest })
	}
}

func (b *box) coverLines(lines *engine.Bands, band *render.Band, reach func(line, point int) float32) {
	point := 0
	for line, end := range lines.Ends {
		for begin := point; point < end; point++ {
			at := lines.Positions[point]
			own := exact.Abs(reach(line, point))
			if band.Smoothing > 0 && point > begin {
				// A smoothed segment bulges by less than a quarter of its length.
				before := lines.Positions[point-1]
				own = max(own, exact.Abs(reach(line, point-1))) + float32(at.Sub(before).Length()/4)
				b.cover(before, own)
			}
			b.cover(at, own)
		}
	}
}
