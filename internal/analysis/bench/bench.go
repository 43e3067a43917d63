package bench

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"runtime"
	"slices"
	"time"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

const (
	// rounds is odd, and enough for the median to pass over a few that another program disturbed.
	rounds       = 9
	roundLength  = 80 * time.Millisecond
	longestRound = 4 * roundLength
	leastSteps   = 8
	longestStart = 20.0 // seconds of the effect's time
)

// A Result is the cost of an effect at steady state.
type Result struct {
	// Particles is the mean number alive.
	Particles            int     `json:"particles"`
	StepNsPerParticle    float64 `json:"stepNsPerParticle"`
	BuffersNsPerParticle float64 `json:"buffersNsPerParticle"`
	AllocsPerStep        float64 `json:"allocsPerStep"`
	BytesPerParticle     float64 `json:"bytesPerParticle"`
	// Steady is false if the effect was too heavy to be played until it settled.
	Steady bool `json:"-"`
	// Kernel names the code that moves particles on this CPU.
	Kernel string `json:"kernel"`
}

// String gives a line for each figure.
func (r Result) String() string {
	return fmt.Sprintf(`particles    %d
step         %.2f ns per particle
buffers      %.2f ns per particle
allocations  %g per step
memory       %.1f bytes per particle
kernel       %s
`, r.Particles, r.StepNsPerParticle, r.BuffersNsPerParticle, r.AllocsPerStep, r.BytesPerParticle, r.Kernel)
}

// Measure plays the effect in a loop, since one that ends has no steady state, and times it.
// It shares large work among that many workers, or as many as a game would have if that is 0.
func Measure(fx *effect.Effect, files *assets.Set, workers int) (Result, error) {
	defer engine.SetWorkers(engine.SetWorkers(workers))
	looped := *fx
	looped.Loop = true
	program, _ := playback.Compile(&looped, files) // A placeholder costs the same as a texture.
	instance := program.Play()
	instance.Advance(0)
	instance.Meter().Allow(limits.LookWork)
	for until := settlingTime(program); instance.Time() < until && !instance.Meter().Spent(); {
		instance.AdvanceAll(program.StepLength())
	}
	steady := !instance.Meter().Spent()

	step := func() { instance.Advance(program.StepLength()) }
	camera, _ := playback.Camera(fx)
	fill := func() { instance.Frame(camera) }
	stepping := measure(instance, func() {}, step)
	if len(stepping) == 0 {
		return Result{}, errors.New("the effect has no live particles to measure")
	}
	particles := mean(stepping, func(r round) float64 { return r.particles / r.steps })
	result := Result{
		Particles:         int(math.Round(particles)),
		StepNsPerParticle: median(stepping, round.nsPerParticle),
		AllocsPerStep:     median(stepping, func(r round) float64 { return r.allocations / r.steps }),
		BytesPerParticle:  math.Round(10*float64(instance.MemoryBytes())/particles) / 10,
		Steady:            steady,
		Kernel:            playback.Kernel(),
	}
	result.BuffersNsPerParticle = median(measure(instance, step, fill), round.nsPerParticle)
	return result, nil
}

// settlingTime covers a whole loop and the longest life, by when storage has stopped growing.
func settlingTime(program *playback.Program) float64 {
	var lap, life float64
	for i := range program.Effect().Emitters {
		e := program.Role(i)
		lap = max(lap, e.Timing.Duration/e.Pace)
		life = max(life, e.Lifetime.Min/e.Pace, e.Lifetime.Max/e.Pace)
	}
	return min(lap+life, longestStart)
}

// A round holds sums over its steps.
type round struct{ steps, particles, nanoseconds, allocations float64 }

func (r round) nsPerParticle() float64 { return r.nanoseconds / r.particles }

// measure calls prepare and timed in turn. It gives the rounds in which there were particles.
func measure(instance *playback.Instance, prepare, timed func()) []round {
	var found []round
	for range rounds {
		var r round
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		for start := time.Now(); r.steps < leastSteps && time.Since(start) < longestRound || time.Since(start) < roundLength; r.steps++ {
			prepare()
			began := time.Now()
			timed()
			r.nanoseconds += float64(time.Since(began))
			r.particles += float64(instance.Total())
		}
		runtime.ReadMemStats(&after)
		r.allocations = float64(after.Mallocs - before.Mallocs)
		if r.particles > 0 {
			found = append(found, r)
		}
	}
	return found
}

func mean(all []round, figure func(round) float64) (sum float64) {
	for _, r := range all {
		sum += figure(r)
	}
	return sum / float64(len(all))
}

// median gives the middle figure to three decimal places, or 0 if there is none.
func median(all []round, figure func(round) float64) float64 {
	if len(all) == 0 {
		return 0
	}
	sorted := slices.SortedFunc(slices.Values(all), func(a, b round) int { return cmp.Compare(figure(a), figure(b)) })
	return math.Round(1000*figure(sorted[len(sorted)/2])) / 1000
}
