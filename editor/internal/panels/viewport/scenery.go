package viewport

import (
	"slices"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/files/settings"
	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/editor/internal/livepreview/environment"
	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/command"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

const sceneryKey = "view.scenery"

// sceneryChoices are the user's switches, as the settings hold them.
type sceneryChoices struct {
	Sky environment.Sky
	// A sky comes with a floor and a plain background without one, so each has its own switch.
	Floor, SkyWithoutFloor bool
	FloorAtOrigin          bool
	Figure, FigureInMiddle bool
}

// A sceneryPicker holds the chosen sky, floor and figure, and offers the commands that change them.
type sceneryPicker struct {
	workspace *workspace.Workspace
	preview   *livepreview.Preview
	changed   func()
	choices   sceneryChoices
	placement livepreview.Placement
}

func newSceneryPicker(w *workspace.Workspace, preview *livepreview.Preview, changed func()) *sceneryPicker {
	choices := settings.Recall(sceneryKey, sceneryChoices{})
	if choices.Sky != environment.Day && choices.Sky != environment.Night {
		choices.Sky = ""
	}
	return &sceneryPicker{workspace: w, preview: preview, changed: changed, choices: choices}
}

// SceneryCommands gives the switches of the sky, the floor and the figure.
func (p *Panel) SceneryCommands() []command.Command { return p.scenery.commands() }

// backgroundMenu offers the skies too, since one takes the place of any other background.
func (p *Panel) backgroundMenu(anchor fyne.CanvasObject) []widgets.MenuItem {
	others := p.backdrop.menu(anchor)
	for i := range others {
		others[i].Checked = others[i].Checked && p.scenery.choices.Sky == ""
	}
	return slices.Concat(others, []widgets.MenuItem{{}}, command.Group{Commands: p.scenery.skyCommands()}.Items())
}

func (s *sceneryPicker) skyCommands() []command.Command {
	c := &s.choices
	sky := func(label string, key fyne.KeyName, sky environment.Sky, help string) command.Command {
		return s.newSwitch(label, help, func() bool { return c.Sky == sky }, func(on bool) {
			c.Sky = ""
			if on {
				c.Sky = sky
			}
		}, command.Plain(key))
	}
	return []command.Command{
		sky("Day", fyne.KeyD, environment.Day, "Try the effect in daylight, before a sky and far hills."),
		sky("Night", fyne.KeyN, environment.Night, "Try the effect at night, before stars and far hills."),
	}
}

func (s *sceneryPicker) commands() []command.Command {
	c := &s.choices
	return append(s.skyCommands(),
		s.newSwitch("Floor", "A solid floor of tiles one unit wide. It goes under an effect that does not stand on the origin.",
			s.hasFloor, s.setFloor, command.Plain(fyne.KeyG).Shifted()),
		s.newSwitch("Floor at the origin", "Keep the floor at a height of 0, even where it cuts the effect.",
			func() bool { return s.hasFloor() && c.FloorAtOrigin }, func(on bool) {
				c.FloorAtOrigin = on
				s.setFloor(true)
			}),
		s.newSwitch("Figure", "Stand a figure 1.8 units tall beside the effect, for scale.",
			func() bool { return c.Figure }, func(on bool) { c.Figure = on }, command.Plain(fyne.KeyP)),
		s.newSwitch("Figure in the middle", "Stand the figure inside the effect, as for a shield or an aura.",
			func() bool { return c.Figure && c.FigureInMiddle }, func(on bool) {
				c.FigureInMiddle = on
				c.Figure = true
			}),
	)
}

func (s *sceneryPicker) newSwitch(label, help string, isOn func() bool, set func(bool), keys ...command.Chord) command.Command {
	return command.Command{Label: label, Help: help, Keys: keys, On: isOn, Run: func() {
		set(!isOn())
		settings.Remember(sceneryKey, s.choices)
		s.changed()
	}}
}

func (s *sceneryPicker) hasFloor() bool {
	if s.choices.Sky != "" {
		return !s.choices.SkyWithoutFloor
	}
	return s.choices.Floor
}

func (s *sceneryPicker) setFloor(on bool) {
	if s.choices.Sky != "" {
		s.choices.SkyWithoutFloor = !on
	} else {
		s.choices.Floor = on
	}
}

// clearSky makes way for a background that has been chosen.
func (s *sceneryPicker) clearSky() {
	if s.choices.Sky != "" {
		s.choices.Sky = ""
		settings.Remember(sceneryKey, s.choices)
	}
}

// followSurvey moves the floor and the figure clear of the effect as it now is.
func (s *sceneryPicker) followSurvey() {
	if survey := s.preview.Survey(); survey.Made() && survey.Placement != s.placement {
		s.placement = survey.Placement
		if !s.environment().IsEmpty() {
			s.changed()
		}
	}
}

func (s *sceneryPicker) environment() environment.Environment {
	c := s.choices
	// A 2D game has no depth, so nothing in it hides a particle.
	e := environment.Environment{Sky: c.Sky, Floor: s.hasFloor(), Figure: c.Figure, Solid: s.workspace.Effect().Dimensions != 2}
	if !c.FloorAtOrigin || !e.Floor {
		e.Ground = float32(s.placement.Ground)
	}
	if !c.FigureInMiddle {
		e.FigureX = float32(s.placement.FigureX)
	}
	return e
}

// withFigure widens a box to hold the figure, if that is on show.
func (s *sceneryPicker) withFigure(box orbit.Box) orbit.Box {
	if e := s.environment(); e.Figure {
		const halfWidth = 0.35
		x, y := float64(e.FigureX), float64(e.Ground)
		box.Min[0], box.Max[0] = min(box.Min[0], x-halfWidth), max(box.Max[0], x+halfWidth)
		box.Min[1], box.Max[1] = min(box.Min[1], y), max(box.Max[1], y+environment.FigureHeight)
	}
	return box
}
