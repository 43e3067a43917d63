package viewport

import (
	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/model/command"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// tremor is how many pixels a pointer may stray in a click.
const tremor = 3

// A click is a press that may yet turn out to be a drag.
type click struct {
	at       fyne.Position
	possible bool
}

func (c *click) move(to fyne.Position) {
	c.possible = c.possible && pointOf(to).DistanceTo(pointOf(c.at)) <= tremor
}

// release reports whether the press was a click.
func (c *click) release(at fyne.Position) (clicked bool) {
	c.move(at)
	clicked, c.possible = c.possible, false
	return clicked
}

// VelocitiesCommand shows or hides the particles' arrows.
func (p *Panel) VelocitiesCommand() command.Command {
	return command.Command{Label: "Velocities", Keys: []command.Chord{command.Plain(fyne.KeyV)}, Run: p.study.ToggleVelocities, On: p.study.ShowsVelocities,
		Help: "Give particles arrows that span 0.2 s of their travel."}
}

// ForcesCommand shows or hides the arrows of the selected emitter's forces.
func (p *Panel) ForcesCommand() command.Command {
	return command.Command{Label: "Forces", Keys: []command.Chord{command.Plain(fyne.KeyV).Shifted()}, Run: p.study.ToggleForces, On: p.study.ShowsForces,
		Help: "Show with arrows how the selected emitter's forces push a particle at rest. Gravity is left out."}
}

// LetGoCommand ends the study of a particle.
func (p *Panel) LetGoCommand() command.Command {
	return command.Command{Label: "Let go of the particle", Keys: []command.Chord{command.Plain(fyne.KeyEscape)}, Run: p.study.Clear, Possible: p.study.HasSubject,
		Help: "Close the card of the particle that was clicked."}
}

func (p *Panel) arrowsMenu() []widgets.MenuItem {
	return command.Group{Commands: []command.Command{p.VelocitiesCommand(), p.ForcesCommand()}}.Items()
}
