package effect

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/base/limits"
)

// capacity bounds the memory that playing takes. Disabled emitters count, as a game may enable them.
func (c *checker) capacity() {
	c.sum("capacity", "places for particles", limits.Capacity, func(e *Emitter) float64 { return float64(e.Capacity) })
	c.sum("render.mode", "points in its trails, ribbons and beams, going by capacity × points × (smoothing + 1)", limits.EffectBandPoints, (*Emitter).bandPoints)
}

// sum refuses a total over all emitters, at the key of the one that adds most.
func (c *checker) sum(key, things string, limit float64, of func(*Emitter) float64) {
	sum := 0.0
	largest := 0.0
	for i, role := range c.effect.Roles(c.effect.Graph()) {
		if !role.IsEmitter() && !role.Carries {
			continue
		}
		amount := of(role.Emitter)
		sum += amount
		if amount >= largest {
			largest = amount
			c.path = EmitterPath(i)
			if role.IsEmitter() {
				c.path = c.path.Key(key)
			}
		}
	}
	if sum > limit {
		c.fail("the effect has %.0f %s; the limit for all emitters together is %.0f", sum, things, limit)
	}
}

func (e *Emitter) bandPoints() float64 {
	switch smoothed := 1 + e.Render.Smoothing; e.Render.Mode {
	case RenderTrail:
		return float64(int64(e.Capacity) * int64(e.Render.Points*smoothed))
	case RenderRibbon:
		return float64(e.Capacity * smoothed)
	case RenderBeam:
		r := &e.Render
		return float64(int64(e.Capacity) * int64((r.Segments+1+r.Forks*(r.ForkSegments()+1))*smoothed))
	}
	return 0
}

func (c *checker) fanOut() {
	c.sum("subEmitters", "sub-emitters", limits.EffectSubEmitters, func(e *Emitter) float64 { return float64(len(e.SubEmitters)) })
	sum := 0.0
	largest := 0.0
	graph := c.effect.Graph()
	emitters := c.effect.Roles(graph)
	for i := range emitters {
		for _, link := range graph.Children(i) {
			count := min(math.Ceil(c.effect.Most(link.Count)), float64(emitters[link.Child].Capacity))
			if link.Event == OnLife { // It has no count, and the child's capacity bounds each step's births.
				count = 1
			}
			births := float64(float64(emitters[i].Capacity) * count)
			sum += births
			if births > largest {
				largest = births
				c.path = link.Path().Key("count")
			}
		}
	}
	if sum > limits.FanOut {
		c.fail("the sub-emitters' fan-out, each parent's capacity times its count, comes to %.0f births; the limit is %d", sum, limits.FanOut)
	}
}
