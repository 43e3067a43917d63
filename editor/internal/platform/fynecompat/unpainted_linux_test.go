//go:build cgo

package fynecompat_test

import (
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// This covers LayOut through widgets. It needs the real app: Fyne's test driver knows every
// object's canvas, painted or not.
func TestAPopoverOpensBelowAControlThatIsNotYetPainted(t *testing.T) {
	fyne.DoAndWait(func() {
		window, page := fyne.CurrentApp().Driver().AllWindows()[0], container.NewWithoutLayout()
		window.SetPadded(false)
		window.SetContent(page)
		window.Resize(fyne.NewSize(400, 300))
		control, content := &canvas.Rectangle{}, &canvas.Rectangle{}
		widgets.Place(control, 120, 80, 60, 20)
		page.Add(control)
		defer widgets.ShowPopoverBelow(control, content, fyne.NewSize(100, 50)).Close()
		if got, want := content.Position(), fyne.NewPos(120, 102); got != want {
			t.Errorf("it opened at %v, want %v", got, want)
		}
	})
}
