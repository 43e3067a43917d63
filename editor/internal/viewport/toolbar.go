package viewport

import (
	"fmt"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"github.com/fxeditor/fxeditor/editor/internal/look"
	"github.com/fxeditor/fxeditor/editor/internal/stage"
	"github.com/fxeditor/fxeditor/editor/internal/widgets"
)

const (
	toolbarHeight = look.ControlHeight + 2*look.Margin - 2
	zoomWidth     = 52
	// With less room than this beside the buttons, the statistics go under them.
	figuresWidth = 170
)

// A toolbar floats over the top of the picture.
type toolbar struct {
	content                  *fyne.Container
	deep, flat, grid, shapes *widgets.Button
	arrows                   *widgets.Button
	buttons                  []*widgets.Button
	statistics               *canvas.Text
	cost                     *widgets.Hotspot // over the statistics
	overdraw                 *widgets.Button
	figures                  []string
	zoom, move               *widgets.Button
	// plate lies behind the statistics, on any background but the usual.
	plate *canvas.Rectangle
}

func newToolbar(p *Panel) *toolbar {
	t := &toolbar{statistics: widgets.NewText("", look.TextDim), plate: widgets.NewPlate(look.Panel)}
	t.statistics.Alignment = fyne.TextAlignTrailing
	t.deep = t.add("3D", "Look in perspective, and orbit by dragging.", func() { p.setFlat(false) })
	t.flat = t.add("2D", "Look head on, without perspective. Dragging pans.", func() { p.setFlat(true) })
	t.zoom = t.add("Zoom", "How large the game's pixels are in the 2D view. Click for 100%: one to each pixel of the screen (0).", p.LookAtGamePixels)
	t.add("Frame", "Fit the whole effect into the view (F).", p.FrameEffect)
	t.grid = t.add("Grid", "Show the grid and the axes: X is red, Y green and Z blue.", p.ToggleGrid)
	t.shapes = t.add("Handles", "Outline the selected emitter's shape, colliders and forces, with handles to drag (H).", p.ToggleShapes)
	t.arrows = t.add("Arrows", "Show velocities or forces as arrows.", func() { widgets.ShowMenuBelow(t.arrows, p.arrowsMenu()) })
	t.overdraw = t.add("Overdraw", "Show how many layers are drawn over each pixel. Many large layers are what slows a game.", p.ToggleOverdraw)
	t.cost = widgets.NewHotspot("Click for what each emitter costs.", nil)
	widgets.Name(t.cost, "viewport.statistics")
	background := t.add("Background", "Try the effect against another colour, a checker or a screenshot of the game. It is no part of the effect.", nil)
	background.OnTapped = func() { widgets.ShowOptionsBelow(background, p.backgroundMenu(background)) }
	t.move = t.add("Move emitter", moveHelp, func() { widgets.ShowOptionsBelow(t.move, p.moveMenu(t.move)) })

	objects, width := []fyne.CanvasObject{t.plate, t.statistics, t.cost}, 2*look.Margin
	for _, button := range t.buttons {
		objects, width = append(objects, button), width+t.widthOf(button)+look.Gap
	}
	t.content = widgets.Arranged(fyne.NewSize(width, toolbarHeight), t.arrange, objects...)
	return t
}

func (t *toolbar) add(text, help string, tapped func()) *widgets.Button {
	button := widgets.NewButton(text, help, tapped)
	widgets.Name(button, "viewport."+strings.ToLower(text))
	t.buttons = append(t.buttons, button)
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

func (t *toolbar) arrange(size fyne.Size) {
	x, y := look.Margin, (size.Height-look.ControlHeight)/2
	for _, button := range t.buttons {
		width := t.widthOf(button)
		widgets.Place(button, x, y, width, look.ControlHeight)
		x += width + look.Gap
	}
	if size.Width-x < figuresWidth {
		x, y = size.Width/2, y+look.ControlHeight+look.Gap
	}
	widgets.Place(t.statistics, x, y, size.Width-x-look.Margin-look.Gap, look.ControlHeight)
	t.writeFigures()
}

func (t *toolbar) showState(p *Panel) {
	t.deep.SetOn(!p.view.Flat)
	t.flat.SetOn(p.view.Flat)
	t.grid.SetOn(p.grid)
	t.overdraw.SetOn(p.ShowsOverdraw())
	t.move.SetOn(p.leash.on || p.workspace.Take().Moves())
	t.shapes.SetOn(p.shapes)
	t.arrows.SetOn(p.study.ShowsVelocities() || p.study.ShowsForces())
	zoom := "1:1"
	if p.view.Flat {
		zoom = zoomText(p.zoom())
	}
	t.zoom.SetText(zoom)
	t.zoom.SetOn(p.atGamePixels())
	widgets.SetVisible(t.plate, p.background != background{color: look.Well})
	t.writeFigures()
}

func (t *toolbar) showStatistics(s stage.Statistics) {
	t.figures = figuresOf(s)
	t.writeFigures()
}

// writeFigures leaves out the last figures where there is no room for them all.
func (t *toolbar) writeFigures() {
	text := ""
	for n := len(t.figures); n > 0; n-- {
		if text = strings.Join(t.figures[:n], " · "); widgets.TextWidth(text) <= t.statistics.Size().Width {
			break
		}
	}
	ink := look.TextDim
	if t.plate.Visible() {
		ink = look.Text
	}
	widgets.SetText(t.statistics, text, ink)
	at, room := t.statistics.Position(), t.statistics.Size()
	width := min(widgets.TextWidth(text), room.Width)
	widgets.Place(t.cost, at.X+room.Width-width, at.Y, width, room.Height)
	widgets.Place(t.plate, at.X+room.Width-width-look.Gap, at.Y, width+2*look.Gap, room.Height)
}

func figuresOf(s stage.Statistics) []string {
	figures := []string{counted(s.Particles, "particle")}
	if s.Coarseness > 1 {
		figures = append(figures, fmt.Sprintf("1/%d resolution", s.Coarseness))
	}
	if s.StepTime > 0 {
		decimals := 2
		if s.StepTime < 100*time.Microsecond {
			decimals = 3
		}
		figures = append(figures, fmt.Sprintf("%.*f ms step", decimals, s.StepTime.Seconds()*1000))
	}
	figures = append(figures, counted(s.Draws, "draw"))
	if s.FrameRate > 0 {
		figures = append(figures, fmt.Sprintf("%.0f fps", s.FrameRate))
	}
	return figures
}

func counted(n int, noun string) string {
	if n == 1 {
		return "1 " + noun
	}
	digits := fmt.Sprint(n)
	for i := len(digits) - 3; i > 0; i -= 3 {
		digits = digits[:i] + "," + digits[i:]
	}
	return digits + " " + noun + "s"
}
