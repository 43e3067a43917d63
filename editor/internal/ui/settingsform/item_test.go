package settingsform

import (
	"testing"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestAnExportsFileFollowsItsFormat(t *testing.T) {
	for _, c := range [][3]string{{"out/fire.png", "gif", "out/fire.gif"}, {"fire.png", "frames", "fire"}, {"v1.2", "sheet", "v1.2.png"}, {"", "gif", ""}} {
		fx := &effect.Effect{Exports: []effect.Export{{Path: c[0], Format: effect.ExportFormat(c[1])}}}
		if got := withDependentEdits(fx, "exports[0].format").Exports[0].Path; got != c[2] {
			t.Errorf("%q as %s is %q, want %q", c[0], c[1], got, c[2])
		}
	}
}

func TestGoingFlatDropsOnlyACameraWithPerspective(t *testing.T) {
	for height, kept := range map[float64]bool{0: false, 4: true} {
		fx := &effect.Effect{Dimensions: 2, Camera: &effect.Camera{Height: height}}
		if got := withDependentEdits(fx, "dimensions").Camera != nil; got != kept {
			t.Errorf("a camera of height %g is kept: %v", height, got)
		}
	}
}
