package film

import (
	"context"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/fxeditor/fxeditor/internal/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

const (
	// Particles that outlive both of these, in loops and in seconds, count as never dying.
	fewestLayers, longestLife = 4, 30
	mostLayers                = 256
	// longestLap is the longest loop that is played through unseen before the births.
	longestLap = 120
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
// Particles that never die would pile up without end, so a burst of them is shown once. A stream of
// them comes from one ordinary playing, and so does a ribbon, which layers would cut in pieces.
func (s *shoot) closeLoop(ctx context.Context) {
	fx, p := s.program.Effect(), s.period()
	lives, limit := s.lives(ctx, p)
	s.casts = nil
	var roles []role // one for each cast
	for i := range fx.Emitters {
		e, r := &fx.Emitters[i], role{ordinary: true}
		if lives[i] < limit && e.Render.Mode != "ribbon" {
			r = role{density: s.evenDensity(e, p)}
		} else if math.IsInf(e.Lifetime.Max, 1) && e.Rate == (effect.Number{}) {
			r = role{once: true}
		}
		if !slices.Contains(roles, r) {
			roles, s.casts = append(roles, r), append(s.casts, cast{})
		}
		s.castOf[i] = slices.Index(roles, r)
		switch c, layers := &s.casts[s.castOf[i]], max(lives[i]+1, 2); {
		case r.ordinary:
			c.starts = []float64{s.steadyStart(p)}
		case r.once:
			*c = s.layered(p, 1, 2)
			c.starts = c.starts[:1]
		case layers > len(c.starts):
			*c = s.layered(p, r.density, layers)
		}
		if e.Enabled && r.density == 0 {
			s.unlayered = append(s.unlayered, strconv.Quote(e.Name))
		}
	}
}

// A role is how an emitter takes part in a loop: in an ordinary playing, once, or in layers of a density.
type role struct {
	ordinary, once bool
	density        float64
}

func (s *shoot) period() period {
	fx, p := s.program.Effect(), period{start: s.from}
	if s.settings.To == 0 {
		p.start, p.phase = s.from-s.settings.From, math.Mod(s.settings.From, s.length)
	}
	// Time 0 belongs to the first step, and every later lap's to the step before: a period from 0
	// would have its opening burst at both ends.
	if fx.Hold != nil && p.start == fx.Hold.Start {
		p.start = fx.Hold.End
	} else if fx.Loop && fx.Duration <= longestLap {
		p.start += fx.Duration
	}
	p.first, p.last = s.stepReaching(p.start), s.stepReaching(p.start+s.length)
	return p
}

func (s *shoot) layered(p period, density float64, layers int) cast {
	c := cast{
		setUp: func(in *playback.Instance) {
			in.SetDensity(density)
			in.SetEmitting(false)
		},
		cues: []cue{
			{p.first, func(in *playback.Instance) { in.SetEmitting(true) }},
			{p.last, func(in *playback.Instance) { in.SetEmitting(false) }},
		},
	}
	// With a phase, the frames run on into a layer that had not begun.
	for layer := layers - 1; layer >= 0 || layer == -1 && p.phase > 0; layer-- {
		c.starts = append(c.starts, p.start+p.phase+float64(float64(layer)*s.length))
	}
	return c
}

// steadyStart gives a time like the first frame's, by which an ordinary playing has filled.
func (s *shoot) steadyStart(p period) float64 {
	fx, life := s.program.Effect(), 0.0
	for i := range fx.Emitters {
		if e := &fx.Emitters[i]; fx.Loop && e.Render.Mode == "ribbon" {
			life = max(life, min(e.Lifetime.Max, longestLife))
		}
	}
	return p.start + p.phase + float64(float64(reaching(life/fx.Duration))*fx.Duration)
}

// lives gives, for each emitter, the last loop in which one period's particles are alive, counting
// from 0. At limit it stops looking.
func (s *shoot) lives(ctx context.Context, p period) (lives []int, limit int) {
	emitters := s.program.Effect().Emitters
	lives, limit = make([]int, len(emitters)), min(max(reaching(longestLife/s.length), fewestLayers), mostLayers)
	head, together := s.play(s.layered(p, 1, 1)), make([]int, len(emitters))
	for step, loop := p.first+1, 0; loop <= limit; step++ {
		time := float64(step) * s.program.StepLength()
		if !head.show(ctx, time) || step > p.last && head.Total() == 0 {
			break
		}
		before := loop
		loop = int((time - p.start) / s.length)
		for i := range emitters {
			if head.Count(i) > 0 {
				// A particle is drawn until the step after its last, and a changed rate may bear it later.
				lives[i] = int((time + 2*s.program.StepLength() - p.start) / s.length)
			}
			if loop > before {
				together[i] += head.Count(i)
			}
		}
	}
	for i := range emitters {
		switch e := &emitters[i]; {
		case !e.Enabled || lives[i] >= limit || e.Render.Mode == "ribbon":
		case together[i] > e.Capacity:
			s.warn("%q has more particles in the loop than its capacity of %d lets it show when played", e.Name, e.Capacity)
		case head.Stats(i).Spawned > 0:
		case s.evenDensity(e, p) != 1:
			lives[i] = min(reaching(min(e.Lifetime.Max, longestLife)/s.length)+1, limit-1)
		case e.Rate.Max > 0:
			s.warn("%q gives no birth within one loop; raise its rate, or make the loop longer", e.Name)
		}
	}
	return lives, limit
}

// evenDensity gives what makes a steady stream's births a whole number in each period, so that it
// has no gap at the seam. A density thins bursts and sub-emitters too, so those keep 1.
func (s *shoot) evenDensity(e *effect.Emitter, p period) float64 {
	steady := e.Enabled && e.Rate == effect.Constant(e.Rate.Max) && e.RateOverTime.IsZero() && e.Start == 0 && e.Length == 0
	births := float64(e.Rate.Max * float64(float64(p.last-p.first)*s.program.StepLength()))
	whole := max(math.Round(births), 1)
	if !steady || births < 0.01 || math.Abs(whole-births) < slack || len(e.Bursts)+len(e.SubEmitters) > 0 || s.isChild(e) {
		return 1
	}
	return whole / births
}

func (s *shoot) isChild(child *effect.Emitter) bool {
	return slices.ContainsFunc(s.program.Effect().Emitters, func(e effect.Emitter) bool {
		return slices.ContainsFunc(e.SubEmitters, func(sub effect.SubEmitter) bool { return string(sub.Emitter) == child.Name })
	})
}

// checkSeam draws the frame after the last, and warns if it is not the first again.
func (s *shoot) checkSeam(ctx context.Context, framed framing) {
	if len(s.unlayered) == 0 {
		return
	}
	draw := s.newDrawer(framed.small(), nil)
	first, again := draw(ctx, 0), draw(ctx, s.count)
	if first == nil || again == nil {
		return
	}
	if !slices.EqualFunc(first.Pix, again.Pix, func(a, b uint8) bool { return max(a, b)-min(a, b) <= faint }) {
		s.warn("the loop jumps at its seam: ribbons and particles that never die (%s) close it only if they end as they began",
			strings.Join(s.unlayered, ", "))
	}
}
