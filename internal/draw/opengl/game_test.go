//go:build cgo

package opengl

import (
	"errors"
	"image"
	"image/draw"
	"testing"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/fxeditor/fxeditor/internal/draw/material/materialtest"
	"github.com/fxeditor/fxeditor/internal/draw/scenery"
	"github.com/fxeditor/fxeditor/render"
)

// A gameViewport is away from the corner of a larger framebuffer.
var (
	gameViewport = image.Rectangle{Max: materialtest.Size}.Add(image.Pt(13, 7))
	gameSize     = gameViewport.Max.Add(image.Pt(9, 5))
)

// A framebufferKind is one that a game may bind. With no colour format it is the window's own.
type framebufferKind struct {
	color, depth uint32
	samples      int32
}

var (
	plainFramebuffer = framebufferKind{gl.RGBA8, gl.DEPTH24_STENCIL8, 0}
	framebufferKinds = map[string]framebufferKind{
		"a window":              {},
		"a multisampled window": {samples: 4},
		"bytes":                 plainFramebuffer,
		"no depth buffer":       {gl.RGB8, 0, 0},
		"floats":                {gl.RGBA16F, gl.DEPTH_COMPONENT32F, 0},
		"sRGB, not converted":   {gl.SRGB8_ALPHA8, gl.DEPTH_COMPONENT16, 0},
		"multisampled":          {gl.RGBA8, gl.DEPTH_COMPONENT24, 4},
		"multisampled floats":   {gl.RGB16F, gl.DEPTH32F_STENCIL8, 4},
	}
)

// A gameWindow is a hidden one with room for a picture, and a depth and stencil buffer.
type gameWindow struct{ *glfw.Window }

func (w gameWindow) MakeCurrent() { w.MakeContextCurrent() }
func (gameWindow) Detach()        { glfw.DetachCurrentContext() }

// A game has a context of its own, in which it draws with a Renderer.
type game struct {
	*testing.T
	*Renderer
	kind        framebufferKind
	framebuffer uint32
}

// playGame runs play on the context's thread, where a test may fail but not stop.
func playGame(t *testing.T, kind framebufferKind, play func(*game)) {
	t.Helper()
	context := newOffscreenWith(t, func() (*Offscreen, error) {
		defer glfw.DefaultWindowHints()
		for hint, value := range map[glfw.Hint]int{
			glfw.Visible: glfw.False, glfw.ContextVersionMajor: 3, glfw.ContextVersionMinor: 3, glfw.Samples: int(kind.samples),
			glfw.OpenGLProfile: glfw.OpenGLCoreProfile, glfw.OpenGLForwardCompatible: glfw.True,
		} {
			glfw.WindowHint(hint, value)
		}
		window, err := glfw.CreateWindow(gameSize.X, gameSize.Y, "", nil, nil)
		if err != nil {
			return nil, err
		}
		return NewOffscreen(gameWindow{window})
	})
	err := context.do(func(s *surface) error {
		g := &game{T: t, Renderer: s.particles, kind: kind, framebuffer: kind.make()}
		if multisampled := integer(gl.SAMPLES) > 0; multisampled != (kind.samples > 0) {
			t.Logf("this driver gave %d samples, not %d", integer(gl.SAMPLES), kind.samples)
		}
		setViewport(gameViewport)
		play(g)
		return lastError("playing")
	})
	if err != nil {
		t.Fatal(err)
	}
}

// make leaves the new framebuffer bound.
func (k framebufferKind) make() (id uint32) {
	if k.color != 0 {
		id = generated(gl.GenFramebuffers)
	}
	gl.BindFramebuffer(gl.FRAMEBUFFER, id)
	attach := func(attachment, format uint32) {
		buffer := generated(gl.GenRenderbuffers)
		gl.BindRenderbuffer(gl.RENDERBUFFER, buffer)
		gl.RenderbufferStorageMultisample(gl.RENDERBUFFER, k.samples, format, int32(gameSize.X), int32(gameSize.Y))
		gl.FramebufferRenderbuffer(gl.FRAMEBUFFER, attachment, gl.RENDERBUFFER, buffer)
	}
	if k.color != 0 {
		attach(gl.COLOR_ATTACHMENT0, k.color)
	}
	switch k.depth {
	case 0:
	case gl.DEPTH24_STENCIL8, gl.DEPTH32F_STENCIL8:
		attach(gl.DEPTH_STENCIL_ATTACHMENT, k.depth)
	default:
		attach(gl.DEPTH_ATTACHMENT, k.depth)
	}
	return id
}

// clear fills the viewport with materialtest's backdrop, and all round it with white.
func (g *game) clear() {
	gl.ClearColor(1, 1, 1, 1)
	gl.ClearDepth(1)
	gl.Clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT | gl.STENCIL_BUFFER_BIT)
	frame := frameOf(flat, render.NewTexture(materialtest.Backdrop()), render.Instance{Size: [2]float32{4, 4}, Color: opaque})
	frame.Batches[0].Nearest = true
	scene := g.Scene
	g.Scene = Scene{}
	g.check(g.Draw(&frame, 1))
	g.Scene = scene
}

func (g *game) check(err error) {
	if err != nil {
		g.Error(err)
	}
}

// draw gives the viewport's picture after a frame. All round it must still be white.
func (g *game) draw(frame render.Frame) *image.RGBA {
	g.check(g.Draw(&frame, float32(gameViewport.Dx())/float32(gameViewport.Dy())))
	if g.kind.samples > 0 && g.kind.color != 0 {
		defer gl.BindFramebuffer(gl.FRAMEBUFFER, g.framebuffer)
		resolved := framebufferKind{color: g.kind.color}.make()
		gl.BindFramebuffer(gl.READ_FRAMEBUFFER, g.framebuffer)
		width, height := int32(gameSize.X), int32(gameSize.Y)
		gl.BlitFramebuffer(0, 0, width, height, 0, 0, width, height, gl.COLOR_BUFFER_BIT, gl.NEAREST)
		gl.BindFramebuffer(gl.READ_FRAMEBUFFER, resolved)
	}
	all, picture := image.NewRGBA(image.Rectangle{Max: gameSize}), image.NewRGBA(image.Rectangle{Max: gameViewport.Size()})
	gl.ReadPixels(0, 0, int32(gameSize.X), int32(gameSize.Y), gl.RGBA, gl.UNSIGNED_BYTE, gl.Ptr(all.Pix))
	for y := range gameSize.Y {
		for x := range gameSize.X {
			if image.Pt(x, y).In(gameViewport) {
				picture.SetRGBA(x-gameViewport.Min.X, gameViewport.Max.Y-1-y, all.RGBAAt(x, y))
			} else if all.RGBAAt(x, y) != white {
				g.check(errors.New("a pixel outside the viewport was drawn on"))
				return picture
			}
		}
	}
	return picture
}

// within runs work with the scissor on a part of the picture, counted from its top left.
func within(area image.Rectangle, work func()) {
	gl.Enable(gl.SCISSOR_TEST)
	defer gl.Disable(gl.SCISSOR_TEST)
	gl.Scissor(int32(gameViewport.Min.X+area.Min.X), int32(gameViewport.Max.Y-area.Max.Y), int32(area.Dx()), int32(area.Dy()))
	work()
}

// inEditor gives a frame's picture over materialtest's backdrop, as an Offscreen draws it.
func inEditor(t testing.TB, frame render.Frame, depth *render.DepthMap) *image.RGBA {
	t.Helper()
	picture := image.NewRGBA(image.Rectangle{Max: materialtest.Size})
	mustDraw(t, picture, &scenery.Scene{Frame: frame, Depth: depth, Backdrop: materialtest.Backdrop()})
	return picture
}

// patched gives a picture with a part of another in its place.
func patched(picture, with *image.RGBA, area image.Rectangle) *image.RGBA {
	result := image.NewRGBA(picture.Rect)
	copy(result.Pix, picture.Pix)
	draw.Draw(result, area, with, area.Min, draw.Src)
	return result
}
