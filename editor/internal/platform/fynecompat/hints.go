//go:build cgo

package fynecompat

import "github.com/go-gl/glfw/v3.3/glfw"

// Fyne creates the GLFW window in Show, and keeps the hints that were set after NewWindow.

// SetWindowClass sets the X11 class of the next window. Call it between NewWindow and Show.
func SetWindowClass(class string) {
	glfw.WindowHintString(glfw.X11ClassName, class)
	glfw.WindowHintString(glfw.X11InstanceName, class)
}

// DisableDepthBuffer makes the next window one with no depth or stencil buffer. Fyne uses
// neither, yet clears them for each painting. Call it between NewWindow and Show.
func DisableDepthBuffer() {
	glfw.WindowHint(glfw.DepthBits, 0)
	glfw.WindowHint(glfw.StencilBits, 0)
}
