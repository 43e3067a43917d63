package diagnose

import (
	"image/color"
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func (c *emitterCheck) showsNothing(at decl.Path, why string) {
	c.find(at, c.moment(), "shows nothing: %s", why)
}

// explained reports whether there is already a finding on one of some settings.
func (c *emitterCheck) explained(settings ...decl.Path) bool {
	return slices.ContainsFunc(c.diagnosis.Findings, func(f Finding) bool { return slices.Contains(settings, f.Setting) })
}

func (c *emitterCheck) births() {
	fx := c.trial.effect()
	e := c.emitter
	if c.born > 0 || !c.trial.whole {
		return
	}
	if parents := c.trial.program.Graph().Parents(c.index); len(parents) > 0 {
		c.childWithoutBirths(parents[0])
		return
	}
	at := c.at.Key("rate")
	switch {
	case c.groupDecidesBirths() || c.explained(c.at, c.at.Key("start"), c.at.Key("bursts").Index(0).Key("time")):
		return
	case e.Rate.Param != "" || e.RatePerUnit != (effect.Number{}) || slices.ContainsFunc(e.Bursts, func(b effect.Burst) bool { return b.Count.Param != "" }):
		return // The game may raise it.
	case e.Rate == (effect.Number{}):
		c.showsNothing(c.at.Key("bursts"), "its bursts give no births")
	case !e.RateOverTime.IsZero():
		c.showsNothing(c.at.Key("rateOverTime"), "its rate over time gives no births")
	case !fx.Loop && !c.trial.program.Role(c.index).Timing.Loop: // A slow rate may yet come to a birth in a later loop.
		c.showsNothing(at, "its rate is too low for one birth while it emits")
	}
}

func (c *emitterCheck) childWithoutBirths(link effect.Link) {
	fx := c.trial.effect()
	parent := &fx.Emitters[link.Parent]
	its := "its parent " + parent.Name
	switch {
	case parent.Enabled && !fx.IsEnabled(link.Parent):
		c.supersede(func(f Finding) bool { return f.Setting == c.at })
		c.showsNothing(c.at, its+" is in a disabled group")
	case !parent.Enabled:
		c.supersede(func(f Finding) bool { return f.Setting == c.at })
		c.showsNothing(effect.EmitterPath(link.Parent).Key("enabled"), its+" is disabled")
	case c.explained(link.Path().Key("event")) || gameDecides(c.trial.program, c.index):
	case c.trial.records[link.Parent].born == 0:
		c.showsNothing(effect.EmitterPath(link.Parent).Key("rate"), its+" has no births")
	case link.Event == effect.OnLife && least(link.Probability) == 1:
		if !c.explained(c.at, c.at.Key("start"), c.at.Key("bursts").Index(0).Key("time")) {
			c.showsNothing(c.at.Key("rate"), its+" dies before it gives a birth")
		}
	case link.Count == effect.Number{} && link.Event != effect.OnLife:
		c.showsNothing(link.Path().Key("count"), its+" sets it off with a count of 0")
	case link.Probability == effect.Number{}:
		c.showsNothing(link.Path().Key("probability"), its+" sets it off with a chance of 0")
	case link.Event == effect.OnDeath && immortal(parent):
		c.showsNothing(effect.EmitterPath(link.Parent).Key("lifetime"), its+" never dies")
	case link.Event == effect.OnCollision && link.DieWithParent && slices.ContainsFunc(parent.Colliders, func(c effect.Collider) bool { return c.Kill }):
		c.showsNothing(link.Path().Key("dieWithParent"), its+" dies in the collision that sets it off")
	case least(link.Probability) == 1:
		c.showsNothing(link.Path().Key("event"), its+" has no "+string(link.Event)+" to set it off")
	}
}

// A cause is a setting that would explain why an emitter does not show, if it applies.
type cause struct {
	applies  bool
	key, why string
}

func (c *emitterCheck) appearance() {
	e := c.emitter
	if c.Particles.Most == 0 || c.visibility == visible || e.Render.Mode == effect.RenderNone || c.hiddenByGroup() {
		return
	}
	certain, likely := causes(e, c.visibility)
	// A trial that was cut short may have missed a particle's best moment, and a game may set a parameter.
	lived := c.trial.whole || c.trial.instance.Time()-c.firstBirth > c.trial.program.Life(c.index)
	if lived && e.Opacity.Param+e.Tint.Param+e.Size.X.Param+e.Size.Y.Param+e.Size.Z.Param == "" && !steersMaterial(e) {
		certain = append(certain, likely...)
	}
	if i := slices.IndexFunc(certain, func(s cause) bool { return s.applies }); i >= 0 {
		c.showsNothing(c.at.Key(certain[i].key), certain[i].why)
	}
}

// causes lists the settings that always hide particles, and then those that are likely to have.
func causes(e *effect.Emitter, best visibility) (certain, likely []cause) {
	zero := func(n effect.Number) bool { return n == effect.Number{} }
	tinted := func(is func(color.NRGBA) bool) bool { return e.Tint.Param == "" && is(e.Tint.From) && is(e.Tint.To) }
	ring := &e.Render.Ring
	switch mode := e.Render.Mode; best {
	case sizeless:
		return []cause{{zero(e.Size.X) || e.Size.PerAxis && zero(e.Size.Y), "size", "its size is 0"}}, []cause{
			{mode == effect.RenderRing && zero(ring.Arc), "render.ring.arc", "its ring's arc is 0"},
			{mode == effect.RenderRing && ring.Inner.Radius == ring.Outer.Radius && ring.Inner.Height == ring.Outer.Height,
				"render.ring", "its ring's two circles are the same"},
			{mode == effect.RenderRibbon, "render.mode", "its ribbon has no area; it needs a width and two particles apart"},
			{mode == effect.RenderTrail, "render.mode", "its trails have no area; they need a width and particles that move"},
			{mode == effect.RenderBeam, "render.to", "its beams have no area; they need a width, and an end away from the particles"},
			{!e.SizeOverLife.X.IsZero() || !e.SizeOverLife.Y.IsZero(), "sizeOverLife", "its size over life stays at 0"},
			{!e.SizeBySpeed.IsZero(), "sizeBySpeed", "its size by speed stays at 0"},
			{!e.SizeOverTime.IsZero(), "sizeOverTime", "its size over time is 0 at every birth"},
			{true, "size", "its size comes to 0"},
		}
	case transparent:
		return []cause{
				{zero(e.Opacity), "opacity", "its opacity is 0"},
				{tinted(func(c color.NRGBA) bool { return c.A == 0 }), "tint", "its tint is clear"},
			}, []cause{
				{mode == effect.RenderRing && ring.Inner.Color.From.A|ring.Outer.Color.From.A == 0 && ring.Middle == nil, "render.ring", "both circles of its ring are clear"},
				{mode == effect.RenderRing && ring.Middle != nil && ring.Inner.Color.From.A|ring.Middle.Color.From.A|ring.Outer.Color.From.A == 0,
					"render.ring", "all three circles of its ring are clear"},
				{staysAtZero(e), "opacityOverLife", "its opacity over life stays at 0"},
				{!e.ColorOverLife.IsZero(), "colorOverLife", "its colour over life leaves it clear"},
				{len(e.Palette) > 0, "palette", "its palette leaves it clear"},
				{!e.TintOverTime.IsZero(), "tintOverTime", "its tint over time is clear at every birth"},
				{true, "opacity", "its opacity comes to 0"},
			}
	case hiddenByChannel:
		return []cause{{true, "material.alphaFrom", "its texture has no " + string(e.Material.AlphaFrom) + " to take its opacity from"}}, nil
	case hiddenByDetail:
		return nil, []cause{{true, "material.detail", "its detail is 0 everywhere in the channel that it reads"}}
	case hiddenByMask:
		return nil, []cause{{true, "material.mask", "its mask is 0 everywhere in the channel that it reads"}}
	case eroded:
		return nil, []cause{{true, "material.erosion", "its erosion is past the highest value of that layer's texture, so all is eaten"}}
	case cutOut:
		return nil, []cause{{true, "material.cutout", "its opacity stays under the cutout"}}
	case unshifted:
		return nil, []cause{{true, "material.distortion.strength", "it only distorts, and by a strength of 0"}}
	case unlit:
		idle := ", which adds no light when the blend is " + string(e.Blend)
		if e.Blend == effect.BlendSubtract {
			idle = ", which subtracts no light"
		}
		why := " black" + idle
		return []cause{{zero(e.Material.Intensity), "material.intensity", "its intensity is 0" + idle}, {tinted(isBlack), "tint", "its tint is" + why}}, []cause{
			{peak(e.Material.IntensityOverLife) == 0, "material.intensityOverLife", "its intensity over life stays at 0" + idle},
			{!e.ColorOverLife.IsZero(), "colorOverLife", "its colour over life leaves it" + why},
			{!e.TintOverTime.IsZero(), "tintOverTime", "its tint over time leaves it" + why},
			{true, "tint", "its colour comes to" + why},
		}
	default:
		return nil, []cause{{true, "position", "it stays outside the view of the effect's camera"}}
	}
}

func staysAtZero(e *effect.Emitter) bool {
	const samples, faintest = 64, 0.5 / 255
	for curve := &e.OpacityOverLife; curve != nil; curve = curve.Other {
		table := curve.Bake()
		for i := range samples + 1 {
			if table == nil || table.At(float32(i)/samples) >= faintest {
				return false
			}
		}
	}
	return true
}
