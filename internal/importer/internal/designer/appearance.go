package designer

import (
	"image/color"
	"math"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

func (c *conversion) sizes(picture draft.Picture) {
	e := &c.emitter
	least := 0.0
	e.Texture = picture.Name
	if c.runtime == Starling {
		least = 0.1
		if picture.Width != picture.Height {
			aspect := tidy(float64(picture.Height) / float64(picture.Width))
			e.SizeOverLife = effect.AxisCurves{X: curves.Constant(1), Y: curves.Constant(aspect), PerAxis: true}
		}
	}
	e.Size = effect.Size{X: c.floored("startParticleSize", least)}
	if c.runtime == Cocos && c.number("finishParticleSize") == sameAsStart {
		c.ignore("finishParticleSizeVariance")
		return
	}
	if end := c.floored("finishParticleSize", least); end != e.Size.X || end.Min != end.Max {
		e.EndSize = &effect.Size{X: end}
	}
}

// tints carries over both colours. If solid, their alphas have no say in the picture.
func (c *conversion) tints(solid bool) {
	e := &c.emitter
	e.Tint, e.TintVariance = c.tint("startColor", solid)
	if end, variance := c.tint("finishColor", solid); end != e.Tint || variance != nil || e.TintVariance != nil {
		e.EndTint = &end
		e.EndTintVariance = variance
	}
}

func (c *conversion) tint(key string, solid bool) (tint effect.Color, variance *effect.Color) {
	var bases, variances [4]uint8
	for i, channel := range []string{"Red", "Green", "Blue", "Alpha"} {
		v := c.pair(key+channel, key+"Variance"+channel)
		if solid && channel == "Alpha" {
			if v.low() < 1 {
				c.note(draft.LeftOut, key+channel, "it has no effect under this pair of blend factors")
			}
			v = varied{base: 1}
		}
		switch beyond := v.low() < 0 || v.high() > 1; {
		case v.variance > 1, v.variance > 0 && (v.base < 0 || v.base > 1):
			c.note(draft.Approximated, key+channel, "%g ± %g is brought within 0 to 1", tidy(v.base), tidy(v.variance))
		case beyond && c.runtime == Starling:
			c.note(draft.Approximated, key, "kept within 0 to 1 at birth, where Starling does so as it draws")
		}
		bases[i] = level(v.base)
		variances[i] = level(v.variance)
	}
	if variances != [4]uint8{} {
		variance = new(colorOf(variances))
	}
	return colorOf(bases), variance
}

func level(share float64) uint8 { return uint8(math.Round(255 * max(0, min(share, 1)))) }

func colorOf(levels [4]uint8) effect.Color {
	value := color.NRGBA{R: levels[0], G: levels[1], B: levels[2], A: levels[3]}
	return effect.Color{From: value, To: value}
}
