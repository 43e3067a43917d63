package playback

import (
	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/effect"
	"github.com/fxeditor/fxeditor/engine"
)

var unchanged = curves.Constant(1).Bake()

// ends gives the least and the most that a number may be.
func (in *Instance) ends(n effect.Number) (least, most float64) {
	return min(n.Min, n.Max), max(n.Min, n.Max)
}

func (in *Instance) scaled(n effect.Number, unit float64) engine.Range {
	least, most := in.ends(n)
	return engine.Between(float32(least*unit), float32(most*unit))
}

func (in *Instance) number(n effect.Number) engine.Range { return in.scaled(n, 1) }

func (in *Instance) axes(v effect.Vector, unit float64) [3]engine.Range {
	return [3]engine.Range{in.scaled(v.X, unit), in.scaled(v.Y, unit), in.scaled(v.Z, unit)}
}

func (in *Instance) extent(s effect.Scale) [3]engine.Range {
	return in.axes(effect.Vector{X: s.X, Y: s.Y, Z: s.Z}, 1)
}

// gravity makes a range along an axis into each particle's own acceleration.
func (in *Instance) gravity(v effect.Vector) (shared engine.Vec3, own [3]engine.Range) {
	split := func(n effect.Number) (float32, engine.Range) {
		if least, most := in.ends(n); least == most {
			return float32(least), engine.Range{}
		}
		return 0, in.number(n)
	}
	shared.X, own[0] = split(v.X)
	shared.Y, own[1] = split(v.Y)
	shared.Z, own[2] = split(v.Z)
	return shared, own
}
