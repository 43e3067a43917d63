package scenery

import (
	"image"
	"image/color"

	"github.com/fxeditor/fxeditor/render"
)

// A Scene is a frame and what an editor draws around it.
type Scene struct {
	Frame render.Frame
	// Background may be transparent: the picture is premultiplied.
	Background color.RGBA
	// Backdrop, if set, is stretched over the picture in the place of Background. It is
	// premultiplied, and must not change once it has been drawn.
	Backdrop *image.RGBA
	// Depth, if set, is that of what the Backdrop shows. It must not change once it has been drawn.
	Depth *render.DepthMap
	// Behind is drawn before the particles, and InFront after them.
	Behind, InFront []Line
}

// A Line is a smooth guide line in world space. It is as wide on screen at any
// depth, and is cut where it passes the camera.
type Line struct {
	From, To [3]float32
	// FromColor blends into ToColor along the line, so that it can fade with distance.
	FromColor, ToColor color.NRGBA
	// Width is in pixels.
	Width float32
}
