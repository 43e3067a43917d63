package fynecompat

import (
	"strings"

	"fyne.io/fyne/v2"
	"github.com/go-gl/gl/v3.3-core/gl"
)

var software bool

// DetectDriver finds out what paints a window. Call it on the UI thread, after Show.
func DetectDriver(window fyne.Window) {
	if w, ok := window.(interface{ RunWithContext(func()) }); ok {
		w.RunWithContext(func() {
			software = gl.Init() == nil && strings.Contains(gl.GoStr(gl.GetString(gl.RENDERER)), "llvmpipe")
		})
	}
}

// SoftwareDriver reports whether the examined window is painted by Mesa's llvmpipe, on the processor.
func SoftwareDriver() bool { return software }
