package export

import (
	"fmt"
	"image"
	"image/color"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/draw/frames"
)

const (
	haze     = `{name: haze, bursts: [{count: 1}], size: 6, texture: builtin:square, material: {distortion: {strength: 0.1}}`
	oneFrame = "fps: 1, "
)

// edgeLight gives the most that a frame's outermost pixels hold.
func edgeLight(frame *image.RGBA) (most uint8) {
	for i, value := range frame.Pix {
		if !image.Pt(i%frame.Stride/4, i/frame.Stride).In(frame.Rect.Inset(1)) {
			most = max(most, value)
		}
	}
	return most
}

func TestAFittedFrameHoldsTheWholeGlowClosely(t *testing.T) {
	const bright = ", material: {intensity: 8}}]"
	for name, c := range map[string]struct {
		fx          string
		least, most float64 // the width shown
	}{
		"a bright block":            {"bloom: {radius: 1}, emitters: [" + block + bright, 3, 6},
		"a wide glow":               {"bloom: {radius: 6}, emitters: [" + block + bright, 6, 16},
		"a long beam":               {"bloom: {radius: 0.5}, emitters: [" + strings.Replace(block, "size: 1", "size: {x: 0.2, y: 12}", 1) + bright, 1, 3},
		"a tiny spark":              {"bloom: {radius: 1, strength: 3}, emitters: [" + strings.Replace(block, "size: 1", "size: 0.05", 1) + ", material: {intensity: 500}}]", 1.5, 5},
		"too dim to glow":           {"bloom: {radius: 5}, emitters: [" + block + "}]", 1, 1.1},
		"added, but not past white": {"bloom: {radius: 5}, emitters: [" + block + ", blend: additive}]", 1, 1.1},
	} {
		for _, size := range []string{"size: {height: 200}", "size: {height: 200}, supersample: 2"} {
			plan := planned(t, c.fx, oneFrame+size)
			if edge := edgeLight(plan.Frame(0)); edge > 1 || len(plan.Warnings) > 0 || plan.Shown.Width < c.least || plan.Shown.Width > c.most {
				t.Errorf("%s, %s: %g wide with %d at the edge, and warnings %q", name, size, plan.Shown.Width, edge, plan.Warnings)
			}
		}
	}
}

func TestARectangleThatCutsTheGlowIsWarnedOf(t *testing.T) {
	plan := planned(t, "bloom: {radius: 1}, emitters: ["+block+", material: {intensity: 8}}]", oneFrame+"rectangle: {width: 1.5, height: 9}")
	if !warns(plan, "(left, right)") {
		t.Errorf("the warnings are %q", plan.Warnings)
	}
}

func TestGlowIsLightThatCoversNothing(t *testing.T) {
	const fx = "bloom: {radius: 1}, emitters: [" + block + ", tint: '#ff0000', material: {intensity: 3}}]"
	const framing = oneFrame + "size: {width: 60}, rectangle: {width: 6, height: 6}, "
	frame := planned(t, fx, framing+"alpha: premultiplied").Frame(0)
	light := 0
	for i := 0; i < len(frame.Pix); i += 4 {
		if frame.Pix[i+3] == 0 {
			light += int(frame.Pix[i])
		}
	}
	// The block's hundred pixels spread 0.6 × (3 − 1) each, of which a third to two thirds leaves it.
	if share := float64(light) / (100 * 1.2 * 255); share < 0.3 || share > 0.67 || frame.RGBAAt(37, 30).R < 8 || frame.RGBAAt(37, 30).A != 0 {
		t.Errorf("%.2f of the glow lies outside the block, and beside it is %v", share, frame.RGBAAt(37, 30))
	}
	straight := planned(t, fx, framing+"format: apng")
	if got, want := straight.Stored(straight.Frame(0)).NRGBAAt(37, 30), (color.NRGBA{R: 255, A: frame.RGBAAt(37, 30).R}); got != want {
		t.Errorf("in straight alpha the glow is %v, want %v", got, want)
	}
	if got, want := planned(t, fx, framing+"format: gif").Frame(0).RGBAAt(37, 30), (color.RGBA{R: frame.RGBAAt(37, 30).R, A: 255}); got != want {
		t.Errorf("in a GIF the glow is %v, want %v", got, want)
	}
}

func TestLayersEqualTheEffectOverAnyBackground(t *testing.T) {
	const (
		dot     = "{bursts: [{count: 1}], size: 2, name: "
		smoke   = dot + "smoke, tint: '#304050', opacity: 0.7, position: {x: 0.3}}"
		tinge   = dot + "tinge, blend: multiply, tint: '#ff8040', position: {y: 0.3}}"
		shell   = dot + "shell, tint: '#102030', opacity: 0.6, render: {mode: mesh, mesh: 'builtin:sphere'}, material: {fresnel: {strength: [2, 3], power: 1}}}"
		burning = dot + "burning, tint: '#402010', opacity: 0.6, material: {erosion: {amount: 0.4, edgeWidth: 0.3, edgeIntensity: 4, edgeColor: '#ff8000'}}}"
		hot     = dot + "hot, opacity: 0.5, material: {intensity: 4, gradientMap: ['#000000', '#ff6020']}}"
		solid   = dot + "solid, blend: opaque, tint: '#80ff40', material: {intensity: 2}}"
	)
	for name, c := range map[string]struct{ bloom, emitters, blends string }{
		"a colour past white":  {"", hot, "add normal"},
		"a colour below white": {"", dot + "a, material: {intensity: 0.9, mask: {}}}", ""},
		"a rim":                {"", shell, "add normal"},
		"a lit edge":           {"", burning, "add normal"},
		"a rim, multiplied":    {"", shell + ", " + tinge, "add multiply add"},
		"an edge, multiplied":  {"", burning + ", " + tinge, "add multiply add"},
		"a solid":              {"", solid, ""},
		"a solid, multiplied":  {"bloom: {}, ", solid + ", " + tinge, "add multiply add"},
		"glow over smoke":      {"bloom: {}, ", hot + ", " + smoke, "add normal"},
		"glow of added light":  {"bloom: {threshold: 0.2}, ", dot + "a, blend: additive}", ""},
		"glow of screen":       {"bloom: {threshold: 0.2}, ", dot + "a, blend: screen, tint: '#80c040'}", "add multiply add"},
		"haze":                 {"bloom: {}, ", smoke + ", " + tinge + ", " + haze + "}, " + hot, "add multiply add"},
	} {
		fx, framing := c.bloom+"emitters: ["+c.emitters+"]", oneFrame+"size: {width: 48}, rectangle: {width: 6, height: 6}, "
		plan := planned(t, fx, framing)
		var blends []string
		for _, layer := range plan.Layers {
			blends = append(blends, string(layer.Blend))
		}
		if got := strings.Join(blends, " "); got != c.blends || len(plan.Warnings) > 0 {
			t.Errorf("%s: the layers are %q with warnings %q, want %q", name, got, plan.Warnings, c.blends)
		}
		for _, background := range []color.RGBA{{0, 0, 0, 255}, {135, 206, 235, 255}, {90, 20, 128, 255}, {255, 255, 255, 255}} {
			if off := offOver(t, plan, fx, framing, background); off > 4 {
				t.Errorf("%s: over %v it is off by %d", name, background, off)
			}
		}
	}
}

// offOver gives how far a plan's first sprite, drawn over a colour, is from the effect drawn there.
func offOver(t *testing.T, plan *frames.Plan, fx, settings string, background color.RGBA) (off uint8) {
	t.Helper()
	want := planned(t, fx, settings+fmt.Sprintf("background: '#%02x%02x%02x'", background.R, background.G, background.B)).Frame(0)
	got := &image.RGBA{Pix: slices.Repeat([]uint8{background.R, background.G, background.B, 255}, len(want.Pix)/4)}
	plan.Sprite(0).Draw(got)
	for i := range got.Pix {
		off = max(off, max(got.Pix[i], want.Pix[i])-min(got.Pix[i], want.Pix[i]))
	}
	return off
}

func TestSubtractIsExactOverBlackAndWhiteAndSaysSo(t *testing.T) {
	const dark, light = block + ", blend: subtract, tint: '#80c020'}", "{name: light, bursts: [{count: 1}], blend: additive, tint: '#808080'}"
	for _, emitters := range []string{dark, light + ", " + dark, dark + ", " + light + ", " + strings.Replace(dark, "block", "again", 1)} {
		fx, framing := "emitters: ["+emitters+"]", oneFrame+"size: {width: 16}, rectangle: {width: 2, height: 2}, "
		plan := planned(t, fx, framing)
		if len(plan.Warnings) != 1 || !warns(plan, "subtract") {
			t.Errorf("%s: the warnings are %q", emitters, plan.Warnings)
		}
		for _, level := range []uint8{0, 255} {
			if off := offOver(t, plan, fx, framing, color.RGBA{level, level, level, 255}); off > 2 {
				t.Errorf("%s: over %d it is off by %d", emitters, level, off)
			}
		}
	}
}

func TestAMultiplyThatBrightensIsWarnedOf(t *testing.T) {
	for settings, want := range map[string]bool{"background: '#808080'": false, "alpha: straight": true} {
		plan := planned(t, "emitters: ["+block+", blend: multiply, opacity: 0.5, material: {intensity: 2}}]", oneFrame+settings)
		if warns(plan, "past white") != want {
			t.Errorf("%s: the warnings are %q", settings, plan.Warnings)
		}
	}
}

func TestHazeTakesNoPartInFittingButWhatItShiftsDoes(t *testing.T) {
	const size = oneFrame + "size: {width: 100}"
	alone := planned(t, "emitters: ["+block+"}]", size)
	under := planned(t, "emitters: ["+haze+"}, "+block+"}]", size)
	if under.Shown.Width > alone.Shown.Width*1.02 || len(under.Warnings)+len(under.Layers) > 0 {
		t.Errorf("over haze it is %g wide and not %g, with warnings %q", under.Shown.Width, alone.Shown.Width, under.Warnings)
	}
	bent := planned(t, "emitters: ["+block+"}, "+strings.NewReplacer("size: 6", "size: 2", "0.1", "0.3").Replace(haze)+"}]", size)
	if bent.Shown.Width < alone.Shown.Width*1.05 || bent.Shown.Width > 2 || edgeLight(bent.Frame(0)) > 0 || len(bent.Warnings) > 0 {
		t.Errorf("under haze it is %g wide, with %d at the edge and warnings %q", bent.Shown.Width, edgeLight(bent.Frame(0)), bent.Warnings)
	}
	if plan := planned(t, "emitters: ["+haze+"}]", size); !warns(plan, "nothing is drawn") {
		t.Errorf("haze alone gives the warnings %q", plan.Warnings)
	}
}

func TestFramingOnlyCropsHaze(t *testing.T) {
	const fx = "camera: {height: 4}, emitters: [" + block + "}, " + haze + "}]"
	whole := planned(t, fx, oneFrame+"size: {width: 128}").Frame(0)
	cropped := planned(t, fx, oneFrame+"size: {width: 96}, rectangle: {width: 3, height: 3}").Frame(0)
	for i := range 96 * 96 {
		if a, b := cropped.RGBAAt(i%96, i/96).A, whole.RGBAAt(i%96+16, i/96+16).A; max(a, b)-min(a, b) > 8 {
			t.Fatalf("(%d, %d) has an alpha of %d, but %d in the whole picture", i%96, i/96, a, b)
		}
	}
}

func TestScrollingClosesALoop(t *testing.T) {
	const (
		lasting = "{name: a, bursts: [{count: 5}], lifetime: .inf, capacity: 5, texture: builtin:cloud, shape: {type: circle}, material: "
		ribbon  = "{name: a, rate: 30, lifetime: 1, velocity: {x: 3}, render: {mode: ribbon}, material: "
		dying   = "{name: a, rate: 3, lifetime: 1.3, velocity: {x: 1}, texture: builtin:cloud, render: {order: depth}, material: "
	)
	for name, c := range map[string]struct{ emitter, warning string }{
		"rounded":       {lasting + "{uv: {scroll: {x: 1.1}}}", "material.uv.scroll.x is 1 and not 1.1;"},
		"backwards":     {lasting + "{mask: {uv: {scroll: {y: -1.4}}}}", "material.mask.uv.scroll.y is -1.5 and not -1.4;"},
		"never stopped": {lasting + "{uv: {scroll: {x: 0.1}}}", "is 0.5 and not 0.1;"},
		"mirrored":      {lasting + "{uv: {wrap: mirror, scroll: {x: 1.4}}}", "is 1 and not 1.4;"},
		"a range":       {lasting + "{uv: {scroll: {x: [-2, 2]}}}", "goes in steps of 0.5;"},
		"a parameter":   {lasting + "{uv: {scroll: {x: {param: p}}}}", "goes in steps of 0.5;"},
		"whole already": {lasting + "{uv: {scroll: {x: 1.5}}}", ""},
		"a ribbon":      {ribbon + "{detail: {uv: {scroll: {x: 0.6}}}}", "material.detail.uv.scroll.x is 0.5 and not 0.6;"},
		"a lasting beam": {"{name: a, bursts: [{count: 1}], lifetime: .inf, size: 0.3, render: {mode: beam, jitter: 0.5, jitterRate: 3.3, jitterGlide: 1, forks: 2, scroll: 1.1}",
			"render.scroll is 1 and not 1.1;"},
		"beams that die":     {"{name: a, rate: 3, lifetime: 1.3, speed: 1, size: 0.3, render: {mode: beam, jitter: 0.5, jitterRate: 3.3, forks: 2, scroll: 1.1}", ""},
		"particles that die": {dying + "{uv: {scroll: {x: [0.2, 0.9]}}, intensity: [0.2, 1]}", ""},
	} {
		plan := planned(t, "loop: true, duration: 2, parameters: [{name: p, value: 0.7}], emitters: ["+c.emitter+"}]", "fps: 10, size: {height: 32}")
		if len(plan.Warnings) != min(len(c.warning), 1) || !warns(plan, c.warning) {
			t.Errorf("%s: the warnings are %q, want %q", name, plan.Warnings, c.warning)
		}
		first := plan.Frame(0)
		step, seam := change(first, plan.Frame(1)), change(first, plan.Frame(plan.Count))
		if step == 0 || seam > step/50 {
			t.Errorf("%s: a frame changes by %d, and a whole lap by %d", name, step, seam)
		}
	}
}

func TestNearestLeavesNoLayerFiltered(t *testing.T) {
	const fx = "emitters: [" + block + ", material: {mask: {texture: 'builtin:hexagons'}}"
	const framing = oneFrame + "size: {width: 16}, rectangle: {width: 2, height: 2}"
	if off := change(planned(t, fx+"}]", framing+", filter: nearest").Frame(0), planned(t, fx+", render: {filter: nearest}}]", framing).Frame(0)); off != 0 {
		t.Errorf("the export's filter differs from the emitter's by %d", off)
	}
}

func TestGlowAndHazeCountInTheSamplesOfAnExport(t *testing.T) {
	// 1200 frames of 16.8 million samples are 20 billion, and three passes make 60.
	_, err := planning(t, "bloom: {}, emitters: ["+block+"}, "+haze+"}]", "to: 40, size: {width: 4096, height: 4096}")
	if err == nil || !strings.Contains(err.Error(), "50 billion samples with their glow and distortion") {
		t.Errorf("got %v", err)
	}
}
