//go:build cgo

// Glfw is a small go-gl game with a fire among its own depth-tested pillars. The arrow keys walk round it.
package main

import (
	"embed"
	"log"
	"math"
	"runtime"

	"github.com/go-gl/gl/v3.3-core/gl"
	"github.com/go-gl/glfw/v3.3/glfw"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/player"
	"github.com/fxeditor/fxeditor/preview"
	"github.com/fxeditor/fxeditor/render"
)

//go:generate go run ../../cmd/fxeditor export preset:campfire -o campfire.fxpack
//go:embed campfire.fxpack
var files embed.FS

func init() { runtime.LockOSThread() } // GLFW needs the main thread.

func main() {
	if err := run(); err != nil {
		log.Fatal(err)
	}
}

func run() error {
	if err := glfw.Init(); err != nil {
		return err
	}
	defer glfw.Terminate()
	glfw.WindowHint(glfw.ContextVersionMajor, 3)
	glfw.WindowHint(glfw.ContextVersionMinor, 3)
	glfw.WindowHint(glfw.OpenGLProfile, glfw.OpenGLCoreProfile)
	glfw.WindowHint(glfw.OpenGLForwardCompatible, glfw.True)
	window, err := glfw.CreateWindow(960, 600, "Campfire", nil, nil)
	if err != nil {
		return err
	}
	window.MakeContextCurrent()
	glfw.SwapInterval(1)
	if err := gl.Init(); err != nil {
		return err
	}
	return play(window)
}

func play(window *glfw.Window) error {
	stones, err := newStones()
	if err != nil {
		return err
	}
	campfire, err := player.Load(files, "campfire.fxpack")
	if err != nil {
		return err
	}
	particles, err := preview.NewRenderer()
	if err != nil {
		return err
	}
	defer particles.Close()
	fire := campfire.Play()

	gl.Enable(gl.DEPTH_TEST)
	gl.ClearColor(0.03, 0.04, 0.07, 1)
	bearing := 0.12
	for last := glfw.GetTime(); !window.ShouldClose(); glfw.PollEvents() {
		dt := glfw.GetTime() - last
		last += dt
		bearing += dt * (held(window, glfw.KeyRight) - held(window, glfw.KeyLeft))
		fire.Advance(dt)

		width, height := window.GetFramebufferSize()
		view, projection := cameraAt(bearing, float32(width)/float32(max(height, 1)))
		gl.Viewport(0, 0, int32(width), int32(height))
		gl.Clear(gl.COLOR_BUFFER_BIT | gl.DEPTH_BUFFER_BIT)

		// Solid things first: particles are tested against their depth.
		stones.draw(view, projection)
		if err := particles.Draw(fire.Frame(render.Camera{View: view, Projection: projection}), 0); err != nil {
			return err
		}
		window.SwapBuffers()
	}
	return nil
}

func held(window *glfw.Window, key glfw.Key) float64 {
	if window.GetKey(key) == glfw.Press {
		return 1
	}
	return 0
}

// cameraAt stands in for the matrices that a game already has.
func cameraAt(bearing float64, aspect float32) (view, projection [16]float32) {
	sin, cos := math.Sincos(bearing)
	camera := render.Camera{Position: engine.Vec3{X: float32(6.5 * sin), Y: 2.4, Z: float32(6.5 * cos)}, Target: engine.Vec3{Y: 1.1}}
	return camera.ViewMatrix(), camera.ProjectionMatrix(aspect)
}
