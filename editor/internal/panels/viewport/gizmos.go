package viewport

import (
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/panels/viewport/handles"
	"github.com/fxeditor/fxeditor/internal/draw/scenery"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// gizmos are what the viewport draws over the effect to be dragged: the selected emitter's
// outlines and handles, and an export's rectangle and pivot.
type gizmos struct {
	workspace *workspace.Workspace
	preview   *livepreview.Preview
	camera    *Camera
	mover     *mover
	setHelp   func(string)
	changed   func()

	shapes   bool // the emitter's outlines and handles are on
	animated bool // the outlines move with the playhead
	crop     exportCrop
	wires    meshWires
	labels   *pointLabels
	pointer  pointerState
}

// layOutEmitter gives the outlines and handles of the selected emitter, as it stands at the playhead.
func (g *gizmos) layOutEmitter(scale float32) []scenery.Line {
	g.pointer.all, g.animated = nil, false
	fx := g.workspace.Effect()
	index := g.workspace.Selected()
	screen := g.camera.screen()
	if !g.shapes || g.preview.Comparing() || index == workspace.WholeEffect || screen.Height <= 0 {
		return nil
	}
	if g.mover.flipped() {
		g.animated = true // They come back if it turns round again.
		return nil
	}
	rec := g.workspace.Recording()
	time := g.preview.Time()
	shown := g.shownEffect()
	e := shownRow(shown, index)
	flat := fx.Dimensions == 2
	g.animated = pose(e, progressOf(fx, index, time, rec.Events(), g.preview.Span().Step)) || !rec.Empty()
	placeOnParent(shown, index, e)
	if fx.Emitters[index].Shape.KeepsAspect() {
		picture, _ := g.workspace.Assets().Texture(e.Shape.Texture) // the placeholder, if it is missing
		fitTo(&e.Shape, picture)
	}
	at := spaceOf(shown, index, g.mover.placement())
	if !g.mover.dragPath.on { // While the mouse moves the effect, handles would take the press meant for that.
		g.pointer.all = movedHandles(fx, index, e, screen, at)
	}
	grips := slices.Concat(g.otherOutlines(shown, screen, scale), handleLines(g.pointer.all, g.pointer.highlighted, fx, screen, scale))
	if !e.IsEmitter() {
		return slices.Concat(groupLines(shown, index, g.mover.placement(), screen.View, scale), grips)
	}
	return slices.Concat(movedOutlines(e, g.wires.of(&e.Shape, g.workspace.Assets()), flat, screen, at, scale), grips)
}

// shownEffect gives the effect with its parameters as they are at the playhead.
func (g *gizmos) shownEffect() *effect.Effect {
	return withRecordedValues(g.workspace.Effect(), g.workspace.Recording(), g.preview.Span().StepAt(g.preview.Time()))
}

// screenFor gives the screen that a handle of the selected emitter is laid out on.
func (g *gizmos) screenFor(h *handles.Handle) orbit.Screen {
	if h.Place != nil {
		return h.Place.Screen
	}
	if inWorldSpace(h, &g.workspace.Effect().Emitters[g.workspace.Selected()]) {
		return g.camera.screen()
	}
	return screenWithin(g.camera.screen(), spaceOf(g.shownEffect(), g.workspace.Selected(), g.mover.placement()))
}
