package player

import (
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
)

// ball falls at 2 from height 1.01, bounces at time 0.505, and dies at 1.
const ball = `emitters: [{name: idle}, {name: ball, position: {y: 1.01}, velocity: {y: -2}, smoothEmission: true, bursts: [{}],
	colliders: [{bounce: 0.5}], events: [{name: thud, event: collision}, {name: shake, event: collision}]}]`

func TestNamedEventsComeUnasked(t *testing.T) {
	events := run(start(t, ball, At(10, 0, 0)), 2)
	equal(t, "events", len(events), 3)
	for i, name := range []string{"thud", "shake"} {
		e := events[i]
		equal(t, "name", e.Name, name)
		equal(t, "kind", e.Kind, EventCollision)
		equal(t, "emitter", e.Emitter, "ball")
		near(t, "time", e.Time, 0.505, 1e-4)
		near(t, "distance from the hit", e.Position.Sub(engine.Vec3{X: 10}).Length(), 0, 1e-3)
		near(t, "rebound", e.Velocity.Y, 1, 1e-4)
		equal(t, "normal", e.Normal, engine.Vec3{Y: 1})
	}
	equal(t, "last", events[2], Event{Kind: EventFinish, Time: 1, Position: engine.Vec3{X: 10}})
}

func TestListeningAddsUnnamedEventsAndRepeatsNone(t *testing.T) {
	in := load(t, ball).Play()
	in.Listen(EventBirth | EventDeath | EventCollision)
	events := run(in, 2)
	equal(t, "events", len(events), 5)
	for i, want := range []EventKind{EventBirth, EventCollision, EventCollision, EventDeath, EventFinish} {
		equal(t, "kind", events[i].Kind, want)
		equal(t, "named", events[i].Name != "", want == EventCollision)
	}
	near(t, "height at death", events[3].Position.Y, 0.495, 1e-3)
}

func TestListeningChangesNoParticle(t *testing.T) {
	in, deaf := start(t, busy), start(t, busy)
	for frame := range 90 {
		in.Listen(EventKind(frame % 8))
		steer(in, frame)
		steer(deaf, frame)
	}
	equal(t, "checksum", in.Checksum(), deaf.Checksum())
}

func TestEventsCoverEveryStepOfTheLastAdvanceOnly(t *testing.T) {
	in := load(t, `{prewarm: 2, emitters: [{name: a, rate: 60}]}`).Play()
	in.Listen(EventBirth)
	for _, c := range []struct {
		name string
		act  func()
		want int
	}{
		{"prewarm", func() { in.Advance(0) }, 0},
		{"six steps", func() { in.Advance(0.1) }, 6},
		{"no step", func() { in.Advance(0.001) }, 0},
		{"a seek forwards", func() { in.Advance(0.1); in.Seek(3) }, 0},
		{"a seek backwards", func() { in.Seek(1) }, 0},
		{"play after a seek", func() { in.Advance(step) }, 1},
		{"a seek past the finish", func() { in.Seek(9); in.Advance(step) }, 0},
	} {
		c.act()
		equal(t, "events of "+c.name, len(slices.Collect(in.Events())), c.want)
	}
}

func TestEventKindsHaveNames(t *testing.T) {
	for kind, want := range map[EventKind]string{
		0: "none", EventBirth: "birth", EventDeath | EventCollision: "death|collision",
		EventFinish: "finish", EventBirth | EventFinish: "birth|finish", EventDeath | 0x40: "death|0x40",
	} {
		equal(t, "the name", kind.String(), want)
	}
	equal(t, "the engine's", engine.EventCollision.String(), "collision")
}

func TestListenReplacesEarlierKinds(t *testing.T) {
	for kinds, want := range map[EventKind][2]int{EventDeath: {0, 1}, 0: {0, 0}} {
		in := start(t, `{loop: false, emitters: [{name: a, rate: 0, lifetime: 0.1, bursts: [{time: 0.1, count: 1}]}]}`)
		in.Listen(EventBirth)
		in.Listen(kinds)
		events := run(in, 0.5)
		equal(t, "births and deaths", [2]int{len(ofKind(EventBirth, events)), len(ofKind(EventDeath, events))}, want)
	}
}
