package exportpanel

import (
	"cmp"
	"fmt"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

const (
	narrowest = 290
	// previewShare is how much of the panel's height plays the frames.
	previewShare = 0.36
)

// parts are the panel's own controls, from the top down.
type parts struct {
	title                 *canvas.Text
	chooser, adder, close *widgets.Button
	// starters stand in for all below them while the effect has no exports.
	starters     []*widgets.Button
	view         *previewView
	figures      *canvas.Text
	fit, toView  *widgets.Button
	footer       *canvas.Rectangle
	notes        *widget.Label
	progress     *canvas.Rectangle
	status       *canvas.Text
	browse       *widgets.Button
	exportButton *widgets.Button
	// described is the export that the figures and notes are about.
	described exportKey
}

func (p *Panel) build() {
	p.title = widgets.NewText("Export", style.Text)
	p.figures = widgets.NewText("", style.Text)
	p.status = widgets.NewText("", style.TextDim)
	p.title.TextStyle.Bold = true
	p.title.TextSize = style.TextSize + 1
	p.chooser = named("chooser", widgets.NewButton("", "Choose among the effect's exports, or duplicate or remove this one.", func() { widgets.ShowOptionsBelow(p.chooser, p.chooserMenu()) }))
	p.chooser.OpensMenu = true
	p.adder = named("add", widgets.NewIconButton(theme.ContentAddIcon(), "Add another export. Ctrl+E writes them all.", func() { widgets.ShowMenuBelow(p.adder, p.formatMenu()) }))
	p.close = named("close", widgets.NewIconButton(theme.CancelIcon(), "Close the export panel.", p.Toggle))
	p.view = newPreviewView(&p.preview)
	p.fit = named("automatic", widgets.NewButton("Fit", "Fit the frames to all that is drawn. To frame it by hand, drag the blue rectangle in the view.", p.fitAutomatically))
	p.toView = named("inview", widgets.NewButton("Show in view", InViewHelp, p.ToggleInView))
	p.footer = canvas.NewRectangle(style.Header)
	p.progress = canvas.NewRectangle(style.AccentFill)
	p.notes = named("notes", &widget.Label{Wrapping: fyne.TextWrapWord, SizeName: theme.SizeNameCaptionText})
	p.browse = named("browse", widgets.NewButton("Choose…", "Choose where this export is written.", func() { p.pickPath(func() {}) }))
	p.exportButton = named("ship", widgets.NewButton("", "", p.exportOrCancel))
	p.exportButton.Style = widgets.Primary

	objects := []fyne.CanvasObject{
		p.title, p.chooser, p.adder, p.close, p.view.content, p.figures, p.fit, p.toView, p.settings.Content, p.footer, p.notes, p.progress, p.status, p.browse, p.exportButton,
	}
	for i, item := range p.formatMenu() {
		button := named("start."+string(formats[i].key), widgets.NewButton(item.Label, item.Help, item.Action))
		p.starters, objects = append(p.starters, button), append(objects, button)
	}
	p.Content = widgets.Arranged(fyne.NewSize(narrowest, 0), p.arrange, objects...)
}

func (p *Panel) formatMenu() (items []widgets.MenuItem) {
	for _, f := range formats {
		items = append(items, widgets.MenuItem{Label: f.label, Help: f.help, Action: func() { p.add(f.starter(p.w.Effect())) }})
	}
	return items
}

func (p *Panel) chooserMenu() (items []widgets.MenuItem) {
	for i, x := range p.w.Effect().Exports {
		items = append(items, widgets.MenuItem{Label: x.Name, Help: "Show these settings.", Checked: i == p.chosen, Action: func() { p.choose(i) }})
	}
	return append(items, widgets.MenuItem{},
		widgets.MenuItem{Label: "Duplicate", Help: "Add a copy of these settings.", Action: func() {
			copied := p.export()
			copied.Path = "" // or it would write over the first
			p.add(copied)
		}},
		widgets.MenuItem{Label: "Remove", Help: "Remove these settings from the effect. Exported files stay.", Action: func() { p.w.Document().DeleteExport(p.chosen) }})
}

// inBar places a control in a bar that starts at top, up to right, and gives where the next may end.
func inBar(control fyne.CanvasObject, top, right, width float32) float32 {
	widgets.Place(control, right-width, top+(style.BarHeight-style.ControlHeight)/2, width, style.ControlHeight)
	return right - width - style.Gap
}

func (p *Panel) arrange(size fyne.Size) {
	const titleWidth = 56
	for _, object := range []fyne.CanvasObject{p.chooser, p.adder, p.settings.Content, p.browse} {
		widgets.SetVisible(object, p.chosen >= 0)
	}
	for _, object := range []fyne.CanvasObject{p.view.content, p.figures, p.fit, p.toView} {
		widgets.SetVisible(object, p.hasFrames())
	}
	widgets.Place(p.title, style.Margin, 0, titleWidth, style.BarHeight)
	right := inBar(p.close, 0, size.Width-style.Margin+style.Gap, style.ControlHeight)
	right = inBar(p.adder, 0, right, style.ControlHeight)
	inBar(p.chooser, 0, right, right-style.Margin-titleWidth)
	for i, button := range p.starters {
		widgets.SetVisible(button, p.chosen < 0)
		widgets.Place(button, style.Margin, style.BarHeight*float32(i+1)+style.Gap, size.Width-2*style.Margin, style.BarHeight-style.Gap)
	}
	if p.chosen >= 0 {
		p.chooser.SetText(p.export().Name)
	}

	top := style.BarHeight
	p.described = p.preview.shown.key
	if p.hasFrames() {
		height := float32(int(size.Height * previewShare))
		widgets.Place(p.view.content, 0, top, size.Width, height)
		p.view.show()
		top += height - 2*style.Gap
		right = inBar(p.fit, top, size.Width-style.Margin, p.fit.MinSize().Width)
		p.fit.SetOn(p.fits())
		inBar(p.figures, top, right, right-style.Margin)
		if p.preview.upToDate() {
			widgets.SetText(p.figures, p.preview.shown.figures(), style.Text)
		} else {
			widgets.SetText(p.figures, cmp.Or(p.preview.shown.figures(), "Drawing…"), style.TextOff)
		}
		top += style.BarHeight - style.Gap
		inBar(p.toView, top, size.Width-style.Margin, size.Width-2*style.Margin)
		p.toView.SetOn(p.inView.on)
		top += style.BarHeight
	}
	widgets.Place(p.settings.Content, 0, top, size.Width, p.arrangeFooter(size)-top)
}

// arrangeFooter places the warnings and the Export button, and gives where they start.
func (p *Panel) arrangeFooter(size fyne.Size) (top float32) {
	p.arrangeExportBar(size)
	top = size.Height - style.BarHeight
	text, importance := p.notesText()
	widgets.SetVisible(p.notes, text != "")
	if text != "" {
		if text != p.notes.Text || importance != p.notes.Importance {
			p.notes.Importance = importance
			p.notes.SetText(text)
		}
		inset := style.Margin - theme.InnerPadding()
		p.notes.Resize(fyne.NewSize(size.Width-2*inset, p.notes.Size().Height))
		height := p.notes.MinSize().Height
		top -= height
		widgets.Place(p.notes, inset, top, size.Width-2*inset, height)
	}
	widgets.SetVisible(p.footer, p.exportButton.Visible())
	widgets.Place(p.footer, 0, top, size.Width, size.Height-top)
	return top
}

func (p *Panel) arrangeExportBar(size fyne.Size) {
	const buttonWidth = 64
	top, status := size.Height-style.BarHeight, ""
	widgets.SetVisible(p.exportButton, p.chosen >= 0 || p.Busy())
	right := inBar(p.exportButton, top, size.Width-style.Margin, buttonWidth)
	right = inBar(p.browse, top, right, p.browse.MinSize().Width)
	inBar(p.status, top, right, right-style.Margin)
	widgets.SetVisible(p.progress, p.Busy())
	if p.Busy() {
		p.exportButton.SetText("Cancel")
		p.exportButton.SetHelp("Stop exporting. Earlier files stay as they were.")
		widgets.Place(p.progress, 0, top, size.Width*float32(p.task.percent)/100, style.BarHeight)
		status = p.task.String()
	} else if p.chosen >= 0 {
		p.exportButton.SetText("Export")
		p.exportButton.SetHelp("Write this export. Ctrl+E writes all of the effect's.")
		status = p.destinationName()
	}
	widgets.SetText(p.status, status, style.TextDim)
}

func (p *Panel) notesText() (string, widget.Importance) {
	switch shown := p.preview.shown; {
	case shown.err != nil:
		return sentence(shown.err.Error()), widget.DangerImportance
	case shown.plan == nil:
		return "", widget.WarningImportance
	default:
		var lines []string
		for _, warning := range shown.plan.Warnings {
			lines = append(lines, sentence(warning))
		}
		return strings.Join(lines, "\n"), widget.WarningImportance
	}
}

func sentence(text string) string {
	first := min(len(text), 1)
	return strings.ToUpper(text[:first]) + strings.TrimSuffix(text[first:], ".") + "."
}

func (s rendered) figures() string {
	if s.plan == nil {
		return ""
	}
	noun := "frames"
	if s.plan.Count == 1 {
		noun = "frame"
	}
	if s.plan.Settings.Frames > 0 { // The rate then follows from the count, and no setting shows it.
		return fmt.Sprintf("%d %s at %.3g fps · %d × %d px", s.plan.Count, noun, s.plan.FPS, s.plan.Size.X, s.plan.Size.Y)
	}
	return fmt.Sprintf("%d %s · %d × %d px · %.3g s", s.plan.Count, noun, s.plan.Size.X, s.plan.Size.Y, float64(s.plan.Count)/s.plan.FPS)
}
