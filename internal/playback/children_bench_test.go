package playback

import (
	"testing"
	"time"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/render"
)

// BenchmarkFollowers plays 1,000 spinning parents with 100 following children each, in turn with one emitter of 100,000.
func BenchmarkFollowers(b *testing.B) {
	defer engine.SetWorkers(engine.SetWorkers(1))
	const child = "capacity: 110000, lifetime: [0.8, 1.2], speed: [1, 2], gravity: {y: -1}, drag: 0.5, shape: {type: sphere}, sizeOverLife: [1, 0], opacityOverLife: [1, 0]}"
	instances := [...]*Instance{
		compile(b, "loop: true\nemitters:\n  - {name: flat, rate: 100000, "+child).Play(),
		compile(b, `loop: true
emitters:
  - {name: parent, rate: 200, capacity: 1100, lifetime: 5, speed: 1, shape: {type: sphere}, angularVelocity: 90, render: {mode: none},
     subEmitters: [{emitter: child, event: life, follow: true, inheritRotation: true}]}
  - {name: child, rate: 100, `+child).Play(),
	}
	for _, in := range instances {
		in.AdvanceAll(7)
	}
	var steps, frames [len(instances)]time.Duration
	for b.Loop() {
		for i, in := range instances {
			for range 20 {
				start := time.Now()
				in.Advance(1.0 / 60)
				stepped := time.Now()
				in.Frame(render.Camera{})
				steps[i] += stepped.Sub(start)
				frames[i] += time.Since(stepped)
			}
		}
	}
	b.ReportMetric(float64(instances[1].Count(1)), "children")
	b.ReportMetric(float64(steps[1])/float64(steps[0]), "step/flat")
	b.ReportMetric(float64(steps[1]+frames[1])/float64(steps[0]+frames[0]), "step+frame/flat")
}
