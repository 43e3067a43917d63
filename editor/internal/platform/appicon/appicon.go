// Package appicon tells the desktop whose window this is: its icon, which the packages carry too, and its class.
package appicon

import (
	_ "embed"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"
)

//go:embed icon.svg
var icon []byte

// class is the desktop entry's StartupWMClass. Without one, GLFW takes the title, which names the open file.
const class = "fxeditor"

// Apply marks a window. Call it between NewWindow and Show.
func Apply(window fyne.Window) {
	window.SetIcon(fyne.NewStaticResource("icon.svg", icon))
	glfw.WindowHintString(glfw.X11ClassName, class)
	glfw.WindowHintString(glfw.X11InstanceName, class)
}
