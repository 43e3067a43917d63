package player

import (
	"image/color"
	"io/fs"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/presets"
	"github.com/fxeditor/fxeditor/render"
)

// spark is one particle that stands still for half a second, and trickle ten a second for ever.
const (
	spark   = "duration: 0.1\nemitters: [{name: a, bursts: [{count: 1}], lifetime: 0.5, speed: 0, size: 1, events: [{name: out, event: death}]}]"
	trickle = "loop: true\nduration: 1\nemitters: [{name: a, rate: 10, lifetime: 1, speed: [1, 2], size: 0.2, events: [{name: out, event: death}]}]"
)

func runWorld(w *World, seconds float64) (events []WorldEvent) {
	for range int(math.Round(seconds / step)) {
		w.Advance(step)
		events = slices.AppendSeq(events, w.Events())
	}
	return events
}

func everyPreset(t *testing.T) (all []*Effect) {
	t.Helper()
	names, err := fs.Glob(presets.Files(), "*.fx.yaml")
	if err != nil || len(names) == 0 {
		t.Fatal("no presets:", err)
	}
	for _, name := range names {
		all = append(all, load(t, presetText(t, strings.TrimSuffix(name, ".fx.yaml"))))
	}
	return all
}

func TestAWorldPlaysWhatInstancesAloneWouldOnAnyNumberOfWorkers(t *testing.T) {
	effects := []*Effect{load(t, busy), load(t, trickle)}
	for _, count := range []int{1, 4} {
		before := engine.SetWorkers(count)
		w := NewWorld()
		var handles []Handle
		var alone []*Instance
		for i := range 200 {
			options := []Option{At(float32(i), 0, 0), Seed(int64(i))}
			handles = append(handles, w.Play(effects[i%2], options...))
			alone = append(alone, effects[i%2].Play(options...))
		}
		total := 0
		for range 65 {
			w.Advance(step)
			var want []WorldEvent
			for i, in := range alone {
				in.Advance(step)
				for e := range in.Events() {
					want = append(want, WorldEvent{e, handles[i], effects[i%2]})
				}
			}
			equal(t, "the events are those of the instances", slices.Equal(slices.Collect(w.Events()), want), true)
			total += len(want)
		}
		engine.SetWorkers(before)
		equal(t, "there were events", total > 0, true)
		for i, in := range alone {
			equal(t, "checksum", handles[i].Checksum(), in.Checksum())
		}
	}
}

func TestAStaleHandleLeavesItsSuccessorAlone(t *testing.T) {
	w, fx := NewWorld(), load(t, spark)
	first := w.Play(fx)
	events := runWorld(w, 0.6)
	equal(t, "events", len(events), 2)
	equal(t, "the last", events[1].Kind, EventFinish)
	equal(t, "whose", events[1].Handle, first)
	equal(t, "alive", first.Alive(), false)

	second := w.Play(fx, At(3, 0, 0))
	equal(t, "the instance is reused", second.member, first.member)
	for _, stale := range []Handle{first, {}} {
		stale.Kill()
		stale.Stop()
		stale.MoveTo(9, 9, 9)
		stale.SetScale(5)
		stale.SetTimeScale(0)
		stale.SetDensity(0)
		stale.SetTint(color.NRGBA{})
		stale.Attach(new(engine.Transform))
		equal(t, "its count", stale.Count(), 0)
	}
	runWorld(w, 0.25)
	near(t, "time", second.Time(), 0.25, 1e-9)
	quad := drawn(w.Frame(render.Camera{}))[0]
	nearPoint(t, "position", quad.Position, 3, 0, 0)
	equal(t, "size", quad.Size[0], 1)
	equal(t, "alpha", quad.Color.A, 255)
}

func TestWhatEndsAHandle(t *testing.T) {
	const waiting = "duration: 0.1\nemitters: [{name: a, bursts: [{count: 1, trigger: go}], lifetime: 0.5}]"
	for _, c := range []struct {
		name, text string
		steer      func(Handle)
		alive      bool
	}{
		{"a loop", trickle, func(Handle) {}, true},
		{"a stopped loop", trickle, Handle.Stop, false},
		{"a killed loop", trickle, Handle.Kill, false},
		{"a loop thinned to nothing", trickle, func(h Handle) { h.SetDensity(0) }, true},
		{"one that waits for a trigger", waiting, func(Handle) {}, true},
		{"the same, stopped", waiting, Handle.Stop, false},
	} {
		w := NewWorld()
		h := w.Play(load(t, c.text))
		runWorld(w, 0.5)
		c.steer(h)
		runWorld(w, 1.5)
		equal(t, c.name+" is alive", h.Alive(), c.alive)
		equal(t, c.name+" counts", w.Count() == 1, c.alive)
	}
}

func TestALoopOverAWorldsEventsMayPlayAndClear(t *testing.T) {
	w, fx := NewWorld(), load(t, spark)
	for range 3 {
		w.Play(fx)
	}
	for range 35 {
		w.Advance(step)
		for e := range w.Events() {
			if e.Name == "out" {
				w.Clear()
				w.Play(fx)
			}
		}
	}
	equal(t, "playing", w.Count(), 1)
}

func TestAFlashFollowsATurningGun(t *testing.T) {
	w := NewWorld()
	gun := engine.Transform{Position: engine.Vec3{X: 5}}
	flash := w.Play(load(t, "emitters: [{name: a, space: local, position: {x: 1}, bursts: [{count: 1}], lifetime: 9, speed: 0}]"))
	flash.Attach(&gun)
	where := func() [3]float32 {
		runWorld(w, 2*step)
		return drawn(w.Frame(render.Camera{Height: 99}))[0].Position
	}
	nearPoint(t, "at first", where(), 6, 0, 0)
	gun = engine.Transform{Position: engine.Vec3{X: 2}, Orientation: engine.Orientation{Z: math.Sqrt2 / 2, W: math.Sqrt2 / 2}}
	nearPoint(t, "after a quarter turn", where(), 2, 1, 0)
	flash.Attach(nil)
	gun = engine.Transform{}
	nearPoint(t, "let go", where(), 2, 1, 0)
}

func TestTimeScalesMultiply(t *testing.T) {
	w, fx := NewWorld(), load(t, trickle)
	plain, slow, paused := w.Play(fx), w.Play(fx), w.Play(fx)
	slow.SetTimeScale(0.5)
	paused.SetTimeScale(0)
	w.SetTimeScale(0.5)
	w.SetTimeScale(math.NaN())
	equal(t, "there were events", len(runWorld(w, 4)) > 0, true)
	w.SetTimeScale(0)
	equal(t, "events in a pause", len(runWorld(w, 1)), 0)
	near(t, "plain", plain.Time(), 2, 1e-9)
	near(t, "slow", slow.Time(), 1, 1e-9)
	near(t, "paused", paused.Time(), 0, 0)
}

func TestEachEffectKeepsItsSizeInPixels(t *testing.T) {
	w := NewWorld()
	w.SetPixelsPerUnit(50)
	w.Play(load(t, spark))
	small := w.Play(load(t, "pixelsPerUnit: 10\n"+spark), At(1, 0, 0))
	small.SetScale(3)
	small.MoveTo(2, 0, 0)
	w.Advance(step)
	quads := drawn(w.Frame(render.Camera{}))
	near(t, "pixels at 100 a unit", quads[0].Size[0]*50, 100, 1e-3)
	near(t, "pixels at 10 a unit, times 3", quads[1].Size[0]*50, 30, 1e-3)
	nearPoint(t, "place", quads[1].Position, 2, 0, 0)
	equal(t, "the game's scale", small.Transform().Scale, 3)
}

func TestCoinsReachAMovingCounterOnTime(t *testing.T) {
	w := NewWorld()
	coins := w.Play(load(t, `
duration: 0.1
parameters: [{name: purse, type: point}]
emitters: [{name: a, bursts: [{count: 5}], lifetime: 0.8, speed: [1, 3], arrive: {at: {param: purse}, space: world}, events: [{name: in, event: death}]}]`))
	arrived := 0
	for i := range 60 {
		purse := engine.Vec3{X: float32(i) / 10, Y: 4}
		coins.SetPoint("purse", purse)
		w.Advance(step)
		for e := range w.Events() {
			if e.Name == "in" {
				arrived++
				near(t, "time", e.Time, 0.8, 1e-4)
				near(t, "miss", e.Position.Sub(purse).Length(), 0, 0.11)
			}
		}
	}
	equal(t, "coins", arrived, 5)
}

func TestAReloadReachesAWorld(t *testing.T) {
	w, fx := NewWorld(), load(t, spark)
	fx.reloads = new(reloads)
	w.SetPixelsPerUnit(100)
	h := w.Play(fx)
	runWorld(w, 0.25)
	fx.reload(load(t, "pixelsPerUnit: 50\n"+strings.Replace(spark, "count: 1", "count: 3", 1)).program.Load())
	equal(t, "particles after the edit", len(drawn(w.Frame(render.Camera{}))), 3)
	near(t, "time", h.Time(), 0.25, 1e-9)
	h.Kill()
	w.Advance(step)
	w.Play(fx)
	equal(t, "the size of a new one", drawn(w.Frame(render.Camera{}))[0].Size[0], 0.5)
}

func TestAWarmWorldAllocatesNothing(t *testing.T) {
	w := NewWorld()
	w.SetSleep(true)
	var effects []*Effect
	for _, name := range []string{"muzzle-flash", "rock-debris", "sword-slash", "hit-sparks"} {
		effects = append(effects, load(t, presetText(t, name)))
	}
	w.Play(load(t, trickle), At(0, 500, 0), Seed(1))
	round := func() {
		for i := range 8 {
			w.Play(effects[i%len(effects)], At(float32(i%3), float32(i/4*90), 0), Seed(1))
		}
		for range 240 {
			w.Advance(step)
			for range w.Events() {
			}
			w.Frame(render.Camera{})
		}
		w.Frame(render.Camera{Height: 2000})
	}
	for range 4 {
		round()
	}
	equal(t, "allocations", testing.AllocsPerRun(2, round), 0)
}

func TestAnEffectThatWasNotLoadedGivesAStaleHandle(t *testing.T) {
	w := NewWorld()
	for _, effect := range []*Effect{nil, {}} {
		equal(t, "alive", w.Play(effect).Alive(), false)
	}
	w.Advance(step)
	equal(t, "handles", w.Count(), 0)
	equal(t, "batches", len(w.Frame(render.Camera{}).Batches), 0)
}

func TestAWorldCountsTheParticlesOfAllThatIsPlaying(t *testing.T) {
	w := NewWorld()
	equal(t, "when empty", w.Particles(), 0)
	w.Play(load(t, spark))
	stream := w.Play(load(t, trickle))
	runWorld(w, 0.35)
	equal(t, "a spark and a trickle", w.Particles(), 1+3)
	stream.Kill()
	equal(t, "after killing the trickle", w.Particles(), 1)
	runWorld(w, 0.5)
	equal(t, "after the spark has died", w.Particles(), 0)
}
