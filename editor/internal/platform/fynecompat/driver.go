//go:build cgo

package fynecompat

import (
	"strings"

	"fyne.io/fyne/v2"
	"github.com/go-gl/gl/v3.3-core/gl"
)

var software bool

// DetectDriver finds out which OpenGL driver paints a window. Call it on the UI thread, after Show.
func DetectDriver(window fyne.Window) {
	withContext(window, func() {
		software = gl.Init() == nil && strings.Contains(gl.GoStr(gl.GetString(gl.RENDERER)), "llvmpipe")
	})
}

// SoftwareDriver reports whether DetectDriver found Mesa's llvmpipe, which draws on the CPU.
func SoftwareDriver() bool { return software }
