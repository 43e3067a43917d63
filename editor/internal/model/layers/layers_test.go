package layers_test

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"reflect"
	"testing"
	"testing/fstest"

	"github.com/fxeditor/fxeditor/editor/internal/model/layers"
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/debug/dump"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/render"
	"github.com/fxeditor/fxeditor/render/raster"
)

func parse(t *testing.T, emitter string) *effect.Effect {
	t.Helper()
	file, err := effect.Parse("test", []byte("emitters: [{name: a, "+emitter+"}]"))
	if err != nil {
		t.Fatal(err)
	}
	return file.Effect
}

func withLayer(fx *effect.Effect, layer layers.Layer) *effect.Effect {
	return decl.With(fx, effect.EmitterPath(0), layer.AddedTo(fx.Emitters[0]))
}

func played(t *testing.T, fx *effect.Effect) *playback.Instance {
	t.Helper()
	program, problems := playback.Compile(fx, assets.Disk(""))
	if problems = append(problems, fx.Validate()...); len(problems) > 0 {
		t.Fatal(problems)
	}
	in := program.Play()
	in.Seek(0.4)
	return in
}

func pixelsOf(t *testing.T, fx *effect.Effect) []uint8 {
	t.Helper()
	picture := image.NewRGBA(image.Rect(0, 0, 48, 48))
	camera := render.Camera{Position: engine.Vec3{Z: 9}, Height: 5}
	new(raster.Renderer).Draw(picture, played(t, fx).Frame(camera))
	return picture.Pix
}

var emitters = map[string]string{
	"a dot":          "size: 4, bursts: [{count: 1}]",
	"an everlasting": "size: 4, bursts: [{count: 1}], lifetime: infinite",
	"a sheet":        "size: 4, bursts: [{count: 1}], texture: 'builtin:flame', frames: {columns: 4, rows: 4}, frameSequence: [5, 6], blend: additive",
	"a plain sphere": "size: 3, bursts: [{count: 1}], render: {mode: mesh, mesh: 'builtin:sphere'}",
	"a ring":         "size: 4, bursts: [{count: 1}], render: {mode: ring, tilt: {x: 50}}",
	"a ribbon":       "size: 3, rate: 60, speed: 6, position: {y: -1}, render: {mode: ribbon}",
}

func TestEveryNewLayerChangesThePicture(t *testing.T) {
	for name, text := range emitters {
		fx := parse(t, text)
		before := pixelsOf(t, fx)
		for _, layer := range layers.All {
			if layer.WhyNeedsMesh(&fx.Emitters[0]) != nil {
				continue
			}
			changed := 0
			for i, value := range pixelsOf(t, withLayer(fx, layer)) {
				if max(value, before[i])-min(value, before[i]) > 24 {
					changed++
				}
			}
			if changed < len(before)/100 {
				t.Errorf("%s on %s changes %d values of %d", layer, name, changed, len(before))
			}
		}
	}
}

func TestALayerAloneKeepsTheParticlesAndDropsTheOtherLayers(t *testing.T) {
	positions := func(fx *effect.Effect) (all [][3]float32) {
		for _, p := range dump.Of(played(t, fx), true).Emitters[0].Particles {
			all = append(all, [3]float32{float32(p.Position[0]), float32(p.Position[1]), float32(p.Position[2])})
		}
		return all
	}
	for name, text := range emitters {
		full := parse(t, text)
		for _, layer := range layers.All {
			full = withLayer(full, layer)
		}
		for _, layer := range layers.All {
			alone := layer.Alone(full, 0)
			if !reflect.DeepEqual(positions(alone), positions(full)) {
				t.Errorf("%s alone moves the particles of %s", layer, name)
			}
			for _, other := range layers.All {
				// Detail is what shows another layer's texture.
				if other != layer && other != layers.Detail && other.In(&alone.Emitters[0]) {
					t.Errorf("%s alone on %s still has %s", layer, name, other)
				}
			}
		}
	}
}

func TestRemovingErosionGivesBackTheCurveThatCameBeforeIt(t *testing.T) {
	own := parse(t, "render: {erosionOverLife: [0, 0.5]}")
	eroded := parse(t, "render: {erosionOverLife: [0, 1]}, material: {erosion: {}}")
	if got := layers.Erosion.RemovedFrom(eroded.Emitters[0], []*effect.Effect{own, eroded}).Render.ErosionOverLife; got.At(1) != 0.5 {
		t.Errorf("an emitter that had a curve is left with %+v", got)
	}
	if got := layers.Erosion.RemovedFrom(eroded.Emitters[0], []*effect.Effect{eroded}).Render.ErosionOverLife; !got.IsZero() {
		t.Errorf("an emitter that was opened with the layer is left with %+v", got)
	}
}

func TestAThumbnailShowsTheChannelAsTiled(t *testing.T) {
	halves := image.NewRGBA(image.Rect(0, 0, 2, 1))
	halves.SetRGBA(0, 0, color.RGBA{R: 200, A: 255})
	halves.SetRGBA(1, 0, color.RGBA{G: 100, A: 255})
	var file bytes.Buffer
	if err := png.Encode(&file, halves); err != nil {
		t.Fatal(err)
	}
	files := assets.In(fstest.MapFS{"halves.png": {Data: file.Bytes()}}, ".")
	for settings, want := range map[string]string{
		"channel: auto":                      "[200 200 100 100]",
		"channel: green":                     "[0 0 100 100]",
		"channel: alpha":                     "[255 255 255 255]",
		"uv: {tiling: {x: 2}}":               "[200 100 200 100]",
		"uv: {tiling: {x: 9}}":               "[200 200 100 100]",
		"uv: {tiling: {x: -1}}":              "[100 100 200 200]",
		"uv: {tiling: {x: 2}, wrap: mirror}": "[200 100 100 200]",
		"uv: {tiling: {x: 2}, wrap: clamp}":  "[200 100 100 100]",
	} {
		picture := layers.Mask.Thumbnail(&parse(t, "material: {mask: {texture: halves.png, "+settings+"}}").Emitters[0], files, 4)
		if got := fmt.Sprintf("[%d %d %d %d]", picture.Pix[0], picture.Pix[4], picture.Pix[8], picture.Pix[12]); got != want {
			t.Errorf("%s: got %s, want %s", settings, got, want)
		}
	}
}

func TestRemovingANewLayerLeavesTheEmitterAsItWas(t *testing.T) {
	for name, text := range emitters {
		fx := parse(t, text)
		for _, layer := range layers.All {
			added := withLayer(fx, layer)
			if left := decl.With(fx, effect.EmitterPath(0), layer.RemovedFrom(added.Emitters[0], []*effect.Effect{fx, added})); !effect.Same(left, fx) {
				t.Errorf("%s on %s leaves\n%s", layer, name, new(effect.File).Bytes(left))
			}
		}
	}
}

func TestANewGradientMapLeavesTheColourToATintThatHasOne(t *testing.T) {
	for tint, wantGrey := range map[effect.Color]bool{
		parse(t, "").Emitters[0].Tint:             false,
		parse(t, "tint: '#28f'").Emitters[0].Tint: true,
		{Param: "team"}:                           true,
	} {
		if c := layers.GradientMap.AddedTo(effect.Emitter{Tint: tint}).Material.GradientMap.At(0.5); (c.R == c.B) != wantGrey {
			t.Errorf("with the tint %v, its middle is %v", tint, c)
		}
	}
}

func TestANewFlowIsGentlerOnATiledPicture(t *testing.T) {
	for material, want := range map[string]float64{"": 0.25, "uv: {tiling: {y: -2}}": 0.13, "detail: {uv: {tiling: {x: 5}}}": 0.05} {
		if got := layers.Flow.AddedTo(parse(t, "material: {"+material+"}").Emitters[0]).Material.Flow.Strength; got != effect.Constant(want) {
			t.Errorf("%s: got %v, want %v", material, got, want)
		}
	}
}
