package effekseer

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

const (
	// mostCapacity bounds an emitter that would otherwise fill without end.
	mostCapacity = 20_000
	// leastInterval is the least that the editor allows between births, in frames.
	leastInterval = 1e-5
	// latestHold is the last frame at which a hold starts, for a Life that stands for ever.
	latestHold = 3600 * fps
	// leastLongLife is the life, in frames, of a particle that never dies but has curves over its life.
	leastLongLife = 10 * fps
)

var forever = math.Inf(1)

// A timing is when a node's particles are born and die, for one parent. Times are in frames.
type timing struct {
	// count may be infinite.
	count, offset, interval float64
	trigger                 string
	// event is set if it waits for its parent to die or collide.
	event effect.ParticleEvent
	life  span
	// These say what removes a particle.
	byLife, withParent, afterChildren bool
	// childrenEnd is the age at which the last child dies.
	childrenEnd float64
	// lasts is how long a particle really lives, which may be infinite.
	lasts span
}

func (c *conversion) readTiming(n *node) timing {
	common := n.At("CommonValues")
	// Version 1.8 moved these keys into groups.
	generation := common
	if moved := common.At("Generation"); moved != nil {
		generation = moved
	}
	removal := func(key string, absent bool) bool {
		return common.Bool("Removal/"+key, common.Bool("Remove"+key, absent))
	}
	life := readSpan(common, "Life", 100)
	t := timing{
		count:         max(common.Float("MaxGeneration/Value", 1), 1),
		offset:        readSpan(generation, "GenerationTimeOffset", 0).mean(),
		interval:      max(readSpan(generation, "GenerationTime", 1).mean(), leastInterval),
		life:          span{max(life.low, 1), max(life.high, 1)},
		byLife:        removal("WhenLifeIsExtinct", true),
		withParent:    removal("WhenParentIsRemoved", false),
		afterChildren: removal("WhenAllChildrenAreRemoved", false),
		childrenEnd:   n.timing.childrenEnd,
	}
	if common.Bool("MaxGeneration/Infinite", false) {
		t.count = forever
	}
	if trigger := generation.Int("ToStartGeneration", common.Int("TriggerParam/ToStartGeneration", 0)); trigger != 0 {
		t.setTrigger(trigger)
	}
	if generation.Int("Timing", 0) == 1 {
		generation.Skip("ToStopGeneration")
		t.setTrigger(generation.Int("Trigger", 0))
		t.count = min(t.count, max(math.Round(readSpan(generation, "TriggerCount", 1).mean()), 1))
		t.offset = 0
		t.interval = leastInterval
	}
	generation.Skip("Trigger", "TriggerCount")
	t.lasts = exactly(forever)
	if t.byLife {
		t.lasts = t.life
	}
	if t.afterChildren {
		end := max(t.childrenEnd, 1)
		t.lasts = span{min(t.lasts.low, end), min(t.lasts.high, end)}
	}
	// This kind of fade begins at the removal.
	if n.drawing != 0 && n.Int("RendererCommonValues/FadeOutType", 0) == 2 {
		fade := max(n.Float("RendererCommonValues/FadeOut/Frame", 1), 0)
		t.lasts = span{t.lasts.low + fade, t.lasts.high + fade}
	}
	if n.matters() {
		if readSpan(generation, "GenerationTimeOffset", 0).random() || t.count > 1 && readSpan(generation, "GenerationTime", 1).random() {
			c.note(n, draft.Approximated, "GenerationTime", "a random delay or interval is always its mean")
		}
	}
	return t
}

func (t timing) atOnce() bool       { return (t.count-1)*t.interval < 0.1 }
func (t timing) lastBirth() float64 { return max(t.offset+(t.count-1)*t.interval, 0) }
func (t timing) end() float64       { return t.lastBirth() + t.lasts.high }

// limitByParents cuts births and lives short where parents end them, in a node and all below it. It gives
// the parent's age by which all that comes to an end has done so.
func limitByParents(n *node) (end float64) {
	t, parentLasts := &n.timing, n.parent.timing.lasts.high
	if t.withParent && !t.byLife {
		left := max(parentLasts-max(t.offset, 0), 1)
		t.lasts = span{min(t.lasts.low, left), min(t.lasts.high, left)}
	}
	rest := finiteOr(t.lasts.high, t.life.high)
	for _, child := range n.children {
		rest = max(rest, limitByParents(child))
	}
	if t.event != "" {
		return finiteOr(parentLasts, 0) + rest
	}
	return finiteOr(min(t.lastBirth(), parentLasts), max(t.offset, 0)) + rest
}

func finiteOr(x, otherwise float64) float64 {
	if math.IsInf(x, 0) {
		return otherwise
	}
	return x
}

// setDuration fits the effect's length to its nodes. Those that emit without end get a hold to do it in.
func (c *conversion) setDuration(root *node) {
	var frames, period float64
	for _, n := range root.children {
		frames = max(frames, limitByParents(n))
		if n.timing.count == forever {
			period = max(period, n.timing.interval)
		}
	}
	fx := c.draft.Effect
	if period > 0 {
		start := math.Ceil(min(frames, latestHold)/fps) * fps
		frames = start + math.Ceil(max(c.project.Float("EndFrame", 120), 2*fps)/period)*period
		fx.Hold = &effect.Hold{Start: start / fps, End: frames / fps}
	}
	fx.Duration = max(frames, 1) / fps
	if fx.Hold == nil {
		fx.Duration = math.Ceil(fx.Duration*100) / 100
	}
}

// birthsWithin gives the most births of a node, over all its parents, in so many frames.
func birthsWithin(n *node, frames float64) float64 {
	if n.parent == nil {
		return 1
	}
	t := n.timing
	// A lifetime is a little longer than the Life.
	emitting := max(min(t.lastBirth(), n.parent.timing.lasts.high+0.1)-t.offset, 0)
	each := min(t.count, math.Floor((min(frames, emitting)+max(-t.offset, 0))/t.interval+1e-6)+1)
	if t.trigger != "" || t.event != "" {
		const overlapping = 4
		each *= overlapping
	}
	return each * birthsWithin(n.parent, frames+emitting)
}

// setLife sets an emitter's lifetime and capacity.
func (c *conversion) setLife(n *node, e *effect.Emitter, lasts span) {
	e.Lifetime = effect.Number{Min: n.lifetime(lasts.low), Max: n.lifetime(lasts.high)}
	alive := birthsWithin(n, lasts.high+1)
	if alive > mostCapacity {
		c.note(n, draft.Changed, "MaxGeneration", "at most %d particles are alive at once", mostCapacity)
	}
	e.Capacity = int(min(alive, mostCapacity))
}

// lifetime gives frames as seconds. A particle is still drawn, and still emits, at an age equal to its Life,
// so a millisecond is added where that last frame would be missed.
func (n *node) lifetime(frames float64) float64 {
	unseen := n.drawing == 0 || n.Int("RendererCommonValues/FadeOutType", 0) != 0
	neededToTheEnd := n.hasGPUParticles || slices.ContainsFunc(n.children, func(child *node) bool {
		t := child.timing
		return t.event != "" || t.withParent || t.lastBirth() >= frames-1
	})
	if unseen && !neededToTheEnd {
		return math.Round(frames/fps*1000) / 1000
	}
	return math.Floor(frames/fps*1000+1e-6)/1000 + 0.001
}

// shortTime is [birthTime] with as few decimals as keep so many repeats of whole frames on their steps.
func shortTime(frames, repeats float64) float64 {
	const mostEarly = 0.2 / fps
	if frames > 0 && frames == math.Trunc(frames) {
		for _, scale := range []float64{1e3, 1e4, 1e5} {
			if short := math.Floor(frames/fps*scale+1e-7) / scale; (frames/fps-short)*repeats < mostEarly && repeats != forever {
				return short
			}
		}
	}
	return birthTime(frames)
}

// birthTime gives frames as seconds of six digits, rounded down so that a birth does not slip to the next step.
func birthTime(frames float64) float64 {
	if frames <= 0 {
		return 0
	}
	unit := math.Pow(10, math.Floor(math.Log10(frames/fps))-5)
	return math.Floor(frames/fps/unit+1e-7) * unit
}

// bursts gives the births. Those that a negative delay puts before the start all come at once.
func (t timing) bursts() (bursts []effect.Burst) {
	if early := min(math.Floor(-t.offset/t.interval)+1, t.count, mostCapacity); t.offset < 0 {
		bursts = append(bursts, effect.Burst{Count: effect.Constant(early), Cycles: 1, Trigger: t.trigger})
		t.count -= early
		t.offset += early * t.interval
	}
	burst := effect.Burst{Time: birthTime(t.offset), Count: effect.Constant(1), Cycles: t.count, Trigger: t.trigger}
	if t.count == 1 || t.interval == math.Trunc(t.interval) {
		burst.Time = shortTime(t.offset, 1)
	}
	switch {
	case t.count == 0:
		return bursts
	case t.atOnce():
		burst.Count = effect.Constant(t.count)
		burst.Cycles = 1
	default:
		burst.Interval = birthTime(max(t.interval, 0.001))
		if t.offset == math.Trunc(t.offset) {
			burst.Interval = shortTime(max(t.interval, 0.001), t.count)
		}
	}
	return append(bursts, burst)
}

// setRate gives the births as a rate, which alone takes a shape's even places in turn.
func (t timing) setRate(e *effect.Emitter, duration float64) {
	// A rate's first birth comes one interval after its start.
	start := max(t.offset-t.interval, 0)
	e.Start = birthTime(start)
	e.Rate = effect.Constant(fps / t.interval * (1 + 1e-5))
	owed := start + t.interval - max(t.offset, 0)
	if owed >= 1 {
		e.RateOverTime.Keys = []curves.Key{{Value: 1 + owed, Ease: curves.Step}, {Time: min(1/(fps*duration), 1), Value: 1}}
	} else {
		owed = 0
	}
	if t.count != forever {
		e.Length = max((t.count+0.5)*t.interval-owed, 0) / fps
	}
}
