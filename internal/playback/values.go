package playback

import (
	"image/color"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

var unchanged = curves.Constant(1).Bake()

// A Value is a parameter's, in the field for its type.
type Value struct {
	Number float64
	Color  color.NRGBA
	Point  engine.Vec3
}

// DefaultValue gives the value that a parameter has until a game sets it.
func DefaultValue(p *effect.Parameter) Value {
	return Value{p.Value, p.Color.From, engine.Vec3{X: float32(p.Point.X.Min), Y: float32(p.Point.Y.Min), Z: float32(p.Point.Z.Min)}}
}

func defaultValues(fx *effect.Effect, into []Value) []Value {
	into = into[:0]
	for i := range fx.Parameters {
		into = append(into, DefaultValue(&fx.Parameters[i]))
	}
	return into
}

func (in *Instance) value(name string) *Value {
	return &in.values[in.program.effect.ParameterIndex(name)]
}

// ends gives the least and the most that a number may be.
func (in *Instance) ends(n effect.Number) (least, most float64) {
	least, most = min(n.Min, n.Max), max(n.Min, n.Max)
	if n.Param == "" {
		return least, most
	}
	index := in.program.effect.ParameterIndex(n.Param)
	x := in.values[index].Number
	if p := &in.program.effect.Parameters[index]; n.Maps() {
		x = min(max(exact.Lerp(n.Min, n.Max, (x-p.Min)/(p.Max-p.Min)), least), most)
	}
	return x, x
}

func (in *Instance) scaled(n effect.Number, unit float64) engine.Range {
	least, most := in.ends(n)
	return engine.Between(float32(least*unit), float32(most*unit))
}

func (in *Instance) number(n effect.Number) engine.Range { return in.scaled(n, 1) }

// numberIfSet leaves a 0 unset, so that the engine skips what it would drive.
func (in *Instance) numberIfSet(n effect.Number) engine.Range {
	if n == (effect.Number{}) {
		return engine.Range{}
	}
	return in.number(n)
}

// unbound gives a vector with a point parameter's value in the place of its name.
func (in *Instance) unbound(v effect.Vector) effect.Vector {
	if v.Param == "" {
		return v
	}
	p := in.value(v.Param).Point
	return effect.Vector{X: effect.Constant(float64(p.X)), Y: effect.Constant(float64(p.Y)), Z: effect.Constant(float64(p.Z))}
}

func (in *Instance) axes(v effect.Vector, unit float64) [3]engine.Range {
	v = in.unbound(v)
	return [3]engine.Range{in.scaled(v.X, unit), in.scaled(v.Y, unit), in.scaled(v.Z, unit)}
}

func vectorOf(s effect.Scale) effect.Vector { return effect.Vector{X: s.X, Y: s.Y, Z: s.Z} }

func (in *Instance) size(s effect.Size) (width, height engine.Range) {
	if s.PerAxis {
		height = in.number(s.Y)
	}
	return in.number(s.X), height
}

func (in *Instance) tint(c effect.Color) engine.Tint {
	if c.Param != "" {
		return engine.SolidTint(in.value(c.Param).Color)
	}
	return engine.MixedTint(c.From, c.To)
}

// gravity makes a range along an axis into each particle's own acceleration.
func (in *Instance) gravity(v effect.Vector) (shared engine.Vec3, own [3]engine.Range) {
	split := func(n effect.Number) (float32, engine.Range) {
		if least, most := in.ends(n); least == most {
			return float32(least), engine.Range{}
		}
		return 0, in.number(n)
	}
	v = in.unbound(v)
	shared.X, own[0] = split(v.X)
	shared.Y, own[1] = split(v.Y)
	shared.Z, own[2] = split(v.Z)
	return shared, own
}

// A sampler picks the settings of one force, collider or the like, which hold for a whole instance.
// Each number takes the next serial whether it varies or not, so that none affects another.
type sampler struct {
	in          *Instance
	key, serial uint32
}

// The series of an emitter's seed that lie outside the engine, each with room for a list of 64.
const (
	seriesOfEmitter  = 1 << 16
	seriesOfForces   = seriesOfEmitter + 64
	seriesOfSolids   = seriesOfForces + 64
	seriesOfChildren = seriesOfSolids + 64
)

func (in *Instance) sampler(seed uint64, series int) sampler {
	return sampler{in: in, key: exact.Key(seed, uint32(series))}
}

func (d *sampler) next() float64 {
	d.serial++
	return float64(exact.Roll(d.key, d.serial))
}

func (d *sampler) number(n effect.Number) float32 {
	least, most := d.in.ends(n)
	return float32(exact.Lerp(least, most, d.next()))
}

func (d *sampler) vector(v effect.Vector) engine.Vec3 {
	v = d.in.unbound(v)
	return engine.Vec3{X: d.number(v.X), Y: d.number(v.Y), Z: d.number(v.Z)}
}
