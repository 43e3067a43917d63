package playback

import (
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestAtTwentyFramesASecondASwingIsRoundAndAThrowIsStraight(t *testing.T) {
	const turn = math.Pi / 4 // in each frame; its chord sags by 0.15 at a radius of 2
	spun := func(frame float64) engine.Transform {
		return engine.Transform{Orientation: engine.Euler(0, 0, turn*frame).After(engine.Euler(0.5, 0, 0))}
	}
	for name, c := range map[string]struct {
		position func(frame float64) engine.Vec3
		// off is how far a point lies from the true path.
		off func(x, y float64) float64
	}{
		"swing": {
			func(frame float64) engine.Vec3 { return spun(frame).Direction(engine.Vec3{X: 2}) },
			func(x, y float64) float64 { return math.Hypot(x, y) - 2 },
		},
		"throw": {
			func(frame float64) engine.Vec3 { return engine.Vec3{X: float32(frame)} },
			func(_, y float64) float64 { return y },
		},
	} {
		// The particles of the first frame, which has no past to go by, are dead at the end.
		file, err := effect.Parse("a.fx.yaml", []byte(`{emitters: [{name: a, rate: 60, lifetime: 0.19}]}`))
		if err != nil {
			t.Fatal(err)
		}
		program, _ := Compile(file.Effect, assets.Disk(t.TempDir()))
		in := program.Play()
		for frame := range 7 {
			at := spun(float64(frame))
			at.Position = c.position(float64(frame))
			in.Move(at)
			in.Advance(float64(min(frame, 1)) / 20)
		}
		particles := in.emitters[0].sim.Buffers()
		if particles.Len() < 10 {
			t.Fatalf("%s: %d particles", name, particles.Len())
		}
		for i := range particles.Len() {
			if off := c.off(float64(particles.X[i]), float64(particles.Y[i])); math.Abs(off) > 0.005 {
				t.Errorf("%s: particle %d lies %.3f off the path", name, i, off)
			}
		}
	}
}
