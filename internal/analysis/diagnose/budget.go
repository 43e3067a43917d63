package diagnose

import (
	"fmt"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A Budget is the most that an effect may cost. A limit of 0 is none.
type Budget struct {
	// Particles is for those alive at once.
	Particles int
	// Overdraw is for the mean number of layers over the pixels that are covered, at the worst moment.
	Overdraw float64
}

// Usage is the most that the trials measured. Overdraw is there only if the Budget limits it.
type Usage struct {
	Particles Peak  `json:"particles"`
	Overdraw  *Peak `json:"overdraw,omitempty"`
	// Seconds is how much was played, and Whole whether that was all of it.
	Seconds float64 `json:"seconds"`
	Whole   bool    `json:"whole"`

	// particlesWith and overdrawWith word the parameters' ends at which each peak came, or are "".
	particlesWith, overdrawWith string
}

func (t *trial) usage() Usage {
	used := Usage{Particles: t.particles, Seconds: t.instance.Time(), Whole: t.whole}
	if t.overdraw != nil {
		worst := t.overdraw.worst
		used.Overdraw = &worst
	}
	return used
}

// include keeps the worse of each figure. with words the parameters of the other trial.
func (s *Usage) include(other Usage, with string) {
	if other.Particles.Most > s.Particles.Most {
		s.Particles = other.Particles
		s.particlesWith = with
	}
	if other.Overdraw != nil && other.Overdraw.Most > s.Overdraw.Most {
		s.Overdraw = other.Overdraw
		s.overdrawWith = with
	}
	if !other.Whole {
		s.Seconds = min(s.Seconds, other.Seconds)
		s.Whole = false
	}
}

func (b Budget) check(used *Usage) (errors, warnings effect.Problems) {
	if p := used.Particles; b.Particles > 0 && p.Most > float64(b.Particles) {
		errors = append(errors, effect.Problem{Message: fmt.Sprintf("%.0f particles are alive at %s%s, over the budget of %d", p.Most, seconds(p.Time), used.particlesWith, b.Particles)})
	}
	if p := used.Overdraw; p != nil && p.Most > b.Overdraw {
		errors = append(errors, effect.Problem{Message: fmt.Sprintf("overdraw is %.2f layers at %s%s, over the budget of %g", p.Most, seconds(p.Time), used.overdrawWith, b.Overdraw)})
	}
	if !used.Whole && len(errors) == 0 {
		warnings = effect.Problems{{Message: "too long or too heavy to play through: the budget was checked only for " + seconds(used.Seconds)}}
	}
	return errors, warnings
}
