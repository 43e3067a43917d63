package viewport

import (
	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/ui/command"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// VelocitiesCommand shows or hides the particles' arrows.
func (p *Panel) VelocitiesCommand() command.Command {
	return command.Command{Label: "Velocities", Keys: []command.Chord{command.Plain(fyne.KeyV)}, Run: p.debugger.ToggleVelocities, On: p.debugger.ShowsVelocities,
		Help: "Give particles arrows that span 0.2 s of their travel."}
}

// ForcesCommand shows or hides the arrows of the selected emitter's forces.
func (p *Panel) ForcesCommand() command.Command {
	return command.Command{Label: "Forces", Keys: []command.Chord{command.Plain(fyne.KeyV).Shifted()}, Run: p.debugger.ToggleForces, On: p.debugger.ShowsForces,
		Help: "Show with arrows how the selected emitter's forces push a particle at rest. Gravity is left out."}
}

// DeselectParticleCommand closes the card of the selected particle.
func (p *Panel) DeselectParticleCommand() command.Command {
	return command.Command{Label: "Let go of the particle", Keys: []command.Chord{command.Plain(fyne.KeyEscape)}, Run: p.debugger.Clear, Possible: p.debugger.HasSelection,
		Help: "Close the card of the particle that was clicked."}
}

func (p *Panel) arrowsMenu() []widgets.MenuItem {
	return command.Group{Commands: []command.Command{p.VelocitiesCommand(), p.ForcesCommand()}}.Items()
}
