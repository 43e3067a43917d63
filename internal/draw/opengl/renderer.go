//go:build cgo

package opengl

import (
	"fmt"
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/fxeditor/fxeditor/internal/draw/glsl"
	"github.com/fxeditor/fxeditor/render"
)

// A Renderer draws frames into the OpenGL context it was made in. Use it only
// on the thread where that context is current.
type Renderer struct {
	// Scene and SkipsBloom apply to each Draw.
	Scene      Scene
	SkipsBloom bool

	shaders  map[glsl.Variant]*shader
	filters  map[glsl.Filter]filter
	samplers samplers
	textures cache[textureKey, textureCopy]
	meshes   cache[*render.Mesh, meshCopy]
	targets  cache[targetKey, *renderTarget]

	quads, strip2D, strip3D stream
	// Regions go in a buffer texture: it holds at least 65,536, all that an Instance can name.
	regionBuffer, regionTexture uint32
	regionTable                 []render.Region
	recordTexture               uint32
	bindings                    []glsl.Binding
	recordRows                  []render.Row
	// noAttributes is a vertex array for filters: a core context draws nothing without one.
	noAttributes uint32

	// gpu is nil until a frame has GPU emitters. While such a frame is drawn, offloaded has for
	// each batch the queue with its instances, or nil.
	gpu       *gpuSimulator
	offloaded []*queue

	// These are kept here so that handing them to C allocates nothing.
	uniforms    glsl.Uniforms
	host        hostState
	units       textureUnits
	unpack      unpackState
	output      outputState
	framebuffer hostFramebuffer
}

// A Scene is preview.Scene.
type Scene struct {
	Depth, Color uint32
	Area         image.Rectangle
	// holdsDistances is set if Depth has those of a render.DepthMap, and not a depth buffer's values.
	holdsDistances bool
}

// NewRenderer prepares to draw in the current context, which must be OpenGL 3.3
// or later. It leaves the context's state as it found it.
func NewRenderer() (*Renderer, error) {
	if err := gl.Init(); err != nil {
		return nil, fmt.Errorf("loading OpenGL 3.3: %w", err)
	}
	r := &Renderer{
		shaders: map[glsl.Variant]*shader{}, filters: map[glsl.Filter]filter{}, samplers: samplers{},
		textures: newCache(uploadTexture), meshes: newCache(uploadMesh), targets: newCache(newRenderTarget),
	}
	r.host.save()
	defer r.host.restore()
	r.quads = newStream(instanceLayout)
	r.strip2D = newStream(strip2DLayout)
	r.strip3D = newStream(strip3DLayout)
	gl.GenBuffers(1, &r.regionBuffer)
	gl.GenTextures(1, &r.regionTexture)
	gl.GenTextures(1, &r.recordTexture)
	gl.GenVertexArrays(1, &r.noAttributes)
	// A driver that cannot compile our shaders should say so now, while there is time to use another way.
	_, err := r.shader(&glsl.Sprites)
	if err == nil {
		err = lastError("preparing to draw")
	}
	if err != nil {
		r.Close()
		return nil, err
	}
	return r, nil
}

// Draw draws a frame over what the bound framebuffer holds, and keeps the promises of preview.Renderer.Draw.
func (r *Renderer) Draw(frame *render.Frame, aspect float32) error {
	if len(frame.GPU) > 0 {
		defer func() { r.offloaded = r.offloaded[:0] }()
		if err := r.runOnGPU(frame); err != nil {
			return err
		}
	}
	r.host.save()
	defer r.host.restore()
	camera := glsl.NewCamera(frame.Camera, aspect, viewportOf(r.host.viewport).Size())
	if r.host.frontFace == gl.CW {
		camera.FrontWinding = -1
	}
	return r.draw(frame, &camera, r.Scene, viewportOf(r.host.viewport))
}

func (r *Renderer) draw(frame *render.Frame, camera *glsl.Camera, scene Scene, viewport image.Rectangle) error {
	defer r.units.restore()
	gl.Disable(gl.CULL_FACE)
	gl.Disable(gl.PRIMITIVE_RESTART)
	gl.DepthMask(false)
	r.textures.age()
	r.meshes.age()
	r.targets.age()
	if scene.Area.Empty() {
		scene.Area = viewport
	}
	if !viewport.Empty() {
		view := glsl.View{
			Camera: *camera, Viewport: viewport, SceneArea: scene.Area,
			HasSceneDepth: scene.Depth != 0, HoldsDistances: scene.holdsDistances,
		}
		if err := r.drawPasses(&drawing{frame: frame, View: view, scene: scene}); err != nil {
			return err
		}
	}
	return lastError("drawing particles")
}

// queueOf gives the queue that has a batch's instances, or nil.
func (r *Renderer) queueOf(batch int) *queue {
	if batch < len(r.offloaded) {
		return r.offloaded[batch]
	}
	return nil
}

// Close frees all that the renderer holds in its context.
func (r *Renderer) Close() {
	for _, s := range r.shaders {
		gl.DeleteProgram(uint32(s.program))
	}
	for _, f := range r.filters {
		gl.DeleteProgram(uint32(f.program))
	}
	if r.gpu != nil {
		r.gpu.free()
	}
	r.samplers.free()
	r.textures.free()
	r.meshes.free()
	r.targets.free()
	r.quads.free()
	r.strip2D.free()
	r.strip3D.free()
	gl.DeleteVertexArrays(1, &r.noAttributes)
	gl.DeleteTextures(1, &r.recordTexture)
	gl.DeleteTextures(1, &r.regionTexture)
	gl.DeleteBuffers(1, &r.regionBuffer)
}
