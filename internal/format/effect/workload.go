package effect

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/base/limits"
)

// What things cost, in steps of one plain particle. Raising one would refuse files that once opened.
const (
	// EmitterWork is a step of an empty emitter, BirthWork a birth, and EventWork one use of an event.
	EmitterWork, BirthWork, EventWork = 100, 20, 20

	burstWork, cycleWork                = 10, 40
	forceWork, octaveWork, colliderWork = 2, 4, 8
	trailWork, pathWork                 = 4, 8
)

// fillsPerStep bounds one step's births, in capacities: the batch that passes the engine's limit is
// still spawned.
const fillsPerStep = limits.StepRefills + 1

// StepLength gives the effect's fixed step, or 1/60 if it has none.
func (e *Effect) StepLength() float64 {
	if e.FixedTimeStep == 0 {
		return 1.0 / 60
	}
	return float64(e.FixedTimeStep)
}

// StepsPerTick gives the most steps that one tick of the game may run.
func (e *Effect) StepsPerTick() int {
	if e.MaxStepsPerTick > 0 {
		return e.MaxStepsPerTick
	}
	const least, longestTick, rounding = 8, 8.0 / 60, 1e-6
	return max(least, int(math.Ceil(longestTick/e.StepLength()-rounding)))
}

// Most gives the highest that one of the effect's numbers can be.
func (e *Effect) Most(n Number) float64 {
	if n.Param != "" && !n.Maps() {
		return e.Parameters[e.ParameterIndex(n.Param)].Max
	}
	return max(n.Min, n.Max)
}

// A Workload is what an emitter can cost, judged from the settings alone. It errs on the high side.
type Workload struct {
	// Upkeep is the work of a step with no particles, and Particle what each adds.
	Upkeep, Particle float64
	// Parent is what each living parent adds, if its children need it.
	Parent float64
	// StepBirths is the most particles that one step can make.
	StepBirths float64
	// Second is all the work of the busiest second.
	Second float64

	// alive is the most that are alive at once, and birthRate the most births in a second.
	alive, birthRate float64
	// keptParents is the most parents that it keeps in touch with their children.
	keptParents float64
}

// Workloads gives one for each emitter of a valid effect.
func (e *Effect) Workloads() []Workload {
	w := estimator{effect: e, steps: 1 / e.StepLength(), loads: make([]Workload, len(e.Emitters)), graph: e.Graph()}
	w.roles = e.Roles(w.graph)
	for _, i := range w.graph.Order() {
		w.load(i)
	}
	return w.loads
}

// SecondWork gives the most work that a second of a valid effect can take.
func (e *Effect) SecondWork() float64 { return secondWork(e.Workloads()) }

func secondWork(loads []Workload) (work float64) {
	for _, load := range loads {
		work += load.Second
	}
	return work
}

// An estimator works out each emitter's Workload once, after its parents'. Its counts are by the second.
type estimator struct {
	effect *Effect
	steps  float64
	// These are those of the emitter in hand.
	laps, lap, pace float64
	roles           []Role
	loads           []Workload
	graph           *Graph
}

func (w *estimator) load(index int) {
	fx := w.effect
	e := w.roles[index].Emitter
	l := &w.loads[index]
	l.Upkeep = EmitterWork
	l.Particle = particleWork(e)
	l.Parent = float64(parentWork + burstWork*len(e.Bursts))
	l.Second = EmitterWork * w.steps
	if !e.Enabled || !e.IsEmitter() && !w.roles[index].Carries {
		return
	}
	w.keepTo(&w.roles[index].Schedule)
	// A step is played in a part for each lap that it touches.
	capacity := float64(e.Capacity)
	parts := w.steps + w.laps
	cycles, bursting := w.bursts(e)
	playings, carried := w.playings(index)
	cycles *= playings
	bursting *= playings
	l.birthRate = min(min(w.streaming(e), capacity*parts)*playings+bursting, fillsPerStep*capacity*w.steps) + min(w.inherited(index), 2*capacity*w.steps)
	life := w.perParent(index)
	l.birthRate += life.births
	l.alive = min(capacity, l.birthRate*(min(fx.Most(e.Lifetime)/w.pace, math.MaxFloat32)+1))
	if w.roles[index].Carries && l.birthRate > 0 {
		l.alive = capacity // Its lifetime is its members' business.
	}
	l.StepBirths = min(capacity*parts/w.steps+bursting, fillsPerStep*capacity) + 2*capacity*float64(min(len(w.graph.Parents(index)), 1))
	l.Upkeep = (float64(EmitterWork*(1+len(e.Forces)+len(e.Colliders))+burstWork*len(e.Bursts))*parts + cycleWork*cycles) / w.steps
	stages := len(w.roles[index].Outer)
	l.Upkeep += float64(stageWork*stages) * parts / w.steps
	if carried {
		l.StepBirths += 2 * capacity
		l.Upkeep += playings * float64(stageWork*(1+stages)+burstWork*len(e.Bursts)) * parts / w.steps
	}
	l.Second = (l.Upkeep+l.alive*l.Particle)*w.steps + l.birthRate*(BirthWork+ShapeWork(e))
	l.StepBirths += life.stepBirths
	l.keptParents = w.keptParents(index)
	l.Second += life.work + l.keptParents*parentWork*w.steps
	for i := range e.SubEmitters {
		l.Second += EventWork * w.eventRate(index, &e.SubEmitters[i])
	}
	for _, event := range e.Events {
		l.Second += EventWork * w.eventRate(index, &SubEmitter{Event: event.Event})
	}
}

func particleWork(e *Emitter) float64 {
	work := 1 + colliderWork*len(e.Colliders) + forceWork*len(e.Forces)
	for i := range e.Forces {
		if e.Forces[i].Type == ForceTurbulence {
			work += octaveWork * e.Forces[i].Octaves
		}
	}
	for i := range e.SubEmitters {
		if e.SubEmitters[i].Event == OnPath {
			work += pathWork
		}
	}
	if e.Render.Mode == RenderTrail {
		work += trailWork
	}
	return float64(work + motionWork(e))
}

// streaming gives the births asked for by rate, by distance and by minAlive.
func (w *estimator) streaming(e *Emitter) float64 {
	if w.effect.Most(e.RatePerUnit) > 0 {
		return math.Inf(1) // The game decides the distance.
	}
	rate := w.effect.Most(e.Rate) * w.pace
	peak := 1.0
	for curve := &e.RateOverTime; curve != nil; curve = curve.Other {
		for _, key := range curve.Keys {
			peak = max(peak, math.Abs(key.Value)*max(1, math.Abs(curve.Multiplier)))
		}
	}
	return rate*peak + float64(e.MinAlive)*w.steps
}

func (w *estimator) bursts(e *Emitter) (cycles, births float64) {
	for _, b := range e.Bursts {
		inLap := b.Cycles
		if b.Interval > 0 {
			inLap = min(inLap, math.Floor(min(w.lap, 1)*w.pace/b.Interval)+1)
		} else if math.IsInf(inLap, 1) {
			inLap = 1
		}
		asked := inLap * max(1/w.lap, 1)
		count := w.effect.Most(b.Count)
		// Past so many in a step they fire as one.
		apart := min(asked, limits.StepBurstCycles*(w.steps+w.laps))
		cycles = cycles + apart
		births = births + min(asked*count, apart*float64(e.Capacity))
	}
	return cycles, births
}

// inherited gives the births that an emitter's parents ask for.
func (w *estimator) inherited(index int) (births float64) {
	for _, c := range w.graph.Parents(index) {
		if c.Event != OnLife {
			births += w.eventRate(c.Parent, c.SubEmitter) * w.effect.Most(c.Count)
		}
	}
	return births
}

// eventRate gives how often an emitter that has been estimated sets off a sub-emitter.
func (w *estimator) eventRate(index int, sub *SubEmitter) float64 {
	e := w.roles[index].Emitter
	l := &w.loads[index]
	switch sub.Event {
	case OnBirth:
		return l.birthRate
	case OnDeath, OnLife:
		return l.birthRate + l.alive
	case OnCollision:
		return l.alive * w.steps * float64(min(len(e.Colliders), 1))
	}
	most := min(float64(e.Capacity)*limits.StepPathEventsEach+limits.StepPathEventsSpare, limits.StepEvents) * w.steps
	if l.alive > 0 && w.effect.Most(sub.RatePerUnit) > 0 {
		return most
	}
	return min(l.alive*w.effect.Most(sub.Rate)*w.roles[index].Pace, most)
}

// workload refuses an otherwise valid effect that could take too long to play or to prewarm.
func (c *checker) workload() {
	if len(c.problems) > 0 {
		return
	}
	loads := c.effect.Workloads()
	c.keptParents(loads)
	// Rounded, so that CPUs which fuse their arithmetic agree.
	second := float64(float32(secondWork(loads)))
	if second > limits.PlayWork {
		c.path = "emitters"
		c.fail("a second of play could take the work of %.0f particle steps, and the limit is %d; lower a capacity or a rate, use fewer forces, or lengthen fixedTimeStep",
			second, int64(limits.PlayWork))
	} else if work := second * c.effect.Prewarm; work > limits.PlayWork {
		c.path = "prewarm"
		c.fail("could take the work of %.0f particle steps, and the limit is %d; for these emitters the longest prewarm is %g s",
			work, int64(limits.PlayWork), math.Floor(10*limits.PlayWork/second)/10)
	}
}
