package player

import (
	"fmt"
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/render"
)

func TestAnEditThatLeavesTheSimulationAloneKeepsEveryParticle(t *testing.T) {
	for name, edit := range map[string][]string{
		"a comment":             {"duration: 2", "duration: 2 # seconds"},
		"the effect's labels":   {"duration: 2", "duration: 2\nname: other\ntags: hot\npixelsPerUnit: 7"},
		"how an emitter looks":  {"space: local,", "space: local, blend: additive, frames: {columns: 2}, opacityOverLife: 1,"},
		"another event's name":  {"name: thud", "name: bump"},
		"a new, silent emitter": {"endSize: [0, 1]}", "endSize: [0, 1]}\n  - {name: new, rate: 0}"},
	} {
		for _, timeStep := range []string{"1/60", "off"} {
			t.Run(name+"/"+timeStep, func(t *testing.T) {
				text := "loop: true\nfixedTimeStep: " + timeStep + busy
				saved := strings.Replace(text, edit[0], edit[1], 1)
				s := newStudio(t, text)
				got, want := s.effect.Play(), load(t, saved).Play()
				for frame := range 302 {
					steer(got, frame)
					steer(want, frame)
				}
				s.save(watchedName, saved)
				equal(t, "there are particles", want.Count() > 0, true)
				equal(t, "plays on alike", slices.Equal(record(got, 302, 320), record(want, 302, 320)), true)
			})
		}
	}
}

func TestAnEditedEmitterIsReplayedWithTheGamesMovesAndTriggers(t *testing.T) {
	saved := strings.Replace(busy, "speed: [1, 3]", "speed: [2, 5]", 1)
	s := newStudio(t, busy)
	got, want := s.effect.Play(), load(t, saved).Play()
	record(got, 0, 70)
	record(want, 0, 70)
	s.save(watchedName, saved)
	equal(t, "plays on alike", slices.Equal(record(got, 70, 100), record(want, 70, 100)), true)
}

// An oldInstance is an effect, an edit that has its emitter replayed, and a game that plays to an age.
type oldInstance struct {
	text string
	play func(in *Instance, age float64)
	// count is the particles at any great age.
	count int
}

func skipTo(in *Instance, age float64) {
	in.Seek(age - 3)
	run(in, 3)
}

// after gives a game that gives an input at 1 s.
func after(input func(*Instance)) func(*Instance, float64) {
	return func(in *Instance, age float64) {
		run(in, 1)
		input(in)
		skipTo(in, age)
	}
}

func trigger(in *Instance) { in.Trigger("go") }

var oldInstances = map[string]oldInstance{
	"a loop":        {`{loop: true, emitters: [{name: a, size: 1, rate: 20, lifetime: 2, speed: [1, 2]}]}`, skipTo, 40},
	"no fixed step": {`{loop: true, fixedTimeStep: off, emitters: [{name: a, size: 1, rate: 20}]}`, after(func(in *Instance) { in.Advance(0.005) }), 20},
	"a prewarm":     {`{loop: true, prewarm: 2, emitters: [{name: a, size: 1, rate: 20, space: local}]}`, skipTo, 20},
	"long lives":    {`{loop: true, emitters: [{name: a, size: 1, rate: 2, lifetime: 50, forces: [{type: turbulence}]}]}`, skipTo, 100},
	"very long lives": {`{loop: true, duration: 75, emitters: [{name: a, size: 1, bursts: [{time: 1, count: 2}], lifetime: 300, drag: 1}]}`,
		func(in *Instance, age float64) { skipTo(in, age+310) }, 8},
	"undying":  {`{emitters: [{name: a, size: 1, rate: 4, bursts: [{count: 3}], lifetime: infinite, drag: 1}]}`, skipTo, 23},
	"a hold":   {`{hold: {start: 1, end: 2}, emitters: [{name: a, size: 1, rate: 20}]}`, skipTo, 20},
	"finished": {`{emitters: [{name: a, size: 1, rate: 20}]}`, skipTo, 0},
	"released": {`{hold: {start: 1, end: 2}, emitters: [{name: a, size: 1, rate: 20}]}`, after((*Instance).Release), 0},
	"stopped":  {`{loop: true, emitters: [{name: a, size: 1, rate: 20, lifetime: infinite}]}`, after((*Instance).Stop), 20},
	"killed":   {`{loop: true, emitters: [{name: a, size: 1, rate: 20, lifetime: infinite}]}`, after((*Instance).Kill), 0},
	"sub-emitters": {`{loop: true, emitters: [{name: a, size: 1, rate: 10, subEmitters: [{emitter: b, count: 2}]},
		{name: b, lifetime: 7}]}`, skipTo, 150},
	"an endless triggered burst": {`{emitters: [{name: a, size: 1, bursts: [{trigger: go, count: 3, cycles: infinite, interval: 0.25}]}]}`, after(trigger), 12},
	"undying, from a trigger":    {`{emitters: [{name: a, size: 1, lifetime: infinite, bursts: [{trigger: go, count: 3}]}]}`, after(trigger), 3},
	"an endless burst among many others": {
		`{emitters: [{name: a, size: 1, bursts: [{trigger: go, cycles: infinite, interval: 0.25}, {trigger: pop, count: 0}]}]}`,
		func(in *Instance, age float64) {
			in.Trigger("go")
			for in.Time() < age-step/2 {
				// By 100 s, more than a history keeps.
				in.Trigger("pop")
				run(in, 5*step)
			}
		}, 4,
	},
	"steered all along": {`{loop: true, emitters: [{name: a, size: 1, rate: 20}]}`, func(in *Instance, age float64) {
		for in.Time() < age-step/2 {
			in.MoveTo(float32(in.Time()), 0, 0)
			in.Release()
			in.Advance(step)
		}
	}, 20},
}

func TestAReloadsWorkDoesNotGrowWithAge(t *testing.T) {
	for name, c := range oldInstances {
		t.Run(name, func(t *testing.T) {
			work := func(age float64) float64 {
				s := newStudio(t, c.text)
				in := s.effect.Play()
				c.play(in, age)
				time, finished := in.Time(), in.Finished()
				s.save(watchedName, strings.Replace(c.text, "size: 1", "size: 4", 1))
				work := in.current().Meter().Work()
				near(t, "time", in.Time(), time, 1e-9)
				equal(t, "finished", in.Finished(), finished)
				equal(t, "count", in.Count(), c.count)
				for _, p := range particles(in, 0) {
					equal(t, "size", p.Size[0], 4)
				}
				return work
			}
			if young, old := work(100), work(1000); old > 1.2*young {
				t.Errorf("the work is %v at 100 s, and %v at 1000 s", young, old)
			}
		})
	}
}

func TestAnOldSteadyLoopReloadsAsIfItHadPlayedTheEditAllAlong(t *testing.T) {
	const text = `{loop: true, duration: 3, emitters: [{name: a, rate: 7.3, bursts: [{time: 1, count: 4}], lifetime: [0.5, 1],
		speed: [1, 2], shape: {type: sphere}, positionOverTime: {x: [0, 3]}, forces: [{type: turbulence, scroll: {x: 1}}]}]}`
	saved := strings.Replace(text, "[0.5, 1]", "[6, 9]", 1)
	s := newStudio(t, text)
	got, want := s.effect.Play(At(1, 2, 3)), load(t, saved).Play(At(1, 2, 3))
	skipTo(got, 500)
	skipTo(want, 500)
	s.save(watchedName, saved)
	got.Advance(step)
	want.Advance(step)
	equal(t, "checksum", got.Checksum(), want.Checksum())
}

func TestAnEditedUndyingParticleStaysOnItsWayFromWhereItWasTriggered(t *testing.T) {
	const text = `{emitters: [{name: a, size: 1, speed: 1, lifetime: infinite, bursts: [{trigger: go}]}]}`
	s := newStudio(t, text)
	in := s.effect.Play()
	run(in, 10)
	in.TeleportTo(5, 0, 0)
	in.Trigger("go")
	run(in, 1)
	in.TeleportTo(-40, 0, 0)
	run(in, 189)
	s.save(watchedName, strings.Replace(text, "speed: 1", "speed: 2", 1))
	in.Advance(0)
	near(t, "x", youngest(t, in, 0).Position[0], 5, 0)
	near(t, "y", youngest(t, in, 0).Position[1], 2*190, 0.1)
}

func TestAReloadForgetsWhatWasUndone(t *testing.T) {
	const text = `{emitters: [{name: a, size: 1, bursts: [{trigger: go, cycles: infinite, interval: 0.25}]}]}`
	for name, undo := range map[string]func(*Instance, *Snapshot){
		"restart":     func(in *Instance, _ *Snapshot) { in.Restart() },
		"a seek back": func(in *Instance, _ *Snapshot) { in.Seek(1.5) },
		"a rollback":  func(in *Instance, before *Snapshot) { equal(t, "error", in.Restore(before), nil) },
	} {
		s := newStudio(t, text)
		in := s.effect.Play()
		var before Snapshot
		run(in, 1)
		in.Save(&before)
		in.Trigger("go")
		run(in, 9)
		undo(in, &before)
		run(in, 2)
		s.save(watchedName, strings.Replace(text, "size: 1", "size: 2", 1))
		in.Advance(step)
		equal(t, "count after "+name, in.Count(), 0)
	}
}

func TestASnapshotFromBeforeAReloadIsRestoredAndReloaded(t *testing.T) {
	saved := strings.Replace(busy, "speed: [1, 3]", "speed: [2, 5]", 1)
	s := newStudio(t, busy)
	in, want := s.effect.Play(), load(t, saved).Play()
	record(in, 0, 20)
	record(want, 0, 20)
	var snapshot Snapshot
	in.Save(&snapshot)
	s.save(watchedName, saved)
	got := s.effect.Play()
	equal(t, "error", got.Restore(&snapshot), nil)
	equal(t, "plays on alike", slices.Equal(record(got, 20, 50), record(want, 20, 50)), true)
}

func TestACopyInAnotherModeIsReloaded(t *testing.T) {
	s := newStudio(t, "emitters: [{name: a, bursts: [{count: 2}]}]")
	mode := &render.Mode{Layout: render.Layout{Stride: 1}, Append: func(data []byte, particles *engine.Buffers) []byte {
		return append(data, make([]byte, particles.Len())...)
	}}
	copied, err := s.effect.WithMode("a", mode)
	equal(t, "error", err, nil)
	in := copied.Play()
	in.Advance(step)
	s.save(watchedName, "emitters: [{name: first}, {name: a, bursts: [{count: 5}]}]")
	equal(t, "records", len(in.Frame(render.Camera{}).Batches[0].Data), 5)
	s.save(watchedName, "emitters: [{name: renamed, bursts: [{count: 3}]}]")
	equal(t, "quads once the emitter is gone", len(drawn(in.Frame(render.Camera{}))), 3)
}

func TestAWatchedInstanceAllocatesNothingOnceWarm(t *testing.T) {
	const text = `{loop: true, parameters: [{name: hue, type: color}], emitters: [{name: a, tint: {param: hue}, bursts: [{trigger: pop}]}]}`
	in, frame := newStudio(t, text).effect.Play(), 0
	play := func() {
		for range 400 {
			in.Trigger("pop")
			in.MoveTo(float32(frame%7), 0, 0)
			in.SetColor("hue", color.NRGBA{R: uint8(frame)})
			in.Advance(step)
			frame++
		}
	}
	play()
	equal(t, "allocations", testing.AllocsPerRun(2, play), 0)
}

func BenchmarkReloadOfACampfire(b *testing.B) {
	text := presetText(b, "campfire")
	for name, saved := range map[string]string{"comment": text + "# a comment\n", "edit": strings.Replace(text, "seed: 7", "seed: 8", 1)} {
		for _, age := range []float64{360, 3600} {
			b.Run(fmt.Sprint(name, "/", age, "s"), func(b *testing.B) {
				s := newStudio(b, text)
				in := s.effect.Play()
				skipTo(in, age)
				versions := [2]string{saved, text}
				for i := 0; b.Loop(); i++ {
					b.StopTimer()
					s.save(watchedName, versions[i%2])
					b.StartTimer()
					in.Advance(step)
				}
			})
		}
	}
}

func TestAnEditLeavesLongLivedParticlesWhereTheyWere(t *testing.T) {
	const text = `{loop: true, emitters: [{name: a, size: 1, rate: 1, velocity: {x: 1}, drag: 0.01, lifetime: 100},
		{name: b, size: 1, lifetime: infinite, bursts: [{trigger: go}]}]}`
	s := newStudio(t, text)
	in := s.effect.Play()
	for range 180 {
		in.Trigger("go")
		run(in, 0.5)
	}
	before := particles(in, 0)[0].Position[0]
	s.save(watchedName, strings.ReplaceAll(text, "size: 1", "size: 4"))
	in.Advance(0)
	near(t, "the oldest's place", particles(in, 0)[0].Position[0], float64(before), 0.1)
	equal(t, "triggered particles", in.CountOf("b"), 180)
}

func TestAReloadRemembersEveryReleaseOfAnEffectWithStages(t *testing.T) {
	const text = `{emitters: [
{name: charge, duration: 1, hold: {end: 0.5}, emitters: [{name: motes, rate: 10}]},
{name: flight, trigger: go, duration: 1, hold: {end: 0.5}, emitters: [{name: core, rate: 20}]}]}`
	s := newStudio(t, text)
	in := s.effect.Play()
	run(in, 2)
	in.Release()
	in.Trigger("go")
	run(in, 4)
	equal(t, "in flight", in.CountOf("flight") > 0, true)
	in.Release()
	run(in, 30)
	s.save(watchedName, strings.Replace(text, "rate: 20", "rate: 30", 1))
	run(in, 1)
	equal(t, "particles", in.Count(), 0)
}
