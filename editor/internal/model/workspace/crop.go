package workspace

import (
	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A Crop is what an export shows of the effect. The export panel computes it, and the
// viewport draws it. The zero Crop is none.
type Crop struct {
	// Path is that of the export's settings.
	Path decl.Path
	// Right and Up span the plane through the origin in which the rectangles lie.
	Right, Up orbit.Vector
	// Rectangle is the one to drag, and Shown what the frames cover, whose shape may differ.
	Rectangle, Shown effect.Rectangle
	Pivot            orbit.Vector
}
