package viewport

import (
	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/editor/internal/panels/viewport/handles"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A grip is the pointer's hold on the handles.
type grip struct {
	all []handles.Handle
	// lit names the handle that is under the pointer or in the hand.
	lit  string
	drag *handles.Drag
	// cropLit and cropDrag are the same for the export's rectangle and pivot.
	cropLit  cropPart
	cropDrag *cropDrag
	// left is the effect as the drag last left it.
	left *effect.Effect
}

func (g *grip) held() bool { return g.drag != nil || g.cropDrag != nil }

func (g *grip) drop() { g.drag, g.cropDrag = nil, nil }

func pointOf(at fyne.Position) orbit.Point { return orbit.Point{X: float64(at.X), Y: float64(at.Y)} }

// light picks out a handle, or none, and explains it.
func (g *gizmos) light(h *handles.Handle) {
	name, help := "", cameraHelp
	if g.mover.leash.on {
		help = leashHelp
	}
	if h != nil {
		name, help = h.Name(), h.Help(g.workspace.Effect())
	}
	g.setHelp(help)
	if name != g.grip.lit || g.grip.cropLit != (cropPart{}) {
		g.grip.lit, g.grip.cropLit = name, cropPart{}
		g.changed()
	}
}

// lightCrop picks out the part of the crop at a point, and reports whether there is one.
func (g *gizmos) lightCrop(at fyne.Position) bool {
	part := g.crop.partAt(pointOf(at), g.camera.screen())
	if part == (cropPart{}) {
		return false
	}
	g.setHelp(part.help())
	if part != g.grip.cropLit {
		g.grip.lit, g.grip.cropLit = "", part
		g.changed()
	}
	return true
}

func (g *gizmos) hover(at fyne.Position) {
	if !g.grip.held() && !g.lightCrop(at) {
		g.light(handles.Nearest(g.grip.all, pointOf(at)))
	}
}

// grab reports whether there is a handle to take.
func (g *gizmos) grab(at fyne.Position) bool {
	if g.lightCrop(at) {
		g.grip.left, g.grip.cropDrag = g.workspace.Effect(), &cropDrag{g.crop, g.grip.cropLit, g.camera.screen(), pointOf(at)}
		g.workspace.ClaimKeys(g.keyWhileDragging)
		return true
	}
	if g.mover.takeLeash(at) {
		return true
	}
	h := handles.Nearest(g.grip.all, pointOf(at))
	g.light(h)
	if h == nil {
		return false
	}
	g.grip.left = g.workspace.Effect()
	g.grip.drag = handles.Grab(g.grip.left, *h, g.screenFor(h), pointOf(at))
	g.workspace.ClaimKeys(g.keyWhileDragging)
	return true
}

func (g *gizmos) dragHandle(to fyne.Position) {
	if g.mover.leash.held {
		g.mover.pullLeash(to)
		return
	}
	drag, doc := g.grip.drag, g.workspace.Document()
	// After an undo or a reload in mid-drag, what was grabbed may be gone.
	if !g.grip.held() || doc.Effect() != g.grip.left {
		g.grip.drop()
		return
	}
	snap := widgets.HasCtrl(widgets.Modifiers())
	if drag == nil {
		doc.Replace(g.grip.cropDrag.to(doc.Effect(), pointOf(to), snap))
	} else {
		doc.Replace(drag.Handle.Path, drag.To(pointOf(to), snap))
		g.light(&drag.Handle)
	}
	g.grip.left = doc.Effect()
}

func (g *gizmos) letGo() {
	g.mover.dropLeash()
	if g.grip.held() {
		g.grip.drop()
		g.workspace.Document().EndGesture()
	}
}

// keyWhileDragging cancels on Escape, and holds back keys that would move the view or the emitter away.
func (g *gizmos) keyWhileDragging(key fyne.KeyName) bool {
	if !g.grip.held() || key == fyne.KeySpace {
		return false
	}
	if key == fyne.KeyEscape {
		g.grip.drop()
		g.workspace.Document().CancelGesture()
		g.light(nil)
	}
	return true
}

func (g *gizmos) handleSpots() map[string]fyne.Position {
	spots := map[string]fyne.Position{}
	for _, h := range g.grip.all {
		spots[h.Name()] = fyne.NewPos(float32(h.Grip.X), float32(h.Grip.Y))
	}
	g.crop.addSpots(spots, g.camera.screen())
	return spots
}
