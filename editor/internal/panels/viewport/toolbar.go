package viewport

import (
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/container"

	"github.com/fxeditor/fxeditor/editor/internal/ui/command"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

const (
	zoomWidth = 52
	// toolbarTop is the room above the buttons.
	toolbarTop = style.Margin - 1
	// toolbarHeight is that of one row.
	toolbarHeight = style.ControlHeight + 2*toolbarTop
)

// A toolbar floats over the top of the picture. In a narrow view it takes a second row.
type toolbar struct {
	content                         *fyne.Container
	perspective, flat, grid, shapes *widgets.Button
	arrows, overdraw                *widgets.Button
	zoom, move, scenery             *widgets.Button
	buttons                         []*widgets.Button
}

func newToolbar(p *Panel) *toolbar {
	t := &toolbar{content: container.NewWithoutLayout()}
	t.perspective = t.add("3D", "Look in perspective, and orbit by dragging.", func() { p.Camera.setFlat(false) })
	t.flat = t.add("2D", "Look head on, without perspective. Dragging pans.", func() { p.Camera.setFlat(true) })
	t.zoom = t.add("Zoom", "How large the game's pixels are in the 2D view. Click for 100%: one to each pixel of the screen (0).", p.Camera.LookAtGamePixels)
	t.add("Frame", "Fit the whole effect into the view (F).", p.Camera.FrameEffect)
	t.grid = t.add("Grid", "Show the grid and the axes: X is red, Y green and Z blue.", p.ToggleGrid)
	t.shapes = t.add("Handles", "Outline the selected emitter's shape, colliders and forces, with handles to drag (H).", p.ToggleShapes)
	t.arrows = t.add("Arrows", "Show velocities or forces as arrows.", func() { widgets.ShowMenuBelow(t.arrows, p.arrowsMenu()) })
	t.overdraw = t.add("Overdraw", "Show how many layers are drawn over each pixel. Many large layers are what slows a game.", p.ToggleOverdraw)
	background := t.add("Background", "Try the effect against another colour, a checker or a screenshot of the game. It is no part of the effect.", nil)
	background.OnTapped = func() { widgets.ShowOptionsBelow(background, p.backgroundMenu(background)) }
	t.scenery = t.add("Scenery", "Try the effect by day or night, on a floor or beside a figure. None is part of the effect.", func() {
		widgets.ShowMenuBelow(t.scenery, command.Group{Commands: p.SceneryCommands()}.Items())
	})
	t.move = t.add("Move emitter", moveHelp, func() { widgets.ShowOptionsBelow(t.move, p.moveMenu(t.move)) })
	return t
}

func (t *toolbar) add(text, help string, tapped func()) *widgets.Button {
	button := widgets.NewButton(text, help, tapped)
	widgets.Name(button, "viewport."+strings.ToLower(text))
	t.buttons = append(t.buttons, button)
	t.content.Add(button)
	return button
}

// widthOf holds the zoom's width steady, whatever it reads.
func (t *toolbar) widthOf(button *widgets.Button) float32 {
	if button == t.zoom {
		return zoomWidth
	}
	return button.MinSize().Width
}

func zoomText(zoom float64) string {
	switch {
	case zoom >= 100:
		return ">99×"
	case zoom >= 10:
		return fmt.Sprintf("%.0f×", zoom)
	case zoom < 0.01:
		return "<1%"
	}
	return fmt.Sprintf("%.0f%%", zoom*100)
}

// arrange flows the buttons across a view, and gives where the room under them starts.
func (t *toolbar) arrange(viewWidth float32) (foot float32) {
	x, y := style.Margin, toolbarTop
	for _, button := range t.buttons {
		width := t.widthOf(button)
		if x+width > viewWidth-style.Margin {
			x, y = style.Margin, y+style.ControlHeight+style.Gap
		}
		widgets.Place(button, x, y, width, style.ControlHeight)
		x += width + style.Gap
	}
	foot = y + style.ControlHeight + toolbarTop
	t.content.Resize(fyne.NewSize(viewWidth, foot))
	return foot
}

func (t *toolbar) showState(p *Panel) {
	t.perspective.SetOn(!p.Camera.view.Flat)
	t.flat.SetOn(p.Camera.view.Flat)
	t.grid.SetOn(p.grid)
	t.scenery.SetOn(!p.scenery.environment().IsEmpty())
	t.overdraw.SetOn(p.ShowsOverdraw())
	t.move.SetOn(p.mover.dragPath.on || p.workspace.Recording().Moves())
	t.shapes.SetOn(p.gizmos.shapes)
	t.arrows.SetOn(p.debugger.ShowsVelocities() || p.debugger.ShowsForces())
	zoom := "1:1"
	if p.Camera.view.Flat {
		zoom = zoomText(p.Camera.zoom())
	}
	t.zoom.SetText(zoom)
	t.zoom.SetOn(p.Camera.atGamePixels())
}
