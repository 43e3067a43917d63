//go:build materialtest

package flat

import (
	"github.com/fxeditor/fxeditor/internal/draw/material/materialtest"
	"github.com/fxeditor/fxeditor/render"
)

type fixedFrame struct{ frame render.Frame }

func (f *fixedFrame) Frame(render.Camera) *render.Frame { return &f.frame }

// TestScene gives a handle whose frame is always that of [materialtest.Numbered]. Only the renderer's tests have it.
func (a *API) TestScene(number int) Handle {
	return a.add(&fixedFrame{materialtest.Numbered(number).Frame})
}
