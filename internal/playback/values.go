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
	// shifted is the sum of the shifts since it was set, which count where it places something in the world.
	shifted Offset
}

// DefaultValue gives the value that a parameter has until a game sets it.
func DefaultValue(p *effect.Parameter) Value {
	return Value{Number: p.Value, Color: p.Color.From, Point: engine.Vec3{X: float32(p.Point.X.Min), Y: float32(p.Point.Y.Min), Z: float32(p.Point.Z.Min)}}
}

func defaultValues(fx *effect.Effect, into []Value) []Value {
	into = into[:0]
	for i := range fx.Parameters {
		into = append(into, DefaultValue(&fx.Parameters[i]))
	}
	return into
}

// A translator turns an effect's settings into the engine's options, for one seed and one set of
// parameter values.
type translator struct {
	effect *effect.Effect
	values []Value
	seed   int64
	// shifted is where the file's world has its origin.
	shifted Offset
	// widest has every number that can be other than 0 come out as its greatest value, and at least 1.
	// Such options show all that an emitter may ask for, whatever its parameters and seed.
	widest bool
	// varies, if there is one, is set once a result has depended on the seed or on a parameter, and seeded
	// in the first case.
	varies, seeded *bool
	// listsVary stands in for both while the forces and the colliders are translated.
	listsVary *bool
}

func (in *Instance) translator() translator {
	return translator{effect: in.program.effect, values: in.values, seed: in.seed, shifted: in.shifted}
}

func (t translator) noteSeed() {
	t.noteVarying()
	if t.seeded != nil {
		*t.seeded = true
	}
}

func (t translator) noteVarying() {
	if t.varies != nil {
		*t.varies = true
	}
}

// noiseSeed follows the effect's seed alone, so that its emitters feel one wind.
func (t translator) noiseSeed() uint32 {
	t.noteSeed()
	return t.sampler(uint64(t.seed), seriesOfForces).key
}

func (t translator) value(name string) *Value {
	t.noteVarying()
	return &t.values[t.effect.ParameterIndex(name)]
}

// ends gives the least and the most that a number may be.
func (t translator) ends(n effect.Number) (least, most float64) {
	if t.widest && n != (effect.Number{}) {
		most = max(t.effect.Most(n), 1)
		return most, most
	}
	least, most = min(n.Min, n.Max), max(n.Min, n.Max)
	if n.Param == "" {
		return least, most
	}
	t.noteVarying()
	index := t.effect.ParameterIndex(n.Param)
	x := t.values[index].Number
	if p := &t.effect.Parameters[index]; n.Maps() {
		x = min(max(exact.Lerp(n.Min, n.Max, (x-p.Min)/(p.Max-p.Min)), least), most)
	}
	return x, x
}

func (t translator) scaled(n effect.Number, unit float64) engine.Range {
	least, most := t.ends(n)
	return engine.Between(float32(least*unit), float32(most*unit))
}

func (t translator) number(n effect.Number) engine.Range { return t.scaled(n, 1) }

// numberIfSet leaves a 0 unset, so that the engine skips what it would drive.
func (t translator) numberIfSet(n effect.Number) engine.Range {
	if n == (effect.Number{}) {
		return engine.Range{}
	}
	return t.number(n)
}

// unbound gives a vector with a point parameter's value in the place of its name.
func (t translator) unbound(v effect.Vector) effect.Vector {
	if v.Param == "" {
		return v
	}
	p := t.value(v.Param).Point
	return effect.Vector{X: effect.Constant(float64(p.X)), Y: effect.Constant(float64(p.Y)), Z: effect.Constant(float64(p.Z))}
}

func (t translator) axes(v effect.Vector, unit float64) [3]engine.Range {
	v = t.unbound(v)
	return [3]engine.Range{t.scaled(v.X, unit), t.scaled(v.Y, unit), t.scaled(v.Z, unit)}
}

func vectorOf(s effect.Scale) effect.Vector { return effect.Vector{X: s.X, Y: s.Y, Z: s.Z} }

func (t translator) size(s effect.Size) (width, height engine.Range) {
	if s.PerAxis {
		height = t.number(s.Y)
	}
	return t.number(s.X), height
}

func (t translator) depth(e *compiledEmitter, s effect.Size) engine.Range {
	if !s.HasZ || !e.keepsDepth() {
		return engine.Range{}
	}
	return t.number(s.Z)
}

func (t translator) tint(c effect.Color) engine.Tint {
	if c.Param != "" {
		return engine.SolidTint(t.value(c.Param).Color)
	}
	return engine.MixedTint(c.From, c.To)
}

// gravity makes a range along an axis into each particle's own acceleration.
func (t translator) gravity(v effect.Vector) (shared engine.Vec3, own [3]engine.Range) {
	split := func(n effect.Number) (float32, engine.Range) {
		if least, most := t.ends(n); least == most {
			return float32(least), engine.Range{}
		}
		return 0, t.number(n)
	}
	v = t.unbound(v)
	shared.X, own[0] = split(v.X)
	shared.Y, own[1] = split(v.Y)
	shared.Z, own[2] = split(v.Z)
	return shared, own
}

// A sampler picks the settings of one force, collider or the like, which hold for a whole instance.
// Each number takes the next serial whether it varies or not, so that none affects another.
type sampler struct {
	translator  translator
	key, serial uint32
}

// The series of an emitter's seed that lie outside the engine, each with room for a list of 64.
const (
	seriesOfEmitter  = 1 << 16
	seriesOfForces   = seriesOfEmitter + 64
	seriesOfSolids   = seriesOfForces + 64
	seriesOfChildren = seriesOfSolids + 64
	seriesOfGroup    = seriesOfEmitter - 1
)

func (t translator) sampler(seed uint64, series int) sampler {
	return sampler{translator: t, key: exact.Key(seed, uint32(series))}
}

func (d *sampler) next() float64 {
	d.serial++
	return float64(exact.Roll(d.key, d.serial))
}

func (d *sampler) number(n effect.Number) float32 {
	least, most := d.translator.ends(n)
	if least != most {
		d.translator.noteSeed()
	}
	return float32(exact.Lerp(least, most, d.next()))
}

func (d *sampler) vector(v effect.Vector) engine.Vec3 {
	v = d.translator.unbound(v)
	return engine.Vec3{X: d.number(v.X), Y: d.number(v.Y), Z: d.number(v.Z)}
}
