//go:build cgo

package opengl

import (
	"fmt"
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/player"
)

func TestGPUModeSendsParticlesOffACentreAsTheCPUDoes(t *testing.T) {
	for _, field := range []string{"type: radial, falloff: constant", "type: radial, minDistance: 1", "type: vortex, minDistance: 1"} {
		for _, dimensions := range []int{2, 3} {
			w := pairOf(t, fmt.Appendf(nil, `{dimensions: %d, emitters: [{name: a, gpu: true, rate: 100, lifetime: 5, forces: [{%s}]}]}`, dimensions, field))
			w.play(60)
			w.expectSamePlaces()
		}
	}
}

func TestGPUModeKeepsASlowPaceFarFromTheOrigin(t *testing.T) {
	w := pairOf(t, []byte(`emitters: [{name: a, gpu: true, bursts: [{trigger: go}], lifetime: 9, velocity: {x: 0.2}}]`))
	w.both(func(in *player.Instance) {
		in.TeleportTo(1e5, 0, 0)
		in.Trigger("go")
	})
	w.play(30)
	w.both(func(in *player.Instance) { in.TeleportTo(1e5+200, 0, 0) })
	w.play(60)
	if got, want := float64(w.gpuInstances()[0].Position[0]-1e5), 0.2*w.gpu.Time(); math.Abs(got-want) > 0.02 {
		t.Errorf("it has gone %v, want %v", got, want)
	}
}

func TestGPUModeKeepsAStreaksHeadingAtRest(t *testing.T) {
	for _, brake := range []string{"drag: 300", "speedOverLife: [[0, 1], [0.01, 0]]"} {
		w := pairOf(t, []byte(`{dimensions: 2, emitters: [{name: a, gpu: true, bursts: [{}], lifetime: 9, velocity: {x: 2}, render: {facing: velocity}, `+brake+`}]}`))
		w.play(60)
		if got := float64(w.gpuInstances()[0].Rotation); math.Abs(got+math.Pi/2) > 1e-3 {
			t.Errorf("%s: its angle is %v, want a quarter turn clockwise", brake, got)
		}
	}
}
