package viewport

import (
	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/widget"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// A notice says, in the middle of the panel, why there is no picture.
type notice struct {
	content *fyne.Container
	label   *widget.Label
}

func newNotice() *notice {
	n := &notice{label: &widget.Label{Alignment: fyne.TextAlignCenter, Wrapping: fyne.TextWrapWord}}
	n.content = widgets.Arranged(fyne.Size{}, func(size fyne.Size) {
		const height = 5 * style.RowHeight
		widgets.Place(n.label, 4*style.Margin, (size.Height-height)/2, size.Width-8*style.Margin, height)
	}, n.label)
	n.content.Hide()
	widgets.Name(n.content, "viewport.notice")
	return n
}

func (n *notice) show(failure error) {
	if failure != nil {
		n.label.SetText("The effect is not drawn: " + failure.Error() + ".\nYou can still edit and save it.")
	}
	widgets.SetVisible(n.content, failure != nil)
}
