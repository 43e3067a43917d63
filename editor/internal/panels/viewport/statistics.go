package viewport

import (
	"fmt"
	"image/color"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// statisticsHeight is how much of the view's foot the statistics take.
const statisticsHeight = style.ControlHeight + style.Gap

// statistics is the line of figures along the bottom of the view.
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
	s := &statistics{text: widgets.NewText("", style.TextDim), plate: widgets.NewPlate(style.Well), cost: widgets.NewHotspot("Click for what each emitter costs.", nil)}
	widgets.Name(s.cost, "viewport.statistics")
	s.content = widgets.Arranged(fyne.Size{}, func(fyne.Size) { s.write() }, s.plate, s.text, s.cost)
	return s
}

// OnStatisticsTapped sets what a click on the statistics opens.
func (p *Panel) OnStatisticsTapped(open func(anchor fyne.CanvasObject)) {
	p.statistics.cost.OnTapped = func() { open(p.statistics.cost) }
}

func (s *statistics) show(measured livepreview.Statistics) {
	s.figures = figuresOf(measured)
	s.write()
}

func (s *statistics) contrastWith(b background) {
	ink := style.Text
	if b == (background{color: style.Well}) {
		ink = style.TextDim
	}
	if ink != s.ink {
		s.ink = ink
		s.write()
	}
}

func (s *statistics) write() {
	text := strings.Join(s.figures, " · ")
	room := s.content.Size().Width - 2*style.Margin
	widgets.Place(s.text, style.Margin, 0, room, style.ControlHeight)
	widgets.SetText(s.text, text, s.ink)
	width := min(widgets.TextWidth(text), room)
	widgets.Place(s.cost, style.Margin, 0, width, style.ControlHeight)
	widgets.Place(s.plate, style.Margin-style.Gap, 0, width+2*style.Gap, style.ControlHeight)
}

func figuresOf(s livepreview.Statistics) []string {
	figures := []string{counted(s.Particles, "particle")}
	if s.Dropped > 0 {
		figures = append(figures, counted(int(s.Dropped), "birth")+" dropped")
	}
	if s.Coarseness > 1 {
		figures = append(figures, fmt.Sprintf("1/%d resolution", s.Coarseness))
	}
	if s.StepTime > 0 {
		figures = append(figures, livepreview.FormatStepTime(s.StepTime)+" step")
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
