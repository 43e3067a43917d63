package transform

import (
	"fmt"
	"image/color"
	"math"
	"math/rand/v2"
	"reflect"
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/debug/dump"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/internal/testing/randomeffect"
)

func parse(t *testing.T, text string) *effect.Effect {
	t.Helper()
	file, err := effect.Parse("test", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	return file.Effect
}

// features are added in turn to an emitter with a rate and a speed.
var features = map[string]string{
	"motion":     "shape: {type: torus}, gravity: {y: -3}, drag: 0.7, maxSpeed: 2.5, angularVelocity: 40, endSize: 3, start: 0.25",
	"bursts":     "shape: {type: box}, bursts: [{time: 0.25, count: 3, interval: 0.25, cycles: 3}], length: 0.625",
	"orbit":      "shape: {type: ring}, orbit: 90, radialSpeed: 1, radialAcceleration: -2, tangentialAcceleration: 1",
	"curves":     "positionOverTime: {x: [0, 4]}, ratePerUnit: 7.3, velocityOverLife: {y: {keys: [0, 1], multiplier: 3}}, accelerationOverLife: {z: [1, -4]}, sizeBySpeed: [1, 3]",
	"turbulence": "forces: [{type: turbulence, strength: 4, scroll: {x: 1}, volume: {radius: 3}}]",
	"wind":       "forces: [{type: wind, strength: 2, gust: 0.5}]",
	"vortex":     "forces: [{type: vortex, strength: 3, position: {x: 2}}]",
	"radial":     "forces: [{type: radial, position: {x: 2}}, {type: radial, falloff: linear, radius: 4}, {type: radial, falloff: constant, position: {z: 3}}]",
	"collider":   "gravity: {y: -9}, colliders: [{position: {y: -0.5}, margin: 0.1}]",
	"parameters": "gravity: {param: pull}, size: {param: heat}, drag: {param: heat, from: 1, to: 2}",
	"frames":     "frames: {columns: 4, rows: 1}, frameSequence: [0, 1, 2, 3], frameDuration: 0.17",
	"children":   "size: 0.5, subEmitters: [{emitter: b, event: path, rate: 4, inheritSize: true, inheritVelocity: 0.5}]",
}

func playedTo(fx *effect.Effect, time float64) (particles []dump.Particle) {
	program, _ := playback.Compile(fx, assets.Disk(""))
	in := program.Play()
	in.Seek(time)
	for _, e := range dump.Of(in, true).Emitters {
		particles = append(particles, e.Particles...)
	}
	return particles
}

// expectFollows plays both effects to the same point, where one should be the other stretched.
func expectFollows(t *testing.T, stretched func(*effect.Effect) *effect.Effect, length, time float64) {
	for name, feature := range features {
		t.Run(name, func(t *testing.T) {
			fx := parse(t, "fixedTimeStep: 1/64\nparameters: [{name: heat, value: 0.5}, {name: pull, type: point, point: {x: 2}}]\n"+
				"emitters: [{name: a, rate: 21.3, speed: [1, 3], lifetime: [0.6, 2], "+feature+"}, {name: b, size: 0.3, speed: 1}]")
			want, got := playedTo(fx, 1), playedTo(stretched(fx), time)
			if len(got) != len(want) || len(want) < 10 {
				t.Fatalf("%d particles, and %d originals", len(got), len(want))
			}
			near := func(what string, got, original float32, factor float64) {
				if want := float64(original) * factor; math.Abs(float64(got)-want) > 2e-3*max(1, math.Abs(want)) {
					t.Fatalf("%s is %v, want %v", what, got, want)
				}
			}
			for i, p := range want {
				for axis := range 3 {
					near("position", got[i].Position[axis], p.Position[axis], length)
					near("velocity", got[i].Velocity[axis], p.Velocity[axis], length/time)
				}
				near("size", got[i].Size[0], p.Size[0], length)
				near("age", got[i].Age, p.Age, time)
				near("rotation", got[i].Rotation, p.Rotation, 1)
				near("frame", float32(got[i].Frame), float32(p.Frame), 1)
			}
		})
	}
}

func TestScaledParticlesAreTheOriginalsScaled(t *testing.T) {
	expectFollows(t, func(fx *effect.Effect) *effect.Effect {
		scaled, _ := Scale(fx, 2.5)
		return scaled
	}, 2.5, 1)
}

func TestRetimedParticlesAreTheOriginalsAtTheScaledTime(t *testing.T) {
	expectFollows(t, func(fx *effect.Effect) *effect.Effect {
		retimed, _ := Retime(fx, 4)
		// Step for step, the two have the same error of integration. A retimed step would show here.
		return decl.With(retimed, "fixedTimeStep", 4*retimed.FixedTimeStep)
	}, 1, 4)
}

func TestEveryDeclaredUnitIsUnderstood(t *testing.T) {
	for pending := []*decl.Setting{decl.Of[effect.Effect]()}; len(pending) > 0; pending = slices.Concat(pending[1:], pending[0].Fields) {
		if _, known := dimensionOf(pending[0].Unit); !known {
			t.Errorf("%s has the unit %q", pending[0].Key, pending[0].Unit)
		}
	}
}

func TestScalingLeavesUnusedDefaultsAndTidyNumbers(t *testing.T) {
	got, _ := Scale(parse(t, "emitters: [{name: a, size: 0.1, shape: {type: circle}}]"), 3)
	if want := parse(t, "emitters: [{name: a, size: 0.3, shape: {type: circle, radius: 3}}]"); !reflect.DeepEqual(got, want) {
		t.Errorf("got %s", new(effect.File).Bytes(got))
	}
}

func TestASettingStopsAtItsLimitAndIsNamed(t *testing.T) {
	got, skipped := Retime(parse(t, "loop: true\nprewarm: 400\nemitters: []"), 2)
	if got.Prewarm != 600 || !slices.Equal(skipped, []decl.Path{"prewarm"}) {
		t.Errorf("prewarm is %v, and %v could not follow", got.Prewarm, skipped)
	}
}

func TestTheOriginalIsNeverChanged(t *testing.T) {
	for seed := range uint64(40) {
		fx := randomeffect.Effect(rand.New(rand.NewPCG(seed, 1)))
		before := new(effect.File).Bytes(fx)
		Scale(fx, 3)
		Retime(fx, 0.3)
		ShiftHue(fx, 50)
		if !slices.Equal(before, new(effect.File).Bytes(fx)) {
			t.Fatalf("seed %d changed", seed)
		}
	}
}

func TestHueTurnsEveryKindOfColour(t *testing.T) {
	with := func(c string) *effect.Effect {
		return parse(t, "parameters: [{name: p, type: color, color: "+c+"}]\nemitters: [{name: a, tint: ['#808080', "+c+"], endTint: "+c+
			", palette: ["+c+"], colorOverLife: ["+c+", '#ffffff']}]")
	}
	for _, degrees := range []float64{120, -120, 180, 360} {
		c := turned(color.NRGBA{R: 0xff, G: 0x80, A: 0x40}, degrees)
		want := fmt.Sprintf("'#%02x%02x%02x40'", c.R, c.G, c.B)
		if got := ShiftHue(with("'#ff800040'"), degrees); !reflect.DeepEqual(got, with(want)) {
			t.Errorf("by %v°, want %s in\n%s", degrees, want, new(effect.File).Bytes(got))
		}
	}
}

func TestMaterialsRingsAndBloomFollowTheWholeEffect(t *testing.T) {
	const text = `{duration: %[1]v, bloom: {radius: %[2]v}, emitters: [{name: a, lifetime: %[3]v, size: {x: %[4]v, y: %[4]v, z: %[5]v},
		render: {mode: ring, ring: {inner: {radius: 0.2, height: 2}}},
		material: {softness: %[5]v, uv: {scroll: {x: %[6]v}, offset: {y: 0.5}}, displace: {strength: 0.3, uv: {scroll: {y: [0, %[6]v]}}}, distortion: {}}}]}`
	fx := parse(t, fmt.Sprintf(text, 5, 0.5, 1, 1, 3, 4))
	scaled, _ := Scale(fx, 2)
	retimed, _ := Retime(fx, 2)
	for name, c := range map[string]struct{ got, want *effect.Effect }{
		"scaled":  {scaled, parse(t, fmt.Sprintf(text, 5, 1, 1, 2, 6, 4))},
		"retimed": {retimed, parse(t, fmt.Sprintf(text, 10, 0.5, 2, 1, 3, 2))},
	} {
		for _, path := range []decl.Path{"bloom", "emitters[0].size", "emitters[0].render", "emitters[0].material"} {
			_, got, _ := decl.Find(c.got, path)
			if _, want, _ := decl.Find(c.want, path); !decl.Equal(got, want) {
				t.Errorf("%s: %s is %+v, want %+v", name, path, got, want)
			}
		}
	}
}

func TestEveryColourOfAMaterialOrRingShiftsAsTheTintDoes(t *testing.T) {
	const text = `emitters: [{name: a, tint: %[1]q, render: {mode: ring, ring: {inner: {color: %[1]q}, outer: {colorOverLife: ["#fff", %[1]q]}}},
		material: {gradientMap: ["#000", %[1]q], erosion: {edgeWidth: 0.1, edgeColor: %[1]q}, fresnel: {color: %[1]q}}}]`
	shifted := ShiftHue(parse(t, fmt.Sprintf(text, "#ff4000")), 120)
	tint := shifted.Emitters[0].Tint.From
	if want := parse(t, fmt.Sprintf(text, fmt.Sprintf("#%02x%02x%02x", tint.R, tint.G, tint.B))); tint.G <= tint.R || !effect.Same(shifted, want) {
		t.Errorf("got\n%s", new(effect.File).Bytes(shifted))
	}
}
