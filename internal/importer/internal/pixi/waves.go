package pixi

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// Waves become a steady rate if they are at most streamGap apart, and more than fewWaves are alive.
// With fewer it shows that a rate's first birth comes one gap late.
const (
	streamGap = 0.02
	fewWaves  = 20
)

type waves struct {
	gap, size, count, chance, capacity float64
}

func (r *emitterConfig) readWaves(root *node) waves {
	w := waves{
		gap: max(root.get("frequency").positiveOr(1), 1e-6), count: math.Inf(1),
		size: math.Ceil(root.get("particlesPerWave").positiveOr(1)), chance: min(root.get("spawnChance").positiveOr(1), 1),
		capacity: min(math.Ceil(root.get("maxParticles").positiveOr(1000)), math.MaxInt32),
	}
	w.size = min(w.size, w.capacity)
	if life := root.get("emitterLifetime").or(0); life > 0 {
		w.count = wavesIn(life, w.gap)
		if w.count == 0 {
			w.count = 1
			r.Note(draft.Changed, "emitterLifetime", "it is no longer than the frequency, so PixiJS emits nothing; it now gives one wave")
		}
	}
	if emit := root.get("emit"); emit.given() && !emit.flag() {
		r.Note(draft.Changed, "emit", "the emitter was switched off, for a game to start; it now emits")
	}
	// This setting says only what advances the emitter, so it changes no particle.
	root.get("autoUpdate").markRead()
	return w
}

// wavesIn counts down as PixiJS does, since its rounding decides whether the last wave comes.
func wavesIn(life, gap float64) (count float64) {
	if life/gap > 1e4 {
		return math.Ceil(life/gap) - 1
	}
	for life -= gap; life > 0; life -= gap {
		count++
	}
	return count
}

func (r *emitterConfig) emit(e *effect.Emitter, w waves) {
	e.Capacity = int(w.capacity)
	e.Overflow = effect.OverflowDrop
	e.SmoothEmission = true
	r.Effect.Duration = w.count * w.gap
	if math.IsInf(w.count, 1) {
		// Whole waves, so that the beat carries on through the loop.
		r.Effect.Loop = true
		r.Effect.Duration = math.Ceil(max(r.lifetime.high, 2)/w.gap-1e-9) * w.gap
	}
	mean := w.size * w.chance
	if !r.spawn.spaced() && w.gap <= streamGap && min(w.count, w.capacity/w.size) > fewWaves || mean < 1 && w.count > 1 {
		e.Rate = effect.Constant(mean / w.gap)
		if w.chance < 1 {
			r.Note(draft.Approximated, "spawnChance", "particles come steadily, at the same mean rate")
		}
		return
	}
	wave := effect.Burst{Count: effect.Constant(w.size), Cycles: w.count}
	if w.count > 1 {
		wave.Interval = w.gap
	}
	if w.chance < 1 {
		// An even range with the binomial's mean, and about its scatter.
		low := max(math.Round(mean-math.Sqrt(3*mean*(1-w.chance))), math.Round(2*mean)-w.size, 0)
		wave.Count = between(low, max(math.Round(2*mean)-low, 1)).number()
		r.Note(draft.Approximated, "spawnChance", "each wave has %g to %g particles", wave.Count.Min, wave.Count.Max)
	}
	e.Bursts = []effect.Burst{wave}
}
