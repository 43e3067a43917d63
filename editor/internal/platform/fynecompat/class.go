//go:build cgo

package fynecompat

import "github.com/go-gl/glfw/v3.3/glfw"

// SetWindowClass sets the X11 class of the next window. Call it between NewWindow and Show:
// Fyne creates the GLFW window in Show, with the hints that are set by then.
func SetWindowClass(class string) {
	glfw.WindowHintString(glfw.X11ClassName, class)
	glfw.WindowHintString(glfw.X11InstanceName, class)
}
