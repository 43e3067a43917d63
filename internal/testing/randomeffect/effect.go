package randomeffect

import (
	"fmt"
	"hash/crc32"
	"math/rand/v2"
	"reflect"
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Trigger is the name that the waiting bursts of every random effect have.
const Trigger = "go"

// A generator generates one effect.
type generator struct {
	*rand.Rand
	// extremeChance is the chance that a number is one of the extremes that its setting allows.
	extremeChance float64
	// changeChance is the chance that a setting leaves its default.
	changeChance float64
	parameters   []effect.Parameter
	setting      *decl.Setting
	// target is set when the value is for saving and not for playing, and may name its emitters.
	target *effect.Effect
}

// Effect generates a valid effect with one to three emitters. Most have everyday numbers; one in three
// has extremes among them. Capacity and prewarm stay small, so that all play quickly.
func Effect(random *rand.Rand) *effect.Effect {
	g := generator{Rand: random}
	g.extremeChance = pick(g, 0, 0, 0, 0, 0.05, 0.4)
	g.changeChance = pick(g, 0.15, 0.4, 0.8)
	return g.effect()
}

// Extreme is Effect with many, or nearly all, of its numbers at the ends of what they may be.
func Extreme(random *rand.Rand) *effect.Effect {
	g := generator{Rand: random}
	g.extremeChance = pick(g, 0.1, 0.3, 0.6, 0.9)
	g.changeChance = pick(g, 0.05, 0.15, 0.4, 0.8)
	return g.effect()
}

func (g generator) effect() *effect.Effect {
	fx := effect.New()
	g.fill(decl.Of[effect.Effect](), reflect.ValueOf(fx).Elem())
	fx.Parameters = g.declareParameters()
	g.parameters = fx.Parameters
	fx.Emitters = make([]effect.Emitter, 1+g.IntN(3))
	for i := range fx.Emitters {
		fx.Emitters[i] = g.emitter(i, len(fx.Emitters))
	}
	// Children may then come before their parents.
	g.Shuffle(len(fx.Emitters), reflect.Swapper(fx.Emitters))
	g.fitTimes(fx)
	return repaired(fx)
}

// fill gives some of a section's settings other values. Each is seeded by its key, so that a new setting
// leaves the others in every random effect as they were.
func (g generator) fill(section *decl.Setting, content reflect.Value) {
	seed := g.Uint64()
	for s := range section.FieldsOf(content) {
		g.Rand = rand.New(rand.NewPCG(seed, uint64(crc32.ChecksumIEEE([]byte(s.Key)))))
		g.setting = s
		field := s.In(content)
		switch {
		case s.Linking:
		case s.Type == reflect.TypeFor[effect.Material]() && g.chance(0.5):
			// With so many settings it would never be left alone, and plain emitters are drawn by other code.
		case s.Kind == decl.Section && field.Kind() == reflect.Struct:
			g.fill(s, field)
		case !s.Required && len(s.Choices) == 0 && !g.chance(g.changeChance):
		case s.Kind == decl.Value:
			field.Set(g.value(s.Type))
			g.varyCurves(field)
		case s.Kind == decl.Section:
			field.Set(g.item(s))
		default:
			for range 1 + g.IntN(2) {
				field.Set(reflect.Append(field, g.item(s).Elem()))
			}
		}
	}
}

// item gives a pointer to a new item of a list, or to the content of an optional section.
func (g generator) item(s *decl.Setting) reflect.Value {
	item := reflect.New(s.DefaultItem().Type())
	item.Elem().Set(s.DefaultItem())
	g.fill(s, item.Elem())
	return item
}

// declareParameters gives none, or one of each type, named for it.
func (g generator) declareParameters() (parameters []effect.Parameter) {
	if g.chance(0.5) {
		return nil
	}
	for _, kind := range decl.Of[effect.Parameter]().Field("type").Choices {
		p := decl.New[effect.Parameter]()
		tint := g.color()
		p.Name = kind
		p.Type = effect.ParameterType(kind)
		p.Value = g.Float64()
		p.Color = effect.Color{From: tint, To: tint}
		p.Point = effect.Vector{X: effect.Constant(g.Float64()), Y: effect.Constant(g.Float64())}
		parameters = append(parameters, p)
	}
	return parameters
}

func emitterName(i int) string { return fmt.Sprint("emitter ", i) }

// emitter sets off only those with higher numbers, so that there is no cycle.
func (g generator) emitter(number, count int) effect.Emitter {
	e := g.item(decl.Of[effect.Effect]().Field("emitters")).Elem().Interface().(effect.Emitter)
	e.Name = emitterName(number)
	e.Enabled = g.chance(0.9)
	e.Capacity = pick(g, 1, 7, 40, 150)
	if e.Rate.Max < 10 && g.chance(0.8) {
		e.Rate = effect.Constant(10 + 200*g.Float64())
	}
	if e.Start < 10 {
		e.Start /= 8
	}
	for i := range e.Bursts {
		e.Bursts[i].Trigger = pick(g, "", "", Trigger)
	}
	if number == count-1 {
		e.SubEmitters = nil
	}
	for i := range e.SubEmitters {
		e.SubEmitters[i].Emitter = effect.EmitterName(emitterName(number + 1 + g.IntN(count-number-1)))
	}
	return e
}

// fitTimes keeps the hold within the duration, and steps and prewarm short.
func (g generator) fitTimes(fx *effect.Effect) {
	if g.extremeChance == 0 {
		fx.FixedTimeStep = pick[effect.TimeStep](g, 0, 1.0/60, 1.0/60, 1.0/25, 0.1)
	}
	fx.Prewarm = min(fx.Prewarm, 30*max(float64(fx.FixedTimeStep), 0.01))
	if fx.Hold != nil {
		fx.Hold.Start, fx.Hold.End = fx.Duration*pick(g, 0, g.Float64()/2), fx.Duration*pick(g, 1, (1+g.Float64())/2)
	}
}

// repaired puts back to its default each setting that is at odds with another, or else what holds it.
func repaired(fx *effect.Effect) *effect.Effect {
	var tried []decl.Path
	for problems := fx.Validate(); len(problems) > 0; problems = fx.Validate() {
		at := decl.Path(problems[0].Key)
		s, value, found := decl.Find(fx, at)
		for ; !found || value.Type() != s.Type || slices.Contains(tried, at); s, value, found = decl.Find(fx, at) {
			at = at.Parent()
			if at == "" {
				panic(fmt.Sprint("generate: cannot mend ", problems))
			}
		}
		fx = decl.WithValue(fx, at, s.Default())
		tried = append(tried, at)
	}
	return fx
}
