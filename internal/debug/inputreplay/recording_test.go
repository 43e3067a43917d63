package inputreplay

import (
	"bytes"
	"encoding/binary"
	"errors"
	"fmt"
	"image/color"
	"math/rand/v2"
	"reflect"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/internal/testing/playtest"
	"github.com/fxeditor/fxeditor/internal/testing/randomeffect"
	"github.com/fxeditor/fxeditor/render"
)

const steerable = `duration: 2, hold: {start: 0.5, end: 1},
parameters: [{name: n, value: 0.5}, {name: c, type: color}, {name: p, type: point}],
emitters: [{name: a, rate: {param: n, from: 10, to: 60}, ratePerUnit: 3, inheritVelocity: 0.5, speed: [1, 2], drag: {param: n},
  tint: {param: c}, gravity: {param: p}, bursts: [{trigger: pop, count: 4, cycles: 3, interval: 0.2}]}]}`

func randomEvent(r *rand.Rand) Event {
	step := max((r.Int64N(17)-1)*playback.MinCheckpointGap+r.Int64N(3)-1, playback.FromStart) // on and beside checkpoints
	return []Event{
		{Step: step, Kind: Trigger, Name: "pop"},
		{Step: step, Kind: Trigger, Name: "unknown"},
		{Step: step, Kind: Release},
		{Step: step, Name: "n", Value: playback.Value{Number: r.Float64()}},
		{Step: step, Name: "c", Value: playback.Value{Color: color.NRGBA{R: uint8(r.Uint32()), A: 255}}},
		{Step: step, Name: "p", Value: playback.Value{Point: engine.Vec3{X: r.Float32()}}},
	}[r.IntN(6)]
}

// playedByAGame gives a recording's inputs live, one tick at a time.
func playedByAGame(program *playback.Program, recording *Recording, steps int64) *playback.Instance {
	in := program.Play()
	in.Teleport(recording.TransformAt(0))
	for step := int64(playback.FromStart); step < steps; step++ {
		for _, event := range recording.Events() {
			if event.Step == step {
				event.Apply(in)
			}
		}
		in.Advance(0)
		if step >= 0 {
			in.Move(recording.TransformAt(step + 1))
			in.Advance(program.StepLength())
		}
	}
	return in
}

func TestFollowingARecordingEqualsAGameByAnySeekPath(t *testing.T) {
	for seed, head := range []string{"{", "{prewarm: 0.5, ", "{loop: true, ", "{dimensions: 2, "} {
		program, r := playtest.Compile(t, head+steerable), rand.New(rand.NewPCG(uint64(seed), 1))
		in := program.Play()
		recording := &Recording{}
		path := []engine.Transform(nil)
		for turn := range 60 {
			switch event := randomEvent(r); r.IntN(6) {
			case 0, 1:
				recording = recording.With(event)
			case 2:
				recording = recording.Without(event.Kind, event.Name, event.Step)
			case 3:
				for path = path[:r.IntN(len(path)+1)]; r.IntN(80) > 0; {
					path = append(path, engine.Transform{Position: engine.Vec3{X: r.Float32(), Y: r.Float32()}, Scale: 1 + r.Float32()})
				}
				recording = recording.Along(path)
			}
			step := r.Int64N(240)
			in.Follow(recording)
			if time := float64(step) / 60; turn%2 == 0 {
				in.Seek(time)
			} else {
				in.Show(time)
			}
			playtest.Equal(t, fmt.Sprintf("%s turn %d, step %d: checksum", head, turn, step), in.Checksum(), playedByAGame(program, recording, step).Checksum())
			if t.Failed() {
				return
			}
		}
	}
}

func TestCheckpointsLastUntilTwoRecordingsDiffer(t *testing.T) {
	program, first := playtest.Compile(t, "{"+steerable), (&Recording{}).With(Event{Step: 10, Kind: Trigger, Name: "pop"})
	for name, c := range map[string]struct {
		next *Recording
		kept int // of those at 0, 15, … 120
	}{
		"an equal recording":  {first.Along(nil), 9},
		"an event after one":  {first.With(Event{Step: 60, Kind: Release}), 5},
		"an event before one": {first.With(Event{Step: 59, Kind: Release}), 4},
		"an event taken away": {&Recording{}, 1},
		"a starting value":    {first.With(Event{Step: playback.FromStart, Name: "n"}), 0},
		"a move in step 90":   {first.Along(append(make([]engine.Transform, 90), engine.Transform{Scale: 2})), 6},
	} {
		store := playback.NewCheckpoints(playback.DefaultBudget)
		in := program.PlayWith(store, first)
		in.Seek(2)
		in.Follow(c.next)
		playtest.Equal(t, "checkpoints after "+name, store.Len(), c.kept)
	}
}

func TestTheSpanOfARecordingWaitsForWhatItSetsOff(t *testing.T) {
	const emitters = `duration: 2, emitters: [{name: a, rate: 60, lifetime: 0.5}, {name: b, lifetime: 1, bursts: [{trigger: pop, cycles: 3, interval: 0.25}]}]}`
	const held, skipped = "{hold: {start: 0.5, end: 1.5}, ", "{hold: {start: 0.5, end: 1.5, skip: true}, "
	for name, c := range map[string]struct {
		head  string
		event Event
		want  float64
	}{
		"an early trigger":        {"{", Event{Kind: Trigger, Name: "pop"}, 2.5},
		"a late trigger":          {"{", Event{Step: 120, Kind: Trigger, Name: "pop"}, 2 + 0.5 + 1},
		"release in the intro":    {held, Event{Kind: Release}, 2.5},
		"release in a third pass": {held, Event{Step: 180, Kind: Release}, 3.5 + 0.5 + 0.5},
		"leaving at once":         {skipped, Event{Step: 180, Kind: Release}, 3 + 0.5 + 0.5},
		"skipping the hold":       {skipped, Event{Kind: Release}, 0.5 + 0.5 + 0.5},
	} {
		program, recording := playtest.Compile(t, c.head+emitters), (&Recording{}).With(c.event)
		playtest.Within(t, "span with "+name, float32(recording.Span(program)), c.want, 1e-6)
		in := program.Play()
		in.Follow(recording)
		in.Seek(c.want - 0.1)
		playtest.Equal(t, "finished early with "+name, in.Finished(), false)
		in.Seek(c.want + program.StepLength())
		playtest.Equal(t, "finished with "+name, in.Finished(), true)
	}
	playtest.Within(t, "span while held", float32(new(Recording).Span(playtest.Compile(t, held+emitters))), 0.5+heldPasses, 1e-6)
}

func TestARecordingFollowsEdits(t *testing.T) {
	const text = `{duration: 2, hold: {end: 1}, parameters: [{name: heat, value: 0.5}], emitters: [{name: a, bursts: [{trigger: pop}]}]}`
	recording := (&Recording{}).With(Event{Name: "heat"}).With(Event{Kind: Trigger, Name: "pop"}).With(Event{Kind: Release})
	for _, c := range []struct{ old, new, want string }{
		{"name: a", "name: b", "heat;pop;;"},
		{"heat", "glow", "glow;pop;;"},
		{"pop", "bang", "heat;bang;;"},
		{"0.5", "0.7", "pop;;"},
		{"value: 0.5", "type: color", "pop;;"},
		{"{trigger: pop}", "", "heat;;"},
		{"hold: {end: 1},", "", "heat;pop;"},
	} {
		got := ""
		for _, event := range recording.AfterEdit(playtest.Compile(t, text).Effect(), playtest.Compile(t, strings.Replace(text, c.old, c.new, 1)).Effect()).Events() {
			got += event.Name + ";"
		}
		playtest.Equal(t, c.old+" to "+c.new, got, c.want)
	}
}

// randomEdit gives a valid effect with one setting taken from another, of an emitter or of the whole.
func randomEdit(fx *effect.Effect, r *rand.Rand) *effect.Effect {
	for donor := randomeffect.Effect(r); ; {
		edited := *fx
		edited.Emitters = slices.Clone(fx.Emitters)
		to, from := reflect.ValueOf(&edited).Elem(), reflect.ValueOf(donor).Elem()
		if r.IntN(3) > 0 && len(fx.Emitters) > 0 && len(donor.Emitters) > 0 {
			to = reflect.ValueOf(&edited.Emitters[r.IntN(len(fx.Emitters))]).Elem()
			from = reflect.ValueOf(donor.Emitters[0])
		}
		field := r.IntN(to.NumField())
		to.Field(field).Set(from.Field(field))
		if !reflect.DeepEqual(&edited, fx) && len(edited.Validate()) == 0 {
			return &edited
		}
	}
}

func randomRecording(recording *Recording, steps int64, r *rand.Rand) *Recording {
	event := randomEvent(r)
	event.Step = r.Int64N(steps) - 1
	event.Name = map[string]string{"pop": randomeffect.Trigger, "n": "number", "c": "color", "p": "point"}[event.Name]
	if r.IntN(4) > 0 {
		return recording.With(event)
	}
	path := slices.Clone(recording.path[:r.IntN(len(recording.path)+1)])
	for range r.IntN(40) {
		path = append(path, engine.Transform{Position: engine.Vec3{X: r.Float32(), Y: r.Float32()}})
	}
	return recording.Along(path)
}

func TestSeeksPlaysEditsAndInputUnderATinyBudgetEqualAFreshRun(t *testing.T) {
	const steps, turns = 70, 12
	playtest.ForRandomEffects(t, func(t *testing.T, program *playback.Program, r *rand.Rand) {
		budget := 30_000 << r.IntN(5)
		recording := &Recording{}
		step := int64(0)
		store := playback.NewCheckpoints(budget)
		in := program.PlayWith(store, recording)
		var fillers sync.WaitGroup
		defer fillers.Wait()
		for turn := range turns {
			switch r.IntN(7) {
			case 0, 1:
				program = playtest.CompileEffect(t, randomEdit(program.Effect(), r))
				in = program.PlayWith(store, recording)
			case 2:
				recording = randomRecording(recording, steps, r)
				in.Follow(recording)
			case 3:
				filler, end := program.PlayWith(store, recording), steps*program.StepLength()
				fillers.Go(func() { filler.Seek(end) })
			case 4:
				patience := r.Int64N(30)
				in.SeekWhile(float64(r.Int64N(steps))*program.StepLength(), func(h playback.SeekProgress) bool { return h.Done < patience })
			case 5:
				for range r.IntN(12) {
					step++
					in.Show((float64(step) - 0.5) * program.StepLength())
				}
			default:
				step = r.Int64N(steps)
			}
			in.Seek(float64(step) * program.StepLength())
			fresh := program.Play()
			fresh.SetCheckpointBudget(0)
			fresh.Follow(recording)
			fresh.Seek(float64(step) * program.StepLength())
			what := fmt.Sprintf("turn %d, step %d: ", turn, step)
			playtest.Equal(t, what+"checksum", in.Checksum(), fresh.Checksum())
			if turn == turns-1 {
				playtest.Equal(t, what+"the same frame", slices.EqualFunc(in.Frame(render.Camera{}).Batches, fresh.Frame(render.Camera{}).Batches, func(a, b render.Batch) bool { return sameGeometry(t, a, b) }), true)
			}
			held := store.Bytes()
			playtest.Equal(t, what+"within the budget", held <= budget, true)
			if t.Failed() {
				return
			}
		}
	})
}

// sameGeometry compares bits, since extremes may give NaN.
func sameGeometry(t *testing.T, a, b render.Batch) bool {
	t.Helper()
	bits := func(b render.Batch) []byte {
		var all bytes.Buffer
		err := errors.Join(binary.Write(&all, binary.LittleEndian, b.Instances), binary.Write(&all, binary.LittleEndian, b.Strip2D), binary.Write(&all, binary.LittleEndian, b.Strip3D))
		if err != nil {
			t.Fatal(err)
		}
		return all.Bytes()
	}
	return slices.Equal(bits(a), bits(b))
}
