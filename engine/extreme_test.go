package engine

import (
	"fmt"
	"math"
	"math/rand/v2"
	"os"
	"reflect"
	"strconv"
	"testing"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/base/exact"
)

// extremes make valid options out of the ends of their ranges.
type extremes struct{ *rand.Rand }

func anyOf[T any](x extremes, values ...T) T { return values[x.IntN(len(values))] }

func (x extremes) amount() float32 {
	return anyOf[float32](x, 0, 1e-44, 1e-20, 1e-6, 0.5, 1, 1, 3, 1e6, 1e9, largest)
}

func (x extremes) signed() float32 { return x.amount() * anyOf[float32](x, 1, -1) }

func (x extremes) vector() Vec3 { return Vec3{x.signed(), x.signed(), x.signed()} }

func (x extremes) curve() curves.Curve {
	curve := curves.Even(anyOf(x, curves.Linear, curves.Step), float64(x.signed()), float64(x.signed()), float64(x.signed()))
	curve.Multiplier = anyOf(x, 1, 1, 1e12, 1e300)
	return curve
}

func (x extremes) transform() Transform {
	return Transform{x.vector(), Euler(float64(x.signed()), 1, float64(x.signed())), x.amount()}
}

// value gives an extreme of a type, or nil if the type has parts.
func (x extremes) value(of any) any {
	switch of.(type) {
	case Range:
		return anyOf(x, Exactly(x.signed()), Between(x.amount(), x.amount()), Between(x.signed(), x.signed()), Exactly(infinity))
	case float32:
		return x.signed()
	case float64:
		return anyOf(x, float64(x.amount()), 1e-300, shortestLoop)
	case int:
		return anyOf(x, Forever, 1, 2, 3, math.MaxInt32)
	case bool:
		return true
	case curves.Curve:
		return x.curve()
	case *curves.Table:
		return x.curve().Bake()
	case []int:
		return []int{0, 1, lastFrame}
	}
	return nil
}

// stretch makes some parts of a value extreme, and takes back each change that is not valid.
func (x extremes) stretch(v reflect.Value, share float64, valid func() bool) {
	next := reflect.ValueOf(x.value(v.Interface()))
	switch {
	case next.IsValid():
	case v.Kind() == reflect.Uint8:
		next = reflect.ValueOf(anyOf(x, x.IntN(3), x.IntN(int(shapeKindCount)))).Convert(v.Type())
	case v.Kind() == reflect.Struct:
		for i := range v.NumField() {
			if v.Field(i).CanSet() {
				x.stretch(v.Field(i), share, valid)
			}
		}
	case v.Kind() == reflect.Array || v.Kind() == reflect.Slice:
		for i := range v.Len() {
			x.stretch(v.Index(i), share, valid)
		}
	case v.Kind() == reflect.Interface:
		x.stretch(v.Elem().Elem(), 0.7, valid)
	}
	if next.IsValid() && x.Float64() < share {
		before := reflect.ValueOf(v.Interface())
		v.Set(next)
		if !valid() {
			v.Set(before)
		}
	}
}

func (x extremes) options() Options {
	o := Options{Rate: 100, Duration: anyOf(x, 0, 1.0), Bursts: []Burst{{Count: 9}}, Colliders: make([]Collider, x.IntN(3))}
	for range x.IntN(3) {
		o.Forces = append(o.Forces, Force{Field: anyOf[Field](x, new(Wind), new(Radial), new(Vortex), new(Turbulence))})
	}
	o.Paths = make([]Path, x.IntN(2))
	valid := func() bool {
		tried := o
		tried.fillDefaults()
		return tried.validate(new(validator)) == nil
	}
	share := anyOf(x, 0.05, 0.2, 0.5)
	x.stretch(reflect.ValueOf(&o).Elem(), share, valid)
	o.Capacity = 20
	o.MaxStepsPerTick = 3
	o.Record |= EventDeath
	return o
}

// notFinite gives the path to the first exported number in a value that is not finite, or "".
func notFinite(v reflect.Value) string {
	switch v.Kind() {
	case reflect.Float32, reflect.Float64:
		if !exact.Finite(v.Float()) {
			return fmt.Sprint(" = ", v.Float())
		}
	case reflect.Slice:
		for i := range v.Len() {
			if path := notFinite(v.Index(i)); path != "" {
				return path
			}
		}
	case reflect.Struct:
		for i := range v.NumField() {
			if path := notFinite(v.Field(i)); path != "" && v.Type().Field(i).IsExported() {
				return "." + v.Type().Field(i).Name + path
			}
		}
	}
	return ""
}

// Set EXTREME_SEEDS for a longer search.
func TestExtremeOptionsGiveOnlyFiniteNumbers(t *testing.T) {
	seeds, err := strconv.ParseUint(os.Getenv("EXTREME_SEEDS"), 10, 64)
	if err != nil {
		seeds = 300
	}
	for seed := range seeds {
		x := extremes{rand.New(rand.NewPCG(seed, 1))}
		s := start(t, x.options())
		if x.IntN(4) == 0 {
			s.RestartEarly(3, anyOf(x, tick, 100))
		}
		for step := range 8 {
			switch x.IntN(6) {
			case 0:
				s.SetTransform(x.transform())
			case 1:
				s.SetDensity(float64(x.amount()))
			case 2:
				s.EmitFrom(Parent{Time: s.Time(), Position: x.vector(), Places: true, Velocity: x.vector(), VelocityShare: Exactly(x.signed()), Size: Exactly(x.amount())}, 3)
			}
			s.Step(anyOf(x, tick, tick, tick, tick, 0, 1e-300, 1e-40, 1, 1e6, math.MaxFloat64))
			if path := notFinite(reflect.ValueOf(allShown(s))); path != "" {
				t.Errorf("seed %d, step %d: %s", seed, step, path)
				break
			}
		}
	}
}

type shown struct {
	Time           float64
	Buffers        Buffers
	Trails, Ribbon Bands
	Events         []Event
	Velocities     []Vec3
}

func allShown(s *Simulation) shown {
	all := shown{Time: s.Time(), Buffers: Buffers{Extras: ExtraMotion | ExtraNextFrame}, Events: s.Events()}
	s.Fill(&all.Buffers, 0, s.Count(), 0.5)
	s.FillTrails(&all.Trails, 0, s.Count(), 0.5)
	s.FillRibbon(&all.Ribbon, 0.5)
	for p := range s.Particles() {
		all.Velocities = append(all.Velocities, p.Velocity(), p.WorldVelocity())
	}
	return all
}

func TestAParticleIsHeldAtTheEdgeOfTheRangeOfNumbers(t *testing.T) {
	s := start(t, Options{Lifetime: forever})
	s.Emit(3, func(p Particle, ctx *EmitContext) { p.SetVelocity(Vec3{X: []float32{1, 1e12, -1e12}[ctx.Index]}) })
	s.Step(1e9)
	same(t, "x", s.Buffers().X, 1e9, 1e18, -1e18)
}
