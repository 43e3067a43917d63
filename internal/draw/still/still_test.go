package still

import (
	"image"
	"image/color"
	"testing"
	"testing/fstest"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/assets/source"
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/render"
)

func compile(t testing.TB, opened *source.Source, err error) *playback.Program {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
	program, problems := playback.Compile(opened.File.Effect, opened.Assets)
	if len(problems) > 0 {
		t.Fatal(problems)
	}
	return program
}

func programOf(t *testing.T, text string) *playback.Program {
	t.Helper()
	opened, err := source.Load(fstest.MapFS{"a.fx.yaml": {Data: []byte("version: 1\n" + text)}}, "a.fx.yaml")
	return compile(t, opened, err)
}

func TestStraightAlphaKeepsAddedLight(t *testing.T) {
	for from, want := range map[color.RGBA]color.NRGBA{
		{200, 100, 0, 0}:   {255, 128, 0, 200},
		{200, 100, 0, 100}: {255, 128, 0, 200},
		{51, 0, 17, 85}:    {153, 0, 51, 85},
		{1, 2, 3, 255}:     {1, 2, 3, 255},
		{}:                 {},
	} {
		picture := image.NewRGBA(image.Rect(0, 0, 1, 1))
		picture.SetRGBA(0, 0, from)
		if got := Straight(picture).NRGBAAt(0, 0); got != want {
			t.Errorf("%v became %v, want %v", from, got, want)
		}
	}
}

func TestAFittedCameraHoldsTheWholeEffectClosely(t *testing.T) {
	const spray = "emitters: [{name: a, position: {x: 30}, bursts: [{count: 200}], shape: {type: sphere}, speed: 4, size: 0.5, lifetime: 1}]"
	for name, text := range map[string]string{
		"2D":                  "dimensions: 2\nloop: false\n" + spray,
		"3D":                  "dimensions: 3\nloop: false\n" + spray,
		"longer than its lap": "loop: true\nduration: 0.25\nemitters: [{name: a, rate: 30, speed: 5, size: 0.5, lifetime: 2}]",
	} {
		for _, size := range []image.Point{{120, 60}, {60, 120}} {
			program, format := programOf(t, text), Format{Size: size, Supersample: 1}
			painter, err := NewPainter(format)
			if err != nil {
				t.Fatal(err)
			}
			instance := program.Play()
			camera := Camera(program, instance.Seed(), format.Aspect())
			var lit image.Rectangle
			for step := range 180 {
				for i, value := range painter.Draw(instance, float64(step)/60, camera).Pix {
					if x, y := i/4%size.X, i/4/size.X; value > 0 {
						lit = lit.Union(image.Rect(x, y, x+1, y+1))
					}
				}
			}
			if !lit.In(image.Rectangle{Max: size}.Inset(1)) || lit.Dx() < size.X*3/4 && lit.Dy() < size.Y*3/4 {
				t.Errorf("%s: lit %v of %v", name, lit, size)
			}
			if isFlat := camera.Height > 0; isFlat != (program.Effect().Dimensions == 2) {
				t.Errorf("%s: the camera is %+v", name, camera)
			}
		}
	}
}

func TestTheFilesCameraIsUsedAsItIs(t *testing.T) {
	got := Camera(programOf(t, "camera: {position: {z: 7}, target: {y: 1}, height: 3}\nemitters: []"), 0, 2)
	if got.Position != (engine.Vec3{Z: 7}) || got.Target != (engine.Vec3{Y: 1}) || got.Height != 3 {
		t.Errorf("%+v", got)
	}
}

func TestAnEffectWithNothingToShowIsSeenFromAUnitAway(t *testing.T) {
	got := Camera(programOf(t, "dimensions: 2\nemitters: []"), 0, 1)
	if want := (render.Camera{Position: engine.Vec3{Z: 1}, Height: 2 * slope}); got != want {
		t.Errorf("%+v, want %+v", got, want)
	}
}

func BenchmarkPresets(b *testing.B) {
	for _, name := range []string{"campfire", "explosion", "sparkle"} {
		b.Run(name, func(b *testing.B) {
			opened, err := ondisk.Open("preset:" + name)
			program := compile(b, opened, err)
			painter, _ := NewPainter(Format{Size: image.Pt(512, 512), Supersample: 1})
			instance, camera := program.Play(), Camera(program, 0, 1)
			for b.Loop() {
				painter.Draw(instance, 0.4, camera)
			}
		})
	}
}

func TestAFittedCameraAllowsForGlowAndRingsButNotForHaze(t *testing.T) {
	const one = "emitters: [{name: a, bursts: [{count: 1}], "
	for text, want := range map[string]float32{
		"bloom: {radius: 2}\n" + one + "material: {intensity: 2}}]":                                  5,
		"bloom: {radius: 2}\n" + one + "blend: additive}]":                                           5,
		"bloom: {radius: 2}\n" + one + "}]":                                                          1,
		one + "render: {mode: ring, ring: {outer: {radius: 3}}}}]":                                   6,
		one + "}, {name: b, bursts: [{count: 1}], size: 9, material: {distortion: {}}}]":             1,
		one + "}, {name: b, bursts: [{count: 1}], size: 9, material: {distortion: {opacity: 0.5}}}]": 9,
	} {
		if got := Camera(programOf(t, "dimensions: 2\n"+text), 0, 1).Height * filled; got < want*0.99 || got > want*1.01 {
			t.Errorf("%s: it holds %g units, want %g", text, got, want)
		}
	}
}
