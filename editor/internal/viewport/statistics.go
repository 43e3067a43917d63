package viewport

import (
	"fmt"
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"github.com/fxeditor/fxeditor/editor/internal/look"
	"github.com/fxeditor/fxeditor/editor/internal/stage"
	"github.com/fxeditor/fxeditor/editor/internal/widgets"
)

// statisticsHeight is how much of the view's foot the statistics take.
const statisticsHeight = look.ControlHeight + look.Gap

// statistics has the foot of the view to itself, so that no button crowds a figure out.
type statistics struct {
	content *fyne.Container
	text    *canvas.Text
	cost    *widgets.Hotspot
	// plate keeps the text clear of particles. On the usual background it cannot be seen.
	plate   *canvas.Rectangle
	figures []string
	ink     color.NRGBA
}

func newStatistics() *statistics {
	s := &statistics{text: widgets.NewText("", look.TextDim), plate: widgets.NewPlate(look.Well), cost: widgets.NewHotspot("Click for what each emitter costs.", nil)}
	widgets.Name(s.cost, "viewport.statistics")
	s.content = widgets.Arranged(fyne.Size{}, func(fyne.Size) { s.write() }, s.plate, s.text, s.cost)
	return s
}

// OnStatisticsTapped sets what a click on the statistics opens.
func (p *Panel) OnStatisticsTapped(open func(anchor fyne.CanvasObject)) {
	p.statistics.cost.OnTapped = func() { open(p.statistics.cost) }
}

func (s *statistics) show(measured stage.Statistics) {
	s.figures = figuresOf(measured)
	s.write()
}

func (s *statistics) standOutFrom(b background) {
	ink := look.Text
	if b == (background{color: look.Well}) {
		ink = look.TextDim
	}
	if ink != s.ink {
		s.ink = ink
		s.write()
	}
}

func (s *statistics) write() {
	text, room := strings.Join(s.figures, " · "), s.content.Size().Width-2*look.Margin
	widgets.Place(s.text, look.Margin, 0, room, look.ControlHeight)
	widgets.SetText(s.text, text, s.ink)
	width := min(widgets.TextWidth(text), room)
	widgets.Place(s.cost, look.Margin, 0, width, look.ControlHeight)
	widgets.Place(s.plate, look.Margin-look.Gap, 0, width+2*look.Gap, look.ControlHeight)
}

func figuresOf(s stage.Statistics) []string {
	figures := []string{counted(s.Particles, "particle")}
	if s.Coarseness > 1 {
		figures = append(figures, fmt.Sprintf("1/%d resolution", s.Coarseness))
	}
	if s.StepTime > 0 {
		figures = append(figures, stage.FormatStepTime(s.StepTime)+" step")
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
