package pixi

import (
	"cmp"
	"strings"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

var (
	blends        = map[string]effect.Blend{"": effect.BlendAlpha, "normal": effect.BlendAlpha, "add": effect.BlendAdditive, "multiply": effect.BlendMultiply, "screen": effect.BlendScreen}
	nearestBlends = map[string]effect.Blend{"lighten": effect.BlendScreen, "color_dodge": effect.BlendAdditive, "darken": effect.BlendMultiply, "color_burn": effect.BlendMultiply}
)

func (r *emitterConfig) readBlend(n *node) {
	name := strings.TrimSuffix(strings.ReplaceAll(n.choice(), " ", "_"), "_npm")
	r.blend = blends[name]
	if r.blend == "" {
		r.blend = cmp.Or(nearestBlends[name], effect.BlendAlpha)
		r.Note(draft.Approximated, n.path(), "there is no %q blend; the nearest is %s", n.literal, r.blend)
	}
}

func (r *emitterConfig) appearance(e *effect.Emitter) {
	e.Blend = cmp.Or(r.blend, e.Blend)
	if r.alpha.varies() {
		e.OpacityOverLife = r.curve(r.alpha)
	} else {
		e.Opacity = effect.Constant(r.alpha.first()[0])
	}
	if r.color.varies() {
		e.ColorOverLife = r.gradient(r.color)
	} else if len(r.color.keys) > 0 {
		e.Tint = effect.Color{From: r.color.first().color(), To: r.color.first().color()}
	}

	cell := r.texture(e)
	size := r.scaleFactor.times(float64(cell.X))
	if r.scale.varies() {
		e.SizeOverLife.X = r.curve(r.scale)
	} else {
		size = size.times(r.scale.first()[0])
	}
	if size.high <= 0 && size.low < 0 {
		size = size.times(-1)
		e.FlipX = 1
		e.FlipY = 1
	}
	e.Size = effect.Size{X: size.number()}
	switch aspect := float64(cell.Y) / float64(cell.X); {
	case aspect == 1:
	case size.low == size.high:
		e.Size.Y = size.times(aspect).number()
		e.Size.PerAxis = true
	default:
		// A random width and a random height would be sampled independently, and so distort the picture.
		height := curves.Constant(aspect)
		if r.scale.varies() {
			height = r.curve(r.scale)
			height.Multiplier = aspect
		}
		e.SizeOverLife.Y = height
		e.SizeOverLife.PerAxis = true
	}
}
