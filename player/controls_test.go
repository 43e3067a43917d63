package player

import (
	"image/color"
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/render"
)

const (
	quarterTurn = math.Pi / 2
	steady      = `{loop: true, emitters: [{name: a, rate: 60, speed: 1}]}`
)

func TestStopLetsParticlesFinishAndResumeSkipsWhatFellDue(t *testing.T) {
	in := start(t, steady)
	run(in, 1)
	in.Stop()
	run(in, 0.5)
	equal(t, "half a life after stopping", in.Count(), 30)
	equal(t, "finished", in.Finished(), false)
	equal(t, "finishes", len(run(in, 2)), 1)
	in.Resume()
	equal(t, "finished once resumed", in.Finished(), false)
	run(in, 0.1)
	equal(t, "resumed", in.Count(), 6)
}

func TestKillEmptiesAtOnce(t *testing.T) {
	in := start(t, steady)
	in.Listen(EventDeath)
	run(in, 0.5)
	in.Kill()
	equal(t, "drawn", len(drawn(in.Frame(render.Camera{}))), 0)
	equal(t, "finished", in.Finished(), true)
	events := run(in, 1)
	equal(t, "events", len(events), 1)
	equal(t, "kind", events[0].Kind, EventFinish)
}

func TestRestartReplaysAsNowPlacedAndSet(t *testing.T) {
	fx := load(t, busy)
	used, fresh := fx.Play(), fx.Play()
	for frame := range 70 {
		steer(used, frame)
	}
	used.Kill()
	used.Restart()
	for _, in := range []*Instance{used, fresh} {
		in.Teleport(engine.Transform{Position: engine.Vec3{X: 3}, Scale: 1})
		in.SetNumber("heat", 1)
		in.SetPoint("lure", engine.Vec3{})
		in.SetTint(color.NRGBA{R: 9, A: 255})
		in.SetColor("hue", color.NRGBA{R: 200, A: 255})
		in.SetDensity(1)
		run(in, 1.5)
	}
	equal(t, "checksum", used.Checksum(), fresh.Checksum())
}

func TestTriggersFireTheirBurstsFromThen(t *testing.T) {
	for _, prewarm := range []string{"0", "1"} {
		in := load(t, `{duration: 0.5, prewarm: `+prewarm+`, emitters: [{name: a, lifetime: 9, bursts: [{trigger: pop, time: 0.25, count: 2, cycles: 2, interval: 0.5}]}]}`).Play()
		equal(t, "unknown trigger", in.Trigger("bang"), false)
		equal(t, "known trigger", in.Trigger("pop"), true)
		run(in, 0.25-step)
		equal(t, "before its time", in.Count(), 0)
		run(in, step)
		equal(t, "first cycle", in.Count(), 2)
		run(in, 1)
		equal(t, "second cycle, past the duration", in.Count(), 4)
		in.Trigger("pop")
		in.Trigger("pop")
		run(in, 2)
		equal(t, "twice in a tick", in.Count(), 12)
		in.Seek(2)
		equal(t, "replayed without inputs", in.Count(), 0)
	}
}

func TestAHoldRepeatsUntilReleased(t *testing.T) {
	for _, c := range []struct {
		name, effect   string
		release, outro float64
		passes         int
	}{
		{"plays out the pass", "hold: {start: 1, end: 2}", 4.25, 5.5, 4},
		{"leaves at once", "hold: {start: 1, end: 2, skip: true}", 4.25, 4.75, 3},
		{"released before it starts", "hold: {start: 1, end: 2}", 0, 2.5, 1},
		{"released before the prewarm", "prewarm: 1, hold: {start: 1, end: 2}", 0, 2.5, 1},
	} {
		t.Run(c.name, func(t *testing.T) {
			in := load(t, `{duration: 3, `+c.effect+`, emitters: [
				{name: intro, lifetime: 0.1, bursts: [{time: 0.5}]}, {name: loop, lifetime: 0.1, bursts: [{time: 1.5}]}, {name: outro, lifetime: 0.1, bursts: [{time: 2.5}]}]}`).Play()
			in.Listen(EventBirth)
			events := run(in, c.release)
			in.Release()
			events = append(events, run(in, 5)...)
			births := ofKind(EventBirth, events)
			equal(t, "births", len(births), c.passes+2)
			equal(t, "last emitter", births[c.passes+1].Emitter, "outro")
			near(t, "outro", births[c.passes+1].Time, c.outro, 1e-6)
			equal(t, "finishes", len(ofKind(EventFinish, events)), 1)
		})
	}
}

func TestScaleEnlargesTheWholeEffect(t *testing.T) {
	for _, space := range []string{"world", "local"} {
		play := func(scale float32) *Instance {
			in := load(t, `emitters: [{name: a, space: `+space+`, bursts: [{}], position: {x: 1}, speed: 2, gravity: {z: 3}, lifetime: 2}]`).Play()
			in.SetScale(scale)
			run(in, 1)
			return in
		}
		small, large := youngest(t, play(1), 0), youngest(t, play(3), 0)
		nearPoint(t, space, large.Position, 3, 3*float64(small.Position[1]), 3*float64(small.Position[2]))
		near(t, space+" size", large.Size[0], 3, 1e-5)
		near(t, space+" size at scale 0", youngest(t, play(0), 0).Size[0], 0, 1e-5)
	}
}

func TestTintMultipliesLiveParticles(t *testing.T) {
	in := start(t, `emitters: [{name: a, bursts: [{}], tint: "#ff8000"}]`)
	run(in, 0.1)
	in.SetTint(color.NRGBA{R: 100, G: 128, B: 255, A: 51})
	equal(t, "colour", drawn(in.Frame(render.Camera{}))[0].Color, color.NRGBA{R: 100, G: 64, A: 51})
}

func TestDensityMultipliesBirths(t *testing.T) {
	for density, want := range map[float64][3]int{0: {}, 0.25: {25, 10, 1}, 2: {200, 80, 2}, -1: {100, 40, 1}} {
		in := start(t, `emitters: [{name: a, rate: 100, lifetime: 2}, {name: b, bursts: [{time: 0.5, count: 40}]}, {name: c, bursts: [{time: 0.5, count: 1}]}]`)
		in.SetDensity(density)
		run(in, 1)
		equal(t, "counts", [3]int{in.playing.Count(0), in.playing.Count(1), in.playing.Count(2)}, want)
	}
}

func TestBoundsHoldTheQuadsAtAnyTurn(t *testing.T) {
	in := start(t, `emitters: [{name: a, bursts: [{}], size: {x: 6, y: 8}}, {name: b, space: local, bursts: [{}], size: 0, position: {y: 20}}]`, At(100, 0, 0))
	low, high, _ := in.Bounds()
	equal(t, "low", low, engine.Vec3{X: 95, Y: -5, Z: -5})
	equal(t, "high", high, engine.Vec3{X: 105, Y: 20, Z: 5})
	in.Kill()
	_, _, ok := in.Bounds()
	equal(t, "bounds of nothing", ok, false)
}

func TestInputThatIsNotANumberChangesNothing(t *testing.T) {
	in, untouched := start(t, busy), start(t, busy)
	for _, bad := range []float64{math.NaN(), math.Inf(1)} {
		in.MoveTo(float32(bad), 0, 0)
		in.TeleportTo(0, float32(bad), 0)
		in.SetScale(float32(bad))
		in.SetDensity(bad)
		in.Advance(bad)
		in.Advance(-1)
	}
	run(in, 0.5)
	run(untouched, 0.5)
	equal(t, "checksum", in.Checksum(), untouched.Checksum())
}

func TestAZeroScaleKeepsThePresentOne(t *testing.T) {
	for name, put := range map[string]func(*Instance, engine.Transform){"Move": (*Instance).Move, "Teleport": (*Instance).Teleport} {
		in := start(t, `{emitters: [{name: a, rate: 60, size: 1}]}`)
		first := in.Transform()
		in.SetScale(3)
		run(in, 0.1)
		put(in, engine.Transform{Position: engine.Vec3{X: 2}})
		equal(t, name, in.Transform(), engine.Transform{Position: engine.Vec3{X: 2}, Scale: 3})
		run(in, 0.1)
		quads := drawn(in.Frame(render.Camera{}))
		near(t, name+": a newborn's width", quads[len(quads)-1].Size[0], 3, 1e-6)
		put(in, first)
		equal(t, name+" back to the first transform", in.Transform(), engine.Transform{Scale: 1})
	}
}

func TestAdvanceDropsTimeAndSeekDoesNot(t *testing.T) {
	in := start(t, `{emitters: [{name: a}]}`)
	in.Advance(1)
	near(t, "after Advance", in.Time(), 8*step, 1e-9)
	in.Seek(1)
	near(t, "after Seek", in.Time(), 1, 1e-9)
}
