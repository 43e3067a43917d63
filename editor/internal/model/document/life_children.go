package document

import (
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

var starterLifeRate = effect.Constant(20)

// withLifeRate follows a change at path. A child that now plays for its parent's life gets a rate if it has no
// births, and one that no longer does gives that rate back.
func withLifeRate(before, fx *effect.Effect, path decl.Path) *effect.Effect {
	if path != path.Parent().Key("event") {
		return fx
	}
	graph := fx.Graph()
	for parent := range fx.Emitters {
		for _, link := range graph.Children(parent) {
			child := &fx.Emitters[link.Child]
			if link.Path() != path.Parent() || !child.IsEmitter() {
				continue
			}
			rate := effect.EmitterPath(link.Child).Key("rate")
			switch {
			case link.Event == effect.OnLife && !child.Emits():
				return decl.With(fx, rate, starterLifeRate)
			case child.Rate == starterLifeRate && before.Graph().PlaysPerParent(link.Child) && !graph.PlaysPerParent(link.Child):
				return decl.With(fx, rate, effect.Number{})
			}
		}
	}
	return fx
}

// withLifeCount follows a change at path. A life has no count, so it is dropped, lest it be warned of. Leaving a
// life gives that of a new sub-emitter.
func withLifeCount(before, fx *effect.Effect, path decl.Path) *effect.Effect {
	item := path.Parent()
	if path != item.Key("event") {
		return fx
	}
	_, value, _ := decl.Find(fx, item)
	sub, ok := value.Interface().(effect.SubEmitter)
	switch unset := decl.New[effect.SubEmitter]().Count; {
	case !ok:
	case sub.Event == effect.OnLife:
		return decl.With(fx, item.Key("count"), unset)
	case sub.Event != effect.OnPath && sub.Count == unset && decl.Get[effect.SubEmitter](before, item).Event == effect.OnLife:
		return decl.With(fx, item.Key("count"), starterCount)
	}
	return fx
}
