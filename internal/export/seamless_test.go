package export

import (
	"image"
	"image/color"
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
		"a lasting glow":    {looping + flame + "}, " + block + ", lifetime: .inf, opacity: 0.2}]", ""},
		"a later start":     {looping + flame + "}]", "from: 0.4"},
		"part of a loop":    {"loop: true, duration: 4, prewarm: 2, emitters: [" + flame + "}]", "from: 1, to: 2"},
		"an effect of once": {"duration: 1, emitters: [" + flame + "}, " + block + ", lifetime: .inf, opacity: 0.2}]", ""},
		"a hold":            {"duration: 3, hold: {start: 0.5, end: 1.5}, emitters: [" + flame + "}]", ""},
	} {
		job := planned(t, c.fx, "seamless: true, alpha: premultiplied, size: {height: 64}, "+c.settings)
		if job.Count != 30 || !job.Loops || len(job.Warnings) > 0 {
			t.Fatalf("%s: %d frames, loops %v, warnings %q", name, job.Count, job.Loops, job.Warnings)
		}
		frames, empty := framesOf(job), image.NewRGBA(image.Rectangle{Max: job.Size})
		if off := change(job.Frame(30), frames[0]); off != 0 {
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
		job := planned(t, "loop: true, duration: 1, emitters: ["+block+
			", lifetime: 2, colorOverLife: [[0, '#f00', step], [0.5, '#00f']], render: {order: "+order+"}}]", "seamless: true, fps: 2, size: {width: 16}")
		if got := job.Frame(1).RGBAAt(8, 8); got != want {
			t.Errorf("%s: %v is on top, want %v", order, got, want)
		}
	}
}

func TestALoopHasItsOpeningBurstOnce(t *testing.T) {
	job := planned(t, "loop: true, duration: 1, emitters: ["+block+", lifetime: 0.9, opacity: 0.5}]", "seamless: true, fps: 2, size: {width: 16}")
	if got := job.Frame(1).RGBAAt(8, 8).A; got != 128 {
		t.Errorf("alpha is %d, want one block's 128", got)
	}
}

func TestARibbonStaysWholeAndClosesIfItsMotionDoes(t *testing.T) {
	job := planned(t, "loop: true, duration: 1, emitters: [{name: a, rate: 10, lifetime: 2.5, velocity: {x: 1}, size: 0.3, "+
		"texture: builtin:square, render: {mode: ribbon}}]", "seamless: true, fps: 4, size: {width: 40}, rectangle: {x: 1.5, width: 4, height: 1}")
	if len(job.Warnings) > 0 {
		t.Errorf("warnings %q", job.Warnings)
	}
	for k, frame := range framesOf(job) {
		for x := 7; x < 28; x++ {
			if frame.RGBAAt(x, 5).A == 0 {
				t.Fatalf("frame %d has a gap at %d", k, x)
			}
		}
	}
}
