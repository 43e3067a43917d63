//go:build cgo

package opengl

import (
	"bytes"
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/draw/glsl"
	"github.com/fxeditor/fxeditor/internal/draw/material/materialtest"
	"github.com/fxeditor/fxeditor/render"
)

// squares shows 45 pixels to the unit in materialtest's pictures, so that the edges of squares lie
// between pixels and multisampling does not change them. The origin is at (120, 90).
var squares = render.Camera{Position: engine.Vec3{Z: 5}, Height: 4}

// square gives a layered batch of one square, 72 pixels wide.
func square(x, y, z float32, tint color.RGBA) render.Batch {
	batch := frameOf(squares, patchwork(1, white), render.Instance{
		Position: [3]float32{x, y, z}, Size: [2]float32{1.6, 1.6}, Color: color.NRGBA(tint),
	}).Batches[0]
	batch.Layers = new(*batch.LayersOrPlain())
	batch.Values.Shared = new(render.DefaultRows())
	return batch
}

func solid(batch render.Batch) render.Batch {
	batch.Blend, batch.DepthTested = render.BlendOpaque, true
	return batch
}

func bright(batch render.Batch) render.Batch {
	batch.DepthTested = true
	batch.Values.Shared[render.RowAmounts][2] = 3
	return batch
}

// haze shifts the picture nine pixels right and nine down.
func haze(batch render.Batch) render.Batch {
	batch.Layers.Distortion = render.Layer{Texture: patchwork(1, red), Channel: render.ChannelRedGreen, TilingU: 1, TilingV: 1}
	batch.Values.Shared[render.RowAmounts][1] = 0.05 * 255 / 254
	return batch
}

func glowing(batches ...render.Batch) render.Frame {
	return render.Frame{Camera: squares, Batches: batches, Bloom: render.Bloom{Threshold: 1, Strength: 0.4, Radius: 0.5}}
}

// everyPass has two solids that overlap, a light partly behind them, and a haze over some of each.
func everyPass() render.Frame {
	return glowing(solid(square(-0.8, 0.4, 1, green)), solid(square(-1.4, -0.2, 0, blue)), bright(square(0.2, 0.8, 0.5, red)), haze(square(0.4, -0.4, 2, white)))
}

func expectSame(t testing.TB, what string, got, want *image.RGBA) {
	t.Helper()
	for i := range want.Pix {
		if max(got.Pix[i], want.Pix[i])-min(got.Pix[i], want.Pix[i]) > 2 {
			x, y := i%want.Stride/4, i/want.Stride
			t.Errorf("%s: pixel (%d, %d) is %v, want %v", what, x, y, got.RGBAAt(x, y), want.RGBAAt(x, y))
			return
		}
	}
}

func TestSolidsAndDistortionMatchValuesWorkedOutByHand(t *testing.T) {
	frame, back := everyPass(), materialtest.Backdrop()
	frame.Bloom = render.Bloom{}
	expect(t, inEditor(t, frame, nil), pixels{
		{70, 90}: green, {30, 120}: blue, {110, 50}: green, {140, 50}: red,
		// Under the haze, which covers (102, 72) to (174, 144).
		{160, 130}: back.RGBAAt(151, 121), {127, 100}: green, {150, 97}: red, {150, 100}: back.RGBAAt(141, 91),
		{175, 130}: back.RGBAAt(175, 130),
	})
}

func TestShiftsAreSummedAndClampedToThePicture(t *testing.T) {
	twice, back := haze(square(-2, 0, 0, white)), materialtest.Backdrop()
	twice.Instances = append(twice.Instances, twice.Instances[0])
	expect(t, inEditor(t, render.Frame{Camera: squares, Batches: []render.Batch{twice}}, nil), pixels{
		{40, 90}: back.RGBAAt(22, 72), {5, 90}: back.RGBAAt(0, 72),
	})
}

func TestGlowHoldsItsShareOfTheLightAboveTheThreshold(t *testing.T) {
	frame := glowing(bright(square(0, 0, 0, red)))
	frame.Batches[0].Instances[0].Size = [2]float32{4, 4}
	frame.Batches = append(frame.Batches, square(0, 0, 0, color.RGBA{0, 0, 255, 255}))
	frame.Batches[1].Blend, frame.Batches[1].Instances[0].Size = render.BlendAdditive, [2]float32{4, 4}
	frame.Batches[1].Values.Shared[render.RowAmounts][2] = 0.6
	// Far from any edge, blue gains 0.6 · (3 − 1)/3 · 0.4.
	expect(t, inEditor(t, frame, nil), pixels{{120, 90}: {255, 0, 194, 255}})
}

func TestEveryFramebufferShowsTheSamePicture(t *testing.T) {
	want := inEditor(t, everyPass(), nil)
	for name, kind := range framebufferKinds {
		t.Run(name, func(t *testing.T) {
			playGame(t, kind, func(g *game) {
				g.clear()
				expectSame(t, "with no tests", g.draw(everyPass()), want)
				g.clear()
				gl.Enable(gl.DEPTH_TEST)
				expectSame(t, "with the depth test", g.draw(everyPass()), want)
			})
		})
	}
}

func TestWhatAGameHidesNeitherGlowsNorDistorts(t *testing.T) {
	// The wall covers the left squares, and no more. The glow of the right one does not reach it.
	wall := image.Rect(24, 18, 96, 162)
	seen := []render.Batch{bright(square(1.8, 0.8, 0, red)), haze(square(1.8, -0.8, 0, white))}
	want := inEditor(t, glowing(seen...), nil)
	frame := glowing(append(seen, bright(square(-60.0/45, 0.8, 0, green)), haze(square(-60.0/45, -0.8, 0, white)))...)
	for name, kind := range framebufferKinds {
		if kind.color != 0 && kind.depth == 0 {
			continue
		}
		t.Run(name, func(t *testing.T) {
			playGame(t, kind, func(g *game) {
				g.clear()
				gl.ClearDepth(0.25)
				within(wall, func() { gl.Clear(gl.DEPTH_BUFFER_BIT) })
				gl.Enable(gl.DEPTH_TEST)
				expectSame(t, "by depth", g.draw(frame), want)
				gl.Disable(gl.DEPTH_TEST)
				if g.Renderer.framebuffer.depth.attachment != gl.DEPTH_STENCIL_ATTACHMENT {
					return
				}
				g.clear()
				gl.ClearStencil(1)
				within(wall, func() { gl.Clear(gl.STENCIL_BUFFER_BIT) })
				gl.Enable(gl.STENCIL_TEST)
				gl.StencilFunc(gl.EQUAL, 0, 1)
				expectSame(t, "by stencil", g.draw(frame), want)
			})
		})
	}
}

func TestScissorAndColourMaskCropEveryPass(t *testing.T) {
	full, back, area := inEditor(t, everyPass(), nil), materialtest.Backdrop(), image.Rect(0, 0, 150, 120)
	playGame(t, plainFramebuffer, func(g *game) {
		g.clear()
		within(area, func() { expectSame(t, "in a scissor", g.draw(everyPass()), patched(back, full, area)) })
		g.clear()
		gl.ColorMask(false, true, true, true)
		for i := 0; i < len(full.Pix); i += 4 {
			full.Pix[i] = back.Pix[i]
		}
		expectSame(t, "without red", g.draw(everyPass()), full)
	})
}

func TestSolidsLeaveTheGamesDepthAlone(t *testing.T) {
	playGame(t, plainFramebuffer, func(g *game) {
		g.clear()
		gl.Enable(gl.DEPTH_TEST)
		g.draw(everyPass())
		depths := make([]float32, gameSize.X*gameSize.Y)
		gl.ReadPixels(0, 0, int32(gameSize.X), int32(gameSize.Y), gl.DEPTH_COMPONENT, gl.FLOAT, gl.Ptr(depths))
		for _, depth := range depths {
			if depth != 1 {
				t.Errorf("a depth is %v, want the game's 1", depth)
				return
			}
		}
	})
}

func TestASolidHasNoCracksWhenMultisampled(t *testing.T) {
	// Displacement gives the sphere valleys, and ridges that hide a part of some pixels.
	rock := solid(square(0, 0, 0, green))
	rock.Mesh, rock.Instances[0].Size = materialtest.Sphere(24, 12), [2]float32{3, 3}
	rock.Layers.Displace = render.Layer{Texture: materialtest.Noise, Channel: render.ChannelGreen, TilingU: 3, TilingV: 3, WrapU: render.WrapRepeat, WrapV: render.WrapRepeat}
	rock.Values.Shared[render.RowAmounts][0] = 0.2
	hidden := solid(square(0, 0, -3, red))
	playGame(t, framebufferKinds["multisampled"], func(g *game) {
		g.clear()
		got := g.draw(render.Frame{Camera: squares, Batches: []render.Batch{rock, hidden}})
		middle := image.Rect(80, 50, 160, 130)
		want := image.NewRGBA(got.Rect)
		for i := 0; i < len(want.Pix); i += 4 {
			copy(want.Pix[i:], []byte{0, 255, 0, 255})
		}
		expectSame(t, "the middle", got, patched(got, want, middle))
	})
}

func newTexture(internal int32, size image.Point, components, kind uint32, texels any) uint32 {
	id := generated(gl.GenTextures)
	gl.BindTexture(gl.TEXTURE_2D, id)
	gl.TexImage2D(gl.TEXTURE_2D, 0, internal, int32(size.X), int32(size.Y), 0, components, kind, gl.Ptr(texels))
	return id
}

func TestAGamesDepthTextureHidesAndSoftens(t *testing.T) {
	perspective := func(a, b float32) [16]float32 { return [16]float32{0: 1.5, 5: 2, 10: a, 11: -1, 14: b} }
	for name, camera := range map[string]render.Camera{
		"perspective":       {Position: engine.Vec3{Z: 5}},
		"orthographic":      squares,
		"a zoomed view":     {View: [16]float32{0: 2, 5: 2, 10: 2, 14: -10, 15: 1}, Projection: perspective(-101.0/99, -200.0/99)},
		"with no far plane": {Position: engine.Vec3{Z: 5}, Projection: perspective(-1, -0.2)},
		"reversed":          {Position: engine.Vec3{Z: 5}, Projection: perspective(101.0/99, 200.0/99)},
	} {
		t.Run(name, func(t *testing.T) {
			depthAt := func(z float32) float32 {
				m := glsl.NewCamera(camera, 1, image.Pt(1, 1)).WorldToClip
				return (m[10]*z+m[14])/(m[11]*z+m[15])/2 + 0.5
			}
			nothing := float32(math.Round(float64(depthAt(-1e6))))
			soft := square(0, 0, 0, white)
			soft.Layers.Soft, soft.Values.Shared[render.RowAmounts][3] = true, 2
			playGame(t, plainFramebuffer, func(g *game) {
				// Each texel lies under a quarter of the square, and the bottom row is first.
				depths := []float32{depthAt(0.1), depthAt(-0.8), depthAt(-1.6), nothing}
				g.Scene.Depth = newTexture(gl.DEPTH_COMPONENT32F, image.Pt(2, 2), gl.DEPTH_COMPONENT, gl.FLOAT, depths)
				g.Scene.Area = gameViewport.Inset(-40).Add(image.Pt(10, 0))
				g.clear()
				within(image.Rectangle{Max: gameViewport.Size()}, func() { gl.ClearColor(0, 0, 0, 0); gl.Clear(gl.COLOR_BUFFER_BIT) })
				expect(t, g.draw(render.Frame{Camera: camera, Batches: []render.Batch{soft}}), pixels{
					{129, 89}: {204, 204, 204, 204}, {130, 89}: white, {129, 90}: {}, {130, 90}: {102, 102, 102, 102},
				})
			})
		})
	}
}

func TestAGamesColourTextureIsBentBeforeAnyParticle(t *testing.T) {
	frame := render.Frame{Camera: squares, Batches: []render.Batch{square(-1, -1, 0, white), haze(square(0, 0, 0, white))}}
	frame.Batches[1].Values.Shared[render.RowAmounts][1] *= 2
	playGame(t, plainFramebuffer, func(g *game) {
		g.clear()
		// Texels are 60 pixels wide and 90 high, and the bottom row is first.
		texels := []color.RGBA{blue, blue, blue, blue, red, red, green, green}
		g.Scene.Color = newTexture(gl.RGBA8, image.Pt(4, 2), gl.RGBA, gl.UNSIGNED_BYTE, &texels[0].R)
		// (137.5, 60.5) takes the colour at (119.5, 42.5), which is 29.5/60 of the way from red to green.
		expect(t, g.draw(frame), pixels{{137, 60}: {130, 125, 0, 255}, {100, 110}: white, {200, 20}: materialtest.Backdrop().RGBAAt(200, 20)})
	})
}

func TestWithoutBloomAFloatFramebufferKeepsTheLight(t *testing.T) {
	playGame(t, framebufferKinds["floats"], func(g *game) {
		g.clear()
		g.SkipsBloom = true
		expect(t, g.draw(glowing(bright(square(0, 0, 0, red)))), pixels{{157, 90}: materialtest.Backdrop().RGBAAt(157, 90)})
		var light [4]float32
		gl.ReadPixels(120, 90, 1, 1, gl.RGBA, gl.FLOAT, gl.Ptr(&light[0]))
		if light != [4]float32{3, 0, 0, 1} {
			t.Errorf("the light is %v, want red at 3", light)
		}
	})
}

func TestEarlierPicturesLeaveNoTraceInTheTargets(t *testing.T) {
	small := glowing(bright(square(1, 1, 0, red)), haze(square(1, 0, 0, white)))
	small.Bloom.Radius = 0.1
	playGame(t, plainFramebuffer, func(g *game) {
		g.clear()
		want := g.draw(small)
		all := everyPass()
		all.Camera.Height = 1
		g.draw(all)
		g.clear()
		if !bytes.Equal(g.draw(small).Pix, want.Pix) {
			t.Error("the picture differs after one that was all light and haze")
		}
	})
}

func TestUnusedTargetsAreFreedAndCanComeBack(t *testing.T) {
	playGame(t, plainFramebuffer, func(g *game) {
		g.clear()
		gl.Enable(gl.DEPTH_TEST)
		want := g.draw(everyPass())
		texture := g.targets.copies[passTargets[glsl.LightPass].key].copy.texture
		for range 2 * cacheLifetime {
			g.check(g.Draw(&render.Frame{}, 1))
		}
		if len(g.targets.copies) > 0 || gl.IsTexture(texture) {
			t.Errorf("%d targets are still held", len(g.targets.copies))
		}
		g.clear()
		expectSame(t, "afterwards", g.draw(everyPass()), want)
	})
}

func TestAShortDepthMapHidesNothing(t *testing.T) {
	short := &render.DepthMap{Size: image.Pt(4, 4), Distances: make([]float32, 15)}
	expect(t, inEditor(t, everyPass(), short), pixels{{30, 120}: blue})
}
