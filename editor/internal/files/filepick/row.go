package filepick

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/theme"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// row shows one entry of the listing.
type row struct {
	widget.BaseWidget
	picker *picker
	entry  entry
}

func newRow(p *picker) *row {
	r := &row{picker: p}
	r.ExtendBaseWidget(r)
	return r
}

func (r *row) Tapped(e *fyne.PointEvent) {
	r.picker.clicked(r.entry, r.picker.clicks.Press(e.AbsolutePosition))
}

func (r *row) CreateRenderer() fyne.WidgetRenderer {
	plate := widgets.NewPlate(style.Selection)
	icon := &canvas.Image{}
	label := widgets.NewText("", style.Text)
	folderIcon := theme.NewColoredResource(theme.FolderIcon(), theme.ColorNamePlaceHolder)
	fileIcon := theme.NewColoredResource(theme.FileIcon(), theme.ColorNamePrimary)
	return &widgets.Parts{
		List: []fyne.CanvasObject{plate, icon, label},
		Min:  func() fyne.Size { return fyne.NewSize(0, style.ControlHeight) },
		Arrange: func(size fyne.Size) {
			plate.Resize(size)
			widgets.SetVisible(plate, r.entry.name == r.picker.name.Text)
			resource := fyne.Resource(fileIcon)
			if r.entry.isFolder {
				resource = folderIcon
			}
			widgets.Place(icon, 6, (size.Height-style.IconSize)/2, style.IconSize, style.IconSize)
			if icon.Resource != resource {
				icon.Resource = resource
				icon.Refresh()
			}
			widgets.Place(label, 28, 0, size.Width-32, size.Height)
			widgets.SetText(label, r.entry.name, style.Text)
		},
	}
}
