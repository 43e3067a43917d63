package diagnose

import (
	"fmt"
	"math"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// lifeBirths is births for an emitter that plays on its parents' ages, whatever the effect's duration.
func (f *findings) lifeBirths(at decl.Path, fx *effect.Effect, e *effect.Emitter, links []effect.Link) {
	oldest := 0.0
	for _, link := range links {
		if link.Event == effect.OnLife {
			parent := &fx.Emitters[link.Parent]
			oldest = max(oldest, fx.Most(parent.Lifetime))
			if !parent.LifetimeOverTime.IsZero() || parent.Group != e.Group { // Its clock may run at another pace.
				oldest = math.Inf(1)
			}
		}
	}
	switch {
	case !e.Emits():
		f.warn(at, "%q plays for its parent's life, but has nothing to play; give it a rate or a burst", e.Name)
	case e.Start >= oldest:
		f.warn(at.Key("start"), "never comes: it counts from each parent's birth, and none lives past %g s", oldest)
		return
	}
	length := oldest - e.Start
	if e.Length > 0 {
		length = min(length, e.Length)
	}
	for i, burst := range e.Bursts {
		if burst.Trigger == "" && burst.Time >= length {
			f.warn(at.Key("bursts").Index(i).Key("time"), "never fires: a burst must come within the %.6g s for which it emits for each parent", length)
		}
	}
}

// sharedByParents says why an emitter that plays for each parent may be full, or gives "".
func (c *emitterCheck) sharedByParents() string {
	parents := 0
	for _, link := range c.trial.program.Graph().Parents(c.index) {
		if link.Event == effect.OnLife {
			parents += int(c.trial.records[link.Parent].Particles.Most)
		}
	}
	if parents < 2 {
		return ""
	}
	return fmt.Sprintf("; up to %d parents share its capacity", parents)
}

// diesWithParent reports whether some of an emitter's particles end with their parents, whatever their lifetime.
func (c *emitterCheck) diesWithParent() bool {
	for _, link := range c.trial.program.Graph().Parents(c.index) {
		if link.DieWithParent && link.Event != effect.OnDeath {
			return true
		}
	}
	return false
}
