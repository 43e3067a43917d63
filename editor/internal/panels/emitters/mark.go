package emitters

import (
	"image/color"

	"fyne.io/fyne/v2/canvas"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

const (
	// markLeft is where the mark of a row at the top level starts.
	markLeft = 13
	// mostInsets is the depth at which the indent stops growing, to leave room for the name.
	mostInsets = 4
)

func insetOf(depth int) float32 { return 14 * float32(min(depth, mostInsets)) }

// A mark is the picture before a row's name: a dot for an emitter, a folder for a group and a chain for a link.
// That of a row from another file is hollow.
type mark [2]canvas.Rectangle

// A markPiece is a rounded rectangle, placed from the mark's left and the row's middle.
type markPiece struct{ x, y, width, height, radius float32 }

var markPieces = map[effect.Kind][2]markPiece{
	effect.KindEmitter: {{0, -4, 8, 8, 4}},
	effect.KindGroup:   {{0, -3, 12, 8, 1.5}, {0, -5, 6, 3, 1}},
	effect.KindLink:    {{-1, -3, 9, 6, 3}, {5, -3, 9, 6, 3}},
}

func (m *mark) show(e *effect.Emitter, left float32, ink color.NRGBA) {
	for i, piece := range markPieces[e.Kind] {
		look := canvas.Rectangle{FillColor: ink, StrokeColor: ink}
		if e.Linked || e.Kind == effect.KindLink {
			look.FillColor, look.StrokeWidth = color.Transparent, 1.4
		}
		shape := &m[i]
		widgets.Place(shape, left+piece.x, style.RowHeight/2+piece.y, piece.width, piece.height)
		widgets.SetVisible(shape, piece.width > 0)
		if shape.FillColor != look.FillColor || shape.StrokeColor != look.StrokeColor || shape.CornerRadius != piece.radius {
			shape.FillColor, shape.StrokeColor, shape.StrokeWidth = look.FillColor, look.StrokeColor, look.StrokeWidth
			shape.CornerRadius = piece.radius
			shape.Refresh()
		}
	}
}
