package playback

import (
	"reflect"
	"slices"

	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A glide spreads a change of the parameters that place colliders over the steps of an Advance, as a
// journey does a Move. A collider's speed is then the same at any frame rate. A lone change is no
// motion, so it takes two Advances in a row.
type glide struct {
	// from has the values as the last Advance left them, and changed is set if they had changed for it.
	from    []Value
	changed bool
}

func (g *glide) copyFrom(other *glide) {
	g.from = append(g.from[:0], other.from...)
	g.changed = other.changed
}

func (g *glide) forget() { g.from, g.changed = g.from[:0], false }

// placingParameters gives the indices of those that an emitter's colliders take their place or size from.
func placingParameters(fx *effect.Effect, e *effect.Emitter) (indices []int) {
	for _, c := range e.Colliders {
		geometry := effect.Collider{Position: c.Position, Normal: c.Normal, Radius: c.Radius, Size: c.Size, Orientation: c.Orientation, Margin: c.Margin}
		for _, name := range boundIn(reflect.ValueOf(geometry), nil) {
			indices = append(indices, fx.ParameterIndex(name))
		}
	}
	return indices
}

// collidersChanged reports whether an emitter's colliders are set otherwise than at the last Advance.
func (in *Instance) collidersChanged(e *playingEmitter) bool {
	return len(in.glide.from) > 0 && slices.ContainsFunc(e.placing, func(i int) bool { return in.values[i] != in.glide.from[i] })
}

// glideColliders puts colliders a share of the way to where they are set. The simulations read the
// same lists.
func (in *Instance) glideColliders(share float32) {
	for i := range in.emitters {
		e := &in.emitters[i]
		if !in.glide.changed || !in.collidersChanged(e) {
			continue
		}
		goal := in.values
		in.values = append(in.between[:0], goal...)
		for k, from := range in.glide.from {
			if v := &in.values[k]; share < 1 {
				v.Number = exact.Lerp(from.Number, v.Number, float64(share))
				v.Point = from.Point.Add(v.Point.Sub(from.Point).Scale(share))
			}
		}
		in.translator().colliders(e, in.seedOf(e))
		in.between, in.values = in.values, goal
	}
}

// endGlide follows an Advance.
func (in *Instance) endGlide() {
	in.glideColliders(1)
	in.glide.changed = false
	for i := range in.emitters {
		in.glide.changed = in.glide.changed || in.collidersChanged(&in.emitters[i])
	}
	in.glide.from = append(in.glide.from[:0], in.values...)
}
