package fynecompat

import (
	"os/exec"
	"strings"
	"testing"
)

const checkedVersion = "v2.7.1"

// assumptions lists what the editor relies on and Fyne does not promise. Where one stops being true,
// the code still compiles, and most of it silently does nothing.
const assumptions = `
canvascache.go  The canvas has WalkTrees, whose nodes have Obj. CanvasForObject renews an object's cache
                entry, which otherwise expires after a minute. If that bug is fixed, delete the file.
painting.go     Animations tick once before each frame. A rectangle's FillColor is read as it is
                painted, with the window's OpenGL context current.
blitter.go      A raster's Generator runs with that context current, and Fyne rebinds its own textures.
sleep.go        The event loop runs fyne.Do's functions between frames, on GLFW's thread, and
                tolerates one that blocks in glfw.WaitEventsTimeout.
window.go       The window has RunWithContext. Fyne sets GLFW's cursor and button callbacks once, in
                Show. It rounds a size up on the way to pixels and on the way back.
hints.go        GLFW hints that are set between NewWindow and Show reach the window. Fyne draws
                with no depth or stencil test.
heap.go         Fyne makes a new texture for each picture. If it reuses them, delete the file.
scale.go        The rules match Fyne's internal/driver/glfw/scale.go, and FYNE_SCALE is read in Show.
layout.go       The canvas has EnsureMinSize, which records the canvas of each object.
lifecycle.go    The lifecycle has SetOnStoppedHookExecuted. If Run no longer hangs, delete the file.

Outside this package:
internal/plainlocale  It is initialised before Fyne's lang package, which logs an error under C.UTF-8.
display.Connect       Fyne tolerates a GLFW that is already initialised.
crash.OnTerminate     Fyne starts its own signal handler before it calls OnStarted.
`

func TestFyneIsTheVersionThatWasChecked(t *testing.T) {
	listed, err := exec.Command("go", "list", "-m", "-f", "{{.Version}}{{with .Replace}} replaced by {{.}}{{end}}", "fyne.io/fyne/v2").Output()
	if err != nil {
		t.Fatal(err)
	}
	if version := strings.TrimSpace(string(listed)); version != checkedVersion {
		t.Fatalf("Fyne is %s, but this package was checked against %s. Check each of these in Fyne's source, "+
			"run `go test ./editor/...`, measure again as docs/performance.md says, and then change checkedVersion.\n%s",
			version, checkedVersion, assumptions)
	}
}
