package viewport

import (
	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/editor/internal/panels/viewport/handles"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A pointerState says which gizmo the pointer is over, and which it is dragging.
type pointerState struct {
	all []handles.Handle
	// highlighted names the handle that is under the pointer or being dragged.
	highlighted string
	drag        *handles.Drag
	// cropHighlighted and cropDrag are the same for the export's rectangle and pivot.
	cropHighlighted cropPart
	cropDrag        *cropDrag
	// lastEffect is the effect after the drag's last edit. If the document differs, something else changed it.
	lastEffect *effect.Effect
}

func (g *pointerState) held() bool { return g.drag != nil || g.cropDrag != nil }

func (g *pointerState) drop() { g.drag, g.cropDrag = nil, nil }

func pointOf(at fyne.Position) orbit.Point { return orbit.Point{X: float64(at.X), Y: float64(at.Y)} }

// highlight marks a handle, or none, and shows its help.
func (g *gizmos) highlight(h *handles.Handle) {
	name, help := "", cameraHelp
	if g.mover.dragPath.on {
		help = dragPathHelp
	}
	if h != nil {
		name = h.Name()
		help = h.Help(g.workspace.Effect())
	}
	g.setHelp(help)
	if name != g.pointer.highlighted || g.pointer.cropHighlighted != (cropPart{}) {
		g.pointer.highlighted = name
		g.pointer.cropHighlighted = cropPart{}
		g.changed()
	}
}

// highlightCrop marks the part of the crop at a point, and reports whether there is one.
func (g *gizmos) highlightCrop(at fyne.Position) bool {
	part := g.crop.partAt(pointOf(at), g.camera.screen())
	if part == (cropPart{}) {
		return false
	}
	g.setHelp(part.help())
	if part != g.pointer.cropHighlighted {
		g.pointer.highlighted, g.pointer.cropHighlighted = "", part
		g.changed()
	}
	return true
}

func (g *gizmos) hover(at fyne.Position) {
	if !g.pointer.held() && !g.highlightCrop(at) {
		g.highlight(handles.Nearest(g.pointer.all, pointOf(at)))
	}
}

// grab begins a drag of whatever gizmo is at a point, and reports whether there is one.
func (g *gizmos) grab(at fyne.Position) bool {
	if g.highlightCrop(at) {
		g.pointer.lastEffect = g.workspace.Effect()
		g.pointer.cropDrag = &cropDrag{g.crop, g.pointer.cropHighlighted, g.camera.screen(), pointOf(at)}
		g.workspace.ClaimKeys(g.keyWhileDragging)
		return true
	}
	if g.mover.beginDragPath(at) {
		return true
	}
	h := handles.Nearest(g.pointer.all, pointOf(at))
	g.highlight(h)
	if h == nil {
		return false
	}
	g.pointer.lastEffect = g.workspace.Effect()
	g.pointer.drag = handles.Grab(g.pointer.lastEffect, *h, g.screenFor(h), pointOf(at))
	g.workspace.ClaimKeys(g.keyWhileDragging)
	return true
}

func (g *gizmos) dragHandle(to fyne.Position) {
	if g.mover.dragPath.held {
		g.mover.moveDragPath(to)
		return
	}
	drag := g.pointer.drag
	doc := g.workspace.Document()
	// After an undo or a reload in mid-drag, what was grabbed may be gone.
	if !g.pointer.held() || doc.Effect() != g.pointer.lastEffect {
		g.pointer.drop()
		return
	}
	snap := widgets.HasCtrl(widgets.Modifiers())
	if drag == nil {
		doc.Replace(g.pointer.cropDrag.to(doc.Effect(), pointOf(to), snap))
	} else {
		doc.ReplaceSettled(drag.Handle.Path, carried(drag, doc.Settled(), drag.To(pointOf(to), snap), g.workspace.SelectedRows()))
		g.highlight(&drag.Handle)
	}
	g.pointer.lastEffect = doc.Effect()
}

func (g *gizmos) endDrag() {
	g.mover.endDragPath()
	if g.pointer.held() {
		g.pointer.drop()
		g.workspace.Document().EndGesture()
	}
}

// keyWhileDragging cancels on Escape, and holds back keys that would move the view or the emitter away.
func (g *gizmos) keyWhileDragging(key fyne.KeyName) bool {
	if !g.pointer.held() || key == fyne.KeySpace {
		return false
	}
	if key == fyne.KeyEscape {
		g.pointer.drop()
		g.workspace.Document().CancelGesture()
		g.highlight(nil)
	}
	return true
}

func (g *gizmos) handleSpots() map[string]fyne.Position {
	spots := map[string]fyne.Position{}
	for _, h := range g.pointer.all {
		spots[h.Name()] = fyne.NewPos(float32(h.Grip.X), float32(h.Grip.Y))
	}
	g.crop.addSpots(spots, g.camera.screen())
	return spots
}
