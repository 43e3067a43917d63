package playback

import (
	"fmt"
	"image/color"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
)

const rehearsed = `duration: 2, hold: {start: 0.5, end: 1},
parameters: [{name: n, value: 0.5}, {name: c, type: color}, {name: p, type: point}],
emitters: [{name: a, rate: {param: n, from: 10, to: 60}, ratePerUnit: 3, inheritVelocity: 0.5, speed: [1, 2], drag: {param: n},
  tint: {param: c}, gravity: {param: p}, bursts: [{trigger: pop, count: 4, cycles: 3, interval: 0.2}]}]}`

func randomCue(r *rand.Rand) Cue {
	step := max((r.Int64N(17)-1)*closestGap+r.Int64N(3)-1, FromStart) // on and beside checkpoints
	return []Cue{
		{Step: step, Kind: Trigger, Name: "pop"},
		{Step: step, Kind: Trigger, Name: "unknown"},
		{Step: step, Kind: Release},
		{Step: step, Name: "n", Value: Value{Number: r.Float64()}},
		{Step: step, Name: "c", Value: Value{Color: color.NRGBA{R: uint8(r.Uint32()), A: 255}}},
		{Step: step, Name: "p", Value: Value{Point: engine.Vec3{X: r.Float32()}}},
	}[r.IntN(6)]
}

// playedByAGame gives a take's inputs live, one tick at a time.
func playedByAGame(program *Program, take *Take, steps int64) *Instance {
	in := program.Play()
	in.Teleport(take.TransformAt(0))
	for step := int64(FromStart); step < steps; step++ {
		for _, cue := range take.Cues() {
			if cue.Step == step {
				in.obey(cue)
			}
		}
		in.Advance(0)
		if step >= 0 {
			in.Move(take.TransformAt(step + 1))
			in.Advance(program.StepLength())
		}
	}
	return in
}

func TestFollowingATakeEqualsAGameByAnySeekPath(t *testing.T) {
	for seed, head := range []string{"{", "{prewarm: 0.5, ", "{loop: true, ", "{dimensions: 2, "} {
		program, r := compile(t, head+rehearsed), rand.New(rand.NewPCG(uint64(seed), 1))
		in := program.Play()
		take := &Take{}
		path := []engine.Transform(nil)
		for turn := range 60 {
			switch cue := randomCue(r); r.IntN(6) {
			case 0, 1:
				take = take.With(cue)
			case 2:
				take = take.Without(cue.Kind, cue.Name, cue.Step)
			case 3:
				for path = path[:r.IntN(len(path)+1)]; r.IntN(80) > 0; {
					path = append(path, engine.Transform{Position: engine.Vec3{X: r.Float32(), Y: r.Float32()}, Scale: 1 + r.Float32()})
				}
				take = take.Along(path)
			}
			step := r.Int64N(240)
			in.Follow(take)
			if time := float64(step) / 60; turn%2 == 0 {
				in.Seek(time)
			} else {
				in.Show(time)
			}
			equal(t, fmt.Sprintf("%s turn %d, step %d: checksum", head, turn, step), in.Checksum(), playedByAGame(program, take, step).Checksum())
			if t.Failed() {
				return
			}
		}
	}
}

func TestCheckpointsLastUntilTwoTakesDiffer(t *testing.T) {
	program, first := compile(t, "{"+rehearsed), (&Take{}).With(Cue{Step: 10, Kind: Trigger, Name: "pop"})
	for name, c := range map[string]struct {
		next *Take
		kept int // of those at 0, 15, … 120
	}{
		"an equal take":     {first.Along(nil), 9},
		"a cue after one":   {first.With(Cue{Step: 60, Kind: Release}), 5},
		"a cue before one":  {first.With(Cue{Step: 59, Kind: Release}), 4},
		"a cue taken away":  {&Take{}, 1},
		"a starting value":  {first.With(Cue{Step: FromStart, Name: "n"}), 0},
		"a move in step 90": {first.Along(append(make([]engine.Transform, 90), engine.Transform{Scale: 2})), 6},
	} {
		in := program.Play()
		in.Follow(first)
		in.Seek(2)
		in.Follow(c.next)
		count, _ := census(in.checkpoints)
		equal(t, "checkpoints after "+name, count, c.kept)
	}
}

func TestTheSpanOfATakeWaitsForWhatItSetsOff(t *testing.T) {
	const emitters = `duration: 2, emitters: [{name: a, rate: 60, lifetime: 0.5}, {name: b, lifetime: 1, bursts: [{trigger: pop, cycles: 3, interval: 0.25}]}]}`
	const held, skipped = "{hold: {start: 0.5, end: 1.5}, ", "{hold: {start: 0.5, end: 1.5, skip: true}, "
	for name, c := range map[string]struct {
		head string
		cue  Cue
		want float64
	}{
		"an early trigger":        {"{", Cue{Kind: Trigger, Name: "pop"}, 2.5},
		"a late trigger":          {"{", Cue{Step: 120, Kind: Trigger, Name: "pop"}, 2 + 0.5 + 1},
		"release in the intro":    {held, Cue{Kind: Release}, 2.5},
		"release in a third pass": {held, Cue{Step: 180, Kind: Release}, 3.5 + 0.5 + 0.5},
		"leaving at once":         {skipped, Cue{Step: 180, Kind: Release}, 3 + 0.5 + 0.5},
		"skipping the hold":       {skipped, Cue{Kind: Release}, 0.5 + 0.5 + 0.5},
	} {
		program, take := compile(t, c.head+emitters), (&Take{}).With(c.cue)
		within(t, "span with "+name, float32(program.SpanOf(take)), c.want, 1e-6)
		in := program.Play()
		in.Follow(take)
		in.Seek(c.want - 0.1)
		equal(t, "finished early with "+name, in.Finished(), false)
		in.Seek(c.want + program.StepLength())
		equal(t, "finished with "+name, in.Finished(), true)
	}
	within(t, "span while held", float32(compile(t, held+emitters).SpanOf(&Take{})), 0.5+heldPasses, 1e-6)
}

func TestATakeIsCarriedOverEdits(t *testing.T) {
	const text = `{duration: 2, hold: {end: 1}, parameters: [{name: heat, value: 0.5}], emitters: [{name: a, bursts: [{trigger: pop}]}]}`
	take := (&Take{}).With(Cue{Name: "heat"}).With(Cue{Kind: Trigger, Name: "pop"}).With(Cue{Kind: Release})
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
		for _, cue := range take.Carried(compile(t, text).Effect(), compile(t, strings.Replace(text, c.old, c.new, 1)).Effect()).Cues() {
			got += cue.Name + ";"
		}
		equal(t, c.old+" to "+c.new, got, c.want)
	}
}
