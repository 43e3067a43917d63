package playback

import (
	"image/color"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
)

const scrubbed = `{loop: true, parameters: [{name: n}], emitters: [{name: a, rate: 30, speed: [1, 2], drag: {param: n}, bursts: [{trigger: pop}]}]}`

func TestSeekingIsRightWithinAnyBudget(t *testing.T) {
	program := compile(t, scrubbed)
	for _, budget := range []int{-1, 0, 1000, 10_000, 40_000, DefaultBudget} {
		in := program.Play()
		in.SetCheckpointBudget(budget)
		for range 70 {
			in.Seek(0)
		}
		for _, time := range []float64{12, 3.3, 7, 0, 11.9, 0.5} {
			in.Seek(time)
			equal(t, "checksum", in.Checksum(), at(program, time).Checksum())
			held := in.seeker().checkpoints.Bytes()
			equal(t, "within the budget", held <= max(budget, 0), true)
		}
		if count := in.seeker().checkpoints.Len(); budget >= 40_000 && count < 2 {
			t.Errorf("a budget of %d keeps %d checkpoints", budget, count)
		}
	}
}

func TestSeekingBackForgetsCheckpointsFromBeforeAnInput(t *testing.T) {
	program := compile(t, scrubbed)
	for name, c := range map[string]struct {
		input func(*Instance)
		lasts bool
	}{
		"move":      {func(in *Instance) { in.Move(engine.Transform{Position: engine.Vec3{X: 3}}) }, true},
		"parameter": {func(in *Instance) { in.SetNumber("n", 1) }, true},
		"density":   {func(in *Instance) { in.SetDensity(2) }, true},
		"tint":      {func(in *Instance) { in.SetTint(color.NRGBA{R: 9, A: 255}) }, true},
		"seed":      {func(in *Instance) { in.SetSeed(5) }, true},
		"trigger":   {func(in *Instance) { in.Trigger("pop") }, false},
		"kill":      {(*Instance).Kill, false},
	} {
		for _, time := range []float64{0, 2} {
			in, fresh := program.Play(), program.Play()
			in.Seek(4)
			if time == 0 {
				in.Restart()
			} else {
				in.Seek(time)
			}
			c.input(in)
			if c.lasts {
				c.input(fresh)
			}
			in.Seek(4)
			in.Seek(time + 0.75)
			fresh.Seek(time + 0.75)
			equal(t, "checksum after "+name, in.Checksum(), fresh.Checksum())
		}
	}
}
