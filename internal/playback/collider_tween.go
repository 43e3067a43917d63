package playback

import (
	"reflect"
	"slices"

	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A colliderTween interpolates the parameters that place colliders over the steps of one Advance, so that a
// collider's speed is the same at any frame rate. A single change is a jump and not motion, so it starts only
// once they have changed for two Advances in a row.
type colliderTween struct {
	// from has the values as the last Advance left them, and changed is set if they had changed for it.
	from    []Value
	changed bool
	// between is scratch space for the values on the way.
	between []Value
}

// copyInto gives a copy that reuses some room. Either may be nil.
func (t *colliderTween) copyInto(room *colliderTween) *colliderTween {
	if t == nil {
		return nil
	}
	if room == nil {
		room = new(colliderTween)
	}
	room.from = append(room.from[:0], t.from...)
	room.changed = t.changed
	return room
}

func (t *colliderTween) forget() {
	if t != nil {
		t.from = t.from[:0]
		t.changed = false
	}
}

// placingParameters gives the indices of the parameters that set where an emitter's colliders are, or how
// large.
func placingParameters(fx *effect.Effect, e *effect.Emitter) (indices []int) {
	for _, c := range e.Colliders {
		geometry := effect.Collider{Position: c.Position, Normal: c.Normal, Radius: c.Radius, Size: c.Size, Orientation: c.Orientation, Margin: c.Margin}
		for _, name := range boundIn(reflect.ValueOf(geometry), nil) {
			indices = append(indices, fx.ParameterIndex(name))
		}
	}
	return indices
}

// moves reports whether some values place an emitter's colliders otherwise than at the last Advance.
func (t *colliderTween) moves(e *playingEmitter, values []Value) bool {
	return len(t.from) > 0 && slices.ContainsFunc(e.placing, func(i int) bool { return values[i] != t.from[i] })
}

// apply puts colliders a share of the way to where a translator's values place them. It rewrites the
// lists that the simulations read.
func (t *colliderTween) apply(emitters emitterList, goal translator, share float32) {
	if !t.changed {
		return
	}
	t.between = append(t.between[:0], goal.values...)
	for k, from := range t.from {
		if v := &t.between[k]; share < 1 {
			v.Number = exact.Lerp(from.Number, v.Number, float64(share))
			v.Point = from.Point.Add(v.Point.Sub(from.Point).Scale(share))
			v.shifted = from.shifted.lerp(v.shifted, float64(share))
		}
	}
	between := goal
	between.values = t.between
	for i := range emitters {
		if e := &emitters[i]; t.moves(e, goal.values) {
			between.colliders(e, e.seedFor(goal.seed))
		}
	}
}

// end puts the colliders at their goal after an Advance, and starts the next from there.
func (t *colliderTween) end(emitters emitterList, goal translator) {
	t.apply(emitters, goal, 1)
	t.changed = false
	for i := range emitters {
		t.changed = t.changed || t.moves(&emitters[i], goal.values)
	}
	t.from = append(t.from[:0], goal.values...)
}
