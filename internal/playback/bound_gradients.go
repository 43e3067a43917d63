package playback

import (
	"image/color"
	"slices"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/curvetable"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/render"
)

// boundGradients are one instance's copies of an emitter's gradients whose stops follow parameters.
// They are baked again in place, so that setting a colour allocates nothing.
type boundGradients struct {
	life, speed, birth, length, inner, middle, outer boundGradient
	// texels are the gradient map's, baked from mapStops.
	mapStops boundStops
	texels   *render.GradientTexels
}

func (e *playingEmitter) boundGradients() *boundGradients {
	if e.gradients == nil {
		e.gradients = new(boundGradients)
	}
	return e.gradients
}

// boundStops are a gradient's stops, with the colours that their parameters last had.
type boundStops []curves.Stop

// update reports whether the stops are new, or any colour has changed.
func (s *boundStops) update(t translator, g *curves.Gradient) (changed bool) {
	if *s == nil {
		*s = slices.Clone(g.Stops)
		changed = true
	}
	for i := range *s {
		if stop := &(*s)[i]; stop.Param != "" {
			now := t.value(stop.Param).Color
			changed = changed || now != stop.Color
			stop.Color = now
		}
	}
	return changed
}

func (s boundStops) at(t float64) color.NRGBA { return curves.Gradient{Stops: s}.At(t) }

// A boundGradient has the stops of a gradient and of its Other, and their table.
type boundGradient struct {
	own, other boundStops
	baked      *curves.ColorTable
}

// table gives a gradient's table for the parameters' present values.
func (b *boundGradient) table(t translator, g *curves.Gradient) *curves.ColorTable {
	if b.baked == nil {
		b.baked = g.Bake()
	}
	table := (*curvetable.Gradient)(b.baked)
	if b.own.update(t, g) {
		table.Rebake(b.own.at)
	}
	if g.Other != nil && b.other.update(t, g.Other) {
		table.Other().Rebake(b.other.at)
	}
	return b.baked
}

// bindOptions gives the options the instance's own tables.
func (t translator) bindOptions(o *engine.Options, e *playingEmitter) {
	if effect.IsBound(&e.ColorOverLife) {
		o.ColorOverLife = e.boundGradients().life.table(t, &e.ColorOverLife)
	}
	if effect.IsBound(&e.TintOverTime) {
		o.TintOverTime = e.boundGradients().birth.table(t, &e.TintOverTime)
	}
	if effect.IsBound(&e.ColorBySpeed) {
		o.ColorBySpeed = e.boundGradients().speed.table(t, &e.ColorBySpeed)
	}
}

// drawsBoundGradient reports whether a parameter colours any gradient of an emitter's style or band.
func drawsBoundGradient(e *effect.Emitter) bool {
	r := &e.Render
	if r.Ring.Middle != nil && effect.IsBound(&r.Ring.Middle.ColorOverLife) {
		return true
	}
	return slices.ContainsFunc([]*curves.Gradient{&r.ColorOverLength, &r.Ring.Inner.ColorOverLife, &r.Ring.Outer.ColorOverLife, &e.Material.GradientMap}, effect.IsBound)
}

// bindAppearance gives an instance's own style and band its own gradients.
func (t translator) bindAppearance(own *boundAppearance, e *playingEmitter) {
	r := &e.Render
	if effect.IsBound(&r.ColorOverLength) {
		own.band.ColorOverLength = e.boundGradients().length.table(t, &r.ColorOverLength)
	}
	if g := &r.Ring.Inner.ColorOverLife; own.style.Ring && effect.IsBound(g) {
		own.styleTracks.Inner.Color.OverLife = e.boundGradients().inner.table(t, g)
	}
	if c := r.Ring.Middle; c != nil && own.style.Ring && effect.IsBound(&c.ColorOverLife) {
		own.styleTracks.Middle.Color.OverLife = e.boundGradients().middle.table(t, &c.ColorOverLife)
	}
	if g := &r.Ring.Outer.ColorOverLife; own.style.Ring && effect.IsBound(g) {
		own.styleTracks.Outer.Color.OverLife = e.boundGradients().outer.table(t, g)
	}
	if effect.IsBound(&e.Material.GradientMap) {
		own.style.GradientTexels = e.boundGradients().mapTexels(t, &e.Material.GradientMap)
		own.band.GradientTexels = own.style.GradientTexels
	}
}

func (b *boundGradients) mapTexels(t translator, g *curves.Gradient) *render.GradientTexels {
	if b.texels == nil {
		b.texels = new(render.GradientTexels)
	}
	if b.mapStops.update(t, g) {
		for x := range gradientLevels {
			red, green, blue, alpha := b.mapStops.at(float64(x) / (gradientLevels - 1)).RGBA()
			*(*[4]uint8)(b.texels[4*x:]) = [4]uint8{uint8(red >> 8), uint8(green >> 8), uint8(blue >> 8), uint8(alpha >> 8)}
		}
	}
	return b.texels
}

// sameTexels reports whether two instances of an emitter can share a draw.
func sameTexels(a, b *render.GradientTexels) bool { return a == b || a != nil && b != nil && *a == *b }
