package player

import (
	"fmt"
	"testing"
)

func TestDensityMultipliesEachGenerationOnce(t *testing.T) {
	for _, c := range []struct {
		first, link string
		// full is the births of each generation at density 1.
		full [3]float64
	}{
		{"bursts: [{count: 8}]", "event: death, count: 8", [3]float64{8, 64, 512}},
		{"bursts: [{count: 1}]", "event: death, count: 16", [3]float64{1, 16, 256}},
		{"rate: 40", "event: birth, count: 4", [3]float64{40, 160, 640}},
		{"rate: 40", "event: death", [3]float64{40, 40, 40}},
		{"bursts: [{count: 1}]", "event: path, rate: 200", [3]float64{1, 100, 10000}},
	} {
		for _, density := range []float64{0.25, 0.5, 1, 2} {
			in := load(t, fmt.Sprintf(`{duration: 1, emitters: [{name: a, lifetime: 0.5, %s, subEmitters: [{emitter: b, %s}]},
				{name: b, lifetime: 0.5, subEmitters: [{emitter: c, %[2]s}]}, {name: c, lifetime: 0.01}]}`, c.first, c.link)).Play()
			in.SetDensity(density)
			run(in, 3)
			for i, full := range c.full {
				want := max(full*density, 1)
				near(t, fmt.Sprint(c.first, ", ", c.link, ", density ", density, ", generation ", i), float64(in.playing.Stats(i).Spawned), want, want/4)
			}
		}
	}
}
