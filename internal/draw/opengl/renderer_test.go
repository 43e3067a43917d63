//go:build cgo

package opengl

import (
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"strings"
	"testing"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/draw/scenery"
	"github.com/fxeditor/fxeditor/render"
)

func TestBlendsMatchTheirFormulas(t *testing.T) {
	// At 40% opacity the source is (100, 40, 0, 102), and 1 − s.a is 0.6.
	tint := color.NRGBA{250, 100, 0, 102}
	under := color.RGBA{51, 102, 150, 200}
	for name, c := range map[string]struct {
		blend render.Blend
		want  color.RGBA
	}{
		"alpha":                     {render.BlendAlpha, color.RGBA{131, 101, 90, 222}},
		"additive":                  {render.BlendAdditive, color.RGBA{151, 142, 150, 200}},
		"multiply":                  {render.BlendMultiply, color.RGBA{51, 77, 90, 200}},
		"screen":                    {render.BlendScreen, color.RGBA{131, 126, 150, 200}},
		"subtract":                  {render.BlendSubtract, color.RGBA{0, 62, 150, 200}},
		"opaque, under the cut-out": {render.BlendOpaque, under},
	} {
		t.Run(name, func(t *testing.T) {
			frame := frameOf(flat, patchwork(1, white), render.Instance{Size: [2]float32{2, 2}, Color: tint})
			frame.Batches[0].Blend = c.blend
			expect(t, paint(t, scenery.Scene{Frame: frame, Background: under}), pixels{{40, 20}: c.want, {5, 5}: under})
		})
	}
}

func TestQuadCoversItsSizeWithYUp(t *testing.T) {
	quad := render.Instance{Position: [3]float32{2, 1, 0}, Size: [2]float32{2, 1}, Color: opaque}
	expect(t, paint(t, scenery.Scene{Frame: frameOf(flat, patchwork(1, white), quad)}), pixels{
		{50, 5}: white, {69, 14}: white,
		{49, 5}: {}, {50, 4}: {}, {70, 14}: {}, {69, 15}: {},
	})
}

func TestTextureIsUprightAndTurnsAnticlockwise(t *testing.T) {
	texture := patchwork(2, red, green, blue, white)
	upright := pixels{{30, 10}: red, {50, 10}: green, {30, 30}: blue, {50, 30}: white}
	for name, c := range map[string]struct {
		camera   render.Camera
		rotation float32
		want     pixels
	}{
		"upright":       {flat, 0, upright},
		"from the side": {render.Camera{Position: engine.Vec3{X: -2}, FieldOfView: math.Pi / 2}, 0, upright},
		"quarter turn":  {flat, math.Pi / 2, pixels{{30, 10}: green, {50, 10}: white, {30, 30}: red, {50, 30}: blue}},
	} {
		t.Run(name, func(t *testing.T) {
			quad := render.Instance{Size: [2]float32{4, 4}, Rotation: c.rotation, Color: opaque}
			expect(t, paint(t, scenery.Scene{Frame: frameOf(c.camera, texture, quad)}), c.want)
		})
	}
}

func TestEachInstanceShowsItsOwnRegion(t *testing.T) {
	frame := frameOf(flat, patchwork(2, red, green, blue, white),
		render.Instance{Position: [3]float32{-2, 0, 0}, Size: [2]float32{2, 2}, Color: opaque, Frame: 1},
		render.Instance{Position: [3]float32{2, 0, 0}, Size: [2]float32{2, 2}, Color: opaque, Frame: math.MaxUint16})
	regions := make([]render.Region, math.MaxUint16+1)
	regions[1] = render.Region{Left: 0.5, Right: 1, Bottom: 0.5}
	regions[math.MaxUint16] = render.Region{Top: 0.5, Right: 0.5, Bottom: 1}
	frame.Batches[0].Regions = regions
	expect(t, paint(t, scenery.Scene{Frame: frame}), pixels{{20, 20}: green, {60, 20}: blue})
}

func TestLaterCoversEarlierWhateverTheDepth(t *testing.T) {
	quad := func(x, z float32, tint color.RGBA) render.Instance {
		return render.Instance{Position: [3]float32{x, 0, z}, Size: [2]float32{2, 2}, Color: color.NRGBA(tint)}
	}
	texture := patchwork(1, white)
	// Enough of them that order must hold over a long batch too.
	var crowd []render.Instance
	for range 1000 {
		crowd = append(crowd, quad(0, 1, red))
	}
	frame := frameOf(flat, texture, append(crowd, quad(1, 0, green))...)
	frame.Batches = append(frame.Batches,
		render.Batch{Material: render.Material{Texture: texture}, Regions: whole},
		render.Batch{Material: render.Material{Texture: texture}, Regions: whole, Instances: []render.Instance{quad(2, -1, blue)}})
	expect(t, paint(t, scenery.Scene{Frame: frame}), pixels{{35, 20}: red, {45, 20}: green, {55, 20}: blue})
}

func TestSmallSpriteAveragesItsTexture(t *testing.T) {
	stripes := image.NewRGBA(image.Rect(0, 0, 64, 64))
	for i := 0; i < 64*64; i += 4 {
		stripes.SetRGBA(i%64, i/64, white)
	}
	quad := render.Instance{Size: [2]float32{0.4, 0.4}, Color: opaque}
	frame := frameOf(flat, render.NewTexture(stripes), quad)
	frame.Batches[0].MaxLevel = 6
	expect(t, paint(t, scenery.Scene{Frame: frame}), pixels{{40, 20}: {64, 64, 64, 64}})
}

func TestRendererDrawsUprightInTheCurrentContext(t *testing.T) {
	paint(t, scenery.Scene{}) // Leaves a clear 80×40 framebuffer bound.
	frame := frameOf(flat, patchwork(1, red), render.Instance{Position: [3]float32{2, 1, 0}, Size: [2]float32{1, 1}, Color: opaque})
	bottomUp := image.NewRGBA(image.Rect(0, 0, 80, 40))
	err := offscreen.do(func(*surface) error {
		renderer, err := NewRenderer()
		if err != nil {
			return err
		}
		defer renderer.Close()
		err = renderer.Draw(&frame, 2)
		gl.ReadPixels(0, 0, 80, 40, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(bottomUp.Pix))
		return err
	})
	if err != nil {
		t.Fatal(err)
	}
	expect(t, bottomUp, pixels{{60, 30}: red, {60, 10}: {}})
}

func TestUnusedTextureIsFreedAndCanComeBack(t *testing.T) {
	quad := render.Instance{Size: [2]float32{1, 1}, Color: opaque}
	dropped, kept := frameOf(flat, patchwork(1, red), quad), frameOf(flat, patchwork(1, green), quad)
	paint(t, scenery.Scene{Frame: dropped})
	var held int
	err := offscreen.do(func(s *surface) error {
		for range 2 * cacheLifetime {
			if _, err := s.particles.textures.get(textureKey{texture: kept.Batches[0].Texture}); err != nil {
				return err
			}
			s.particles.textures.age()
		}
		held = len(s.particles.textures.copies)
		return nil
	})
	if err != nil || held != 1 {
		t.Errorf("%d textures are held (%v), want only the one in use", held, err)
	}
	expect(t, paint(t, scenery.Scene{Frame: dropped}), pixels{{40, 20}: red})
}

func TestTooLargeAPictureIsAnErrorAndNoMore(t *testing.T) {
	err := offscreen.Draw(image.NewRGBA(image.Rect(0, 0, 1<<20, 1)), &scenery.Scene{})
	if err == nil || !strings.Contains(err.Error(), "1048576×1") {
		t.Errorf("got %v, want an error that gives the size", err)
	}
	expect(t, paint(t, scenery.Scene{Background: blue}), pixels{{79, 39}: blue})
}

func BenchmarkTenThousandSmallSprites(b *testing.B) {
	random := rand.New(rand.NewPCG(1, 2))
	instances := make([]render.Instance, 10000)
	for i := range instances {
		instances[i] = render.Instance{
			Position: [3]float32{4*random.Float32() - 2, 4*random.Float32() - 2, 0},
			Size:     [2]float32{0.02, 0.02},
			Color:    opaque,
		}
	}
	scene := scenery.Scene{Frame: frameOf(render.Camera{}, patchwork(2, red, green, blue, white), instances...)}
	picture := image.NewRGBA(image.Rect(0, 0, 870, 620))
	for b.Loop() {
		if err := offscreen.Draw(picture, &scene); err != nil {
			b.Fatal(err)
		}
	}
}
