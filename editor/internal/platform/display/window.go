package display

import (
	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// A Window is a Fyne window that is on show, with the GLFW window under it.
type Window struct {
	frame  fyne.Window
	native *glfw.Window
}

// Of finds the GLFW window under frame. Call it after Show; it fails if that made none.
func Of(frame fyne.Window) (w Window, ok bool) {
	w.frame = frame
	if withContext, ok := frame.(interface{ RunWithContext(func()) }); ok {
		withContext.RunWithContext(func() { w.native = glfw.GetCurrentContext() })
	}
	return w, w.native != nil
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
