package viewport

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/editor/internal/model/layers"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A badge says, under the toolbar, when the picture is not the editor's usual one.
type badge struct {
	content *fyne.Container
	text    *canvas.Text
	// endAlone covers it while a layer is shown alone.
	endAlone *widgets.Hotspot
}

func newBadge(w *workspace.Workspace) *badge {
	b := &badge{text: widgets.NewText("", style.Well)}
	b.endAlone = widgets.NewHotspot("One layer is shown alone. Click to see the whole effect again.", func() { w.ShowLayerAlone("") })
	plate := widgets.NewPlate(style.Accent)
	b.text.Alignment = fyne.TextAlignCenter
	b.content = widgets.Arranged(fyne.Size{}, func(size fyne.Size) {
		plate.Resize(size)
		b.text.Resize(size)
		b.endAlone.Resize(size)
	}, plate, b.text, b.endAlone)
	b.content.Hide()
	widgets.Name(b.content, "viewport.badge")
	return b
}

func (b *badge) show(text string) {
	b.content.Resize(fyne.NewSize(widgets.TextWidth(text)+2*style.Margin, style.ControlHeight))
	widgets.SetText(b.text, text, style.Well)
	widgets.SetVisible(b.content, text != "")
}

func badgeText(comparing, hitStop bool, alone layers.Layer, game livepreview.GameTiming, quality effect.Quality) string {
	var parts []string
	if comparing {
		parts = append(parts, "Saved")
	} else if alone != "" {
		parts = append(parts, alone.Setting().Label+" alone: click to see all")
	}
	if with := "without"; game.Rate > 0 {
		if game.Interpolates {
			with = "with"
		}
		parts = append(parts, fmt.Sprintf("As a game at %d fps, %s interpolation", game.Rate, with))
	}
	if game.Hitches {
		parts = append(parts, fmt.Sprintf("Hitch at %.2f s", game.HitchTime))
	}
	if quality != effect.QualityHigh {
		parts = append(parts, "At "+string(quality)+" quality")
	}
	if hitStop {
		parts = append(parts, "Hit-stop")
	}
	return strings.Join(parts, " · ")
}

func (p *Panel) modeChanged() {
	p.showBadge()
	p.update()
}

func (p *Panel) showBadge() {
	alone, _ := p.workspace.LayerAlone()
	widgets.SetVisible(p.badge.endAlone, alone != "")
	p.badge.show(cmp.Or(p.exported.caption(), badgeText(p.preview.Comparing(), p.game.hitStop.on, alone, p.preview.GameTiming(), p.workspace.Recording().Quality())))
}
