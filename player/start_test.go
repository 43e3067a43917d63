package player

import (
	"image/color"
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/render"
)

const opening = `parameters: [{name: hue, type: color}]
emitters:
  - {name: flash, bursts: [{count: 3}], speed: [1, 2], tint: {param: hue}, events: [{name: bang, event: birth}], subEmitters: [{emitter: glow, event: birth}]}
  - {name: glow}
  - {name: later, bursts: [{trigger: go, count: 5}]}
`

func TestABurstAtTimeZeroIsInTheFirstFrame(t *testing.T) {
	for name, begin := range map[string]func(*Instance){
		"before any Advance": func(*Instance) {},
		"paused":             func(in *Instance) { in.Advance(0) },
		"at 144 Hz":          func(in *Instance) { in.Advance(1.0 / 144) },
		"slowed tenfold":     func(in *Instance) { in.Advance(step / 10) },
		"sought back":        func(in *Instance) { in.Seek(2); in.Seek(0) },
		"restarted":          func(in *Instance) { run(in, 2); in.Restart() },
	} {
		for _, settings := range []string{"", "fixedTimeStep: off\n", "loop: true\nprewarm: 1\n"} {
			in := load(t, settings+opening).Play()
			begin(in)
			equal(t, name+", "+settings+"quads", len(drawn(in.Frame(render.Camera{}))), 6)
			equal(t, name+", "+settings+"count", in.Count(), 6)
		}
	}
}

func TestAPoolDrawsABurstBeforeItsFirstAdvance(t *testing.T) {
	pool := load(t, opening).NewPool(2)
	pool.Play(At(5, 0, 0))
	quads := drawn(pool.Frame(render.Camera{}))
	equal(t, "quads", len(quads), 6)
	nearPoint(t, "position", quads[0].Position, 5, 0, 0)
}

func TestLookingBeforeTheFirstAdvanceChangesNothing(t *testing.T) {
	for _, text := range []string{opening, "loop: true\nprewarm: 1\n" + opening, busy} {
		play := func(look func(*Instance)) (string, []Event) {
			in := load(t, text).Play()
			for _, input := range []func(){
				func() { in.MoveTo(3, 0, 0) }, func() { in.Trigger("go") }, func() { in.SetColor("hue", color.NRGBA{R: 255, A: 255}) },
				in.Release, func() { in.SetDensity(2) }, func() { in.Listen(EventBirth) }, func() {},
			} {
				look(in)
				input()
			}
			events := run(in, 0.5)
			return in.Checksum(), events
		}
		want, wantEvents := play(func(*Instance) {})
		got, events := play(func(in *Instance) { in.Frame(render.Camera{}) })
		equal(t, "checksum", got, want)
		equal(t, "same events", slices.Equal(events, wantEvents), true)
	}
}

func TestBirthsAtTimeZeroAreToldOnce(t *testing.T) {
	for name, begin := range map[string]func(*Instance){
		"played":      func(*Instance) {},
		"paused":      func(in *Instance) { in.Advance(0) },
		"sought back": func(in *Instance) { run(in, 1); in.Seek(0) },
		"restored": func(in *Instance) {
			var saved Snapshot
			in.Advance(0)
			in.Save(&saved)
			run(in, 1)
			equal(t, "error", in.Restore(&saved), nil)
		},
	} {
		for _, settings := range []string{"", "loop: true\nprewarm: 6\n"} {
			in := load(t, settings+opening).Play()
			begin(in)
			births := ofKind(EventBirth, run(in, 0.5))
			equal(t, name+": births", len(births), 3)
			near(t, name+": time", births[0].Time, 0, 1e-9)
		}
	}
}

func TestABurstThatLivesOneLapIsAlwaysThereOnce(t *testing.T) {
	in := load(t, `{loop: true, emitters: [{name: a, bursts: [{count: 1}], lifetime: 5}]}`).Play()
	for range 3*300 + 1 {
		equal(t, "particles", in.Count(), 1)
		in.Advance(step)
	}
}

func TestABurstThatOpensALapInheritsTheWayAhead(t *testing.T) {
	// The emitter goes right at 4 u/s, and then up.
	in := start(t, `{duration: 1, loop: true, emitters: [{name: a, bursts: [{}], inheritVelocity: 1,
		positionOverTime: {x: [0, 2, 2], y: [0, 0, 2]}}]}`, Placed(engine.Transform{Scale: 2}))
	for range 3 {
		nearPoint(t, "velocity", youngest(t, in, 0).Velocity, 8, 0, 0)
		run(in, 1)
	}
}

func TestABurstAtTimeZeroInheritsTheFirstMove(t *testing.T) {
	for _, fps := range []int{30, 60, 144} {
		in := start(t, `emitters: [{name: a, bursts: [{}], inheritVelocity: 0.5}]`)
		for frame := 1; frame <= fps/2; frame++ {
			in.MoveTo(10*float32(frame)/float32(fps), 0, 0)
			in.Advance(1 / float64(fps))
		}
		nearPoint(t, "position", youngest(t, in, 0).Position, 2.5, 0, 0)
	}
}
