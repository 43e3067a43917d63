package export

import (
	"math"
	"testing"
)

func TestTheFirstFrameShowsSomething(t *testing.T) {
	const square = "{name: a, texture: builtin:square, "
	for name, c := range map[string]struct {
		emitter string
		start   float64
	}{
		"a burst at 0":           {block + "}", 0},
		"a rate":                 {square + "rate: 60}", 0.1},
		"a delayed start":        {block + ", start: 0.45}", 0.5},
		"a fade-in":              {block + ", opacityOverLife: [0, 1]}", 0.1},
		"growth from nothing":    {block + ", sizeOverLife: [0, 1]}", 0.1},
		"a flash between frames": {square + "bursts: [{time: 0.25, count: 1}], lifetime: 0.04}", 0.25},
		"a multiplied delay":     {block + ", start: 0.45, blend: multiply}", 0.5},
	} {
		plan := planned(t, "duration: 1, emitters: ["+c.emitter+"]", "fps: 10, size: {width: 64}")
		if math.Abs(plan.Start-c.start) > 1e-9 || len(plan.Warnings) > 0 {
			t.Errorf("%s: starts at %g with warnings %q, want %g", name, plan.Start, plan.Warnings, c.start)
		}
	}
}

func TestAFlashShorterThanAFrameIsInTheFirst(t *testing.T) {
	plan := planned(t, "duration: 0.1, pixelsPerUnit: 20, emitters: ["+block+", lifetime: 0.05}, "+
		"{name: b, bursts: [{count: 1}], lifetime: 0.5, size: 0.1, texture: builtin:square}]", "fps: 12")
	if first, second := drawnPart(plan.Frame(0)).Dx(), drawnPart(plan.Frame(1)).Dx(); first != 20 || second != 2 {
		t.Errorf("frame 0 is drawn %d wide and frame 1 %d, want 20 and 2", first, second)
	}
}

func TestGivenTimesKeepABlankOpening(t *testing.T) {
	for _, settings := range []string{"to: 1", "from: 0.1", "seamless: false"} {
		plan := planned(t, "emitters: ["+block+", start: 0.45}]", "fps: 10, size: {width: 16}, "+settings)
		if part := drawnPart(plan.Frame(0)); !part.Empty() {
			t.Errorf("%s: frame 0 is drawn on %v", settings, part)
		}
	}
}
