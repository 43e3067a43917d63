package curves

import (
	"image/color"

	"github.com/fxeditor/fxeditor/internal/base/curvetable"
)

// A Table is a curve baked over times 0 to 1, for use on many particles. Corners and steps stay sharp.
// Values are held within ±10¹², and NaN reads as 0.
//
// It comes from [Curve.Bake] and never changes, so simulations may share one.
type Table curvetable.Curve

// Bake makes the curve's table, or nil for the zero Curve. The keys must not change afterwards.
func (c Curve) Bake() *Table {
	if c.IsZero() {
		return nil
	}
	if c.Other == nil {
		return (*Table)(c.bakeOwn(nil))
	}
	return (*Table)(c.bakeOwn(c.Other.bakeOwn(nil)))
}

func (c Curve) bakeOwn(other *curvetable.Curve) *curvetable.Curve {
	corners := make([]curvetable.Corner, len(c.Keys))
	for i, key := range c.Keys {
		corners[i] = curvetable.Corner{Time: key.Time, Jumps: i > 0 && (c.Keys[i-1].Ease == Step || c.Keys[i-1].Time == key.Time)}
	}
	return curvetable.NewCurve(c, corners, c.Func != nil, other)
}

// At gives the value at t, which is clamped to [0, 1].
func (b *Table) At(t float32) float32 { return (*curvetable.Curve)(b).At(t) }

// A ColorTable is a gradient baked over times 0 to 1, for use on many particles. It comes from
// [Gradient.Bake] and never changes, so simulations may share one.
type ColorTable curvetable.Gradient

// Bake makes the gradient's table, or nil for the zero Gradient.
func (g Gradient) Bake() *ColorTable {
	if g.IsZero() {
		return nil
	}
	var other *curvetable.Gradient
	if g.Other != nil {
		other = curvetable.NewGradient(g.Other.At, nil)
	}
	return (*ColorTable)(curvetable.NewGradient(g.At, other))
}

// At gives the baked colour nearest to t, which is clamped to [0, 1].
func (b *ColorTable) At(t float32) color.NRGBA { return (*curvetable.Gradient)(b).At(t) }
