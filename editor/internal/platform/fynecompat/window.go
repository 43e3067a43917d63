//go:build cgo

package fynecompat

import (
	"image"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// A Window is a Fyne window that is on show, with the GLFW window under it.
type Window struct {
	frame  fyne.Window
	native *glfw.Window
}

// WindowOf finds the GLFW window under frame. Call it after Show; it fails if that made none.
func WindowOf(frame fyne.Window) (w Window, ok bool) {
	w.frame = frame
	withContext(frame, func() { w.native = glfw.GetCurrentContext() })
	return w, w.native != nil
}

// withContext calls do with a window's OpenGL context current. Fyne's test driver has none, so there it does nothing.
func withContext(frame fyne.Window, do func()) {
	if w, ok := frame.(interface{ RunWithContext(func()) }); ok {
		w.RunWithContext(do)
	}
}

// Native returns the GLFW window.
func (w Window) Native() *glfw.Window { return w.native }

// ResizeWithin makes the window's content as large as it can be within a size in pixels.
func (w Window) ResizeWithin(pixels image.Point) {
	scale := w.frame.Canvas().Scale()
	// One less, since Fyne rounds up on the way to pixels and again on the way back.
	w.frame.Resize(fyne.NewSize(float32(int(float32(pixels.X)/scale)-1), float32(int(float32(pixels.Y)/scale)-1)))
}

// BeforePress calls prepare just before Fyne looks for what a mouse press hits, unless another
// button is down. prepare reports whether it changed what is under the pointer.
func (w Window) BeforePress(prepare func(at fyne.Position, primary bool) (changed bool)) {
	// GetCursorPos would give where the pointer is now, which may be after the press.
	x, y := w.native.GetCursorPos()
	var moved glfw.CursorPosCallback
	moved = w.native.SetCursorPosCallback(func(native *glfw.Window, toX, toY float64) {
		x, y = toX, toY
		moved(native, x, y)
	})
	var clicked glfw.MouseButtonCallback
	clicked = w.native.SetMouseButtonCallback(func(native *glfw.Window, button glfw.MouseButton, action glfw.Action, held glfw.ModifierKey) {
		if action == glfw.Press && !w.otherButtonDown(button) {
			scale := w.frame.Canvas().Scale()
			at := fyne.NewPos(float32(int(x))/scale, float32(int(y))/scale)
			if prepare(at, button == glfw.MouseButtonLeft) {
				moved(native, x, y) // A control learns from hovering which of its parts is pressed.
			}
		}
		clicked(native, button, action, held)
	})
}

func (w Window) otherButtonDown(button glfw.MouseButton) bool {
	for other := glfw.MouseButtonLeft; other <= glfw.MouseButtonMiddle; other++ {
		if other != button && w.native.GetMouseButton(other) == glfw.Press {
			return true
		}
	}
	return false
}
