package unity

import (
	"math"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

func (m *emitter) drawsTrails() bool {
	n := m.module("TrailModule")
	return n != nil && n.Get("ratio").FloatOr(1) > 0 && m.rendererIsOn() && m.conversion.hasMaterial(m.system, trailMaterial)
}

func (m *emitter) trailRow() effect.Emitter {
	const ribbon = 1
	n := m.module("TrailModule")
	e := m.to
	r := &e.Render
	if n.Get("mode").Int() == ribbon {
		r.Mode = effect.RenderRibbon
		if n.Get("ribbonCount").Int() > 1 || n.Get("attachRibbonsToTransform").Bool() {
			m.note(draft.Approximated, "Trails: Ribbon Count and Attach", "one ribbon runs through all the particles, and no further")
		}
	} else {
		m.trailLength(&e)
	}

	e.Size = effect.Size{X: effect.Constant(m.place.unit()), Y: effect.Constant(m.place.unit())}
	if n.Get("sizeAffectsWidth").Bool() {
		m.size(&e, 1, vec{m.place.unit()})
	}
	width := readQuantity(n.Get("widthOverTrail"), 1).mapped(positive)
	r.Width = max(width.peak(), 1e-6)
	r.WidthOverLength = width.times(1 / r.Width).factor()

	overLife := readShade(n.Get("colorOverLifetime"))
	if n.Get("inheritParticleColor").Bool() {
		m.color(&e, overLife)
	} else {
		e.ColorOverLife, e.OpacityOverLife = overLife.split()
	}
	r.ColorOverLength, r.OpacityOverLength = readShade(n.Get("colorOverTrail")).split()
	if r.OpacityOverLength.IsZero() && r.Mode == effect.RenderTrail {
		r.OpacityOverLength = curves.Constant(1) // Left out, it would fade.
	}

	const stretch, tile, distribute = 0, 1, 2
	repeats := max(math.Abs(n.Get("textureScale.x").FloatOr(1)), 1e-3)
	switch n.Get("textureMode").Int() {
	case stretch, distribute:
		e.Material.UV.Tiling.X = repeats
	case tile:
		r.TileLength = 1 / repeats
	default:
		r.TileLength = 1 / repeats
		m.note(draft.Approximated, "Trails: Texture Mode", "the texture repeats by distance")
	}
	e.Material.UV.Tiling.Y = n.Get("textureScale.y").FloatOr(1)
	m.conversion.applyMaterial(m.system, trailMaterial, &e)
	return e
}

// trailLength gives a trail the points that cover its lifetime, which is a share of its particle's.
func (m *emitter) trailLength(e *effect.Emitter) {
	const pointsPerSecond, mostPoints = 60, 48
	n := m.module("TrailModule")
	share := readQuantity(n.Get("lifetime"), 1)
	seconds := share.mean() * m.meanLife()
	if n.Get("sizeAffectsLifetime").Bool() {
		seconds *= m.widestSide().mean()
	}
	r := &e.Render
	r.Mode = effect.RenderTrail
	room := limits.EffectBandPoints / (e.Capacity * len(m.conversion.systems))
	r.Points = max(min(int(min(math.Round(seconds*pointsPerSecond), mostPoints)), room), 2)
	r.Interval = effect.TimeStep(draft.Tidy(min(max(seconds/float64(r.Points), 0.001), 1000)))
	if share.isRandom() || share.varies() || e.Lifetime.Min != e.Lifetime.Max || n.Get("ratio").FloatOr(1) < 1 {
		m.note(draft.Approximated, "Trails: Ratio and Lifetime", "every particle has a trail, which lasts the mean time")
	}
	if n.Get("worldSpace").Bool() && e.Space == effect.SpaceLocal {
		m.note(draft.Approximated, "Trails: World Space", "trails keep to their particles' space")
	}
	if !n.Get("dieWithParticles").Bool() {
		m.note(draft.Approximated, "Trails: Die with Particles", "a trail ends with its particle")
	}
}
