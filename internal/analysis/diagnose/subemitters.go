package diagnose

import (
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func (f *findings) subEmitters(at decl.Path, e *effect.Emitter) {
	for i, sub := range e.SubEmitters {
		place := at.Key("subEmitters").Index(i).Key("event")
		switch {
		case sub.Event == effect.OnPath && sub.Rate == effect.Constant(0) && sub.RatePerUnit == effect.Constant(0):
			f.warn(place, "never comes: give the sub-emitter a rate or a ratePerUnit")
		case sub.Event == effect.OnCollision && len(e.Colliders) == 0:
			f.warn(place, "never comes: %q has no colliders", e.Name)
		}
	}
}

// strayBirths finds a child's own births, which fall at the origin and not at its parents. A child
// that has been given a place is taken to mean them.
func (f *findings) strayBirths(at decl.Path, e *effect.Emitter) {
	path := &e.PositionOverTime
	if e.Position != (effect.Vector{}) || !path.X.IsZero() || !path.Y.IsZero() || !path.Z.IsZero() {
		return
	}
	if e.Rate != effect.Constant(0) {
		f.warn(at.Key("rate"), "emits at the origin, not from the parent; to emit from each parent, give the sub-emitter event: life")
	}
	if i := slices.IndexFunc(e.Bursts, func(b effect.Burst) bool { return b.Trigger == "" }); i >= 0 {
		f.warn(at.Key("bursts").Index(i), "fires at the origin, not at the parent; for more particles there, raise the sub-emitter's count")
	}
}
