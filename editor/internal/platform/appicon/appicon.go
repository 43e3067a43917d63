package appicon

import (
	_ "embed"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/platform/fynecompat"
)

//go:embed icon.svg
var icon []byte

// class is the desktop entry's StartupWMClass. Without one, GLFW takes the title, which names the open file.
const class = "fxeditor"

// Apply sets a window's icon and class. Call it between NewWindow and Show.
func Apply(window fyne.Window) {
	window.SetIcon(fyne.NewStaticResource("icon.svg", icon))
	fynecompat.SetWindowClass(class)
}
