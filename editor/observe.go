package editor

import (
	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/platform/fynecompat"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/editor/internal/uitest/probe"
)

// observe tells the probe what the window shows. Call it off the UI thread.
func (w *window) observe() (state probe.State) {
	done := make(chan struct{})
	fynecompat.Do(func() {
		defer close(done)
		c := w.frame.Canvas()
		doc := w.ws.Document()
		inPixels := func(r widgets.Rect) (a probe.Area) {
			a.X, a.Y = c.PixelCoordinateForPosition(r.Position)
			a.Width, a.Height = c.PixelCoordinateForPosition(fyne.NewPos(r.Size.Components()))
			return a
		}
		curve, _ := w.ws.CurvePath()
		state = probe.State{
			Controls: map[string]probe.Area{}, Curve: string(curve),
			Title: doc.Title(), Text: string(doc.File().Bytes(doc.Effect())), Dirty: doc.Dirty(), Selected: w.ws.Selected(),
			Help: w.ws.Help(), Message: w.ws.Message().Text, Warnings: w.diagnostics.Summary(),
			Time: w.preview.Time(), Playing: w.preview.Playing(), Painted: w.preview.Painted(), FullResolution: w.preview.FullResolution(),
			Typing: c.Focused() != nil, Popovers: len(c.Overlays().List()), Busy: w.files.Busy() || w.exports.Busy(),
		}
		tabs, _ := w.files.Tabs()
		for _, tab := range tabs {
			if tab.Unsaved {
				tab.Title += " •"
			}
			state.Tabs = append(state.Tabs, tab.Title)
		}
		_, state.Folder = doc.Assets().Root()
		if picture := w.preview.Picture(); picture != nil {
			state.Top = [3]uint8(picture.Pix[picture.PixOffset(0, 0):])
			state.Bottom = [3]uint8(picture.Pix[picture.PixOffset(0, picture.Rect.Dy()-1):])
		}
		for name, rect := range widgets.NamedRects() {
			state.Controls[name] = inPixels(rect)
		}
		for i := range doc.Effect().Emitters {
			state.Particles += w.ws.Count(i)
			state.Shown = append(state.Shown, w.ws.IsShown(i))
		}
	})
	<-done
	return state
}
