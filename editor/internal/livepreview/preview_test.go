package livepreview

import (
	"errors"
	"image"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/render"
)

// twoEmitters has 10·t particles of "stream" at time t up to 2 s, and 7 of "puff" from 1 s to 2 s.
const twoEmitters = `version: 1
duration: 2
fixedTimeStep: 0.1
emitters:
  - {name: stream, rate: 10, lifetime: 3, speed: [1, 2], shape: {type: sphere}}
  - {name: puff, bursts: [{time: 1, count: 7}]}
`

func TestAnEditKeepsTheInstantAndTheRandomChoices(t *testing.T) {
	for name, paused := range map[string]bool{"playing": false, "paused": true} {
		t.Run(name, func(t *testing.T) {
			play(t, twoEmitters, nil, func(r *rig) {
				r.wait(15)
				if paused {
					r.TogglePlay()
					r.settle()
				}
				before := r.shown()[0].Instances
				r.workspace.Document().Change(effect.EmitterPath(0).Key("size"), effect.Size{X: effect.Constant(3)})
				r.settle()
				want := slices.Clone(before)
				for i := range want {
					want[i].Size = [2]float32{3, 3}
				}
				if got := r.shown()[0].Instances; len(got) != 15 || !slices.Equal(got, want) {
					r.t.Errorf("drew %v, want the same 15 particles at size 3: %v", got, want)
				}
				if math.Abs(r.Time()-1.5) > 1e-9 || r.Playing() == paused {
					r.t.Errorf("at %g s, playing %v", r.Time(), r.Playing())
				}
			})
		})
	}
}

func TestAnEditThatShortensTheSpanBringsThePlayheadInside(t *testing.T) {
	play(t, twoEmitters, nil, func(r *rig) {
		r.Scrub(4)
		r.workspace.Document().Set(effect.EmitterPath(0).Key("lifetime"), effect.Constant(0.5))
		r.settle()
		if math.Abs(r.Time()-2) > 0.11 || r.Playing() || len(r.shown()) == 0 {
			r.t.Errorf("at %g s of %g with %d batches, want particles at 2 s of 2.5, as it was at 4 s of 5", r.Time(), r.Span().End, len(r.shown()))
		}
	})
}

func TestTheLatestRequestWins(t *testing.T) {
	play(t, twoEmitters, nil, func(r *rig) {
		r.frames, r.gate = nil, make(chan struct{})
		for _, time := range []float64{0.9, 0.8, 0.7, 0.6, 0.3} {
			r.Scrub(time) // would deadlock if it waited for the painter
			r.settle()
		}
		close(r.gate)
		r.settle()
		var drawn []int
		for _, frame := range r.frames {
			drawn = append(drawn, len(frame.Batches[0].Instances))
		}
		if !slices.Equal(drawn, []int{9, 3}) || r.workspace.Count(0) != 3 {
			r.t.Errorf("drew pictures of %v particles and counted %d; want [9 3] and 3", drawn, r.workspace.Count(0))
		}
	})
}

func TestNothingIsDrawnWhilePaused(t *testing.T) {
	play(t, twoEmitters, nil, func(r *rig) {
		r.Scrub(1)
		r.settle()
		r.frames = nil
		r.wait(20)
		if len(r.frames) > 0 || r.clock != nil {
			r.t.Errorf("drew %d pictures; the clock runs: %v", len(r.frames), r.clock != nil)
		}
		r.TogglePlay()
		r.settle()
		r.wait(1)
		if math.Abs(r.Time()-1.1) > 1e-9 {
			r.t.Errorf("played on to %g s, want 1.1", r.Time())
		}
	})
}

func TestMuteAndSoloHideBatchesButNotCounts(t *testing.T) {
	play(t, twoEmitters, nil, func(r *rig) {
		r.Scrub(1.5)
		for _, c := range []struct {
			toggle func(int)
			want   []int
		}{{r.workspace.ToggleMute, []int{1}}, {r.workspace.ToggleSolo, []int{0}}} {
			c.toggle(0)
			r.settle()
			var drawn []int
			for _, batch := range r.shown() {
				drawn = append(drawn, batch.Emitter)
			}
			if stats := r.Statistics(); !slices.Equal(drawn, c.want) || stats.Particles != 22 || stats.Draws != 1 {
				r.t.Errorf("drew emitters %v with %+v; want %v, 22 particles and 1 draw", drawn, stats, c.want)
			}
		}
	})
}

func TestOpeningPlaysFromTheStart(t *testing.T) {
	play(t, twoEmitters, nil, func(r *rig) {
		r.Scrub(1.5)
		r.workspace.Open(documentOf(r.t, "version: 1\nemitters: [{name: a, bursts: [{time: 0, count: 4}]}]"))
		r.settle()
		r.wait(3)
		if math.Abs(r.Time()-0.3) > 1e-9 || r.workspace.Count(0) != 4 || len(r.Survey().Counts) != 1 {
			r.t.Errorf("at %g s with %d particles and %d tracks", r.Time(), r.workspace.Count(0), len(r.Survey().Counts))
		}
	})
}

func TestALoopCrossfadesAsItWraps(t *testing.T) {
	const loop = "version: 1\nduration: 3\nloop: true\nprewarm: 3\nfixedTimeStep: 0.1\nemitters: [{name: a, rate: 10}]"
	opacities := func(batches []render.Batch) (alphas []uint8) {
		for _, batch := range batches {
			alphas = append(alphas, batch.Instances[0].Color.A)
		}
		return alphas
	}
	play(t, loop, nil, func(r *rig) {
		r.wait(31)
		if got := opacities(r.shown()); !slices.Equal(got, []uint8{51, 204}) {
			r.t.Errorf("a fifth of the way through, the laps have alphas %v, want [51 204]", got)
		}
		r.TogglePlay()
		r.settle()
		if got := opacities(r.shown()); !slices.Equal(got, []uint8{255}) {
			r.t.Errorf("paused, the laps have alphas %v, want only the true one", got)
		}
	})
}

func TestTheSurveyCountsAndBoundsTheEffect(t *testing.T) {
	const rising = "version: 1\nfixedTimeStep: 0.1\nemitters: [{name: a, bursts: [{time: 0.3, count: 5}], lifetime: 0.4, speed: 10, size: 0}]"
	play(t, rising, nil, func(r *rig) {
		survey := r.Survey()
		if want := []int{0, 0, 0, 5, 5, 5, 5, 0}; survey.Interval != 0.1 || !slices.Equal(survey.Counts[0][:8], want) {
			r.t.Errorf("counts %v every %g s, want %v", survey.Counts[0], survey.Interval, want)
		}
		if low, high := survey.Box.Min[1], survey.Box.Max[1]; low != 0 || math.Abs(high-3) > 1e-5 {
			r.t.Errorf("rises from %g to %g, want 0 to 3", low, high)
		}
	})
}

func TestFramingLeavesOutOutliers(t *testing.T) {
	particles := slices.Repeat([]render.Instance{{Size: [2]float32{1, 1}, Color: color.NRGBA{A: 255}}}, 100)
	particles[0].Position[1] = -500 // one alone
	for i := range 20 {             // many, but nearly faded
		particles[1+i].Position[0], particles[1+i].Color.A = 500, 5
	}
	var seen visibleBounds
	seen.add(&render.Frame{Batches: []render.Batch{{Instances: particles}}})
	if box, ok := seen.box(); !ok || box.Min[1] != -solidShare/2 || box.Max[0] != solidShare/2 {
		t.Errorf("framed %v, want only the particles at the origin", box)
	}
}

func TestWithoutOpenGLThePreviewDrawsInSoftwareAndSaysSo(t *testing.T) {
	why := errors.New("no context")
	play(t, twoEmitters, why, func(r *rig) {
		r.wait(6)
		if message := r.workspace.Message().Text; !strings.Contains(message, "drawn in software") {
			r.t.Errorf("the message is %q", message)
		}
		if r.Err() != nil || r.Picture() == nil || r.Picture().RGBAAt(2, 2).A == 0 || len(r.frames) > 0 {
			r.t.Errorf("trouble %v, and the picture %v", r.Err(), r.Picture())
		}
	})
}

func TestAThumbnailShowsAMomentWithParticles(t *testing.T) {
	play(t, twoEmitters, nil, func(r *rig) {
		late := documentOf(r.t, "version: 1\nemitters: [{name: a, bursts: [{time: 4, count: 9}], lifetime: 0.2}]")
		var picture *image.RGBA
		r.Thumbnail(late.Effect(), late.Assets(), 30, 20, func(drawn *image.RGBA) { picture = drawn })
		r.settle()
		if size, middle := picture.Rect.Size(), picture.RGBAAt(15, 10); size != image.Pt(30, 20) || middle.R < 250 {
			r.t.Errorf("a picture of %v with %v in the middle", size, middle)
		}
	})
}
