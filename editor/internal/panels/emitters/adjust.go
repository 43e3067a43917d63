package emitters

import (
	"fmt"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/transform"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// An Adjustment changes the whole effect by one number.
type Adjustment struct {
	Label, Help string

	format    widgets.NumberFormat
	unchanged float64
	// reveal is the setting that undo shows.
	reveal decl.Path
	apply  func(*effect.Effect, float64) (*effect.Effect, []decl.Path)
}

var factorFormat = widgets.NumberFormat{Prefix: "×", Min: 0.001, Max: 1000, Step: 0.01, UsualMin: 0.1, UsualMax: 4}

// The ways to change the whole effect.
var (
	Scale = Adjustment{
		Label: "Scale", Help: "Make the whole effect larger or smaller: at 2, twice the size.",
		format: factorFormat, unchanged: 1, apply: transform.Scale,
	}
	Retime = Adjustment{
		Label: "Retime", Help: "Make the whole effect slower or quicker: at 2, it takes twice as long.",
		format: factorFormat, unchanged: 1, reveal: "duration", apply: transform.Retime,
	}
	ShiftHue = Adjustment{
		Label: "Shift hue", Help: "Turn every colour round the colour wheel, in degrees. Textures keep theirs.",
		format: widgets.NumberFormat{Unit: "°", Min: -180, Max: 180, Step: 1, Whole: true},
		apply: func(fx *effect.Effect, degrees float64) (*effect.Effect, []decl.Path) {
			return transform.ShiftHue(fx, degrees), nil
		},
	}
)

// ShiftHueOf is [ShiftHue] for some rows and their members, or for the whole effect.
func ShiftHueOf(rows ...int) Adjustment {
	a := ShiftHue
	if rows[0] != workspace.WholeEffect {
		a.reveal = effect.EmitterPath(rows[0])
	}
	a.apply = func(fx *effect.Effect, degrees float64) (*effect.Effect, []decl.Path) {
		for _, row := range rows {
			fx = transform.ShiftHueOf(fx, row, degrees)
		}
		return fx, nil
	}
	return a
}

// BrightnessHelp says what [BrightnessOf] does.
const BrightnessHelp = "Darken or brighten what is selected. Each colour keeps its hue; at 50% it is half as bright."

// BrightnessOf darkens or brightens some rows.
func BrightnessOf(rows ...int) Adjustment {
	return Adjustment{
		Label: "Brightness", Help: BrightnessHelp, unchanged: 100, reveal: effect.EmitterPath(rows[0]).Key("tint"),
		format: widgets.NumberFormat{Unit: "%", Min: 0, Max: 1000, Step: 1, Whole: true, UsualMin: 0, UsualMax: 200},
		apply: func(fx *effect.Effect, percent float64) (*effect.Effect, []decl.Path) {
			return transform.Brighten(fx, rows, percent/100)
		},
	}
}

// Adjust opens a popover whose number changes the effect at once. All that is done in it is one
// undo step.
func (p *Panel) Adjust(a Adjustment) {
	const width, buttonWidth, pitch = 214, 58, style.RowHeight + style.Gap
	doc := p.ws.Document()
	var popover *widgets.Popover
	amount := widgets.NewNumberField(a.format, a.Help, func(value float64) { p.preview(a, value) }, nil)
	amount.SetValue(a.unchanged)
	amount.OnReset = func() {
		amount.SetValue(a.unchanged)
		doc.CancelGesture()
	}
	done := widgets.NewButton("Done", "Keep the change, as one undo step.", func() { popover.Close() })
	cancel := widgets.NewButton("Cancel", "Leave the effect as it was.", func() {
		widgets.CanvasOf(amount).Unfocus() // Or closing would commit what is being typed.
		doc.CancelGesture()
		popover.Close()
	})
	done.Style = widgets.Primary
	widgets.Name(amount, "adjust.amount")
	widgets.Name(done, "adjust.done")
	widgets.Name(cancel, "adjust.cancel")
	label := widgets.NewText(a.Label, style.Text)
	size := fyne.NewSize(width, 2*style.Margin+pitch+style.ControlHeight)
	content := widgets.Arranged(size, func(fyne.Size) {
		const left = width - style.Margin - 2*buttonWidth - style.Gap
		widgets.Place(label, style.Margin, style.Margin, left-style.Margin, style.ControlHeight)
		widgets.Place(amount, left, style.Margin, 2*buttonWidth+style.Gap, style.ControlHeight)
		widgets.Place(cancel, left, style.Margin+pitch, buttonWidth, style.ControlHeight)
		widgets.Place(done, left+buttonWidth+style.Gap, style.Margin+pitch, buttonWidth, style.ControlHeight)
	}, label, amount, cancel, done)
	// Over the list, so that it hides none of the effect.
	popover = widgets.ShowPopover(widgets.CanvasOf(p.add), content, widgets.PositionOf(p.scroll).AddXY(2*style.Gap, rowPitch), size)
	popover.OnClosed = doc.EndGesture
	popover.OnKey = func(key fyne.KeyName) {
		switch {
		case key == fyne.KeyReturn || key == fyne.KeyEnter:
			popover.Close()
		case len(key) == 1:
			// The key's character follows, and lands in the field. Until then the field can be dragged.
			amount.BeginTyping()
		}
	}
}

// preview starts from the effect as it was each time, so that no rounding builds up.
func (p *Panel) preview(a Adjustment, amount float64) {
	doc := p.ws.Document()
	edited, behind := a.apply(doc.Settled(), amount)
	if doc.ReplaceSettled(a.reveal, edited) && len(behind) > 0 {
		p.ws.Report(workspace.Notice, fmt.Sprintf("%s cannot follow exactly.", document.InWords(edited, behind[0])))
	}
}
