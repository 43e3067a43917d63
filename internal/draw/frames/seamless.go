package frames

import (
	"context"
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

const (
	// Particles that outlive both of these, in loops and in seconds, count as never dying.
	fewestLayers, longestLife = 4, 30
	mostLayers                = 256
	// longestLap is the longest loop that is played through unseen before the births, and about
	// the longest that an ordinary playthrough is given to fill.
	longestLap = 120
	// beforeStart is the first step of a period that has the bursts at time 0.
	beforeStart = -1
)

// A period is the stretch of time whose births make a seamless loop.
type period struct {
	// start is when it begins, and phase how far into it the first frame is.
	start, phase float64
	// Births fall after the first step, up to and including the last.
	first, last int
}

// closeLoop lets only one period's births happen, and shows them at t, t+P, t+2P… together: what
// leaves one layer at the end of the loop is just what the next layer began with.
//
// Particles that never die would pile up without end, so a burst of them is shown once. Whatever else
// layers cannot show as it plays comes from one ordinary playthrough.
func (s *planner) closeLoop(ctx context.Context) {
	fx, p := s.program.Effect(), s.period()
	stats, limit := s.measureBirths(ctx, p)
	s.playthroughs = nil
	var roles []role // one for each playthrough
	longest := 0.0   // life in the ordinary playthrough
	for i := range fx.Emitters {
		e, t := s.program.Role(i), stats[i]
		if !e.IsEmitter() {
			continue
		}
		perParent := s.program.Graph().PlaysPerParent(i)
		r := s.roleOf(e, perParent, p, t, limit)
		if !slices.Contains(roles, r) {
			roles, s.playthroughs = append(roles, r), append(s.playthroughs, playthrough{})
		}
		s.playthroughOf[i] = slices.Index(roles, r)
		switch c, layers := &s.playthroughs[s.playthroughOf[i]], max(t.lastLoop+1, 2); {
		case r.ordinary:
			if e.Enabled && !neverDies(e.Emitter) {
				longest = max(longest, s.program.Life(i), float64(t.lastLoop)*s.length)
			}
			*c = s.ordinary(p, s.steadyStart(p, longest))
		case r.once:
			*c = s.layered(p, 1, 2)
			c.starts, c.unlayered = c.starts[:1], true
		case layers > len(c.starts):
			*c = s.layered(p, r.density, layers)
		}
		// Other particles start their scroll afresh in each loop.
		if e.Enabled && (neverDies(e.Emitter) || t.lastLoop >= limit || e.Render.Mode == effect.RenderRibbon) {
			s.closeScrolls(i)
		}
		if e.Enabled && r.density == 1 && !t.born && e.Rate.Max > 0 && fx.Hold == nil && e.Carrier < 0 && !perParent {
			s.warn("%q gives no birth within one loop; raise its rate, or make the loop longer", e.Name)
		}
	}
	if len(s.playthroughs) == 0 && len(fx.Emitters) > 0 {
		s.playthroughs = []playthrough{s.layered(p, 1, 2)} // It has only empty groups.
	}
}

func neverDies(e *effect.Emitter) bool { return math.IsInf(e.Lifetime.Max, 1) }

// roleOf is told if the emitter plays for each parent. A parent lies in one layer, with its whole ribbon and all
// that minAlive counts.
func (s *planner) roleOf(e *effect.Role, perParent bool, p period, t birthStats, limit int) role {
	lasts := t.lastLoop >= limit
	switch {
	case !e.Enabled:
		return role{density: 1}
	case e.Render.Mode == effect.RenderRibbon && !perParent: // Layers would cut it in pieces.
	case p.last <= max(p.first, 0): // The period has no step in it.
	case lasts && neverDies(e.Emitter) && e.Rate == (effect.Number{}):
		return role{once: true}
	case lasts:
	case !t.born && neverDies(e.Emitter): // Its particles may be from before a hold.
	case t.together > e.Capacity || e.MinAlive > 0 && !perParent: // Each layer would count only its own particles.
	default:
		return role{density: s.evenDensity(e, p)}
	}
	return role{ordinary: true}
}

// A role is how an emitter takes part in a loop: in an ordinary playthrough, once, or in layers of a density.
type role struct {
	ordinary, once bool
	density        float64
}

func (s *planner) period() period {
	fx, p := s.program.Effect(), period{start: s.from}
	if s.settings.To == 0 {
		p.start, p.phase = s.from-s.settings.From, math.Mod(s.settings.From, s.length)
	}
	// A lap's opening burst falls in the last step of the lap before, and the first lap has none before it.
	lap := 0.0
	if fx.Hold != nil && p.start == fx.Hold.Start {
		p.start, lap = fx.Hold.End, fx.Hold.End-fx.Hold.Start
	} else if fx.Loop {
		lap = fx.Duration
		if lap <= longestLap {
			p.start += lap
		}
	}
	p.first, p.last = s.stepReaching(p.start), s.stepReaching(p.start+s.length)
	switch {
	case lap > 0 && math.Abs(math.Remainder(s.length, lap)) < slack*lap:
		// Whole laps end with the burst that they would open with.
	case p.first == 0:
		p.first = beforeStart
	default:
		p.first--
		p.last--
	}
	return p
}

func (s *planner) layered(p period, density float64, layers int) playthrough {
	c := playthrough{
		skipsPrewarm: p.first == beforeStart,
		setUp:        []playback.Input{{Kind: playback.InputDensity, Value: playback.Value{Number: density}}},
	}
	if p.first != beforeStart {
		c.setUp = append(c.setUp, playback.Input{Kind: playback.InputStop})
		c.inputs = append(c.inputs, timedInput{step: p.first, kind: playback.InputResume})
	}
	c.inputs = s.withTriggers(append(c.inputs, timedInput{step: p.last, kind: playback.InputStop}), p, 1)
	// With a phase, the frames run on into a layer that had not begun.
	for layer := layers - 1; layer >= 0 || layer == -1 && p.phase > 0; layer-- {
		c.starts = append(c.starts, p.start+p.phase+float64(float64(layer)*s.length))
	}
	return c
}

// steadyStart gives a time like the first frame's, by which an ordinary playthrough has filled with
// particles of some lifetime.
func (s *planner) steadyStart(p period, life float64) float64 {
	fx := s.program.Effect()
	var lap float64
	switch {
	case fx.Hold != nil && p.start >= fx.Hold.Start:
		lap = fx.Hold.End - fx.Hold.Start
	case fx.Loop:
		lap = fx.Duration
	default:
		return p.start + p.phase
	}
	return p.start + p.phase + float64(float64(reaching(min(life, longestLap)/lap))*lap)
}

// birthStats say what becomes of one emitter's births in one period.
type birthStats struct {
	born bool
	// lastLoop is the last in which any is alive, counting from 0.
	lastLoop int
	// together is how many all the layers show at once.
	together int
}

// measureBirths plays one period's births until they have died, or for limit loops.
func (s *planner) measureBirths(ctx context.Context, p period) (stats []birthStats, limit int) {
	emitters := s.program.Effect().Emitters
	stats, limit = make([]birthStats, len(emitters)), min(max(reaching(longestLife/s.length), fewestLayers), mostLayers)
	head := s.play(s.layered(p, 1, 1))
	for step, loop := p.first+1, 0; loop <= limit; step++ {
		time := float64(step) * s.program.StepLength()
		if !head.show(ctx, time) || step > p.last && head.Total() == 0 {
			break
		}
		before := loop
		loop = int((time - p.start) / s.length)
		for i := range emitters {
			if head.Count(i) > 0 {
				// A particle is drawn until the step after its last, and a changed rate may spawn it later.
				stats[i].lastLoop = int((time + 2*s.program.StepLength() - p.start) / s.length)
			}
			if loop > before {
				stats[i].together += head.Count(i)
			}
		}
	}
	for i := range emitters {
		e, t := s.program.Role(i), &stats[i]
		t.born = head.Stats(i).Spawned > 0
		if !t.born && s.evenDensity(e, p) != 1 {
			t.lastLoop = min(reaching(min(e.Lifetime.Max/e.Pace, longestLife)/s.length)+1, limit-1)
		}
	}
	return stats, limit
}

// evenDensity gives what makes a steady stream's births a whole number in each period, so that it
// has no gap at the seam. A density thins bursts and sub-emitters too, so those keep 1.
func (s *planner) evenDensity(e *effect.Role, p period) float64 {
	steady := e.Enabled && e.Rate == effect.Constant(e.Rate.Max) && e.RateOverTime.IsZero() && e.Start == 0 && e.Length == 0
	pauses := slices.ContainsFunc(e.Outer, func(stage effect.Stage) bool { return stage.Start > 0 }) || len(e.Outer) > 0 && !e.Timing.Loop
	steady = steady && !pauses && e.Carrier < 0
	births := float64(e.Rate.Max * e.Pace * float64(float64(p.last-max(p.first, 0))*s.program.StepLength()))
	whole := max(math.Round(births), 1)
	parents := s.program.Graph().Parents(s.program.Effect().EmitterIndex(effect.EmitterName(e.Name)))
	if !steady || births < 0.01 || math.Abs(whole-births) < slack || len(e.Bursts)+len(e.SubEmitters)+len(parents) > 0 {
		return 1
	}
	return whole / births
}
