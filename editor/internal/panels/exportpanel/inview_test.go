package exportpanel

import (
	"image"
	"image/color"
	"image/draw"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestTheViewGetsTheFrameAtThePlayheadAndFollowsEdits(t *testing.T) {
	r := newFixture(t, "frames: 4, from: 0.1, to: 0.5, alphaThreshold: 0.3")
	var shown *workspace.ExportFrame
	r.ConnectView(func(frame *workspace.ExportFrame) { shown = frame })
	r.ToggleInView()
	r.Toggle() // Closing the panel leaves it on.
	for _, c := range []struct {
		time float64
		want string
	}{{0.35, "frame 3 of 4"}, {0.05, "no frame"}, {0.1, "frame 1 of 4"}, {0.6, "no frame"}, {0.49, "frame 4 of 4"}} {
		r.SetPlayhead(c.time)
		r.settle()
		if shown == nil || !strings.Contains(shown.Caption, c.want) || (shown.Draw == nil) != (c.want == "no frame") {
			t.Fatalf("at %g s the view has %+v, want %s", c.time, shown, c.want)
		}
	}

	check(t, os.WriteFile(filepath.Join(r.folder, "green.hex"), []byte("00ff00"), 0o600))
	r.w.Document().Set("exports[0].palette", effect.PaletteFile("green.hex"))
	r.settle()
	picture := image.NewRGBA(image.Rect(0, 0, 50, 50))
	draw.Draw(picture, picture.Rect, image.Black, image.Point{}, draw.Src)
	shown.Draw(picture, image.Rect(-7, -7, 57, 57))
	colours := map[color.RGBA]bool{}
	for i := range 50 * 50 {
		colours[picture.RGBAAt(i%50, i/50)] = true
	}
	if len(colours) != 2 || !colours[color.RGBA{G: 255, A: 255}] {
		t.Errorf("the view shows %v, want green on black", colours)
	}

	r.w.Document().DeleteExport(0)
	r.settle()
	if shown != nil || r.InView() {
		t.Error("the view shows an export that is gone")
	}
}

func TestThePanelGivesTheRateThatFollowsFromACountOfFrames(t *testing.T) {
	r := newFixture(t, "frames: 4, from: 0.1, to: 0.5")
	r.ToggleInView()
	r.settle()
	if got := r.preview.shown.figures(); !strings.HasPrefix(got, "4 frames at 10 fps") {
		t.Errorf("the panel says %q", got)
	}
}
