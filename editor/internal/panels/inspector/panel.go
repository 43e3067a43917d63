package inspector

import (
	"cmp"
	"fmt"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/settingsform"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// Panel is the inspector: a title and a search field above the form of the selection's settings.
type Panel struct {
	widget.BaseWidget
	w      *workspace.Workspace
	form   *settingsform.Selection
	search *widgets.TextField
	// showAll ends a search, and is visible only during one.
	showAll *widgets.Button
	// material switches to the material page, and is visible only with an emitter.
	material *widgets.Button
	index    *groupIndex
}

// New returns an inspector that follows the selection of w.
func New(w *workspace.Workspace, ask settingsform.FileAsker) *Panel {
	p := &Panel{w: w, form: settingsform.NewSelection(w, "inspector", ask)}
	p.ExtendBaseWidget(p)
	p.search = widgets.NewTextField("Find a setting", "Show only the settings that match, of the emitter and of the effect. Escape shows them all again.", nil)
	p.search.OnTyped = p.form.Search
	p.search.OnCancelled = p.form.EndSearch
	p.showAll = widgets.NewIconButton(theme.CancelIcon(), "Show every setting again.", p.form.EndSearch)
	p.showAll.Style = widgets.Quiet
	p.material = widgets.NewButton("Material", "Show only how the emitter looks: its shape, texture, layers and glow. Click again for all its settings.", p.form.ToggleMaterialPage)
	widgets.Name(p.material, "inspector.page.material")
	widgets.Name(p.search, "inspector.find")
	widgets.Name(p.showAll, "inspector.find.clear")
	p.index = newGroupIndex(p.form.JumpTo)
	p.form.OnUpdated = p.Refresh
	p.form.OnScrolled(func() { p.index.highlight(p.form.CurrentGroup()) })
	p.search.OnBegan = p.Refresh
	p.search.OnEnded = p.Refresh
	p.form.OnSearchEnded = func() { p.search.SetText("") }
	return p
}

// Find gives the keyboard to the search.
func (p *Panel) Find() { p.search.BeginTyping() }

// Settings lists those of the emitter and of the effect, for a search from outside the panel.
func (p *Panel) Settings() []settingsform.Findable { return p.form.Findables() }

// SetLinkActions gives the buttons of links and variants their work.
func (p *Panel) SetLinkActions(actions settingsform.LinkActions) { p.form.SetLinkActions(actions) }

// ToggleMaterial shows only how the selected emitter looks, or all its settings again.
func (p *Panel) ToggleMaterial() { p.form.ToggleMaterialPage() }

// ShowsMaterial reports whether only the emitter's look is shown.
func (p *Panel) ShowsMaterial() bool { return p.form.OnMaterialPage() }

// Drop gives an image or mesh, dropped at a place in the window, to the selected emitter. It reports false
// for any other kind of file.
func (p *Panel) Drop(path string, at fyne.Position) bool { return p.form.Drop(path, at) }

func (p *Panel) title() string {
	if p.w.HasSeveral() {
		return fmt.Sprintf("%d selected", len(p.w.SelectedRows()))
	}
	if selected := p.w.Selected(); selected != workspace.WholeEffect {
		return p.w.Effect().Emitters[selected].Name
	}
	return cmp.Or(p.w.Effect().Name, "Effect")
}

// searchLeft gives where the search field starts. While it is idle, it shrinks to an icon for a long title.
func (p *Panel) searchLeft(width, titleWidth float32) float32 {
	left := float32(int(width * 0.62))
	titleEnd := style.Margin + titleWidth + style.Gap
	if p.material.Visible() {
		titleEnd += p.material.MinSize().Width + style.Gap
	}
	if titleEnd <= left || p.search.Typing() || p.form.Searching() {
		return left
	}
	return width - settingsform.RightMargin - style.ControlHeight
}

// CreateRenderer implements fyne.Widget.
func (p *Panel) CreateRenderer() fyne.WidgetRenderer {
	title := widgets.NewText("", style.Text)
	title.TextStyle.Bold, title.TextSize = true, style.TextSize+1
	nothing := widgets.NewText("No setting matches.", style.TextDim)
	nothing.Alignment = fyne.TextAlignCenter
	lens := canvas.NewImageFromResource(theme.NewColoredResource(theme.SearchIcon(), theme.ColorNamePlaceHolder))
	return &widgets.Parts{
		List: []fyne.CanvasObject{title, p.material, p.search, lens, p.showAll, p.index.content, p.form.Content, nothing},
		Min:  func() fyne.Size { return fyne.NewSize(280, 4*style.BarHeight) },
		Arrange: func(size fyne.Size) {
			const top, side = (style.BarHeight - style.ControlHeight) / 2, style.ControlHeight
			widgets.SetVisible(p.material, p.w.Selected() != workspace.WholeEffect && p.w.Effect().Emitters[p.w.Selected()].IsEmitter())
			middle := p.searchLeft(size.Width, fyne.MeasureText(p.title(), title.TextSize, title.TextStyle).Width)
			titleEnd := middle - style.Gap
			if width := p.material.MinSize().Width; p.material.Visible() {
				widgets.Place(p.material, titleEnd-width, top, width, side)
				p.material.SetOn(p.form.OnMaterialPage())
				titleEnd -= width + style.Gap
			}
			widgets.Place(title, style.Margin, 0, titleEnd-style.Margin, style.BarHeight)
			widgets.SetText(title, p.title(), style.Text)
			right := size.Width - settingsform.RightMargin
			widgets.Place(p.showAll, right-side, top, side, side)
			widgets.SetVisible(p.showAll, p.form.Searching())
			if p.showAll.Visible() {
				right -= side + style.Gap
			}
			widgets.Place(p.search, middle, top, right-middle, side)
			widgets.Place(lens, middle+(side-style.IconSize)/2, (style.BarHeight-style.IconSize)/2, style.IconSize, style.IconSize)
			widgets.SetVisible(lens, right-middle == side)
			formTop := style.BarHeight + p.index.arrange(p.form.GroupNames(), style.BarHeight, size.Width)
			widgets.Place(p.form.Content, 0, formTop, size.Width, size.Height-formTop)
			p.index.highlight(p.form.CurrentGroup())
			widgets.Place(nothing, 0, formTop, size.Width, 2*style.RowHeight)
			widgets.SetVisible(nothing, p.form.Empty())
		},
	}
}
