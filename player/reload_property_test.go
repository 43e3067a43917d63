package player

import (
	"fmt"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/testing/randomeffect"
	"github.com/fxeditor/fxeditor/render"
)

// playTwins gives instances the same random inputs for some ticks.
func playTwins(random *rand.Rand, ticks int, stepLength float64, twins ...*Instance) {
	for range ticks {
		choice := random.IntN(30)
		number := random.Float32()
		dt := 2.5 * random.Float64() * stepLength
		for _, in := range twins {
			inputs := [...]func(){
				func() { in.MoveTo(number, 0, 1) },
				func() { in.TeleportTo(0, number, 0) },
				func() { in.Trigger(randomeffect.Trigger) },
				func() { in.SetNumber("number", float64(number)) },
				func() { in.SetDensity(0.5 + float64(number)) },
				in.Stop, in.Resume, in.Resume, in.Release,
			}
			if choice < len(inputs) {
				inputs[choice]()
			}
			in.Advance(dt)
		}
	}
}

func TestNeitherAReloadNorAGPUChangesWhatWasNotEdited(t *testing.T) {
	for seed := range uint64(90) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 16))
			fx := randomeffect.SometimesGrouped(random, seed, 60)
			for i := range fx.Emitters {
				e := &fx.Emitters[i]
				e.GPU = e.IsEmitter() && fx.Most(e.Lifetime) < 60
			}
			text := string(new(effect.File).Bytes(fx))
			s := newStudio(t, text)
			got, want := s.effect.Play(), load(t, text).Play()
			got.offload()
			playTwins(random, 150, fx.StepLength(), got, want)

			// The new emitter has the whole effect replayed.
			fx.Emitters = append(fx.Emitters, effect.NewEmitter("added"))
			s.save(watchedName, string(new(effect.File).Bytes(fx)))
			playTwins(random, 10, fx.StepLength(), got, want)
			equal(t, "checksum", got.Checksum(), want.Checksum())
			equal(t, "the same events", slices.Equal(slices.Collect(got.Events()), slices.Collect(want.Events())), true)
			equal(t, "the same frame", picture(got.Frame(render.Camera{})) == picture(want.Frame(render.Camera{})), true)
		})
	}
}

func TestAnOldInstanceReloadsIntoAnyEffect(t *testing.T) {
	for seed := range uint64(90) {
		t.Run(fmt.Sprint(seed), func(t *testing.T) {
			random := rand.New(rand.NewPCG(seed, 17))
			before, after := effect.New(), randomeffect.SometimesGrouped(random, seed, 60)
			before.Emitters = []effect.Emitter{effect.NewEmitter("a")}
			before.Emitters[0].Bursts = []effect.Burst{{Cycles: 1, Trigger: randomeffect.Trigger}}
			// A replay is of seconds, and these would be of many steps.
			if after.StepLength() < 0.01 {
				after.FixedTimeStep = 0.01
			}
			s := newStudio(t, string(new(effect.File).Bytes(before)))
			in := s.effect.Play()
			playTwins(random, 100, step, in)
			in.Seek(2 + 500*random.Float64())
			playTwins(random, 100, step, in)
			time := in.Time()
			s.save(watchedName, string(new(effect.File).Bytes(after)))
			in.Advance(0)
			near(t, "time", in.Time(), time, max(step, after.StepLength()))
			low, high, _ := in.Bounds()
			equal(t, "the particles are somewhere", low.X <= high.X && low.Y <= high.Y && low.Z <= high.Z, true)
		})
	}
}
