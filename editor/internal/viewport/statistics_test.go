package viewport

import (
	"image/color"
	"math"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/stage"
	"github.com/fxeditor/fxeditor/editor/internal/widgets"
)

// luminance is that of WCAG 2, for all but the darkest colours, with its allowance for flare.
func luminance(c color.Color) float64 {
	light := func(v uint32) float64 { return math.Pow((float64(v)/0xffff+0.055)/1.055, 2.4) }
	r, g, b, _ := c.RGBA()
	return 0.2126*light(r) + 0.7152*light(g) + 0.0722*light(b) + 0.05
}

func TestStatisticsStandOutFromEveryBackground(t *testing.T) {
	p := newTestPad(t).panel
	bar := p.toolbar
	bar.arrange(fyne.NewSize(900, toolbarHeight))
	bar.showStatistics(stage.Statistics{Particles: 12})
	for _, b := range readyBackgrounds[1:] {
		p.setBackground(b.background)
		_, _, _, opacity := bar.plate.FillColor.RGBA()
		covers := bar.plate.Visible() && opacity == 0xffff && bar.plate.Size().Width >= widgets.TextWidth(bar.statistics.Text)
		if contrast := luminance(bar.statistics.Color) / luminance(bar.plate.FillColor); !covers || contrast < 7 {
			t.Errorf("on %s: covered %v, contrast %.1f; want 7 or more", b.name, covers, contrast)
		}
	}
}
