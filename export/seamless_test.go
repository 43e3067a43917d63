package export

import (
	"image"
	"image/color"
	"math"
	"slices"
	"testing"
)

func change(a, b *image.RGBA) (sum int) {
	for i := range a.Pix {
		sum += int(max(a.Pix[i], b.Pix[i]) - min(a.Pix[i], b.Pix[i]))
	}
	return sum
}

func TestASeamlessLoopHasNoSeam(t *testing.T) {
	const looping = "loop: true, duration: 1, emitters: ["
	for name, c := range map[string]struct{ fx, settings string }{
		"random fire":       {looping + flame + ", blend: additive}]", ""},
		"trails":            {looping + flame + ", render: {mode: trail, withQuad: true}}]", ""},
		"sub-emitters":      {looping + flame + ", subEmitters: [{emitter: ash}]}, {name: ash, lifetime: 1.2, speed: 0.5, size: 0.2, opacityOverLife: [0, 1, 0]}]", ""},
		"a ribbon for each": {looping + flame + ", subEmitters: [{emitter: tail, event: life}]}, {name: tail, rate: 30, lifetime: 0.4, size: 0.1, opacityOverLife: [1, 0], render: {mode: ribbon}}]", ""},
		"followers": {looping + flame + ", angularVelocity: 200, subEmitters: [{emitter: moon, event: life, follow: true, inheritRotation: true, dieWithParent: true}]}, " +
			"{name: moon, bursts: [{count: 1}], lifetime: .inf, position: {x: 0.4}, size: 0.1}]", ""},
		"a group": {looping + "{name: g, position: {x: 0.3}, scale: 0.8, timeScale: 2, emitters: [" + flame + "}]}]", ""},
		"a group for each": {looping + flame + ", subEmitters: [{emitter: g}]}, {name: g, duration: 0.3, emitters: [" +
			"{name: ash, bursts: [{time: 0.1}], lifetime: 0.8, speed: 0.5, size: 0.2, opacityOverLife: [0, 1, 0]}]}]", ""},
		"a lasting glow":    {looping + flame + "}, " + block + ", lifetime: .inf, opacity: 0.2}]", ""},
		"a later start":     {looping + flame + "}]", "from: 0.4"},
		"part of a loop":    {"loop: true, duration: 4, prewarm: 2, emitters: [" + flame + "}]", "from: 1, to: 2"},
		"an effect of once": {"duration: 1, emitters: [" + flame + "}, " + block + ", lifetime: .inf, opacity: 0.2}]", ""},
		"a hold":            {"duration: 3, hold: {start: 0.5, end: 1.5}, emitters: [" + flame + "}]", ""},
	} {
		plan := planned(t, c.fx, "seamless: true, alpha: premultiplied, size: {height: 64}, "+c.settings)
		if plan.Count != 30 || !plan.Loops || len(plan.Warnings) > 0 {
			t.Fatalf("%s: %d frames, loops %v, warnings %q", name, plan.Count, plan.Loops, plan.Warnings)
		}
		frames, empty := framesOf(plan), image.NewRGBA(image.Rectangle{Max: plan.Size})
		if off := change(plan.Frame(30), frames[0]); off != 0 {
			t.Errorf("%s: frame 30 differs from frame 0 by %d", name, off)
		}
		var steps, fullness []int
		for k := 1; k < 30; k++ {
			steps, fullness = append(steps, change(frames[k-1], frames[k])), append(fullness, change(empty, frames[k]))
		}
		if seam := change(frames[29], frames[0]); seam > slices.Max(steps)*11/10 || seam < slices.Min(steps)*9/10 {
			t.Errorf("%s: the seam changes by %d, other steps by %d to %d", name, seam, slices.Min(steps), slices.Max(steps))
		}
		if first := change(empty, frames[0]); first == 0 || first < slices.Max(fullness)*8/10 {
			t.Errorf("%s: frame 0 holds %d, the fullest %d", name, first, slices.Max(fullness))
		}
	}
}

func TestAStreamStaysEvenAcrossTheSeam(t *testing.T) {
	// At 10 units a second and 10 pixels a unit, n births a second lie 100/n pixels apart.
	for rate, gap := range map[string]int{"4": 25, "4.7": 20, "0.4": 100} {
		frame := planned(t, "loop: true, duration: 1, emitters: [{name: a, rate: "+rate+
			", lifetime: 3, velocity: {x: 10}, size: 0.4, texture: builtin:square, smoothEmission: true}]",
			"seamless: true, fps: 2, size: {width: 280}, rectangle: {x: 15, width: 28, height: 1}").Frame(1)
		var starts []int
		for x := 1; x < 280; x++ {
			if frame.RGBAAt(x, 5).A > frame.RGBAAt(x-1, 5).A {
				starts = append(starts, x)
			}
		}
		if len(starts) < 280/gap {
			t.Errorf("rate %s: particles at %v", rate, starts)
		}
		for i := 1; i < len(starts); i++ {
			if off := starts[i] - starts[i-1] - gap; off < -1 || off > 1 {
				t.Errorf("rate %s: particles at %v, want them %d apart", rate, starts, gap)
				break
			}
		}
	}
}

func TestLayersOfALoopKeepTheEmittersOrder(t *testing.T) {
	// Each lap's block is red in its first second and blue in its next.
	red, blue := color.RGBA{255, 0, 0, 255}, color.RGBA{0, 0, 255, 255}
	for order, want := range map[string]color.RGBA{"oldest-first": red, "youngest-first": blue, "depth": red} {
		plan := planned(t, "loop: true, duration: 1, emitters: ["+block+
			", lifetime: 2, colorOverLife: [[0, '#f00', step], [0.5, '#00f']], render: {order: "+order+"}}]", "seamless: true, fps: 2, size: {width: 16}")
		if got := plan.Frame(1).RGBAAt(8, 8); got != want {
			t.Errorf("%s: %v is on top, want %v", order, got, want)
		}
	}
}

func TestALoopHasItsOpeningBurstOnce(t *testing.T) {
	plan := planned(t, "loop: true, duration: 1, emitters: ["+block+", lifetime: 0.9, opacity: 0.5}]", "seamless: true, fps: 2, size: {width: 16}")
	if got := plan.Frame(1).RGBAAt(8, 8).A; got != 128 {
		t.Errorf("alpha is %d, want one block's 128", got)
	}
}

func TestARibbonStaysWholeAndClosesIfItsMotionDoes(t *testing.T) {
	plan := planned(t, "loop: true, duration: 1, emitters: [{name: a, rate: 10, lifetime: 2.5, velocity: {x: 1}, size: 0.3, "+
		"texture: builtin:square, render: {mode: ribbon}}]", "seamless: true, fps: 4, size: {width: 40}, rectangle: {x: 1.5, width: 4, height: 1}")
	if len(plan.Warnings) > 0 {
		t.Errorf("warnings %q", plan.Warnings)
	}
	for k, frame := range framesOf(plan) {
		for x := 7; x < 28; x++ {
			if frame.RGBAAt(x, 5).A == 0 {
				t.Fatalf("frame %d has a gap at %d", k, x)
			}
		}
	}
}

func TestALoopIsSeamlessUnlessItsTimesAreGiven(t *testing.T) {
	// A steady stream of 30 a second that live a second is full from the start; as played it starts empty.
	for settings, full := range map[string]bool{
		"": true, "seamless: true": true, "seamless: true, to: 1": true, "seamless: false": false, "to: 1": false, "from: 0.05": false,
	} {
		plan := planned(t, "loop: true, duration: 1, emitters: [{name: a, rate: 30, speed: 1, size: 0.3}]", "size: {height: 64}, "+settings)
		first, last := drawnPart(plan.Frame(0)).Dy(), drawnPart(plan.Frame(plan.Count-1)).Dy()
		if got := first > last*9/10; got != full || plan.Count != 30 {
			t.Errorf("%q: %d frames, the first %d high and the last %d", settings, plan.Count, first, last)
		}
	}
}

func TestABurstThatLivesForOneLapNeverBlinks(t *testing.T) {
	for _, fx := range []string{"duration: 0.5", "duration: 0.5, prewarm: 0.7", "duration: 0.5, interpolate: false", "duration: 0.5, fixedTimeStep: 0.1"} {
		for _, fps := range []string{"30", "60", "7"} {
			plan := planned(t, "loop: true, "+fx+", emitters: ["+block+", lifetime: 0.5, opacity: 0.5}]", "size: {width: 16}, fps: "+fps)
			for k, frame := range framesOf(plan) {
				if got := frame.RGBAAt(8, 8).A; got != 128 {
					t.Errorf("%s at %s a second: frame %d has alpha %d, want one block's 128", fx, fps, k, got)
				}
			}
		}
	}
}

func TestALoopOfNoWholeFramesKeepsItsLength(t *testing.T) {
	plan := planned(t, "loop: true, duration: 1.1, emitters: ["+flame+"}]", "fps: 4, size: {height: 16}")
	if plan.Count != 5 || math.Abs(5/plan.FPS-1.1) > 1e-9 || len(plan.Warnings) > 0 {
		t.Errorf("%d frames at %g a second, with warnings %q", plan.Count, plan.FPS, plan.Warnings)
	}
}

func TestWhatLayersCannotShowIsSteadyAndClosesToo(t *testing.T) {
	const looping = "loop: true, duration: 1, emitters: ["
	for name, fx := range map[string]string{
		"a random ribbon":      looping + flame + ", render: {mode: ribbon}}]",
		"a ribbon with sparks": looping + flame + ", render: {mode: ribbon}, subEmitters: [{emitter: ash}]}, {name: ash, size: 0.1, speed: 0.3}]",
		"a full emitter":       looping + flame + ", capacity: 30}]",
		"a topped-up emitter":  looping + "{name: a, minAlive: 30, lifetime: [1, 2], speed: [0.5, 1], shape: {spread: 180}, size: 0.2}]",
		"long lives":           looping + "{name: a, rate: 2, lifetime: 40, speed: [0.05, 0.1], shape: {spread: 180}, size: 0.3}]",
		"a ribbon in a hold":   "hold: {start: 0.2, end: 0.9}, " + looping + flame + ", render: {mode: ribbon}}]",
	} {
		plan := planned(t, fx, "size: {height: 64}")
		frames, empty := framesOf(plan), image.NewRGBA(image.Rectangle{Max: plan.Size})
		var steps, fullness []int
		for k := 1; k < plan.Count; k++ {
			steps, fullness = append(steps, change(frames[k-1], frames[k])), append(fullness, change(empty, frames[k]))
		}
		if seam := change(frames[plan.Count-1], frames[0]); seam > slices.Max(steps)*12/10 || len(plan.Warnings) > 0 {
			t.Errorf("%s: the seam changes by %d, other steps by up to %d; warnings %q", name, seam, slices.Max(steps), plan.Warnings)
		}
		if least, most := slices.Min(fullness), slices.Max(fullness); least < most*2/3 {
			t.Errorf("%s: the frames hold from %d to %d", name, least, most)
		}
	}
}

func TestALoopShowsNoMoreParticlesThanItPlays(t *testing.T) {
	// Each block adds 16 to the red.
	const counted = "{name: a, texture: builtin:square, blend: additive, tint: '#100000', "
	for name, c := range map[string]struct {
		fx    string
		alive uint8
	}{
		"capacity":         {"emitters: [" + counted + "rate: 10, lifetime: 2, capacity: 5}]", 5},
		"least alive":      {"emitters: [" + counted + "minAlive: 3, lifetime: 1.5}]", 3},
		"a long life":      {"emitters: [" + counted + "bursts: [{count: 1}], lifetime: 40, capacity: 12}]", 12},
		"born in an intro": {"hold: {start: 0.5, end: 0.9}, emitters: [" + counted + "bursts: [{count: 2}], lifetime: .inf}]", 2},
	} {
		plan := planned(t, "loop: true, duration: 1, "+c.fx, "fps: 5, size: {width: 16}")
		if got := plan.Frame(1).RGBAAt(8, 8).R / 16; got != c.alive {
			t.Errorf("%s: %d particles, want %d", name, got, c.alive)
		}
	}
}

func TestASeamlessLoopFromTimeZeroHasItsOpeningBurstOnce(t *testing.T) {
	for fx, to := range map[string]string{
		"duration: 1": "0", "duration: 1, prewarm: 0.5": "0", "loop: true, duration: 130": "0", "loop: true, duration: 4": "1", "loop: true, duration: 1": "2",
	} {
		plan := planned(t, fx+", emitters: ["+block+", lifetime: 0.9, opacity: 0.5}]", "seamless: true, fps: 2, size: {width: 16}, to: "+to)
		for k := range 2 {
			if got := plan.Frame(k).RGBAAt(8, 8).A; got != 128 {
				t.Errorf("%s: frame %d has alpha %d, want one block's 128", fx, k, got)
			}
		}
	}
}

func TestASparseStreamLoopsOverSeveralLaps(t *testing.T) {
	// Two births take five laps.
	plan := planned(t, "duration: 1, loop: true, emitters: [{name: a, rate: 0.4, speed: 1, lifetime: 5, size: 0.3}]", "fps: 4")
	if plan.Count != 5*4 || len(plan.Warnings) > 0 {
		t.Errorf("%d frames and the warnings %q, want 20 and none", plan.Count, plan.Warnings)
	}
}
