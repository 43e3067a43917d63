package randomeffect

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Trigger is the name that the waiting bursts of every invented effect have.
const Trigger = "go"

// An inventor makes up one effect.
type inventor struct {
	*rand.Rand
	// wildness is the chance that a number is one of the extremes that its setting allows.
	wildness float64
	// busyness is the chance that a setting leaves its default.
	busyness   float64
	parameters []effect.Parameter
	setting    *decl.Setting
	// within is set when the value is for saving and not for playing, and may name its emitters.
	within *effect.Effect
}

// Effect makes up a valid effect with one to three emitters. Most have everyday numbers; one in three
// has extremes among them. Capacity and prewarm stay small, so that all play quickly.
func Effect(random *rand.Rand) *effect.Effect {
	in := inventor{Rand: random}
	in.wildness, in.busyness = pick(in, 0, 0, 0, 0, 0.05, 0.4), pick(in, 0.15, 0.4, 0.8)
	return in.effect()
}

// Extreme is Effect with many, or nearly all, of its numbers at the ends of what they may be.
func Extreme(random *rand.Rand) *effect.Effect {
	in := inventor{Rand: random}
	in.wildness, in.busyness = pick(in, 0.1, 0.3, 0.6, 0.9), pick(in, 0.05, 0.15, 0.4, 0.8)
	return in.effect()
}

func (in inventor) effect() *effect.Effect {
	fx := effect.New()
	in.fill(decl.Of[effect.Effect](), reflect.ValueOf(fx).Elem())
	fx.Parameters = in.declareParameters()
	in.parameters, fx.Emitters = fx.Parameters, make([]effect.Emitter, 1+in.IntN(3))
	for i := range fx.Emitters {
		fx.Emitters[i] = in.emitter(i, len(fx.Emitters))
	}
	// Children may then come before their parents.
	in.Shuffle(len(fx.Emitters), reflect.Swapper(fx.Emitters))
	in.fitTimes(fx)
	return mended(fx)
}

// fill gives some of a section's settings other values.
func (in inventor) fill(section *decl.Setting, content reflect.Value) {
	for _, s := range section.Fields {
		in.setting = s
		field := s.In(content)
		switch {
		case s.Kind == decl.Section && field.Kind() == reflect.Struct:
			in.fill(s, field)
		case !s.Required && len(s.Choices) == 0 && !in.chance(in.busyness):
		case s.Kind == decl.Value:
			field.Set(in.value(s.Type))
		case s.Kind == decl.Section:
			field.Set(in.item(s))
		default:
			for range 1 + in.IntN(2) {
				field.Set(reflect.Append(field, in.item(s).Elem()))
			}
		}
	}
}

// item gives a pointer to a new item of a list, or to the content of an optional section.
func (in inventor) item(s *decl.Setting) reflect.Value {
	item := reflect.New(s.DefaultItem().Type())
	item.Elem().Set(s.DefaultItem())
	in.fill(s, item.Elem())
	return item
}

// declareParameters gives none, or one of each type, named for it.
func (in inventor) declareParameters() (parameters []effect.Parameter) {
	if in.chance(0.5) {
		return nil
	}
	for _, kind := range decl.Of[effect.Parameter]().Field("type").Choices {
		p, tint := decl.New[effect.Parameter](), in.color()
		p.Name, p.Type, p.Value, p.Color = kind, effect.ParameterType(kind), in.Float64(), effect.Color{From: tint, To: tint}
		p.Point = effect.Vector{X: effect.Constant(in.Float64()), Y: effect.Constant(in.Float64())}
		parameters = append(parameters, p)
	}
	return parameters
}

func emitterName(i int) string { return fmt.Sprint("emitter ", i) }

// emitter sets off only those with higher numbers, so that there is no cycle.
func (in inventor) emitter(number, count int) effect.Emitter {
	e := in.item(decl.Of[effect.Effect]().Field("emitters")).Elem().Interface().(effect.Emitter)
	e.Name, e.Enabled, e.Capacity = emitterName(number), in.chance(0.9), pick(in, 1, 7, 40, 150)
	if e.Rate.Max < 10 && in.chance(0.8) {
		e.Rate = effect.Constant(10 + 200*in.Float64())
	}
	if e.Start < 10 {
		e.Start /= 8
	}
	for i := range e.Bursts {
		e.Bursts[i].Trigger = pick(in, "", "", Trigger)
	}
	if number == count-1 {
		e.SubEmitters = nil
	}
	for i := range e.SubEmitters {
		e.SubEmitters[i].Emitter = effect.EmitterName(emitterName(number + 1 + in.IntN(count-number-1)))
	}
	return e
}

// fitTimes keeps the hold within the duration, and steps and prewarm short.
func (in inventor) fitTimes(fx *effect.Effect) {
	if in.wildness == 0 {
		fx.FixedTimeStep = pick[effect.TimeStep](in, 0, 1.0/60, 1.0/60, 1.0/25, 0.1)
	}
	fx.Prewarm = min(fx.Prewarm, 30*max(float64(fx.FixedTimeStep), 0.01))
	if fx.Hold != nil {
		fx.Hold.Start, fx.Hold.End = fx.Duration*pick(in, 0, in.Float64()/2), fx.Duration*pick(in, 1, (1+in.Float64())/2)
	}
}

// mended puts back to its default each setting that is at odds with another, or else what holds it.
func mended(fx *effect.Effect) *effect.Effect {
	var tried []decl.Path
	for problems := fx.Validate(); len(problems) > 0; problems = fx.Validate() {
		at := decl.Path(problems[0].Key)
		s, value, found := decl.Find(fx, at)
		for ; !found || value.Type() != s.Type || slices.Contains(tried, at); s, value, found = decl.Find(fx, at) {
			at = at.Parent()
			if at == "" {
				panic(fmt.Sprint("invent: cannot mend ", problems))
			}
		}
		fx, tried = decl.WithValue(fx, at, s.Default()), append(tried, at)
	}
	return fx
}
