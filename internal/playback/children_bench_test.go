package playback

import (
	"slices"
	"testing"
	"time"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/render"
)

// BenchmarkFollowers plays 1,000 spinning parents with 100 children each, in turn with one emitter of 100,000.
// Each ratio is the median of its rounds'.
func BenchmarkFollowers(b *testing.B) {
	defer engine.SetWorkers(engine.SetWorkers(1))
	const follows = "follow: true, inheritRotation: true"
	for _, c := range []struct{ name, link, child string }{
		{"following", follows, ""},
		{"smooth", follows, "smoothEmission: true, "},
		{"left behind", "", ""},
		{"left behind and turned", "inheritRotation: true", ""},
	} {
		child := c.child + "capacity: 110000, lifetime: [0.8, 1.2], speed: [1, 2], gravity: {y: -1}, drag: 0.5, shape: {type: sphere}, sizeOverLife: [1, 0], opacityOverLife: [1, 0]}"
		b.Run(c.name, func(b *testing.B) {
			flat := compile(b, "loop: true\nemitters:\n  - {name: flat, rate: 100000, "+child).Play()
			tree := compile(b, `loop: true
emitters:
  - {name: parent, rate: 200, capacity: 1100, lifetime: 5, speed: 1, shape: {type: sphere}, angularVelocity: 90, render: {mode: none},
     subEmitters: [{emitter: child, event: life, `+c.link+`}]}
  - {name: child, rate: 100, `+child).Play()
			flat.AdvanceAll(7)
			tree.AdvanceAll(7)
			var ratios [3][]float64
			for b.Loop() {
				against, ours := timeRound(flat), timeRound(tree)
				for i := range ratios {
					ratios[i] = append(ratios[i], float64(ours[i])/float64(against[i]))
				}
			}
			b.ReportMetric(float64(tree.Count(1)), "children")
			for i, unit := range [...]string{"step/flat", "step+frame/flat", "step+between/flat"} {
				slices.Sort(ratios[i])
				b.ReportMetric(ratios[i][len(ratios[i])/2], unit)
			}
		})
	}
}

// timeRound gives the least time of a few steps: alone, with a frame on the step, and with one between two steps.
// Another process can only add to a time.
func timeRound(in *Instance) [3]time.Duration {
	timed := func(work func()) time.Duration {
		start := time.Now()
		work()
		return time.Since(start)
	}
	frameAt := func(fraction float64) time.Duration {
		in.fraction = fraction
		return timed(func() { in.Frame(render.Camera{}) })
	}
	step, on, between := time.Hour, time.Hour, time.Hour
	for range 9 {
		step = min(step, timed(func() { in.Advance(1.0 / 60) }))
		on = min(on, frameAt(1))
		between = min(between, frameAt(0.5))
	}
	return [...]time.Duration{step, step + on, step + between}
}
