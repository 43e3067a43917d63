package livepreview

import "github.com/go-gl/glfw/v3.3/glfw"

// ForgoDepthBuffer makes the next window one with no depth or stencil buffer. Fyne uses
// neither, yet clears them for each painting. Call it between NewWindow and Show.
func ForgoDepthBuffer() {
	glfw.WindowHint(glfw.DepthBits, 0)
	glfw.WindowHint(glfw.StencilBits, 0)
}
