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
func (p *Panel) light(h *handles.Handle) {
	name, help := "", cameraHelp
	if p.leash.on {
		help = leashHelp
	}
	if h != nil {
		name, help = h.Name(), h.Help(p.workspace.Effect())
	}
	p.pad.SetHelp(help)
	if name != p.grip.lit || p.grip.cropLit != (cropPart{}) {
		p.grip.lit, p.grip.cropLit = name, cropPart{}
		p.update()
	}
}

// lightCrop picks out the part of the crop at a point, and reports whether there is one.
func (p *Panel) lightCrop(at fyne.Position) bool {
	part := p.crop.partAt(pointOf(at), p.screen())
	if part == (cropPart{}) {
		return false
	}
	p.pad.SetHelp(part.help())
	if part != p.grip.cropLit {
		p.grip.lit, p.grip.cropLit = "", part
		p.update()
	}
	return true
}

func (p *Panel) hover(at fyne.Position) {
	if !p.grip.held() && !p.lightCrop(at) {
		p.light(handles.Nearest(p.grip.all, pointOf(at)))
	}
}

// grab reports whether there is a handle to take.
func (p *Panel) grab(at fyne.Position) bool {
	if p.lightCrop(at) {
		p.grip.left, p.grip.cropDrag = p.workspace.Effect(), &cropDrag{p.crop, p.grip.cropLit, p.screen(), pointOf(at)}
		p.workspace.ClaimKeys(p.keyWhileDragging)
		return true
	}
	if p.takeLeash(at) {
		return true
	}
	h := handles.Nearest(p.grip.all, pointOf(at))
	p.light(h)
	if h == nil {
		return false
	}
	p.grip.left = p.workspace.Effect()
	p.grip.drag = handles.Grab(p.grip.left, *h, p.screenFor(h), pointOf(at))
	p.workspace.ClaimKeys(p.keyWhileDragging)
	return true
}

func (p *Panel) dragHandle(to fyne.Position) {
	if p.leash.held {
		p.pullLeash(to)
		return
	}
	drag, doc := p.grip.drag, p.workspace.Document()
	// After an undo or a reload in mid-drag, what was grabbed may be gone.
	if !p.grip.held() || doc.Effect() != p.grip.left {
		p.grip.drop()
		return
	}
	snap := widgets.HasCtrl(widgets.Modifiers())
	if drag == nil {
		doc.Replace(p.grip.cropDrag.to(doc.Effect(), pointOf(to), snap))
	} else {
		doc.Replace(drag.Handle.Path, drag.To(pointOf(to), snap))
		p.light(&drag.Handle)
	}
	p.grip.left = doc.Effect()
}

func (p *Panel) letGo() {
	p.dropLeash()
	if p.grip.held() {
		p.grip.drop()
		p.workspace.Document().EndGesture()
	}
}

// keyWhileDragging cancels on Escape, and holds back keys that would move the view or the emitter away.
func (p *Panel) keyWhileDragging(key fyne.KeyName) bool {
	if !p.grip.held() || key == fyne.KeySpace {
		return false
	}
	if key == fyne.KeyEscape {
		p.grip.drop()
		p.workspace.Document().CancelGesture()
		p.light(nil)
	}
	return true
}

func (p *Panel) handleSpots() map[string]fyne.Position {
	spots := map[string]fyne.Position{}
	for _, h := range p.grip.all {
		spots[h.Name()] = fyne.NewPos(float32(h.Grip.X), float32(h.Grip.Y))
	}
	p.crop.addSpots(spots, p.screen())
	return spots
}
