package viewport

import (
	"image/color"
	"math"
	"strings"
	"testing"
	"time"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// luminance is that of WCAG 2, for all but the darkest colours, with its allowance for flare.
func luminance(c color.Color) float64 {
	highlight := func(v uint32) float64 { return math.Pow((float64(v)/0xffff+0.055)/1.055, 2.4) }
	r, g, b, _ := c.RGBA()
	return 0.2126*highlight(r) + 0.7152*highlight(g) + 0.0722*highlight(b) + 0.05
}

func TestStatisticsStandOutFromEveryBackground(t *testing.T) {
	p := newTestInput(t).panel
	bar := p.statistics
	p.Resize(fyne.NewSize(900, 500))
	bar.show(livepreview.Statistics{Particles: 12})
	for _, b := range readyBackgrounds[1:] {
		p.backdrop.setBackground(b.background)
		_, _, _, opacity := bar.plate.FillColor.RGBA()
		covers := bar.plate.Visible() && opacity == 0xffff && bar.plate.Size().Width >= widgets.TextWidth(bar.text.Text)
		if contrast := luminance(bar.text.Color) / luminance(bar.plate.FillColor); !covers || contrast < 7 {
			t.Errorf("on %s: covered %v, contrast %.1f; want 7 or more", b.name, covers, contrast)
		}
	}
}

func TestNoButtonOrFigureIsLostInANarrowView(t *testing.T) {
	p := newTestInput(t).panel
	fyne.CurrentApp().Settings().SetTheme(style.Theme())
	for _, width := range []float32{868, 708, leastWidth} {
		p.Resize(fyne.NewSize(width, 400))
		p.statistics.show(livepreview.Statistics{Particles: 10000, Coarseness: 2, StepTime: 1250 * time.Microsecond, Draws: 12, FrameRate: 60})
		if text := p.statistics.text.Text; !strings.HasPrefix(text, "10,000 particles") || !strings.HasSuffix(text, "60 fps") {
			t.Errorf("%v wide: the statistics read %q", width, text)
		}
		for _, button := range p.toolbar.buttons {
			if end := button.Position().Add(button.Size()); end.X > width || end.Y > p.badge.content.Position().Y {
				t.Errorf("%v wide: %s ends at %v", width, button.Text(), end)
			}
		}
	}
}
