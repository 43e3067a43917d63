package viewport

import (
	"fmt"
	"math"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/editor/internal/model/command"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

const (
	moveHelp = "Move the whole effect, as a game would, or simulate a game's frame rate. Neither is saved."
	// A new route takes up this share of the view's height, at this many laps a second.
	usualRouteShare, usualSpeed = 0.7, 0.5
	// A swing is a quick turn of the arm, and the blade reaches out beyond it.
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

func (p *Panel) moveMenu(anchor fyne.CanvasObject) (items []widgets.MenuItem) {
	route := p.workspace.Recording().Route()
	for _, c := range courses {
		items = append(items, widgets.MenuItem{Label: c.label, Help: c.help, Checked: c.Course == route.Course && !p.leash.on, Action: func() { p.moveOn(c.Course) }})
	}
	pace := widgets.MenuItem{Label: "Size and speed…", Help: "Set how far and how fast the effect moves."}
	if route.Course != inputreplay.Still {
		pace.Action = func() { p.showPace(anchor) }
	}
	items = append(items, widgets.MenuItem{Label: "With the mouse", Help: leashHelp, Checked: p.leash.on, Action: p.moveByMouse}, pace, widgets.MenuItem{})
	return append(items, command.Group{Commands: p.GameCommands()}.Items()...)
}

func (p *Panel) moveOn(course inputreplay.Course) {
	fx, route := p.workspace.Effect(), p.workspace.Recording().Route()
	if swings := course == inputreplay.Swing; route.Course == inputreplay.Still || swings != (route.Course == inputreplay.Swing) {
		size, speed := p.view.Height()*usualRouteShare, usualSpeed
		if swings {
			size, speed = p.view.Height()*usualSwingShare, usualSwingSpeed
		}
		digit := math.Pow(10, math.Floor(math.Log10(size))-1)
		route = inputreplay.Route{Size: math.Round(size/digit) * digit, Speed: speed, Step: fx.StepLength(), Flat: fx.Dimensions == 2}
	}
	route.Course, p.leash = course, leash{}
	p.workspace.SetRecording(p.workspace.Recording().On(route))
	p.light(nil)
}

// bladesOf counts the ribbons that lie along an axis, which show nothing while they are still.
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

// swingFirstBlade swings a still effect that opens with a blade, or that an edit gives its first.
func (p *Panel) swingFirstBlade() {
	before := p.blades
	p.blades = bladesOf(p.workspace.Effect())
	if before == 0 && p.blades > 0 && !p.leash.on && !p.workspace.Recording().Moves() {
		p.moveOn(inputreplay.Swing)
	}
}

func (p *Panel) moveByMouse() {
	if !p.leash.on {
		p.leash.on = true
		p.workspace.SetRecording(p.workspace.Recording().On(inputreplay.Route{}))
		p.light(nil)
	}
}

func (p *Panel) showPace(anchor fyne.CanvasObject) {
	const width, labelWidth = 230, 56
	var objects []fyne.CanvasObject
	row := func(label, help string, format widgets.NumberFormat, number func(*inputreplay.Route) *float64) {
		route := p.workspace.Recording().Route()
		text, field := widgets.NewText(label, style.TextDim), widgets.NewNumberField(format, help, func(value float64) {
			route := p.workspace.Recording().Route()
			*number(&route) = value
			p.workspace.SetRecording(p.workspace.Recording().On(route))
		}, func() {})
		field.SetValue(*number(&route))
		widgets.Name(field, "viewport.route."+label)
		y := style.Margin + float32(len(objects)/2)*(style.ControlHeight+style.Gap)
		widgets.Place(text, style.Margin, y, labelWidth, style.ControlHeight)
		widgets.Place(field, style.Margin+labelWidth, y, width-labelWidth-2*style.Margin, style.ControlHeight)
		objects = append(objects, text, field)
	}
	row("Size", "How wide the path is.", widgets.NumberFormat{Unit: "units", Max: 1e6, UsualMax: math.Ceil(2 * p.view.Height())},
		func(r *inputreplay.Route) *float64 { return &r.Size })
	row("Speed", "How often the effect goes round its path.", widgets.NumberFormat{Unit: "laps/s", Min: 0.01, Max: 30, UsualMin: 0.05, UsualMax: 4},
		func(r *inputreplay.Route) *float64 { return &r.Speed })
	size := fyne.NewSize(width, 2*style.ControlHeight+style.Gap+2*style.Margin)
	widgets.ShowPopoverBelow(anchor, widgets.Arranged(size, func(fyne.Size) {}, objects...), size)
}

// GameCommands gives the switches that simulate a game.
func (p *Panel) GameCommands() (commands []command.Command) {
	for _, rate := range []int{15, 20, 30, 144} {
		commands = append(commands, command.Command{
			Label: fmt.Sprintf("Simulate a game at %d fps", rate), Help: "Show exactly the frames of a game at this rate. Choose it again to stop.",
			On: func() bool { return p.stage.GameTiming().Rate == rate }, Run: func() { p.toggleGame(rate) },
		})
	}
	return append(commands, command.Command{
		Label: "With interpolation", Help: "Let the simulated game draw between steps. The effect's own Interpolate setting stays as it is.",
		On: func() bool { return p.stage.GameTiming().Interpolates }, Possible: func() bool { return p.stage.GameTiming().Rate > 0 },
		Run: func() {
			p.stage.SetGameTiming(livepreview.GameTiming{Rate: p.stage.GameTiming().Rate, Interpolates: !p.stage.GameTiming().Interpolates})
		},
	}, command.Command{
		Label: "Hit-stop at triggers", Help: "In play, freeze for a moment just after each trigger that you fired, as a game does with a time scale of 0.",
		On: func() bool { return p.hitStop.on }, Run: p.toggleHitStop,
	})
}

func (p *Panel) toggleGame(rate int) {
	game := p.stage.GameTiming()
	if game.Rate == 0 {
		game.Interpolates = p.workspace.Effect().Interpolate
	}
	if game.Rate == rate {
		rate = 0
	}
	game.Rate = rate
	p.stage.SetGameTiming(game)
}
