package godot

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// An appearanceConverter sets how particles are drawn: texture, mesh, size, facing, colour and trail.
type appearanceConverter struct {
	*particleNode
	emitter *effect.Emitter
	// tilt is how the emitter is turned within the node.
	tilt basis
}

func (c *appearanceConverter) convert() {
	var s surface
	var size vector
	e := c.emitter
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
	if s.sprite.Width == 0 && e.Render.Mode != effect.RenderMesh {
		e.Texture = effect.BuiltinPrefix + "square"
	}
	switch order := c.choice("draw_order", 0); {
	case order == 2 && c.gpu && c.version == 4:
		e.Render.Order = effect.OrderYoungestFirst
	case !c.flat && (order >= 2 || s.opaque):
		e.Render.Order = effect.OrderDepth
	}
	c.trail()
}

func (c *appearanceConverter) size(size vector, s surface) {
	e := c.emitter
	name := "scale_amount"
	if c.gpu {
		name = "scale"
	}
	scale := c.quantity(name, 1)
	over := c.scaleCurves(name, scale.curve)
	c.scaleOverVelocity()
	if s.ignoresScale {
		if scale.from != 1 || scale.to != 1 || !over.X.IsZero() || !over.Y.IsZero() || !e.SizeBySpeed.IsZero() {
			c.unused(name, "without billboard_keep_scale")
		}
		scale = quantity{from: 1, to: 1}
		over = effect.AxisCurves{}
		e.SizeBySpeed = curves.Curve{}
	} else if c.local {
		size = size.times(c.scale)
	}
	if min(scale.from, scale.to) < 0 {
		c.note(draft.Approximated, name, "a negative scale is taken as 0")
	}
	scale.from, scale.to = max(scale.from, 0), max(scale.to, 0)
	width, height := math.Abs(size[0]), math.Abs(size[1])
	e.Size.X = scale.times(width)
	switch {
	case tidy(width) == tidy(height):
	case scale.from == scale.to || width == 0:
		e.Size.Y = scale.times(height)
		e.Size.PerAxis = true
	default: // Two ranges would be sampled independently, so the curve keeps the proportions.
		if !over.PerAxis {
			over.Y = over.X
			over.PerAxis = true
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

// scaleCurves gives the curves for width and height. even is the one curve, if there is just one.
func (c *appearanceConverter) scaleCurves(name string, even curves.Curve) effect.AxisCurves {
	p := c.process
	var each [3]curves.Curve
	switch {
	case c.gpu && p.settings("scale_curve").is("CurveXYZTexture"):
		each, _ = p.axisCurves("scale_curve", 1)
	case p.flag("split_scale", false):
		each = [3]curves.Curve{p.curve("scale_curve_x"), p.curve("scale_curve_y"), p.curve("scale_curve_z")}
		if !even.IsZero() {
			c.unused(name+"_curve", "with split_scale")
		}
	default:
		p.skip("scale_curve_") // They need split_scale.
		return effect.AxisCurves{X: even}
	}
	if c.emitter.Render.Mode == effect.RenderMesh && !slices.Equal(each[0].Keys, each[2].Keys) {
		c.note(draft.Approximated, "scale_curve", "a mesh's depth follows its width")
	}
	return effect.AxisCurves{X: each[0], Y: each[1], PerAxis: !each[0].IsZero() || !each[1].IsZero()}
}

func (c *appearanceConverter) scaleOverVelocity() {
	const key = "scale_over_velocity"
	if !c.gpu4() {
		return
	}
	e := c.emitter
	speeds := c.quantity(key, 0)
	if speeds.curve.IsZero() {
		if !speeds.isZero() {
			c.unused(key, "without scale_over_velocity_curve")
		}
		return
	}
	// Godot's curve starts at rest whatever the least speed, and is as long as the range is wide.
	e.SizeBySpeed = speeds.curve
	e.FullSpeed = constant(max((speeds.to-speeds.from)*c.pace, 0.001))
	if each, _ := c.process.axisCurves(key+"_curve", 1); !slices.Equal(each[0].Keys, each[1].Keys) {
		c.note(draft.Approximated, key+"_curve", "its X scales both width and height")
	}
}

func (c *appearanceConverter) trail() {
	r := &c.emitter.Render
	if c.flag("trail_enabled", false) {
		sections := math.Floor(c.within("trail_sections", 8, 2, 128))
		r.Mode = effect.RenderTrail
		r.Points = int(sections) + 1
		r.OpacityOverLength = curves.Constant(1)
		r.Interval = effect.TimeStep(max(tidy(c.within("trail_lifetime", 0.3, 0.01, 100)/sections), 0.001))
		plain := effect.NewEmitter("").Render
		r.Facing = plain.Facing
		r.Normal = plain.Normal
		r.Pivot = plain.Pivot
		r.Order = plain.Order
		r.Tilt = plain.Tilt
		r.SpinAxis = plain.SpinAxis
		c.note(draft.Approximated, "trail_enabled", "the trail is a flat band that faces the camera")
	}
	if c.process.number("trail_divisor", 1) > 1 {
		c.note(draft.LeftOut, "trail_divisor", "each particle takes a path of its own, where Godot strings several along one")
	}
	c.skip("trail_lifetime", "trail_section")
}
