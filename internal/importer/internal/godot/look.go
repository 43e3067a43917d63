package godot

import (
	"math"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

func (c *conversion) look() {
	var s surface
	var size vector
	e := &c.emitter
	if c.flat {
		s = c.canvasSurface()
		size = vector{max(float64(s.sprite.Width), 1), max(float64(s.sprite.Height), 1)}
	} else {
		mesh := c.resource("mesh|draw_pass_1")
		s = c.spatialSurface(mesh)
		size = c.body(mesh, s)
	}
	e.Texture = s.sprite.Name
	if grid := c.flipbook(s); c.flat {
		size = vector{size[0] / grid[0], size[1] / grid[1]}
	}
	c.size(size, s)
	c.face(s)
	c.tint(s)
	if s.sprite.Width == 0 && e.Render.Mode != "mesh" {
		e.Texture = effect.BuiltinPrefix + "square"
	}
	switch order := c.choice("draw_order", 0); {
	case order == 2 && c.gpu && c.version == 4:
		e.Render.Order = "youngest-first"
	case !c.flat && (order >= 2 || s.opaque):
		e.Render.Order = "depth"
	}
	c.trail()
}

func (c *conversion) size(size vector, s surface) {
	p, e := c.process, &c.emitter
	name := "scale_amount"
	if c.gpu {
		name = "scale"
	}
	var over effect.AxisCurves
	if c.gpu && p.settings("scale_curve").is("CurveXYZTexture") {
		each := p.settings("scale_curve")
		over = effect.AxisCurves{X: each.curve("curve_x"), Y: each.curve("curve_y"), PerAxis: true}
		each.skip("width", "curve_z")
	} else if p.flag("split_scale", false) {
		over = effect.AxisCurves{X: p.curve("scale_curve_x"), Y: p.curve("scale_curve_y"), PerAxis: true}
	}
	p.skip("scale_curve_")
	scale := c.quantity(name, 1)
	if over.X.IsZero() && over.Y.IsZero() {
		over = effect.AxisCurves{X: scale.curve}
	}
	if s.ignoresScale {
		if scale.from != 1 || scale.to != 1 || !over.X.IsZero() {
			c.note(draft.LeftOut, name, "Godot does not show it either, without billboard_keep_scale")
		}
		scale, over = quantity{from: 1, to: 1}, effect.AxisCurves{}
	} else if c.local {
		size = size.times(c.scale)
	}
	scale.from, scale.to = max(scale.from, 0), max(scale.to, 0)
	width, height := math.Abs(size[0]), math.Abs(size[1])
	switch e.Size.X = scale.times(width); {
	case tidy(width) == tidy(height):
	case scale.from == scale.to || width == 0:
		e.Size.Y, e.Size.PerAxis = scale.times(height), true
	default: // Two ranges would be drawn apart, so the curve keeps the proportions.
		if !over.PerAxis {
			over.Y, over.PerAxis = over.X, true
		}
		if over.Y.IsZero() {
			over.Y = curves.Constant(tidy(height / width))
		} else {
			over.Y.Multiplier = max(tidy(height/width), 1e-5)
		}
	}
	e.SizeOverLife = over
	if c.local && c.flat && c.handedness() < 0 {
		e.FlipX = 1
	}
}

// face says which way particles lie and turn.
func (c *conversion) face(s surface) {
	p, e, r := c.process, &c.emitter, &c.emitter.Render
	aligned, aboutY := p.flag("flag_align_y|particle_flag_align_y", false), p.flag("flag_rotate_y|particle_flag_rotate_y", false)
	moves := e.Speed != effect.Number{} || e.Gravity != effect.Vector{} || e.RadialAcceleration != effect.Number{} || e.TangentialAcceleration != effect.Number{}
	align, sense := c.choice("transform_align", 0), 0.0
	switch {
	case c.flat && aligned && moves:
		// Godot's +Y is the foot of the texture.
		r.Facing, e.Rotation = "velocity", constant(180)
	case c.flat && aligned:
	case c.flat && c.local:
		sense = c.handedness()
	case c.flat:
		sense = 1
	case s.billboard == particleBillboard:
		sense = -1
	case s.billboard == uprightBillboard:
		r.Facing = "upright"
	case s.billboard != noBillboard || align == 1:
	case aligned || align >= 2:
		r.Facing = "velocity"
	case r.Facing == "plane":
		sense = 1
	case c.inPlane:
		r.Facing, sense = "emitter", -1
	case aboutY:
		r.Facing, r.SpinAxis, sense = "emitter", vector{0, 1, 0}.setting(), 1
	default:
		r.Facing = "emitter"
	}
	c.spin(sense)
}

// flipbook cuts the texture into frames, and gives the columns and rows.
func (c *conversion) flipbook(s surface) (grid vector) {
	e, m := &c.emitter, s.material
	columns, rows := int(m.within("particles_anim_h_frames", 1, 1, 128)), int(m.within("particles_anim_v_frames", 1, 1, 128))
	loop, speed, offset := m.flag("particles_anim_loop", false), c.steady("anim_speed"), c.steady("anim_offset")
	if !s.animated || s.sprite.Name == "" {
		columns, rows = 1, 1
	}
	grid, count := vector{float64(columns), float64(rows)}, columns*rows
	if region := s.sprite.region; region.Width > 0 {
		width, height := max(region.Width/columns, 1), max(region.Height/rows, 1)
		for i := range count {
			e.Frames.Regions = append(e.Frames.Regions, effect.Region{X: region.X + i%columns*width, Y: region.Y + i/columns*height, Width: width, Height: height})
		}
	} else if count > 1 {
		e.Frames.Columns, e.Frames.Rows = columns, rows
	}
	if count == 1 {
		return grid
	}
	frames := float64(count)
	frame := func(phase float64) float64 { return clamp(math.Floor(phase*frames), 0, frames-1) }
	e.StartFrame = between(frame(offset.from), frame(offset.to))
	if speed.from < 0 || speed.to < 0 {
		c.note(draft.Approximated, "anim_speed", "frames do not run backwards")
	}
	if max(speed.from, speed.to) <= 0 {
		return grid
	}
	for i := range count {
		e.FrameSequence = append(e.FrameSequence, i)
	}
	if speed.from == 1 && speed.to == 1 && offset.isZero() && c.lived == 1 {
		return grid
	}
	// Times are drawn evenly here and speeds there, so the range is centred on the middle speed.
	middle := max(speed.middle(), 0.001)
	spread := min(math.Abs(speed.to-speed.from)/2/middle, 0.5)
	e.FrameDuration, e.FrameLoop = quantity{from: 1 - spread, to: 1 + spread}.times(c.period/frames/middle), loop
	if spread > 0 {
		c.note(draft.Approximated, "anim_speed", "its range becomes a range of frame times")
	}
	return grid
}

func (c *conversion) trail() {
	r := &c.emitter.Render
	if c.flag("trail_enabled", false) {
		sections := math.Floor(c.within("trail_sections", 8, 2, 128))
		r.Mode, r.Points, r.OpacityOverLength = "trail", int(sections)+1, curves.Constant(1)
		r.Interval = effect.TimeStep(max(tidy(c.within("trail_lifetime", 0.3, 0.01, 100)/sections), 0.001))
		plain := effect.NewEmitter("").Render
		r.Facing, r.Normal, r.Pivot, r.Order = plain.Facing, plain.Normal, plain.Pivot, plain.Order
		c.note(draft.Approximated, "trail_enabled", "the trail is a flat band that faces the camera")
	}
	if c.process.number("trail_divisor", 1) > 1 {
		c.note(draft.LeftOut, "trail_divisor", "each particle takes a path of its own, where Godot strings several along one")
	}
	c.skip("trail_lifetime", "trail_section")
}
