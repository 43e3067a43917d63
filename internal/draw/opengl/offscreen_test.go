//go:build cgo

package opengl

import (
	"errors"
	"image"
	"testing"

	"github.com/fxeditor/fxeditor/internal/base/panics"
	"github.com/fxeditor/fxeditor/internal/draw/scenery"
)

func TestAPanicOnTheContextsThreadComesBackAsAnError(t *testing.T) {
	spoiled := newOffscreenOnMainThread(t)
	noPixels := &image.RGBA{Rect: image.Rect(0, 0, 8, 8), Stride: 32}
	if err := spoiled.Draw(noPixels, &scenery.Scene{}); !errors.As(err, new(*panics.Panic)) {
		t.Errorf("got %v, want a panic", err)
	}
}
