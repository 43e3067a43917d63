package playback

import (
	"cmp"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/draw/extent"
	"github.com/fxeditor/fxeditor/render"
)

// An Outline is what culling and sorting need to know of a program. It is for one goroutine at a time.
type Outline struct {
	// ByDepth says of each emitter whether it sorts its particles by depth, in three dimensions.
	ByDepth []bool
	// Unbounded is set if a mode of the game's own draws anything, which could be anywhere.
	Unbounded bool
	// radii has how far each emitter's shape of size 1 reaches.
	radii   []float32
	buffers engine.Buffers
	lines   engine.Bands
}

// NewOutline measures a program's shapes.
func NewOutline(p *Program) *Outline {
	o := &Outline{ByDepth: make([]bool, len(p.emitters)), radii: make([]float32, len(p.emitters))}
	for i := range p.emitters {
		e := &p.emitters[i]
		o.Unbounded = o.Unbounded || e.mode != nil
		if e.style != nil {
			o.ByDepth[i] = e.style.Order == render.OrderFarthestFirst && p.effect.Dimensions == 3
			o.radii[i] = float32(extent.OfStyle(e.style).Radius)
		}
	}
	return o
}

// Box holds all that an instance's Frame would draw, and its glow. It is looser and quicker than
// [Instance.Bounds]: every particle of an emitter counts as being as large as the largest.
func (o *Outline) Box(in *Instance) extent.Box {
	in.preview()
	all := extent.NoBox
	for i := range in.emitters {
		e := &in.emitters[i]
		if e.Carries || e.sim.Count() == 0 {
			continue
		}
		if e.style != nil {
			all.Join(o.shapes(in, i))
		}
		if e.band != nil {
			all.Join(o.bands(in, i))
		}
	}
	if glow := in.program.effect.Glow(); glow != nil {
		all = all.Padded(max(in.bloom(glow).Radius, 0))
	}
	return all
}

func (o *Outline) shapes(in *Instance, emitter int) extent.Box {
	e := &in.emitters[emitter]
	radius := o.radii[emitter]
	if e.followsParameters && (e.style.Ring || e.style.LayersOrPlain().Displace.Texture != nil) {
		style, _ := in.drawnAs(e)
		radius = float32(extent.OfStyle(style).Radius)
	}
	b := &o.buffers
	b.Extras = 0
	stretched := e.style.Facing == render.FaceAlongVelocity && e.style.Stretch != 0
	if stretched {
		b.Extras |= engine.ExtraMotion
	}
	if e.style.HasDepth {
		b.Extras |= engine.ExtraDepth
	}
	all := extent.NoBox
	for from := 0; from < e.sim.Count(); from += blockSize {
		e.sim.Fill(b, from, from+blockSize, in.fraction)
		size := max(largest(b.Width), largest(b.Height))
		if stretched {
			size += float32(engine.Vec3{X: largest(b.VX), Y: largest(b.VY), Z: largest(b.VZ)}.Length() * exact.Abs(e.style.Stretch))
		}
		if e.style.HasDepth {
			size = max(size, largest(b.Depth))
		}
		var block extent.Box
		for axis, values := range [...][]float32{b.X, b.Y, b.Z} {
			block.Low[axis], block.High[axis] = ends(values)
		}
		all.Join(block.Padded(float32(size * radius)))
	}
	return all
}

func (o *Outline) bands(in *Instance, emitter int) extent.Box {
	e := &in.emitters[emitter]
	all := extent.NoBox
	var widest, longest float32
	cover := func(lines *engine.Bands) {
		for _, p := range lines.Positions {
			all.Cover(p.X, p.Y, p.Z)
		}
		if e.band.Smoothing > 0 {
			longest = max(longest, longestSegment(lines))
		}
	}
	o.buffers.Extras = 0
	for from := 0; from < e.sim.Count(); from += blockSize {
		e.sim.Fill(&o.buffers, from, from+blockSize, in.fraction)
		widest = max(widest, largest(o.buffers.Width))
		if e.beam == nil && !e.ribbon {
			e.sim.FillTrails(&o.lines, from, from+blockSize, in.fraction)
			cover(&o.lines)
		}
	}
	if e.ribbon {
		e.sim.FillRibbon(&o.lines, in.fraction)
		cover(&o.lines)
	}
	for beam := range in.Beams(emitter) {
		cover(beam.Lines)
	}
	// A blade, or a mitred corner, reaches a whole width from the line. A smoothed segment bulges by less
	// than a quarter of its length.
	return all.Padded(float32(widest*exact.Abs(cmp.Or(e.band.Width, 1))*e.widestBand) + float32(longest/4))
}

func longestSegment(lines *engine.Bands) float32 {
	var squared float32
	begin := 0
	for _, end := range lines.Ends {
		for i := begin + 1; i < end; i++ {
			segment := lines.Positions[i].Sub(lines.Positions[i-1])
			squared = max(squared, segment.Dot(segment))
		}
		begin = end
	}
	return exact.Sqrt(squared)
}

// ends gives the least and the greatest of one or more values. It compares, which is quicker than min and max.
func ends(values []float32) (low, high float32) {
	low, high = values[0], values[0]
	for _, v := range values {
		if v < low {
			low = v
		}
		if v > high {
			high = v
		}
	}
	return low, high
}

// largest gives the greatest magnitude.
func largest(values []float32) float32 {
	low, high := ends(values)
	return max(-low, high)
}
