package playback

import (
	"fmt"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/limits"
)

// fanOut has a thousand parents set off seven children each, in the first step.
func fanOut(t *testing.T, capacity int) *Instance {
	in := compile(t, fmt.Sprintf(`emitters: [
		{name: a, shape: {type: sphere}, bursts: [{count: 1000}], subEmitters: [{emitter: b, event: birth, count: 7}]},
		{name: b, capacity: %d, speed: [1, 2], shape: {type: circle, even: true}}]`, capacity)).Play()
	in.Listen(engine.EventBirth)
	in.Advance(1.0 / 60)
	return in
}

func TestFanOutIntoASmallChildCostsAboutItsCapacity(t *testing.T) {
	small, roomy := fanOut(t, 10), fanOut(t, 7000)
	equal(t, "births made", len(small.Events())-1000, 14) // the last two parents' children
	equal(t, "births counted", small.Stats(1).Spawned, 7000)
	equal(t, "replaced", small.Stats(1).Replaced, 6990)
	equal(t, "survivors", [10]ParticleState(emittersOf(small)[1].Particles), [10]ParticleState(emittersOf(roomy)[1].Particles[6990:]))
}

func TestAChainOfSubEmittersDoesNotMultiply(t *testing.T) {
	text := "emitters: [{name: e0, capacity: 100, bursts: [{count: 100}], "
	for i := 1; i <= 12; i++ {
		text += fmt.Sprintf("subEmitters: [{emitter: e%d, event: birth, count: 50}]}, {name: e%[1]d, capacity: 100, ", i)
	}
	in := compile(t, text+"}]").Play()
	in.Listen(engine.EventBirth)
	in.Advance(1.0 / 60)
	equal(t, "births made", len(in.Events()), 13*100)
}

func TestAStepsPathEventsGoByTheParentsCapacity(t *testing.T) {
	in := at(compile(t, `emitters: [{name: a, capacity: 100, bursts: [{count: 100}], subEmitters: [{emitter: b, event: path, rate: 1e6}]}, {name: b}]`), 1.0/60)
	equal(t, "children in one step", in.Stats(1).Spawned, 16*100+4096)
}

const thousand = `{loop: true, emitters: [{name: a, lifetime: infinite, overflow: drop, bursts: [{count: 1000}]}]}`

func TestAnAllowanceEndsPlayAtAWholeStep(t *testing.T) {
	for name, play := range map[string]func(*Instance, float64){"Seek": (*Instance).Seek, "AdvanceAll": (*Instance).AdvanceAll} {
		program := compile(t, thousand)
		in := program.Play()
		in.Meter().Allow(1e6)
		play(in, 1e18)
		equal(t, name+" to a time out of reach", [2]any{in.Meter().Spent(), in.Step()}, [2]any{true, int64(0)})

		in.Meter().Allow(1e6)
		play(in, 60)
		// A step is a thousand particles and some upkeep.
		if !in.Meter().Spent() || in.Step() < 700 || in.Step() > 1000 {
			t.Errorf("%s stopped at step %d", name, in.Step())
		}
		equal(t, name+"'s particles", in.Checksum(), at(program, in.Time()).Checksum())

		in.Meter().Allow(1e6)
		play(in, 1)
		equal(t, name+" within reach is spent", in.Meter().Spent(), false)
	}
}

func TestOneAdvanceGivesALimitedNumberOfEvents(t *testing.T) {
	in := compile(t, `emitters: [{name: a, capacity: 100000, bursts: [{count: 100000}], lifetime: 0.01,
		events: [{name: b, event: birth}, {name: c, event: birth}, {name: d, event: birth}]}]`).Play()
	in.Advance(0.1)
	equal(t, "events", len(in.Events()), limits.EventsPerAdvance+1)
	equal(t, "last", in.Events()[limits.EventsPerAdvance].Kind, Finish)
}
