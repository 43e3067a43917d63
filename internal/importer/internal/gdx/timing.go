package gdx

import (
	"math"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

const (
	// second and frame are in milliseconds, as libGDX counts.
	second = 1000.0
	frame  = second / 60
	// maxRepeats is how often an emitter's cycle is written out to fill the effect's loop.
	maxRepeats = 24
)

// A cycle is one run of an emitter, without its delay.
type cycle struct{ from, to float64 }

func (e *emitter) wait() float64 { return max(math.Round(e.delay.mean), 0) }

// run gives how long the emitter emits. libGDX finishes the frame, which matters in a brief flash.
func (e *emitter) run() float64 {
	if e.duration.mean < 3*frame {
		return math.Round(max(math.Ceil(e.duration.mean/frame), 1) * frame)
	}
	return math.Round(e.duration.mean)
}

func (e *emitter) lap() float64 { return e.wait() + e.run() }

// pulses reports whether one can tell where the emitter's cycle starts.
func (e *emitter) pulses() bool {
	return e.wait() > 0 || e.emission.varies() || e.life.varies() || e.shape != "point" && (e.width.varies() || e.height.varies())
}

// planTime sets the effect's duration, and gives the period of its continuous emitters, or 0.
// If others play only once, they make an intro, and the period after it is held.
func planTime(fx *effect.Effect, emitters []*emitter) (period float64) {
	var once, steady, longest float64
	for _, e := range emitters {
		switch {
		case !e.continuous:
			once = max(once, e.lap())
		case !e.pulses():
			steady = max(steady, e.lap())
		default:
			period = commonMultiple(period, e.lap())
			longest = max(longest, e.lap())
		}
	}
	if period == 0 {
		period = steady
	} else if !(period <= maxRepeats/2*longest) {
		period = longest
	}
	switch {
	case period == 0:
		fx.Duration = once / second
	case once == 0:
		fx.Duration = period / second
		fx.Loop = true
	default:
		intro := math.Ceil(once/period) * period
		fx.Duration = (intro + period) / second
		fx.Hold = &effect.Hold{Start: intro / second, End: fx.Duration}
	}
	return period
}

func commonMultiple(a, b float64) float64 {
	if a == 0 {
		return b
	}
	divisor := a
	for rest := b; rest > 0; {
		divisor, rest = rest, math.Mod(divisor, rest)
	}
	return min(a/divisor*b, math.MaxFloat32)
}

// schedule lays the emitter's cycles out in the effect's time.
func (c *conversion) schedule(period float64) {
	from := c.from
	whole := c.draft.Effect.Duration * second
	if from.delay.reach > 0 {
		c.note(draft.Approximated, "Delay", "it is always %g ms, the middle of its range", from.wait())
	}
	if from.duration.reach > 0 || from.run() != math.Round(from.duration.mean) {
		c.note(draft.Approximated, "Duration", "it is always %g ms, as libGDX runs it on average at 60 frames a second", from.run())
	}
	lap := from.lap()
	repeats := 1.0
	if from.continuous {
		if !from.pulses() {
			return
		}
		repeats = min(math.Round(whole/period)*max(math.Round(period/lap), 1), 4*maxRepeats)
		lap = whole / repeats
		if math.Abs(lap-from.lap()) > 0.5 {
			c.note(draft.Approximated, "continuous", "its cycle lasts %.0f ms, not %g, to fit the loop of the effect", lap, from.lap())
		}
	}
	wait := from.wait() / from.lap() * lap
	for i := range int(repeats) {
		c.cycles = append(c.cycles, cycle{(float64(i)*lap + wait) / whole, float64(i+1) * lap / whole})
	}
	c.to.Start = wait / second
	if !from.continuous && lap < whole-0.5 {
		c.to.Length = from.run() / second
	}
}

// overTime takes a curve over the emitter's cycle to the effect's duration. If gated, it is 0 between cycles.
func (c *conversion) overTime(shape curves.Curve, gated bool) (timed curves.Curve) {
	gated = gated && len(c.cycles) > 1 && c.from.wait() > 0
	if shape.IsZero() && !gated {
		return shape
	}
	add := func(time, value float64) {
		key := curves.Key{Time: min(draft.Tidy(time), 1), Value: value}
		switch n := len(timed.Keys); {
		case n > 0 && timed.Keys[n-1] == key:
		case n > 1 && timed.Keys[n-2].Time == key.Time:
			timed.Keys[n-1] = key
		default:
			timed.Keys = append(timed.Keys, key)
		}
	}
	for i, run := range c.cycles {
		if gated && i > 0 {
			add(c.cycles[i-1].to, 0)
			add(run.from, 0)
		}
		add(run.from, shape.At(0))
		for _, key := range shape.Keys {
			add(run.from+key.Time*(run.to-run.from), key.Value)
		}
		add(run.to, shape.At(1))
	}
	return timed
}

func (c *conversion) emission() {
	from, to := c.from, c.to
	rate, shape := c.factored("Emission", from.emission)
	to.Rate = rate
	if rate != (effect.Number{}) {
		to.RateOverTime = c.overTime(shape, true)
	}
	to.Capacity = from.maxCount
	to.Overflow = effect.OverflowDrop
	to.MinAlive = max(min(from.minCount, from.maxCount), 0)
	if from.maxCount == 0 {
		to.Capacity = 1
		to.Enabled = false
		c.note(draft.Changed, "Count.max", "0 allows no particles, so the emitter is disabled")
	}
	if to.MinAlive > 0 && len(c.cycles) > 1 && from.wait() > 0 {
		c.note(draft.Approximated, "Count.min", "it is kept up during the later delays too")
	}
	switch {
	case to.MinAlive > 0:
	case c.draft.Effect.Loop && rate.Max > 0:
		c.note(draft.LeftOut, "continuous", "the one extra particle that libGDX gives at the very start would come again in each loop")
	default:
		to.Bursts = []effect.Burst{{Count: effect.Constant(1), Cycles: 1}}
	}
}

func (c *conversion) lifetime() {
	life := c.from.life
	offset := c.from.lifeOffset.average()
	peak, shape := c.factored("Life", life)
	if life.random() && !life.independent {
		c.note(draft.Approximated, "Life", "each particle draws its own, where libGDX draws one for the whole cycle")
	}
	if offset.mean > 0 {
		c.note(draft.Approximated, "Life Offset", "particles live %g ms less, but start at the beginning of their curves", draft.Tidy(offset.mean))
	}
	seconds := func(ms float64) float64 { return max(ms-max(offset.mean, 0), 1) / second }
	for i := range shape.Keys {
		shape.Keys[i].Value = min(max(shape.Keys[i].Value, 0), 1)
	}
	c.to.Lifetime = effect.Number{Min: seconds(peak.Min), Max: seconds(peak.Max)}
	c.to.LifetimeOverTime = c.overTime(shape, false)
	c.life = seconds(life.average().mean)
}
