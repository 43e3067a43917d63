package export

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"math"
	"runtime"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/draw/frames"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

const (
	// block is a white square of one unit that stays for a second.
	block = `{name: block, bursts: [{time: 0, count: 1}], size: 1, texture: builtin:square`
	flame = `{name: flame, rate: 60, lifetime: 1.5, speed: [0.5, 1.5], shape: {type: cone, angle: 25}, size: [0.2, 0.4], opacityOverLife: [0, 1, 0]`
)

// planning plans the export of a 2D effect; both are given as the insides of maps.
func planning(t *testing.T, fx, settings string) (*frames.Plan, error) {
	t.Helper()
	file, err := effect.Parse("a.fx.yaml", fmt.Appendf(nil, "{version: 1, dimensions: 2, %s, exports: [{name: a, %s}]}", fx, settings))
	if err != nil {
		t.Fatal(err)
	}
	program, problems := playback.Compile(file.Effect, assets.Disk("."))
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return frames.NewPlan(t.Context(), program, file.Effect.Exports[0])
}

func planned(t *testing.T, fx, settings string) *frames.Plan {
	t.Helper()
	plan, err := planning(t, fx, settings)
	if err != nil {
		t.Fatal(err)
	}
	return plan
}

func warns(plan *frames.Plan, words string) bool {
	return strings.Contains(strings.Join(plan.Warnings, "\n"), words)
}

func drawnPart(frames ...*image.RGBA) (part image.Rectangle) {
	for _, frame := range frames {
		for i, value := range frame.Pix {
			if x, y := i%frame.Stride/4, i/frame.Stride; value != 0 {
				part = part.Union(image.Rect(x, y, x+1, y+1))
			}
		}
	}
	return part
}

func framesOf(plan *frames.Plan) (all []*image.RGBA) {
	for k := range plan.Count {
		all = append(all, plan.Frame(k))
	}
	return all
}

func TestFramesFallBeforeTheEnd(t *testing.T) {
	for name, c := range map[string]struct {
		fx, settings string
		want         int
	}{
		"one loop":           {"loop: true, duration: 2, emitters: [" + block + "}]", "fps: 16", 32},
		"until finished":     {"emitters: [" + block + ", lifetime: 0.45}]", "fps: 10, seamless: false", 5},
		"to is left out":     {"emitters: [" + block + "}]", "fps: 10, from: 0.1, to: 0.4", 3},
		"part of a frame":    {"emitters: [" + block + "}]", "fps: 24, to: 0.1", 3},
		"never finished":     {"duration: 2, emitters: [" + block + ", lifetime: .inf}]", "fps: 5, seamless: false", 10},
		"a hold, then outro": {"duration: 1, hold: {start: 0.2, end: 0.5}, emitters: [{name: a, rate: 60, lifetime: 0.45}]", "fps: 10, seamless: false", 15},
	} {
		if got := planned(t, c.fx, c.settings).Count; got != c.want {
			t.Errorf("%s: %d frames, want %d", name, got, c.want)
		}
	}
}

func TestImpossibleExportsAreRefused(t *testing.T) {
	for settings, want := range map[string]string{
		"from: 2, to: 1": "must be later", "from: 3": "has finished", "to: 1e6": "more than 100000 frames",
		"size: {width: 8192, height: 8192}, supersample: 2": "supersampled",
	} {
		if _, err := planning(t, "emitters: ["+block+"}]", settings); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", settings, err, want)
		}
	}
}

func TestARectangleShowsEachMomentInItsPlace(t *testing.T) {
	// The block is at x = 6·t. A unit is 10 pixels.
	plan := planned(t, "emitters: ["+block+", velocity: {x: 6}}]",
		"fps: 4, from: 0.1, to: 0.6, size: {width: 60}, rectangle: {x: 2, y: 0.5, width: 6, height: 3}, pivot: {y: -0.5}")
	if plan.Size != image.Pt(60, 30) || plan.Pivot != (frames.Pivot{X: 10, Y: 25}) || len(plan.Warnings) > 0 {
		t.Errorf("size %v, pivot %v, warnings %q", plan.Size, plan.Pivot, plan.Warnings)
	}
	for _, k := range []int{0, 1, 0} {
		if got, want := drawnPart(plan.Frame(k)), image.Rect(11+15*k, 15, 21+15*k, 25); got != want {
			t.Errorf("frame %d has the block at %v, want %v", k, got, want)
		}
	}
}

func TestFittingIsTightAndCutsNothing(t *testing.T) {
	for name, emitter := range map[string]string{
		"a flame": flame + "}", "far from the origin": block + ", position: {x: 300}, velocity: {y: 3}}",
		"trails": flame + ", render: {mode: trail}}",
	} {
		plan := planned(t, "duration: 1, camera: {height: 0.5}, emitters: ["+emitter+"]", "fit: true, fps: 10, size: {height: 100}")
		part, whole := drawnPart(framesOf(plan)...), image.Rectangle{Max: plan.Size}
		if !part.In(whole.Inset(1)) || !whole.Inset(5).In(part) || warns(plan, "edge") {
			t.Errorf("%s: drawn on %v of %v, with warnings %q", name, part, whole, plan.Warnings)
		}
		if plan.Pivot.X != math.Round(plan.Pivot.X) || plan.Pivot.Y != math.Round(plan.Pivot.Y) {
			t.Errorf("%s: the pivot %v is within a pixel", name, plan.Pivot)
		}
	}
}

func TestThinShapesAreFittedToTheirPixels(t *testing.T) {
	const once = "bursts: [{count: 1}], texture: builtin:square, "
	// A unit is a pixel, and fitting adds three and rounds up to an even number.
	for name, c := range map[string]struct {
		emitter string
		want    image.Point
	}{
		"a beam of sparks":  {"rate: 200, shape: {type: line, length: 800}, lifetime: 0.5, size: 2", image.Pt(804, 6)},
		"one long quad":     {once + "size: {x: 800, y: 2}", image.Pt(804, 6)},
		"one upright quad":  {once + "size: {x: 800, y: 2}, rotation: 90", image.Pt(6, 804)},
		"a long thin mesh":  {once + "size: {x: 2, y: 800}, render: {mode: mesh, mesh: builtin:cube}", image.Pt(6, 804)},
		"a speck in flight": {once + "size: 2, velocity: {x: 1000}, lifetime: 0.85", image.Pt(804, 6)},
	} {
		plan := planned(t, "pixelsPerUnit: 1, duration: 1, loop: true, emitters: [{name: a, "+c.emitter+"}]", "fps: 5")
		off := plan.Size.Sub(c.want)
		if max(off.X, -off.X, off.Y, -off.Y) > 0.02*800 || min(plan.Size.X, plan.Size.Y) != 6 || len(plan.Warnings) > 0 {
			t.Errorf("%s: frames of %v with warnings %q, want about %v", name, plan.Size, plan.Warnings, c.want)
		}
		if part := drawnPart(framesOf(plan)...); part.Empty() || !part.In(image.Rectangle{Max: plan.Size}.Inset(1)) {
			t.Errorf("%s: drawn on %v of %v", name, part, plan.Size)
		}
	}
}

func TestWhatOnlyTheFullSizeShowsCountsAsDrawn(t *testing.T) {
	plan := planned(t, "emitters: [{name: a, bursts: [{count: 1}], size: 1, position: {x: 0.5, y: 0.5}, texture: builtin:square}]",
		"fps: 2, size: {width: 1024}, rectangle: {width: 1024, height: 1024}")
	if got := drawnPart(plan.Frame(0)); got.Size() != image.Pt(1, 1) || len(plan.Warnings) > 0 {
		t.Errorf("drawn on %v, with warnings %q", got, plan.Warnings)
	}
}

func TestWithNoSizeAUnitHasTheEffectsPixels(t *testing.T) {
	plan := planned(t, "pixelsPerUnit: 40, emitters: ["+block+"}]", "fps: 2")
	if got := drawnPart(plan.Frame(1)).Size(); got != image.Pt(40, 40) {
		t.Errorf("the block takes %v", got)
	}
}

func TestWarningsNameWhatIsWrong(t *testing.T) {
	for _, c := range []struct{ fx, settings, want string }{
		{"emitters: [" + block + "}]", "rectangle: {x: 0.8}", "edge of the frame (left)"},
		{"camera: {height: 0.9}, emitters: [" + block + "}]", "size: {width: 40, height: 20}", "(top, bottom)"},
		{"emitters: [{name: idle}]", "fps: 2", "nothing is drawn"},
		{"emitters: [" + block + ", blend: multiply}]", "fps: 2, format: apng", "multiply"},
		{"loop: true, duration: 1, emitters: [" + block + ", lifetime: .inf, velocity: {x: 1}}]", "fps: 4, seamless: true", "cross-faded"},
		{"loop: true, duration: 1, emitters: [{name: a, rate: 0.001}]", "fps: 4", "no birth"},
	} {
		if plan := planned(t, c.fx, c.settings); !warns(plan, c.want) {
			t.Errorf("warnings %q lack %q", plan.Warnings, c.want)
		}
	}
}

func TestSupersamplingSoftensAnEdgeAndHardPixelsDoNot(t *testing.T) {
	// The block's left edge halves the pixels of column 2.
	for settings, want := range map[string]uint8{"supersample: 4": 128, "supersample: 4, filter: nearest, background: '#0000'": 0} {
		frame := planned(t, "emitters: ["+block+", position: {x: 0.01}}]", "from: 0.5, size: {width: 10}, rectangle: {width: 2, height: 2}, "+settings).Frame(0)
		if got := frame.RGBAAt(2, 5); got != (color.RGBA{want, want, want, want}) {
			t.Errorf("%s: the edge is %v, want %d", settings, got, want)
		}
	}
}

func TestFilesAreTheSameOnAnyNumberOfCores(t *testing.T) {
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(0))
	var first []byte
	for _, cores := range []int{1, 3, 8} {
		runtime.GOMAXPROCS(cores)
		plan := planned(t, "loop: true, duration: 1, emitters: ["+flame+"}]", "format: apng, fps: 7, seamless: true, size: {height: 48}")
		got := contentsOf(t, written(t, plan, "a.apng")[0])
		if first == nil {
			first = got
		} else if !bytes.Equal(got, first) {
			t.Errorf("%d cores give other bytes than one", cores)
		}
	}
}

func TestABeamThinnerThanAPixelIsStillDrawn(t *testing.T) {
	const beam = "duration: 1, loop: true, pixelsPerUnit: 1, emitters: [{name: a, rate: 200, shape: {type: line, length: 800}, lifetime: 0.5, size: 2}]"
	for _, size := range []string{"{width: 400}", "{width: 256}", "{width: 128, height: 128}"} {
		plan := planned(t, beam, "fps: 4, size: "+size)
		if drawnPart(framesOf(plan)...).Dx() < plan.Size.X/2 || len(plan.Warnings) > 0 {
			t.Errorf("%s: drawn in %v, with the warnings %q", size, drawnPart(framesOf(plan)...), plan.Warnings)
		}
	}
}
