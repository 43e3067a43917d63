package godot

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

const (
	// longestLoop is how far, in seconds, the search for a loop that suits every emitter goes.
	longestLoop = 30
	maxLaps     = 100
	// maxFPS is the highest fixed_fps that is worth its cost.
	maxFPS = 240
	// fewParticles is the amount below which a rate's first birth, one gap late, would be missed.
	fewParticles = 24
)

// A cycle is how a node spreads its births over each period.
type cycle struct {
	// Of the slots, amount_ratio lets amount give births.
	slots, ratio, amount      float64
	explosiveness, preprocess float64
	// driven is set for a sub-emitter, which gives no births of its own.
	oneShot, driven bool
}

// pulses reports whether births repeat in a pattern that a loop has to fit.
func (y cycle) pulses() bool { return !y.oneShot && !y.driven && y.explosiveness > 0 }

func (n *particleNode) readCycle() {
	n.pace = n.within("speed_scale", 1, 0.01, 1000)
	n.period = clamp(n.within("lifetime", 1, 0.001, 1e4)/n.pace, 0.001, 1e4)
	n.cycle = cycle{
		slots:         math.Floor(n.within("amount", 8, 1, largest)),
		ratio:         n.within("amount_ratio", 1, 0, 1),
		explosiveness: n.within("explosiveness", 0, 0, 1),
		preprocess:    n.within("preprocess", 0, 0, 600),
		oneShot:       n.flag("one_shot", false),
	}
	n.cycle.amount = math.Floor(n.cycle.slots*n.cycle.ratio + 1e-6)
}

func (c *conversion) timing() {
	e := c.emitter
	// The spare places cover a birth and a death that fall in one step.
	e.Capacity = int(c.cycle.amount*1.1) + 1
	if c.cycle.driven {
		e.Capacity = int(c.cycle.slots)
		e.Overflow = effect.OverflowDrop
	}
	e.SmoothEmission = c.flag("fract_delta", true) && c.cycle.explosiveness < 1
	if _, ok := c.get("seed"); ok {
		c.note(draft.Approximated, "seed", "the random choices are not Godot's")
	}
	if c.number("randomness", 0) > 0 && c.cycle.explosiveness < 1 {
		c.note(draft.Approximated, "randomness", "births are evenly spaced")
	}
	random := c.process.within("lifetime_randomness", 0, 0, 1)
	e.Lifetime = between(max(c.period*(1-random), 0.001), c.period)
	if c.version == 3 && random > 0 {
		// The mean life of the particles that are alive at any moment.
		c.lived = (1 - random + random*random/3) / (1 - random/2)
		c.note(draft.Approximated, "lifetime_randomness", "Godot 3 cuts curves short at each particle's death; here all run through their first %.0f%%", 100*c.lived)
	}
}

// A frameRate is how a node steps. With 0 fps it follows the game.
type frameRate struct {
	fps         float64
	interpolate bool
}

func (n *particleNode) frameRate() frameRate {
	r := frameRate{fps: math.Floor(n.number("fixed_fps", 0)), interpolate: n.gpu4() && n.flag("interpolate", true)}
	if _, set := n.get("fixed_fps"); !set && n.gpu4() && !r.interpolate {
		r.fps = 30 // The default, which shows only without interpolation.
	}
	if r.fps <= 0 || r.fps == 60 {
		return frameRate{}
	}
	return r
}

// stepping gives the effect the nodes' fixed_fps, if they agree on it.
func stepping(fx *effect.Effect, all []*conversion) {
	first := all[0].frameRate()
	agreed := !slices.ContainsFunc(all, func(c *conversion) bool { return c.frameRate() != first })
	if agreed && first.fps > 0 && first.fps <= maxFPS {
		fx.FixedTimeStep = effect.TimeStep(1 / first.fps)
		fx.Interpolate = first.interpolate
		return
	}
	for _, c := range all {
		if own := c.frameRate(); own.fps > 0 {
			c.note(draft.Approximated, "fixed_fps and interpolate", "the effect steps 60 times a second, not %g, and is drawn smoothly", own.fps)
		}
	}
}

// schedule gives the effect its duration, and each emitter its births within that.
func schedule(fx *effect.Effect, all []*conversion) {
	longest := 0.0
	for _, c := range all {
		longest = max(longest, c.period)
		if !c.cycle.oneShot && !c.cycle.driven {
			fx.Loop = true
			fx.Prewarm = max(fx.Prewarm, tidy(c.cycle.preprocess))
		}
	}
	fx.Duration = tidy(longest)
	if fx.Loop {
		fx.Duration = tidy(loopLength(longest, all))
	}
	for _, c := range all {
		if !c.cycle.driven {
			c.reportStart(fx)
			c.births(fx.Duration)
		}
	}
}

// loopLength gives the multiple of the longest period that the pulsing emitters fit best.
func loopLength(longest float64, all []*conversion) float64 {
	best, leastMisfit := longest, math.Inf(1)
	for n := 1.0; n == 1 || n <= maxLaps && n*longest <= longestLoop; n++ {
		misfit := 0.0
		for _, c := range all {
			if laps := n * longest / c.period; c.cycle.pulses() {
				misfit = max(misfit, math.Abs(laps-math.Round(laps))/laps)
			}
		}
		if misfit < leastMisfit-1e-4 {
			best, leastMisfit = n*longest, misfit
		}
	}
	return best
}

func (c *conversion) reportStart(fx *effect.Effect) {
	if !c.flag("emitting", true) {
		c.note(draft.Changed, "emitting", "it is switched off in the scene, and imported as emitting")
	}
	c.reportHidden()
	if c.cycle.oneShot && fx.Loop {
		c.note(draft.Changed, "one_shot", "it fires once in each loop, as other nodes emit for ever")
	}
	if c.cycle.oneShot && c.cycle.preprocess > 0 {
		c.note(draft.LeftOut, "preprocess", "a single shot plays from its start")
	} else if tidy(c.cycle.preprocess) != fx.Prewarm {
		c.note(draft.Approximated, "preprocess", "the whole effect is prewarmed by %g s", fx.Prewarm)
	}
}

func (n *particleNode) reportHidden() {
	if !n.visible() {
		n.note(draft.Changed, "visible", "it is hidden in the scene, and imported as shown")
	}
}

func (c *conversion) births(duration float64) {
	e := c.emitter
	y := c.cycle
	if y.amount == 0 {
		return
	}
	gap := c.period * (1 - y.explosiveness) / y.amount
	laps := clamp(math.Round(duration/c.period), 1, maxLaps)
	fits := math.Abs(laps*c.period/duration-1) < 1e-3
	switch {
	case y.oneShot:
		e.Bursts = run(0, y.amount, gap)
		return
	case y.explosiveness == 0 && (y.amount >= fewParticles || !fits):
		e.Rate = constant(y.amount / c.period)
		return
	case y.explosiveness == 0:
		e.Bursts = run(0, y.amount*laps, gap)
		return
	case !fits:
		c.note(draft.Approximated, "lifetime", "it starts again every %g s, to fit the effect's loop", tidy(duration/laps))
	}
	// Time 0 finds a preprocessed node part of the way through its cycle, with some slots already born.
	period := duration / laps
	phase := math.Mod(y.preprocess+1e-6, period) - 1e-6
	born := 0.0
	if phase > 1e-4 {
		born = min(math.Ceil(phase/gap), y.amount)
	}
	for lap := range int(laps) {
		start := float64(lap)*period - phase
		e.Bursts = append(e.Bursts, run(start+born*gap, y.amount-born, gap)...)
		e.Bursts = append(e.Bursts, run(start+period, born, gap)...)
	}
}

// run gives so many births, a gap apart.
func run(start, count, gap float64) []effect.Burst {
	start = tidy(max(start, 0))
	switch {
	case count == 0:
		return nil
	case tidy(gap) == 0 || count == 1:
		return []effect.Burst{{Time: start, Count: effect.Constant(count), Cycles: 1}}
	}
	return []effect.Burst{{Time: start, Count: effect.Constant(1), Interval: tidy(gap), Cycles: count}}
}
