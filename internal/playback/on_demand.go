package playback

import (
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/render"
)

// An onDemand is a value that most instances never use. It is made on first need.
type onDemand[T scratch] struct{ value *T }

type scratch interface {
	render.Builder | engine.Buffers | engine.Bands | optionLists | childState
}

func (d *onDemand[T]) get() *T {
	if d.value == nil {
		d.value = new(T)
	}
	return d.value
}
