package viewport

import (
	"fmt"
	"image/color"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"github.com/fxeditor/fxeditor/editor/internal/look"
	"github.com/fxeditor/fxeditor/editor/internal/stage"
	"github.com/fxeditor/fxeditor/editor/internal/widgets"
)

const toolbarHeight = look.ControlHeight + 2*look.Margin - 2

var backgrounds = []struct {
	name  string
	color color.NRGBA
}{
	{"Dark", look.Well},
	{"Black", color.NRGBA{A: 0xff}},
	{"Grey", color.NRGBA{R: 0x5a, G: 0x5d, B: 0x64, A: 0xff}},
	{"Sky", color.NRGBA{R: 0x7f, G: 0xb2, B: 0xe0, A: 0xff}},
	{"White", color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}},
}

// A toolbar floats over the top of the picture.
type toolbar struct {
	content                  *fyne.Container
	deep, flat, grid, shapes *widgets.Button
	buttons                  []*widgets.Button
	statistics               *canvas.Text
	figures                  []string
	ink                      color.NRGBA
}

func newToolbar(p *Panel) *toolbar {
	t := &toolbar{statistics: widgets.NewText("", look.TextDim)}
	t.statistics.Alignment = fyne.TextAlignTrailing
	t.deep = t.add("3D", "Look in perspective, and orbit by dragging.", func() { p.setFlat(false) })
	t.flat = t.add("2D", "Look head on, without perspective. Dragging pans.", func() { p.setFlat(true) })
	t.add("Frame", "Fit the whole effect into the view (F).", p.FrameEffect)
	t.grid = t.add("Grid", "Show the grid and the axes: X is red, Y green and Z blue.", p.ToggleGrid)
	t.shapes = t.add("Shapes", "Outline the selected emitter's shape, colliders and forces.", p.ToggleShapes)
	background := t.add("Background", "Try the effect against another colour. It is not saved.", nil)
	background.OnTapped = func() { widgets.ShowOptionsBelow(background, backgroundMenu(p)) }

	objects, width := []fyne.CanvasObject{t.statistics}, 2*look.Margin
	for _, button := range t.buttons {
		objects, width = append(objects, button), width+button.MinSize().Width+look.Gap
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

func backgroundMenu(p *Panel) (items []widgets.MenuItem) {
	for _, b := range backgrounds {
		items = append(items, widgets.MenuItem{
			Label: b.name, Checked: b.color == p.background, Action: func() { p.setBackground(b.color) },
		})
	}
	return items
}

func (t *toolbar) arrange(size fyne.Size) {
	x, y := look.Margin, (size.Height-look.ControlHeight)/2
	for _, button := range t.buttons {
		width := button.MinSize().Width
		widgets.Place(button, x, y, width, look.ControlHeight)
		x += width + look.Gap
	}
	widgets.Place(t.statistics, x, y, size.Width-x-look.Margin, look.ControlHeight)
	t.writeFigures()
}

func (t *toolbar) showState(p *Panel) {
	t.deep.SetOn(!p.view.Flat)
	t.flat.SetOn(p.view.Flat)
	t.grid.SetOn(p.grid)
	t.shapes.SetOn(p.shapes)
	t.ink = look.Faded(inkOn(p.background), 0.6)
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
	widgets.SetText(t.statistics, text, t.ink)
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
