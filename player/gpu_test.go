package player

import (
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/render"
)

// handOver does to an instance what drawing it on a GPU does.
func handOver(t *testing.T, in *Instance) {
	t.Helper()
	in.offload()
	equal(t, "offloaded", in.playing.Journal().Offloaded(), true)
}

const onGPU = `
loop: true
duration: 2
hold: {start: 0.5, end: 1}
parameters: [{name: heat, value: 0.5}]
emitters:
  - {name: a, gpu: true, rate: {param: heat, from: 20, to: 80}, rateOverTime: [0.2, 1], ratePerUnit: 3, lifetime: [0.3, 1.9], speed: [1, 3],
     bursts: [{trigger: pop, count: [4, 9], cycles: 3, interval: 0.2}], forces: [{type: turbulence}]}
  - {name: b, gpu: true, space: local, rate: [30, 60], minAlive: 5, capacity: 20, overflow: drop, speed: [0, 1], smoothEmission: true}
  - {name: c, bursts: [{trigger: pop}], lifetime: infinite, speed: 1, drag: 0.1, render: {mode: trail}}
`

func TestParticlesTakenBackFromAGPUAreTheCPUsToTheBit(t *testing.T) {
	fx := load(t, onGPU)
	for _, frames := range []int{0, 1, 60, 101, 777, 2222} {
		gpu, cpu := fx.Play(), fx.Play()
		for frame := range frames {
			if frame == 500 {
				gpu.Restart()
				cpu.Restart()
			}
			if frame%700 == 699 {
				gpu.moveToCPU()
			}
			gpu.offload()
			steer(gpu, frame)
			steer(cpu, frame)
		}
		handOver(t, gpu)
		equal(t, "checksum", gpu.Checksum(), cpu.Checksum())
		equal(t, "plays on alike", slices.Equal(record(gpu, frames, frames+20), record(cpu, frames, frames+20)), true)
	}
}

func TestTakingParticlesBackFromAGPUIsNoMoreWorkWithAge(t *testing.T) {
	for name, c := range oldInstances {
		if name == "sub-emitters" {
			continue // They never run on a GPU.
		}
		t.Run(name, func(t *testing.T) {
			work := func(age float64) float64 {
				in := load(t, strings.Replace(c.text, "size: 1", "gpu: true", 1)).Play()
				c.play(in, 10)
				handOver(t, in)
				run(in, age)
				count := in.Count()
				in.moveToCPU()
				equal(t, "count", in.Count(), count)
				return in.playing.Meter().Work()
			}
			// The replay is of one or two lifetimes, as the segments of the history fall.
			if young, old := work(100), work(1000); old > 2*young {
				t.Errorf("the work is %v at 100 s, and %v at 1000 s", young, old)
			}
		})
	}
}

func TestAReloadInGPUModeKeepsWhatWasNotEdited(t *testing.T) {
	s := newStudio(t, onGPU)
	gpu, cpu := s.effect.Play(), load(t, onGPU).Play()
	handOver(t, gpu)
	for frame := range 502 {
		steer(gpu, frame)
		steer(cpu, frame)
	}
	s.save(watchedName, onGPU+"# a comment")
	handOver(t, gpu)
	equal(t, "checksum", gpu.Checksum(), cpu.Checksum())
}

func TestTheJournalOfGPUModeAllocatesNothingOnceTheParticlesHaveRoom(t *testing.T) {
	in := load(t, `{loop: true, emitters: [{name: a, gpu: true, rate: 300, lifetime: 2, speed: [1, 2]}]}`).Play()
	play := func() {
		for range 150 {
			in.Advance(step)
			in.offload()
			for e := range in.playing.GPUEmitters {
				e.Simulation.GPUState().ClearSteps()
			}
		}
	}
	equal(t, "allocations", testing.AllocsPerRun(1, play), 0)
}

func TestAPoolPlaysAndDrawsAnInstanceThatHasBeenOnAGPU(t *testing.T) {
	fx := load(t, onGPU)
	pool := fx.NewPool(1)
	pooled, alone := pool.Play(), fx.Play()
	for range 3 {
		pool.Advance(0.1)
		alone.Advance(0.1)
		pooled.offload()
		equal(t, "picture", picture(pool.Frame(render.Camera{})), picture(alone.Frame(render.Camera{})))
	}
	equal(t, "checksum", pooled.Checksum(), alone.Checksum())
}
