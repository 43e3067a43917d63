package viewport

import (
	"image"
	"image/color"
	"image/draw"
	"testing"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/render"
)

func TestTheEyedropperReadsTheScreenshotAtAnyScale(t *testing.T) {
	red, blue := color.NRGBA{R: 200, A: 255}, color.NRGBA{G: 10, B: 90, A: 255}
	screenshot := image.NewNRGBA(image.Rect(0, 0, 8, 4))
	draw.Draw(screenshot, screenshot.Rect, image.NewUniform(red), image.Point{}, draw.Src)
	screenshot.SetNRGBA(7, 3, blue)
	for _, scale := range []int{1, 2} {
		p := newTestInput(t).panel
		p.Resize(fyne.NewSize(800, 400))
		p.Camera.resize(image.Pt(800*scale, 400*scale))
		p.backdrop.setBackground(background{color: style.Well, screenshot: render.NewTexture(screenshot)})
		for at, want := range map[fyne.Position]color.NRGBA{{X: 690, Y: 350}: red, {X: 710, Y: 310}: blue, {X: 810, Y: 5}: {}} {
			if got, inView := p.ColorAt(at, true); got != want || inView != (want.A != 0) {
				t.Errorf("at %v and scale %d: got %v, want %v", at, scale, got, want)
			}
		}
	}
}
