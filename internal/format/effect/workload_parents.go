package effect

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/internal/base/limits"
)

// parentWork is a step of keeping one parent in touch with its children.
const parentWork = 40

// KeepsParent reports whether the children need their parent after their birth.
func (s *SubEmitter) KeepsParent() bool {
	return s.Event == OnLife || s.Follow || s.DieWithParent && s.Event != OnDeath
}

// PlaysPerParent reports whether a row's rates and bursts play for each of its parents, and not for itself.
func (g *Graph) PlaysPerParent(row int) bool { return slices.ContainsFunc(g.parents[row], Link.onLife) }

// A parentLoad is what an emitter's links to living parents add to its Workload.
type parentLoad struct {
	// births and work are for a second, and stepBirths for a step.
	births, work, stepBirths float64
}

// perParent estimates the playings of an emitter for its parents' lives.
func (w *estimator) perParent(index int) (load parentLoad) {
	e := w.roles[index].Emitter
	cycles, bursting := w.bursts(e)
	for _, link := range w.graph.Parents(index) {
		parents := &w.loads[link.Parent]
		if link.Event != OnLife || parents.alive == 0 {
			continue
		}
		playings := parents.alive + parents.birthRate
		stepBirths := 2 * float64(e.Capacity)
		load.stepBirths += stepBirths
		load.births += min(parents.alive*w.streaming(e)+playings*bursting, stepBirths*w.steps)
		load.work += (parents.alive*w.steps+parents.birthRate)*float64(burstWork*len(e.Bursts)) + playings*cycles*cycleWork
	}
	// Each may be the only one of its parent in that step.
	load.work += load.births * EventWork
	return load
}

// keptParents gives the most parents that an emitter, whose own particles have been estimated, keeps track of. A
// dead one is kept until its last child has died.
func (w *estimator) keptParents(index int) float64 {
	life := min(w.effect.Most(w.roles[index].Lifetime)/w.pace, math.MaxFloat32)
	var living, dead float64
	for _, link := range w.graph.Parents(index) {
		if parents := &w.loads[link.Parent]; link.KeepsParent() {
			living += parents.alive
			if !link.DieWithParent || link.Event == OnDeath {
				dead += parents.birthRate * (life + 1)
			}
		}
	}
	if playings, carried := w.playings(index); carried {
		living += playings
		dead += w.loads[w.roles[index].Carrier].birthRate * (life + 1)
	}
	return living + min(dead, w.loads[index].alive)
}

// keptParents bounds the memory that parents take beside their particles.
func (c *checker) keptParents(loads []Workload) {
	var sum, largest float64
	for i := range loads {
		sum += loads[i].keptParents
		if loads[i].keptParents > largest {
			largest = loads[i].keptParents
			c.path = EmitterPath(i)
		}
	}
	// Rounded, so that CPUs which fuse their arithmetic agree.
	if sum = float64(float32(sum)); sum > limits.KeptParents {
		c.fail("children could be tied to %.0f parents at once, by event: life, follow or dieWithParent; the limit is %d. Lower the parents' capacity",
			sum, limits.KeptParents)
	}
}
