package frameedit

import (
	"image"
	"math"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

const tileGap float32 = 2

// tiling lays out square tiles, row by row.
type tiling struct {
	columns, rows int
	side          float32
}

// tilingFor returns the largest tiles, up to largest, of which count fit in size.
// It stops at smallest, so the tiling may have room for fewer than count.
func tilingFor(count int, size fyne.Size, smallest, largest float32) tiling {
	for side := largest; ; side-- {
		t := tiling{
			columns: max(int((size.Width+tileGap)/(side+tileGap)), 1),
			rows:    max(int((size.Height+tileGap)/(side+tileGap)), 1),
			side:    side,
		}
		if t.room() >= count || side <= smallest {
			return t
		}
	}
}

func (t tiling) room() int { return t.columns * t.rows }

func (t tiling) tile(index int) widgets.Rect {
	pitch := t.side + tileGap
	return widgets.Rect{
		Position: fyne.NewPos(float32(index%t.columns)*pitch, float32(index/t.columns)*pitch),
		Size:     fyne.NewSquareSize(t.side),
	}
}

// nearest returns the index of the tile closest to a point, which may lie outside them all.
func (t tiling) nearest(at fyne.Position) int {
	pitch := t.side + tileGap
	return min(max(int(at.Y/pitch), 0), t.rows-1)*t.columns + min(max(int(at.X/pitch), 0), t.columns-1)
}

// fitted returns the largest area with the shape of content that is centred in box.
func fitted(content image.Point, box widgets.Rect) widgets.Rect {
	width, height := float32(max(content.X, 1)), float32(max(content.Y, 1))
	scale := min(box.Size.Width/width, box.Size.Height/height)
	size := fyne.NewSize(width*scale, height*scale)
	return widgets.Rect{Position: box.Position.AddXY((box.Size.Width-size.Width)/2, (box.Size.Height-size.Height)/2), Size: size}
}

// frameAreas returns where each frame lies when the whole picture is fitted into size.
func frameAreas(a Animation, size fyne.Size) []widgets.Rect {
	if a.Picture == nil {
		return nil
	}
	whole := fitted(a.Picture.Rect.Size(), widgets.Rect{Size: size})
	scale := whole.Size.Width / float32(a.Picture.Rect.Dx())
	areas := make([]widgets.Rect, len(a.frames()))
	for i, frame := range a.frames() {
		areas[i].Position = whole.Position.AddXY(float32(frame.Min.X)*scale, float32(frame.Min.Y)*scale)
		areas[i].Size = fyne.NewSize(float32(frame.Dx())*scale, float32(frame.Dy())*scale)
	}
	return areas
}

// areaAt returns the index of the area that holds a point, or -1. Regions may
// overlap; the smallest wins, so that each can be reached.
func areaAt(areas []widgets.Rect, at fyne.Position) int {
	found, least := -1, float32(math.MaxFloat32)
	for i, area := range areas {
		if extent := area.Size.Width * area.Size.Height; area.Contains(at) && extent < least {
			found, least = i, extent
		}
	}
	return found
}

func centre(r widgets.Rect) fyne.Position { return r.Position.AddXY(r.Size.Width/2, r.Size.Height/2) }
