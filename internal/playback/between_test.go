package playback

import (
	"fmt"
	"image/color"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/render"
)

// drawnNumbers gives all that the first batch says of one particle: of its instance and rows, or of its band.
func drawnNumbers(in *Instance, particle int) (numbers []float32) {
	batch := &in.Frame(render.Camera{}).Batches[0]
	addColor := func(c color.NRGBA) {
		numbers = append(numbers, float32(c.R)/255, float32(c.G)/255, float32(c.B)/255, float32(c.A)/255)
	}
	if len(batch.Instances) == 0 {
		// Two vertices join each band to the next.
		each := (len(batch.Strip2D) + 2) / in.Count(0)
		for _, v := range batch.Strip2D[particle*each:][:each-2] {
			numbers = append(numbers, v.Position[:]...)
			addColor(v.Color)
		}
		return numbers
	}
	p := batch.Instances[particle]
	numbers = append(p.Position[:], p.Size[0], p.Size[1], p.Rotation, float32(p.Erosion)/255, float32(p.Glow)/255)
	addColor(p.Color)
	for id := range render.RowCount {
		numbers = append(numbers, batch.Values.Row(particle, id)[:]...)
	}
	return numbers
}

func greatestGap(a, b []float32) (gap float64) {
	for i := range a {
		gap = max(gap, math.Abs(float64(a[i]-b[i])))
	}
	return gap
}

// Saved effects depend on the streams, so they are written out here.
func TestEachParticlePlaysTheCurveAtItsOwnMix(t *testing.T) {
	const (
		band, track = 1 << 18, 1<<17 + 64 + 1<<12
		trail       = "render: {mode: trail, points: 4, "
	)
	row := func(id render.RowID, stream uint32) uint32 { return track + 8*uint32(id) + stream }
	for _, c := range []struct {
		setting string
		stream  uint32
		// axis is 1 to 3 where each axis has a mix of its own.
		axis uint32
	}{
		{"sizeOverLife: CURVE", 90, 0},
		{"sizeOverLife: {x: CURVE, y: CURVE, z: CURVE}, render: {mode: mesh, mesh: 'builtin:cube'}", 90, 0},
		{"opacityOverLife: CURVE", 91, 0},
		{"colorOverLife: COLORS", 92, 0},
		{"speedOverLife: CURVE", 93, 0},
		{"speedOverLife: CURVE, colliders: [{type: plane, position: {x: 0.2}, normal: {x: -1}}], sizeBySpeed: [0, 4]", 93, 0},
		{"spinOverLife: CURVE, angularVelocity: 90", 94, 0},
		{"dragOverLife: CURVE, drag: 2", 95, 0},
		{"thrustOverLife: CURVE, thrust: 3", 96, 0},
		{"velocityOverLife: {y: CURVE}", 97, 2},
		{"accelerationOverLife: {x: CURVE}", 98, 1},
		{"sizeBySpeed: CURVE", 99, 0},
		{"colorBySpeed: COLORS, fullSpeed: 3", 100, 0},
		{"render: {erosionOverLife: CURVE}", band, 0},
		{"render: {additiveOverLife: CURVE}", band + 1, 0},
		{trail + "widthOverLength: CURVE}", band + 2, 0},
		{trail + "opacityOverLength: CURVE}", band + 3, 0},
		{trail + "colorOverLength: COLORS}", band + 4, 0},
		{"render: {mode: beam, to: {y: 3}, widthOverLength: CURVE}", band + 2, 0},
		{"material: {intensityOverLife: CURVE}", row(render.RowAmounts, 2), 0},
		{"material: {uv: {offsetOverLife: {y: CURVE}}}", row(render.RowMain, 6), 0},
		{"render: {mode: ring, ring: {inner: {radiusOverLife: CURVE}, outer: {radiusOverLife: CURVE}}}", row(render.RowRing, 0), 0},
		{"render: {mode: ring, ring: {outer: {colorOverLife: COLORS}}}", row(render.RowOuterColor, 0), 0},
	} {
		t.Run(c.setting, func(t *testing.T) {
			play := func(curve, colors string) *Instance {
				setting := strings.NewReplacer("CURVE", curve, "COLORS", colors).Replace(c.setting)
				return compile(t, "dimensions: 2\nemitters: [{name: a, bursts: [{count: 300}], lifetime: 2, velocity: {x: 2}, "+setting+"}]").Play()
			}
			plain := func(mix float64) *Instance {
				return play(fmt.Sprintf("[%f, %f]", 0.1+0.9*mix, 0.3+0.4*mix), fmt.Sprintf("['#%02x0000', '#0000%02x']", int(255*mix+0.5), int(255*(1-mix)+0.5)))
			}
			mixed := play("{between: [[0.1, 0.3], {keys: [2, 1.4], multiplier: 0.5}]}", "{between: [['#000', '#00f'], ['#f00', '#000']]}")
			mixed.Seek(0.8)
			var seen [][]float32
			for _, particle := range []uint32{0, 9, 258, 299} {
				serial := particle
				if c.axis > 0 {
					serial = 3*particle + c.axis - 1
				}
				want := plain(float64(exact.Roll(exact.Key(mixed.emitters[0].sim.Seed(), c.stream), serial)))
				want.Seek(0.8)
				got := drawnNumbers(mixed, int(particle))
				if gap := greatestGap(got, drawnNumbers(want, int(particle))); gap > 0.009 {
					t.Errorf("particle %d is %.3f from its own mix", particle, gap)
				}
				seen = append(seen, got)
			}
			if !slices.ContainsFunc(seen, func(other []float32) bool { return greatestGap(seen[0], other) > 0.02 }) {
				t.Error("the particles are all alike")
			}
		})
	}
}

func TestCurvesOverTimeTakeOneMixForEachLoop(t *testing.T) {
	in := compile(t, `
duration: 1
loop: true
emitters:
  - {name: stream, rate: 1000, length: 0.5, lifetime: 0.1, rateOverTime: {between: [1, 2]}}
  - name: shot
    bursts: [{time: 0.5}]
    lifetime: 0.4
    lifetimeOverTime: {between: [0.5, 1]}
    positionOverTime: {x: {between: [[0, 2], [0, 6]]}, y: {between: [0, 1]}}
  - name: arm
    space: local
    bursts: [{time: 0.5}]
    lifetime: 0.4
    velocity: {x: 10}
    orientationOverTime: {z: {between: [0, 90]}}
    scaleOverTime: {x: {between: [1, 3]}}
`).Play()
	mix := func(emitter int, choice, serial uint32) float64 {
		return float64(exact.Roll(exact.Key(in.emitters[emitter].sim.Seed(), choice), serial))
	}
	births := 0.0
	for lap := range uint32(4) {
		in.Seek(float64(lap) + 0.6)
		births += 500 * (1 + mix(0, 101, lap))
		within(t, "births", float32(in.Stats(0).Spawned), births, 1)
		isAt(t, in, 1, 1+2*mix(1, 103, 3*lap), mix(1, 103, 3*lap+1))
		within(t, "lifetime", particlesOf(in, 1)[0].Lifetime, 0.4*(0.5+0.5*mix(1, 102, lap)), 1e-5)
		sin, cos := math.Sincos(90 * degree * mix(2, 104, 3*lap+2))
		reach := 1 + 2*mix(2, 105, lap)
		isAt(t, in, 2, reach*cos, reach*sin)
	}
}

func TestBoundsCoverTheWiderCurveOfATrail(t *testing.T) {
	in := at(compile(t, `
dimensions: 2
emitters: [{name: a, bursts: [{count: 20}], velocity: {x: 1}, render: {mode: trail, widthOverLength: {between: [1, 30]}}}]`), 0.5)
	low, high, _ := in.Bounds()
	for _, v := range in.Frame(render.Camera{}).Batches[0].Strip2D {
		if y := v.Position[1]; y < low[1] || y > high[1] {
			t.Fatalf("a vertex at y = %v lies outside %v to %v", y, low[1], high[1])
		}
	}
}

func TestTheGPUDeclinesMixesOfEachParticle(t *testing.T) {
	const mixed = "a mix between two curves or gradients"
	for setting, want := range map[string]string{
		"sizeOverLife: {y: {between: [1, 2]}}":         mixed,
		"colorOverLife: {between: ['#fff', '#000']}":   mixed,
		"render: {erosionOverLife: {between: [0, 1]}}": mixed,
		"colorOverLife: [{param: team}, '#000']":       "a gradient that follows a parameter",
		"rate: 1, rateOverTime: {between: [1, 2]}":     "",
	} {
		program := compile(t, "parameters: [{name: team, type: color}]\nemitters: [{name: a, gpu: true, "+setting+"}]")
		equal(t, setting, program.CPUOnly(0), want)
	}
}

func BenchmarkCurvesBetweenTwo(b *testing.B) {
	for name, settings := range map[string]string{
		"one": "sizeOverLife: [1, 0], dragOverLife: [0, 1], colorOverLife: ['#fff', '#f00']",
		"two": "sizeOverLife: {between: [[1, 0], 2]}, dragOverLife: {between: [[0, 1], 2]}, colorOverLife: ['#fff', '#f00']",
		"all": "sizeOverLife: {between: [[1, 0], 2]}, dragOverLife: {between: [[0, 1], 2]}, colorOverLife: {between: [['#fff', '#f00'], '#00f']}",
	} {
		b.Run(name, func(b *testing.B) {
			in := at(compile(b, "emitters: [{name: a, capacity: 10000, bursts: [{count: 10000}], lifetime: 1e5, speed: 1, drag: 0.001, "+settings+"}]"), 0.1)
			for b.Loop() {
				in.Advance(1.0 / 60)
				in.Frame(render.Camera{})
			}
		})
	}
}
