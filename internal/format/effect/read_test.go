package effect

import (
	"image/color"
	"math"
	"reflect"
	"testing"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/decl"
)

func TestEverySettingIsReadAsWritten(t *testing.T) {
	file := mustParse(t, forgeText(t))
	fx := file.Effect
	coals := Emitter{
		Name: "coals", Seed: new(int64(5)), Capacity: 250, Overflow: "drop", Space: "local",
		Position: Vector{X: Constant(-1), Y: Constant(0.25)}, Orientation: Vector{Z: Constant(30)}, Rate: Constant(12.5),
		Bursts: []Burst{
			{Time: 0.25, Count: Number{Min: 4, Max: 8}, Interval: 0.75, Cycles: math.Inf(1)},
			{Time: 2, Count: Constant(30), Cycles: 1},
		},
		Shape: Shape{Type: "cone", Radius: Constant(0.5), Angle: Constant(8), Size: Scale{Constant(1), Constant(1), Constant(1)}},
		Speed: Number{Min: 2, Max: 3}, Velocity: Vector{X: Number{Min: -0.5, Max: 0.5}}, Lifetime: Number{Min: 0.5, Max: 1.25},
		Gravity: Vector{Y: Constant(-2)}, Drag: Constant(0.3), Rotation: Number{Min: -10, Max: 10}, AngularVelocity: Constant(90),
		Size: Size{X: Constant(0.1), Y: Number{Min: 0.2, Max: 0.3}, PerAxis: true}, Opacity: Constant(0.9),
		Tint: Color{From: color.NRGBA{255, 136, 0, 255}, To: color.NRGBA{255, 0, 0, 128}},
		SizeOverLife: AxisCurves{
			X: curves.Curve{Keys: []curves.Key{{}, {Time: 0.5, Value: 1}, {Time: 1}}}, Y: curves.Constant(2), PerAxis: true,
		},
		OpacityOverLife: curves.Curve{Keys: []curves.Key{
			{Ease: curves.Step}, {Time: 0.2, Value: 1, Ease: curves.Bezier, Handles: [4]float64{0.1, 0, 0.9, 1}}, {Time: 1},
		}},
		ColorOverLife: curves.Gradient{Stops: []curves.Stop{
			{Color: color.NRGBA{255, 255, 255, 255}, Ease: curves.EaseIn}, {Time: 1, Color: color.NRGBA{64, 32, 0, 255}},
		}},
		Texture: "art/coal.png", Frames: Frames{Columns: 3, Rows: 2}, FrameSequence: Sequence{5, 4, 3},
		FrameDuration: Constant(0.1), FrameLoop: true, Blend: "screen", Render: Render{Mode: "quad"},
	}
	want := *fx
	want.Name = "Forge"
	want.Dimensions = 2
	want.Duration = 3
	want.Loop = true
	want.Prewarm = 1.5
	want.Seed = 41
	want.PixelsPerUnit = 64
	want.FixedTimeStep = 1.0 / 120
	want.MaxStepsPerTick = 4
	want.Interpolate = false
	want.Camera = &Camera{Position: Vector{Y: Constant(1), Z: Constant(6)}, FieldOfView: 45, Height: 4}
	// Settings that the file leaves out keep what was read, so that new ones need no line here.
	decl.Walk(&Effect{Emitters: []Emitter{coals}}, func(at decl.Path, s *decl.Setting, value reflect.Value) {
		if _, isWritten := file.places[at]; isWritten && s.Kind == decl.Value && at.Within("emitters") {
			want = *decl.WithValue(&want, at, value)
		}
	})
	requireSame(t, fx, &want)
	if len(fx.Emitters) != 3 || len(fx.Emitters[0].Bursts) != 2 {
		t.Errorf("%d emitters, the first with %d bursts; want 3 and 2", len(fx.Emitters), len(fx.Emitters[0].Bursts))
	}
}

func TestDefaults(t *testing.T) {
	fx := mustParse(t, "emitters: [{name: a}]").Effect
	for at, want := range map[decl.Path]any{
		"dimensions": 3, "duration": 5.0, "loop": false, "fixedTimeStep": TimeStep(1.0 / 60),
		"emitters[0].enabled": true, "emitters[0].capacity": 1000, "emitters[0].shape.type": ShapePoint,
		"emitters[0].speed": Constant(0), "emitters[0].blend": BlendAlpha, "emitters[0].texture": Texture(""),
	} {
		if got := decl.Get[any](fx, at); got != want {
			t.Errorf("%s is %v, want %v", at, got, want)
		}
	}
}

func TestStorageMakesNoDifference(t *testing.T) {
	want := mustParse(t, forgeText(t)).Effect
	for _, s := range spellings(t) {
		t.Run(s.name, func(t *testing.T) { requireSame(t, mustParse(t, s.text).Effect, want) })
	}
}

func TestLooseSpellingsReadAsMeant(t *testing.T) {
	for typed, meant := range map[string]string{
		`rate: "12"`:                          "rate: 12",
		`rate: ['1.5', "2"]`:                  "rate: [1.5, 2]",
		"rate: +1_000.0":                      "rate: 1000",
		"rate: 1E2":                           "rate: 100",
		"rate: .5":                            "rate: 0.5",
		"rate: 010":                           "rate: 10",
		"speed: [0,2]":                        "speed: [0, 2]",
		"speed: −2":                           "speed: -2",
		"capacity: 20.0":                      "capacity: 20",
		"RATE: 3":                             "rate: 3",
		"angular_velocity: 3":                 "angularVelocity: 3",
		"gravity: {Y: 3}":                     "gravity: {x: 0, y: 3, z: 0}",
		"size: {y: 3}":                        "size: {x: 1, y: 3}",
		"shape: {type: box, size: {y: 3}}":    "shape: {type: box, size: {x: 1, y: 3, z: 1}}",
		"Blend: Additive":                     "blend: additive",
		"enabled: No":                         "enabled: false",
		`texture: art\fire\a.png`:             "texture: art/fire/a.png",
		`texture: "art\\a.png"`:               "texture: art/a.png",
		"texture: Builtin:Square":             "texture: builtin:square",
		"tint: 0xFF8800":                      `tint: "#ff8800"`,
		"tint: '#F80'":                        `tint: "#ff8800ff"`,
		"lifetime: .inf":                      "lifetime: infinite",
		"bursts: [{cycles: .Inf}]":            "bursts: [{cycles: infinite}]",
		"opacityOverLife: [0, 1, 0]":          "opacityOverLife: [[0, 0], [0.5, 1], [1, 0]]",
		"opacityOverLife: 0.5":                "opacityOverLife: [[0, 0.5]]",
		"opacityOverLife: [[0, 1, EaseIn]]":   "opacityOverLife: [[0, 1, ease-in]]",
		"speed: &v [1, 2]\n    size: *v":      "speed: [1, 2]\n    size: [1, 2]",
		"<<: {rate: 1, drag: 2}\n    rate: 5": "rate: 5\n    drag: 2",
		"<<: [{rate: 1}, {rate: 2, drag: 3}]": "rate: 1\n    drag: 3",
	} {
		t.Run(typed, func(t *testing.T) {
			got := mustParse(t, withEmitter(typed)).Effect
			requireSame(t, got, mustParse(t, withEmitter(meant)).Effect)
			if reflect.DeepEqual(got.Emitters[0], NewEmitter("a")) {
				t.Error("the line changed nothing")
			}
		})
	}
}

func TestJSONEscapesReadAsTheirCharacters(t *testing.T) {
	if got := mustParse(t, `{"name": "\u00e9 \ud83d\udd25 a\/b", "seed": 1}`).Effect.Name; got != "é 🔥 a/b" {
		t.Errorf("got %q", got)
	}
}

func TestTimeStep(t *testing.T) {
	for typed, want := range map[string]TimeStep{"1/30": 1.0 / 30, `"1 / 50"`: 0.02, "0.01": 0.01, "off": 0, "Off": 0} {
		if got := mustParse(t, "version: 1\nfixedTimeStep: "+typed).Effect.FixedTimeStep; got != want {
			t.Errorf("%s reads as %v, want %v", typed, got, want)
		}
	}
}

func TestMinusZeroIsZero(t *testing.T) {
	if speed := mustParse(t, withEmitter("speed: -0.0")).Effect.Emitters[0].Speed; math.Signbit(speed.Min) {
		t.Error("the sign stayed, and would reach the checksum")
	}
}

func TestSeedFollowsTheNameUnlessWritten(t *testing.T) {
	a, b := NewEmitter("a"), NewEmitter("b")
	// 0xe40c292c is the published FNV-1a hash of "a".
	if got, want := a.OwnSeed(), int64(0xe40c292c>>2); got != want || b.OwnSeed() == got {
		t.Errorf("seeds are %d and %d, want %d and another", got, b.OwnSeed(), want)
	}
	a.Seed = new(int64(0))
	if a.OwnSeed() != 0 {
		t.Errorf("a written seed of 0 gives %d", a.OwnSeed())
	}
}
