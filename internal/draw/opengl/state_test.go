//go:build cgo

package opengl

import (
	"errors"
	"image"
	"testing"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/fxeditor/fxeditor/internal/draw/glsl"
	"github.com/fxeditor/fxeditor/internal/draw/material/materialtest"
	"github.com/fxeditor/fxeditor/internal/draw/scenery"
	"github.com/fxeditor/fxeditor/render"
)

// inGame runs play in a context of its own, with a clear 80×40 picture and a depth
// buffer, and gives that picture with its bottom row first.
func inGame(t *testing.T, play func() error) *image.RGBA {
	t.Helper()
	game := newOffscreenOnMainThread(t)
	picture := image.NewRGBA(image.Rect(0, 0, 80, 40))
	err := game.do(func(s *surface) error {
		if err := s.paint(picture, &scenery.Scene{}); err != nil {
			return err
		}
		depth := generated(gl.GenRenderbuffers)
		gl.BindRenderbuffer(gl.RENDERBUFFER, depth)
		gl.RenderbufferStorage(gl.RENDERBUFFER, gl.DEPTH_COMPONENT24, 80, 40)
		gl.FramebufferRenderbuffer(gl.FRAMEBUFFER, gl.DEPTH_ATTACHMENT, gl.RENDERBUFFER, depth)
		gl.DepthMask(true)
		gl.Clear(gl.DEPTH_BUFFER_BIT)
		err := play()
		gl.ReadPixels(0, 0, 80, 40, gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(picture.Pix))
		return errors.Join(err, lastError("playing"))
	})
	if err != nil {
		t.Fatal(err)
	}
	return picture
}

func generated(generate func(int32, *uint32)) (id uint32) {
	generate(1, &id)
	return id
}

func drawOnce(frame render.Frame) error {
	renderer, err := NewRenderer()
	if err != nil {
		return err
	}
	defer renderer.Close()
	return renderer.Draw(&frame, 2)
}

func setAwkwardState() error {
	lines, err := newLineRenderer() // Leaves a vertex array and an array buffer bound.
	if err != nil {
		return err
	}
	gl.UseProgram(uint32(lines.program))
	for _, target := range []uint32{gl.PIXEL_UNPACK_BUFFER, gl.ELEMENT_ARRAY_BUFFER, gl.TEXTURE_BUFFER} {
		gl.BindBuffer(target, generated(gl.GenBuffers))
	}
	for name, value := range map[uint32]int32{
		gl.UNPACK_ALIGNMENT: 8, gl.UNPACK_ROW_LENGTH: 3, gl.UNPACK_SKIP_ROWS: 20, gl.UNPACK_SKIP_PIXELS: 1, gl.UNPACK_SWAP_BYTES: 1,
	} {
		gl.PixelStorei(name, value)
	}
	for unit := range glsl.SamplerCount + 1 {
		gl.ActiveTexture(gl.TEXTURE0 + unit)
		gl.BindTexture(gl.TEXTURE_2D, generated(gl.GenTextures))
		gl.BindTexture(gl.TEXTURE_BUFFER, generated(gl.GenTextures))
		sampler := generated(gl.GenSamplers)
		gl.SamplerParameteri(sampler, gl.TEXTURE_WRAP_S, gl.CLAMP_TO_BORDER)
		gl.BindSampler(unit, sampler)
	}
	gl.Disable(gl.BLEND)
	gl.BlendFuncSeparate(gl.SRC_COLOR, gl.DST_ALPHA, gl.DST_COLOR, gl.SRC_ALPHA)
	gl.BlendEquationSeparate(gl.MIN, gl.FUNC_SUBTRACT)
	gl.Enable(gl.CULL_FACE)
	gl.CullFace(gl.FRONT_AND_BACK)
	gl.FrontFace(gl.CW)
	gl.Enable(gl.PRIMITIVE_RESTART)
	gl.PrimitiveRestartIndex(1)
	return nil
}

// readState reads more than a Renderer saves, so that it sees what that forgets.
func readState() map[[2]uint32][4]int32 {
	state := map[[2]uint32][4]int32{}
	active := uint32(integer(gl.ACTIVE_TEXTURE))
	for unit := uint32(gl.TEXTURE0); unit <= gl.TEXTURE0+glsl.SamplerCount; unit++ {
		gl.ActiveTexture(unit)
		for _, name := range []uint32{
			gl.TEXTURE_BINDING_2D, gl.TEXTURE_BINDING_BUFFER, gl.SAMPLER_BINDING, gl.CURRENT_PROGRAM, gl.VERTEX_ARRAY_BINDING,
			gl.ARRAY_BUFFER_BINDING, gl.ELEMENT_ARRAY_BUFFER_BINDING, gl.TEXTURE_BUFFER, gl.PIXEL_UNPACK_BUFFER_BINDING,
			gl.UNPACK_ALIGNMENT, gl.UNPACK_ROW_LENGTH, gl.UNPACK_SKIP_ROWS, gl.UNPACK_SKIP_PIXELS, gl.UNPACK_SWAP_BYTES,
			gl.BLEND, gl.BLEND_SRC_RGB, gl.BLEND_DST_RGB, gl.BLEND_SRC_ALPHA, gl.BLEND_DST_ALPHA,
			gl.BLEND_EQUATION_RGB, gl.BLEND_EQUATION_ALPHA, gl.CULL_FACE, gl.CULL_FACE_MODE, gl.FRONT_FACE,
			gl.PRIMITIVE_RESTART, gl.DEPTH_TEST, gl.DEPTH_FUNC, gl.DEPTH_WRITEMASK, gl.DRAW_FRAMEBUFFER_BINDING,
			gl.READ_FRAMEBUFFER_BINDING, gl.READ_BUFFER, gl.DRAW_BUFFER0, gl.VIEWPORT, gl.SCISSOR_BOX, gl.SCISSOR_TEST,
			gl.COLOR_WRITEMASK, gl.POLYGON_MODE, gl.STENCIL_TEST, gl.STENCIL_WRITEMASK, gl.STENCIL_BACK_WRITEMASK,
			gl.FRAMEBUFFER_SRGB, gl.SAMPLE_ALPHA_TO_COVERAGE, gl.COLOR_CLEAR_VALUE, gl.RENDERBUFFER_BINDING,
		} {
			var values [4]int32
			gl.GetIntegerv(name, &values[0])
			state[[2]uint32{unit, name}] = values
		}
	}
	gl.ActiveTexture(active)
	state[[2]uint32{0, gl.ACTIVE_TEXTURE}] = [4]int32{int32(active)}
	return state
}

func expectState(t *testing.T, before map[[2]uint32][4]int32) {
	for key, is := range readState() {
		if is != before[key] {
			t.Errorf("state %#x, on unit %#x, went from %d to %d", key[1], key[0], before[key], is)
		}
	}
}

// everyUnit is everyPass with records, and layers that change nothing.
func everyUnit() render.Frame {
	frame := everyPass()
	batch := &frame.Batches[2]
	layer := render.Layer{Texture: patchwork(1, white)}
	batch.Layers.Flow, batch.Layers.Detail, batch.Layers.Mask = layer, layer, layer
	batch.Layers.Erosion, batch.Layers.Displace, batch.Layers.GradientMap = layer, layer, layer.Texture
	batch.Values.Varying, batch.Values.Records = glsl.AllRows, batch.Values.Shared[:]
	return frame
}

func TestTheExtraPassesPutBackAGamesState(t *testing.T) {
	want := inEditor(t, everyPass(), nil)
	playGame(t, plainFramebuffer, func(g *game) {
		g.clear()
		g.Scene.Depth = newTexture(gl.DEPTH_COMPONENT32F, image.Pt(1, 1), gl.DEPTH_COMPONENT, gl.FLOAT, []float32{1})
		g.check(setAwkwardState())
		gl.StencilMaskSeparate(gl.FRONT, 3)
		gl.StencilMaskSeparate(gl.BACK, 5)
		gl.ColorMask(true, true, true, false)
		for _, name := range []uint32{gl.DEPTH_TEST, gl.STENCIL_TEST, gl.FRAMEBUFFER_SRGB, gl.SAMPLE_ALPHA_TO_COVERAGE} {
			gl.Enable(name)
		}
		scissor := image.Rect(1, 2, 239, 177)
		within(scissor, func() {
			gl.ReadBuffer(gl.NONE)
			gl.BindFramebuffer(gl.READ_FRAMEBUFFER, 0)
			before := readState()
			frame := everyUnit()
			g.check(g.Draw(&frame, 4.0/3))
			expectState(t, before)
		})
		gl.BindFramebuffer(gl.READ_FRAMEBUFFER, g.framebuffer)
		if integer(gl.READ_BUFFER) != gl.NONE {
			t.Error("the framebuffer's read buffer changed")
		}
		gl.ReadBuffer(gl.COLOR_ATTACHMENT0)
		expectSame(t, "the picture", g.draw(render.Frame{}), patched(materialtest.Backdrop(), want, scissor))

		gl.PolygonMode(gl.FRONT_AND_BACK, gl.LINE)
		defer expectState(t, readState())
		g.draw(everyUnit())
	})
}

func TestTheExtraPassesAllocateNothingOnceWarm(t *testing.T) {
	frame := everyUnit()
	playGame(t, plainFramebuffer, func(g *game) {
		gl.Enable(gl.DEPTH_TEST)
		if allocations := testing.AllocsPerRun(3, func() { g.check(g.Draw(&frame, 1)) }); allocations != 0 {
			t.Errorf("%v allocations a frame, want none", allocations)
		}
	})
}

func TestAGamesStateNeitherSpoilsThePictureNorChanges(t *testing.T) {
	picture := inGame(t, func() error {
		if err := setAwkwardState(); err != nil {
			return err
		}
		defer expectState(t, readState())
		return drawOnce(everyShape())
	})
	expect(t, picture, pixels{{10, 20}: red, {50, 20}: blue, {70, 20}: green, {40, 5}: {}})
}

func TestAGamesCameraAndDepthBufferAreObeyed(t *testing.T) {
	// The game's view moves the world one unit left, and its depth is 0.5 − z/4.
	camera := render.Camera{
		View:       [16]float32{0: 1, 5: 1, 10: 1, 12: -1, 15: 1},
		Projection: [16]float32{0: 0.25, 5: 0.5, 10: -0.5, 15: 1},
	}
	quad := func(x, z float32) render.Instance {
		return render.Instance{Position: [3]float32{x, 0, z}, Size: [2]float32{1, 1}, Color: opaque}
	}
	var depth float32
	picture := inGame(t, func() error {
		gl.ClearDepth(0.5)
		gl.Clear(gl.DEPTH_BUFFER_BIT)
		gl.Enable(gl.DEPTH_TEST)
		err := drawOnce(frameOf(camera, patchwork(1, red), quad(-1, 1), quad(3, -1)))
		gl.ReadPixels(20, 20, 1, 1, gl.DEPTH_COMPONENT, gl.FLOAT, gl.Ptr(&depth))
		return err
	})
	expect(t, picture, pixels{{20, 20}: red, {60, 20}: {}})
	if depth < 0.499 {
		t.Errorf("the depth under a particle is %v, want the game's 0.5", depth)
	}
}
