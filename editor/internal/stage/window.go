package stage

import (
	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// Screens gives the most that the monitors could span, side by side or stacked. Call it after NewWindow.
func Screens() (span fyne.Size) {
	for _, monitor := range glfw.GetMonitors() {
		if mode := monitor.GetVideoMode(); mode != nil {
			span = span.AddWidthHeight(float32(mode.Width), float32(mode.Height))
		}
	}
	return span
}

// ForgoDepthBuffer makes the next window one with no depth or stencil buffer. Fyne uses
// neither, yet clears them for each painting. Call it between NewWindow and Show.
func ForgoDepthBuffer() {
	glfw.WindowHint(glfw.DepthBits, 0)
	glfw.WindowHint(glfw.StencilBits, 0)
}
