package frameedit

import (
	"image"
	"math"
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// RegionsHeight is the height that Regions needs.
const RegionsHeight float32 = 200

// Regions is a texture whose frames are dragged about on it: by the middle to move one, by an edge or
// corner to resize it, and from an empty place to draw another.
type Regions struct {
	sheet
	changed func([]image.Rectangle)
	drag    *regionDrag
}

// edges says which edges of a region follow the pointer.
type edges struct{ left, top, right, bottom bool }

var wholeRegion = edges{true, true, true, true}

type regionDrag struct {
	before []image.Rectangle
	index  int
	edges  edges
	from   fyne.Position
}

// NewRegions returns an editor that calls changed with each new list of frames, and ended after
// the last one of a gesture.
func NewRegions(changed func([]image.Rectangle), ended func()) *Regions {
	r := &Regions{changed: changed}
	r.model = &model{ended: ended}
	r.hovered = -1
	r.first = -1
	r.outlines = true
	r.raster = newRaster(r.paint)
	r.ExtendBaseWidget(r)
	return r
}

// SetFrames shows a texture and its frames, without calling back.
func (r *Regions) SetFrames(picture *image.RGBA, frames []image.Rectangle) {
	if a := (Animation{Picture: picture, Frames: frames}); !a.equal(r.model.Animation) {
		r.model.Animation = a
		r.raster.Refresh()
		r.Refresh()
	}
}

// edgesAt gives the region that a press would take, or -1, and by which edges.
func (r *Regions) edgesAt(at fyne.Position) (int, edges) {
	const reach = 4
	areas := r.areas()
	index := areaAt(areas, at)
	if index < 0 {
		index = slices.IndexFunc(areas, func(a widgets.Rect) bool {
			return widgets.Rect{Position: a.Position.SubtractXY(reach, reach), Size: a.Size.AddWidthHeight(2*reach, 2*reach)}.Contains(at)
		})
	}
	if index < 0 {
		return -1, edges{}
	}
	inside := at.Subtract(areas[index].Position)
	size := areas[index].Size
	x, y := min(reach, size.Width/4), min(reach, size.Height/4) // A small region keeps a middle.
	if g := (edges{inside.X < x, inside.Y < y, inside.X > size.Width-x, inside.Y > size.Height-y}); g != (edges{}) {
		return index, g
	}
	return index, wholeRegion
}

// pixelAt gives the corner of a texture's pixel that is nearest to a point.
func (r *Regions) pixelAt(at fyne.Position) image.Point {
	whole := fitted(r.model.Picture.Rect.Size(), widgets.Rect{Size: r.Size()})
	scale := float64(r.model.Picture.Rect.Dx()) / float64(whole.Size.Width)
	at = at.Subtract(whole.Position)
	return image.Pt(int(math.Round(float64(at.X)*scale)), int(math.Round(float64(at.Y)*scale)))
}

// MouseDown implements desktop.Mouseable.
func (r *Regions) MouseDown(e *desktop.MouseEvent) {
	if e.Button == desktop.MouseButtonPrimary && r.model.Picture != nil {
		widgets.CanvasOf(r).Unfocus()
		index, g := r.edgesAt(e.Position)
		r.drag = &regionDrag{before: r.model.Frames, index: index, edges: g, from: e.Position}
	}
}

// Dragged implements fyne.Draggable.
func (r *Regions) Dragged(e *fyne.DragEvent) {
	d := r.drag
	if d == nil {
		return
	}
	frames := slices.Clone(d.before)
	bounds := r.model.Picture.Rect
	from, to := r.pixelAt(d.from), r.pixelAt(e.Position)
	if d.index >= 0 {
		frames[d.index] = d.edges.dragged(frames[d.index], to.Sub(from), bounds)
	} else if drawn := (image.Rectangle{from, to}).Canon().Intersect(bounds); !drawn.Empty() {
		frames = append(frames, drawn)
	}
	r.changed(frames)
}

// dragged gives a region with the gripped edges moved, never off the texture nor down to nothing.
func (g edges) dragged(region image.Rectangle, by image.Point, bounds image.Rectangle) image.Rectangle {
	region.Min.X, region.Max.X = draggedSpan(region.Min.X, region.Max.X, by.X, bounds.Dx(), g.left, g.right)
	region.Min.Y, region.Max.Y = draggedSpan(region.Min.Y, region.Max.Y, by.Y, bounds.Dy(), g.top, g.bottom)
	return region
}

func draggedSpan(low, high, by, limit int, lowMoves, highMoves bool) (newLow, newHigh int) {
	switch {
	case lowMoves && highMoves:
		by = max(min(by, limit-high), -low)
		return low + by, high + by
	case lowMoves:
		return min(max(low+by, 0), high-1), high
	case highMoves:
		return low, max(min(high+by, limit), low+1)
	}
	return low, high
}

// MouseUp implements desktop.Mouseable.
func (r *Regions) MouseUp(*desktop.MouseEvent) { r.DragEnd() }

// DragEnd implements fyne.Draggable.
func (r *Regions) DragEnd() {
	if r.drag != nil {
		r.drag = nil
		r.model.ended()
	}
}
