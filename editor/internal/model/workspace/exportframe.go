package workspace

import (
	"image"

	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
)

// An ExportFrame is the frame of an export at the playhead. The export panel draws it, and the viewport
// shows it in the place of the live effect.
type ExportFrame struct {
	// Caption says which it is.
	Caption string
	// Middle, Width and Height are what it covers, in the world.
	Middle        orbit.Vector
	Width, Height float64
	// Draw stretches it over a part of an opaque picture. It is nil if no frame falls at the playhead.
	Draw func(onto *image.RGBA, part image.Rectangle)
}
