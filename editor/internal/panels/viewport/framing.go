package viewport

import (
	"math"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
)

// framedShare is how much of the picture a framed effect takes up.
const framedShare = 0.74

func (p *Panel) opened() {
	view, ownCamera := livepreview.FirstView(p.workspace.Effect())
	p.view = view
	p.first = view
	p.wantsFrame = !ownCamera
	p.leash = leash{}
	p.blades = 0
	p.swingFirstBlade()
	p.update()
}

// FrameEffect fits the whole effect into the picture, from the same direction.
func (p *Panel) FrameEffect() {
	p.wantsFrame = true
	p.frameIfWanted()
}

func (p *Panel) frameIfWanted() {
	survey := p.stage.Survey()
	if !p.wantsFrame || !survey.Made() || p.pixels.Y == 0 {
		return
	}
	box := survey.Box
	if !survey.HasBox {
		box = orbit.Box{Min: orbit.Vector{-1, -1, -1}, Max: orbit.Vector{1, 1, 1}}
	}
	p.look(p.view.Fitted(box, p.aspect(), framedShare))
}

// LookFront looks along −Z.
func (p *Panel) LookFront() { p.lookFrom(0, 0) }

// LookSide looks along −X.
func (p *Panel) LookSide() { p.lookFrom(math.Pi/2, 0) }

// LookTop looks down.
func (p *Panel) LookTop() { p.lookFrom(0, math.Pi/2) }

func (p *Panel) lookFrom(yaw, pitch float64) {
	view := p.view
	view.Yaw, view.Pitch = yaw, pitch
	p.look(view)
}

// setFlat changes between the head-on view without perspective and the usual 3D one.
func (p *Panel) setFlat(flat bool) {
	view, usual := p.view, orbit.Default(flat)
	view.Flat = flat
	view.Yaw = usual.Yaw
	view.Pitch = usual.Pitch
	p.look(view)
}

func (p *Panel) look(view orbit.View) {
	p.view, p.wantsFrame = view, false
	p.update()
}
