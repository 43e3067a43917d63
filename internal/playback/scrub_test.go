package playback

import (
	"fmt"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/testing/randomeffect"
	"github.com/fxeditor/fxeditor/render"
)

// randomEdit gives a valid effect with one setting taken from another, of an emitter or of the whole.
func randomEdit(fx *effect.Effect, r *rand.Rand) *effect.Effect {
	for donor := randomeffect.Effect(r); ; {
		edited := *fx
		edited.Emitters = slices.Clone(fx.Emitters)
		to, from := reflect.ValueOf(&edited).Elem(), reflect.ValueOf(donor).Elem()
		if r.IntN(3) > 0 && len(fx.Emitters) > 0 && len(donor.Emitters) > 0 {
			to, from = reflect.ValueOf(&edited.Emitters[r.IntN(len(fx.Emitters))]).Elem(), reflect.ValueOf(donor.Emitters[0])
		}
		field := r.IntN(to.NumField())
		to.Field(field).Set(from.Field(field))
		if !reflect.DeepEqual(&edited, fx) && len(edited.Validate()) == 0 {
			return &edited
		}
	}
}

func randomRecording(take *Take, steps int64, r *rand.Rand) *Take {
	cue := randomCue(r)
	cue.Step, cue.Name = r.Int64N(steps)-1, map[string]string{"pop": randomeffect.Trigger, "n": "number", "c": "color", "p": "point"}[cue.Name]
	if r.IntN(4) > 0 {
		return take.With(cue)
	}
	path := slices.Clone(take.path[:r.IntN(len(take.path)+1)])
	for range r.IntN(40) {
		path = append(path, engine.Transform{Position: engine.Vec3{X: r.Float32(), Y: r.Float32()}})
	}
	return take.Along(path)
}

func TestSeeksPlaysEditsAndInputUnderATinyBudgetEqualAFreshRun(t *testing.T) {
	const steps, turns = 70, 12
	forRandomEffects(t, func(t *testing.T, program *Program, r *rand.Rand) {
		budget := 30_000 << r.IntN(5)
		take := &Take{}
		step := int64(0)
		store := NewCheckpoints(budget)
		in := program.PlayWith(store, take)
		var fillers sync.WaitGroup
		defer fillers.Wait()
		for turn := range turns {
			switch r.IntN(7) {
			case 0, 1:
				program = compileInvented(t, randomEdit(program.effect, r))
				in = program.PlayWith(store, take)
			case 2:
				take = randomRecording(take, steps, r)
				in.Follow(take)
			case 3:
				filler, end := program.PlayWith(store, take), steps*program.StepLength()
				fillers.Go(func() { filler.Seek(end) })
			case 4:
				patience := r.Int64N(30)
				in.seekStepWhile(r.Int64N(steps), func(h Headway) bool { return h.Done < patience })
			case 5:
				for range r.IntN(12) {
					step++
					in.Show((float64(step) - 0.5) * program.StepLength())
				}
			default:
				step = r.Int64N(steps)
			}
			in.seekStepWhile(step, nil)
			fresh := program.Play()
			fresh.SetCheckpointBudget(0)
			fresh.Follow(take)
			fresh.seekStepWhile(step, nil)
			what := fmt.Sprintf("turn %d, step %d: ", turn, step)
			equal(t, what+"checksum", in.Checksum(), fresh.Checksum())
			if turn == turns-1 {
				equal(t, what+"the same frame", slices.EqualFunc(in.Frame(render.Camera{}).Batches, fresh.Frame(render.Camera{}).Batches, sameGeometry), true)
			}
			_, held := census(store)
			equal(t, what+"within the budget", held <= budget, true)
			if t.Failed() {
				return
			}
		}
	})
}

// sameGeometry compares bits, since extremes may give NaN.
func sameGeometry(a, b render.Batch) bool {
	bits := func(b render.Batch) []byte {
		return appendBits(appendBits(appendBits(nil, reflect.ValueOf(b.Instances)), reflect.ValueOf(b.Strip2D)), reflect.ValueOf(b.Strip3D))
	}
	return slices.Equal(bits(a), bits(b))
}

const family = `{name: family, prewarm: 0.5, loop: true, parameters: [{name: n, value: 0.25}], emitters: [
  {name: rocket, rate: 11, subEmitters: [{emitter: spark, event: death, count: 3}]},
  {name: spark, speed: 2, subEmitters: [{emitter: ash, event: death}]}, {name: ash, speed: 4},
  {name: smoke, rate: 12, drag: {param: n}, blend: alpha, opacityOverLife: [[0, 1], [1, 0]]}]}`

func TestAnEditSimulatesOnlyWhatItReachesAndTheirParents(t *testing.T) {
	for name, c := range map[string]struct{ from, to, dropped, stepped string }{
		"a loner":           {"rate: 12", "rate: 13", "smoke", "smoke"},
		"a parent":          {"rate: 11", "rate: 10", "rocket spark ash", "rocket spark ash"},
		"a child":           {"speed: 2", "speed: 1", "spark ash", "rocket spark ash"},
		"a grandchild":      {"speed: 4", "speed: 1", "ash", "rocket spark ash"},
		"a sub-emitter":     {"count: 3", "count: 2", "spark ash", "rocket spark ash"},
		"a parameter":       {"value: 0.25", "value: 0.5", "smoke", "smoke"},
		"the blend":         {"blend: alpha", "blend: additive", "", ""},
		"a fade":            {"[1, 0]]", "[1, 0.5]]", "", ""},
		"the effect's name": {"name: family", "name: other", "", ""},
		"the prewarm":       {"prewarm: 0.5", "prewarm: 1", "rocket spark ash smoke", "rocket spark ash smoke"},
	} {
		store, take := NewCheckpoints(DefaultBudget), &Take{}
		compile(t, family).PlayWith(store, take).Seek(3)
		edited := compile(t, strings.Replace(family, c.from, c.to, 1))
		in := edited.PlayWith(store, take)
		names := func(chosen func(e *playingEmitter) bool) string {
			var list []string
			for i := range in.emitters {
				if e := &in.emitters[i]; chosen(e) {
					list = append(list, e.Name)
				}
			}
			return strings.Join(list, " ")
		}
		equal(t, "dropped after editing "+name, names(func(e *playingEmitter) bool { return len(store.kept[e.recipe]) == 0 }), c.dropped)
		stepped := ""
		in.SeekWhile(3, func(Headway) bool {
			stepped = names(func(e *playingEmitter) bool { return e.awaits == nil })
			return true
		})
		equal(t, "stepped after editing "+name, stepped, c.stepped)
		equal(t, "checksum after editing "+name, in.Checksum(), at(edited, 3).Checksum())
	}
}

func TestASeekStopsWhenToldEvenInThePrewarm(t *testing.T) {
	program := compile(t, family)
	for _, want := range []Headway{{Done: 5, Total: 150, Prewarming: true}, {Done: 40, Total: 150, Whole: true}} {
		in, last := program.Play(), Headway{}
		equal(t, "arrived", in.SeekWhile(2, func(h Headway) bool { last = h; return h.Done < want.Done }), false)
		equal(t, "headway", last, want)
		in.Seek(1)
		equal(t, "checksum of the next seek", in.Checksum(), at(program, 1).Checksum())
	}
}

func TestAWarmSeekTakesUnderFifteenSteps(t *testing.T) {
	program := compile(t, family)
	store := NewCheckpoints(DefaultBudget)
	take := &Take{}
	program.PlayWith(store, take).Seek(3)
	in, most := program.PlayWith(store, take), int64(0)
	for step := range int64(180) {
		in.seekStepWhile(step*77%180, func(h Headway) bool { most = max(most, h.Total); return true })
	}
	equal(t, "the most steps", most, 14)
}
