package diagnose

import (
	"fmt"

	"github.com/fxeditor/fxeditor/internal/effect"
)

// A Budget is the most that an effect may cost. A limit of 0 is none.
type Budget struct {
	// Particles is for those alive at once.
	Particles int
	// Overdraw is for the mean number of layers over the pixels that are covered, at the worst moment.
	Overdraw float64
}

// Spending is what a trial measured. Overdraw is there only if the Budget limits it.
type Spending struct {
	Particles Peak  `json:"particles"`
	Overdraw  *Peak `json:"overdraw,omitempty"`
	// Seconds is how much was played, and Whole whether that was all of it.
	Seconds float64 `json:"seconds"`
	Whole   bool    `json:"whole"`
}

func (b Budget) judge(spent *Spending) (errors, warnings effect.Problems) {
	if p := spent.Particles; b.Particles > 0 && p.Most > float64(b.Particles) {
		errors = append(errors, effect.Problem{Message: fmt.Sprintf("%.0f particles are alive at %s, over the budget of %d", p.Most, seconds(p.Time), b.Particles)})
	}
	if p := spent.Overdraw; p != nil && p.Most > b.Overdraw {
		errors = append(errors, effect.Problem{Message: fmt.Sprintf("overdraw is %.2f layers at %s, over the budget of %g", p.Most, seconds(p.Time), b.Overdraw)})
	}
	if !spent.Whole && len(errors) == 0 {
		warnings = effect.Problems{{Message: "too long or too heavy to play through: the budget was checked only for " + seconds(spent.Seconds)}}
	}
	return errors, warnings
}
