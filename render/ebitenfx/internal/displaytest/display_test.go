//go:build cgo

// Package displaytest runs the tests of ebitenfx. Ebitengine opens the display as it is imported, too
// early for a TestMain to start one, so those tests have a build tag and a process of their own.
package displaytest

import (
	"io/fs"
	"os"
	"os/exec"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/testing/xvfb"
	// These are imported so that a change to them outdates a cached result.
	_ "github.com/fxeditor/fxeditor/internal/draw/material/materialtest"
	_ "github.com/fxeditor/fxeditor/player"
	_ "github.com/fxeditor/fxeditor/presets"
	_ "github.com/fxeditor/fxeditor/render/raster"
)

func TestMain(m *testing.M) { os.Exit(xvfb.Run(m.Run)) }

func TestEbitenfxOnADisplay(t *testing.T) {
	// Listing the sources does the same for them.
	for _, folder := range []string{".", "shaders"} {
		if _, err := fs.ReadDir(os.DirFS("../.."), folder); err != nil {
			t.Fatal(err)
		}
	}
	out, err := exec.Command("go", "test", "-tags", "display", "-count", "1", "-v", "../..").CombinedOutput()
	t.Logf("%s", out)
	if err != nil || !strings.Contains(string(out), "--- PASS") {
		t.Fatalf("the tests failed, or none ran: %v", err)
	}
}
