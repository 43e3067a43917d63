package playback

import "sync"

// A summary is what replays need to know of a program. Most programs never need it.
type summary struct {
	// cacheKeys has one for each emitter.
	cacheKeys []cacheKey
	// lifespan is the longest that a birth can show for, its descendants included, and gpuLifespan
	// the same among the emitters that run on a GPU. Either may be infinite.
	lifespan, gpuLifespan float64
}

// summarizeOnDemand must be called again on a copy of the program that is changed.
func (p *Program) summarizeOnDemand() { p.summary = sync.OnceValue(p.newSummary) }

func (p *Program) newSummary() *summary {
	s := &summary{cacheKeys: make([]cacheKey, len(p.emitters))}
	lifespans := make([]float64, len(p.emitters))
	for _, i := range p.graph.Order() {
		e := &p.emitters[i]
		s.cacheKeys[i] = p.cacheKeyOf(e, s.cacheKeys)
		if !e.Enabled {
			continue
		}
		for _, l := range e.parents {
			lifespans[i] = max(lifespans[i], lifespans[l.Parent])
		}
		// A birth and a death may each wait for the end of a step.
		lifespans[i] += p.Life(i) + float64(2*p.StepLength())
		s.lifespan = max(s.lifespan, lifespans[i])
		if p.runsOnGPU(i) {
			s.gpuLifespan = max(s.gpuLifespan, lifespans[i])
		}
	}
	return s
}
