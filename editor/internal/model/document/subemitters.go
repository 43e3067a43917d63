package document

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// PossibleChildren lists the rows that the emitter at index can set off without making a cycle, by the names that
// it would use.
func PossibleChildren(fx *effect.Effect, index int) (names []effect.EmitterName) {
	graph := fx.Graph()
	above := []int{index}
	for known := 0; known < len(above); { // A group sets off its members.
		known = len(above)
		for _, row := range above[:known] {
			above = slices.AppendSeq(above, fx.Ancestors(row))
		}
		above = graph.Upstream(above...)
	}
	for i := range fx.Emitters {
		if name, ok := fx.NameFrom(index, i); ok && !slices.Contains(above, i) {
			names = append(names, name)
		}
	}
	return names
}

// AddSubEmitter has the emitter at index set off child or, if that is "", a new emitter at the end of its group.
func (d *Document) AddSubEmitter(index int, child effect.EmitterName) {
	emitters := slices.Clone(d.current.Emitters)
	if child == "" {
		at := LastSlot(d.current, SlotAfter(d.current, index).Group)
		var err error
		if emitters, err = d.withInserted(at, []effect.Emitter{starterChild(emitters[index].OwnName() + " child")}).emitters(); d.refuse(err) {
			return
		}
		child, _ = (&effect.Effect{Emitters: emitters}).NameFrom(index, at.Index)
	}
	parent := &emitters[index]
	sub := decl.New[effect.SubEmitter]()
	sub.Emitter = child
	sub.Count = starterCount
	if math.IsInf(parent.Lifetime.Min, 1) { // It would never die.
		sub.Event = effect.OnPath
		sub.Count = effect.Constant(1)
		sub.Rate = starterPathRate
	}
	parent.SubEmitters = append(slices.Clone(parent.SubEmitters), sub)
	d.Replace(effect.EmitterPath(index).Key("subEmitters"), decl.With(d.current, EmittersPath, emitters))
	d.EndGesture()
}

var (
	starterCount    = effect.Constant(8)
	starterPathRate = effect.Constant(10)
)

// WithBirthsForEvent follows a change at path, so that a sub-emitter whose event was changed still shows something.
func WithBirthsForEvent(before, fx *effect.Effect, path decl.Path) *effect.Effect {
	return withLifeRate(before, withLifeCount(before, withPathRate(fx, path), path), path)
}

// withPathRate follows a change at path. A sub-emitter that now marks a path gets a rate if it has
// none, and one that no longer does gives that rate back.
func withPathRate(fx *effect.Effect, path decl.Path) *effect.Effect {
	item := path.Parent()
	if path != item.Key("event") {
		return fx
	}
	_, value, _ := decl.Find(fx, item)
	sub, ok := value.Interface().(effect.SubEmitter)
	switch none := effect.Constant(0); {
	case !ok || sub.RatePerUnit != none:
	case sub.Event == effect.OnPath && sub.Rate == none:
		return decl.With(fx, item.Key("rate"), starterPathRate)
	case sub.Event != effect.OnPath && sub.Rate == starterPathRate:
		return decl.With(fx, item.Key("rate"), none)
	}
	return fx
}

// starterChild returns a small puff that has no births of its own.
func starterChild(name string) effect.Emitter {
	e := starterEmitter(name)
	e.Rate = effect.Number{}
	e.Shape = decl.New[effect.Shape]()
	e.Shape.Direction = effect.DirectionRandom
	e.Speed = effect.Number{Min: 0.5, Max: 1}
	e.Lifetime = effect.Number{Min: 0.3, Max: 0.6}
	e.Size.X = effect.Constant(0.1)
	return e
}
