package viewport

import (
	"math"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

const (
	moveHelp = "Move the whole effect, as a game would, or simulate a game's frame rate. Neither is saved."
	// A new route takes up this share of the view's height, at this many laps a second.
	usualRouteShare, usualSpeed = 0.7, 0.5
	// A swing is smaller and faster, because a blade reaches beyond the path of its hilt.
	usualSwingShare, usualSwingSpeed = 0.25, 1.5
)

var courses = []struct {
	inputreplay.Course
	label, help string
}{
	{inputreplay.Still, "Stay still", "Leave the effect at the origin."},
	{inputreplay.Line, "On a line", "Move the effect to and fro at an even speed."},
	{inputreplay.Circle, "In a circle", "Move the effect round the origin."},
	{inputreplay.Swing, "Swing", "Swing and turn the effect, as a hand does a sword's hilt. The blade lies along Y."},
	{inputreplay.Jump, "Teleport", "Jump between two places. Nothing is born on the way, and trails are cut."},
}

// A mover moves the whole effect as a game would: along a route, or with the mouse. It writes to
// the workspace's recording, never to the document.
type mover struct {
	workspace *workspace.Workspace
	preview   *livepreview.Preview
	camera    *Camera
	// switched is called when the way of moving has changed, and with it what a drag does.
	switched func()

	dragPath dragPath
	blades   int // how many the effect had before the last edit
}

func (m *mover) menu(anchor fyne.CanvasObject) (items []widgets.MenuItem) {
	route := m.workspace.Recording().Route()
	for _, c := range courses {
		items = append(items, widgets.MenuItem{Label: c.label, Help: c.help, Checked: c.Course == route.Course && !m.dragPath.on, Action: func() { m.moveOn(c.Course) }})
	}
	routeFields := widgets.MenuItem{Label: "Size and speed…", Help: "Set how far and how fast the effect moves."}
	if route.Course != inputreplay.Still {
		routeFields.Action = func() { m.showRouteFields(anchor) }
	}
	return append(items, widgets.MenuItem{Label: "With the mouse", Help: dragPathHelp, Checked: m.dragPath.on, Action: m.moveByMouse}, routeFields, m.flipItem())
}

func (m *mover) flipItem() widgets.MenuItem {
	flipped := m.flipped()
	return widgets.MenuItem{
		Label: "Flipped", Help: "Mirror the effect, as for a hero who faces the other way. Its handles are hidden meanwhile.", Checked: flipped,
		Action: func() { m.workspace.SetRecording(m.workspace.Recording().WithFlip(playback.FromStart, !flipped)) },
	}
}

// flipped reports whether the effect is mirrored at the playhead.
func (m *mover) flipped() bool { return m.workspace.Recording().FlippedAt(m.preview.Step() - 1) }

func (m *mover) moveOn(course inputreplay.Course) {
	fx := m.workspace.Effect()
	route := m.workspace.Recording().Route()
	if swings := course == inputreplay.Swing; route.Course == inputreplay.Still || swings != (route.Course == inputreplay.Swing) {
		size := m.camera.view.Height() * usualRouteShare
		speed := usualSpeed
		if swings {
			size = m.camera.view.Height() * usualSwingShare
			speed = usualSwingSpeed
		}
		digit := math.Pow(10, math.Floor(math.Log10(size))-1)
		route = inputreplay.Route{Size: math.Round(size/digit) * digit, Speed: speed, Step: fx.StepLength(), Flat: fx.Dimensions == 2}
	}
	route.Course, m.dragPath = course, dragPath{}
	m.workspace.SetRecording(m.workspace.Recording().On(route))
	m.switched()
}

// bladesOf counts the blades: ribbons that lie along an axis, as a sword's trail does. They show nothing
// while still.
func bladesOf(fx *effect.Effect) (blades int) {
	for i := range fx.Emitters {
		e := &fx.Emitters[i]
		turns := e.OrientationOverTime
		still := e.Speed == (effect.Number{}) && turns.X.IsZero() && turns.Y.IsZero() && turns.Z.IsZero()
		if still && e.Render.Mode == effect.RenderRibbon && e.Render.Axis != (effect.Vector{}) {
			blades++
		}
	}
	return blades
}

// swingFirstBlade starts a swing when a still effect gets its first blade, which would otherwise be
// invisible.
func (m *mover) swingFirstBlade() {
	before := m.blades
	m.blades = bladesOf(m.workspace.Effect())
	if before == 0 && m.blades > 0 && !m.dragPath.on && !m.workspace.Recording().Moves() {
		m.moveOn(inputreplay.Swing)
	}
}

func (m *mover) moveByMouse() {
	if !m.dragPath.on {
		m.dragPath.on = true
		m.workspace.SetRecording(m.workspace.Recording().On(inputreplay.Route{}))
		m.switched()
	}
}

func (m *mover) showRouteFields(anchor fyne.CanvasObject) {
	const width, labelWidth = 230, 56
	var objects []fyne.CanvasObject
	row := func(label, help string, format widgets.NumberFormat, number func(*inputreplay.Route) *float64) {
		route := m.workspace.Recording().Route()
		text, field := widgets.NewText(label, style.TextDim), widgets.NewNumberField(format, help, func(value float64) {
			route := m.workspace.Recording().Route()
			*number(&route) = value
			m.workspace.SetRecording(m.workspace.Recording().On(route))
		}, func() {})
		field.SetValue(*number(&route))
		widgets.Name(field, "viewport.route."+label)
		y := style.Margin + float32(len(objects)/2)*(style.ControlHeight+style.Gap)
		widgets.Place(text, style.Margin, y, labelWidth, style.ControlHeight)
		widgets.Place(field, style.Margin+labelWidth, y, width-labelWidth-2*style.Margin, style.ControlHeight)
		objects = append(objects, text, field)
	}
	row("Size", "How wide the path is.", widgets.NumberFormat{Unit: "units", Max: 1e6, UsualMax: math.Ceil(2 * m.camera.view.Height())},
		func(r *inputreplay.Route) *float64 { return &r.Size })
	row("Speed", "How often the effect goes round its path.", widgets.NumberFormat{Unit: "laps/s", Min: 0.01, Max: 30, UsualMin: 0.05, UsualMax: 4},
		func(r *inputreplay.Route) *float64 { return &r.Speed })
	size := fyne.NewSize(width, 2*style.ControlHeight+style.Gap+2*style.Margin)
	widgets.ShowPopoverBelow(anchor, widgets.Arranged(size, func(fyne.Size) {}, objects...), size)
}

// reset starts afresh for a newly opened effect.
func (m *mover) reset() {
	m.dragPath = dragPath{}
	m.blades = 0
	m.swingFirstBlade()
}

// placement gives the recorded transform of the whole effect at the playhead.
func (m *mover) placement() engine.Transform {
	return m.workspace.Recording().TransformBetween(m.preview.Time() / m.workspace.Effect().StepLength())
}
