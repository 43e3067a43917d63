//go:build cgo

package opengl

import (
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/fxeditor/fxeditor/internal/draw/glsl"
	"github.com/fxeditor/fxeditor/internal/draw/material"
	"github.com/fxeditor/fxeditor/render"
)

// A drawing is one frame, while it is drawn.
type drawing struct {
	frame *render.Frame
	glsl.View
	scene Scene
	// needsUnderlay is set until the UnderlayPass is drawn, if there is to be one.
	needsUnderlay bool
	// solids has the least distance of any solid, once they are drawn. It is nil if there are none.
	solids *renderTarget
	// depth is a copy of the game's depth and stencil, or nil if the game tests neither or no pass needs it.
	depth *renderTarget
}

// What targets are cleared to. They are here so that handing them to C allocates nothing.
var (
	black   [4]float32
	faraway = [4]float32{1e30}
)

// passTargets says where each pass that IsAside draws.
var passTargets = [...]struct {
	key   targetKey
	empty *[4]float32
}{
	glsl.SolidsPass: {targetKey{solidsTarget, colorFormat(gl.R32F)}, &faraway},
	glsl.ShiftPass:  {targetKey{shiftsTarget, colorFormat(gl.RG16F)}, &black},
	glsl.LightPass:  {targetKey{lightTarget, colorFormat(gl.RGBA16F)}, &black},
}

func (r *Renderer) isDrawn(d *drawing, pass glsl.Pass, index int) bool {
	batch := &d.frame.Batches[index]
	return pass.Draws(batch) && (batch.HasShapes() || r.queueOf(index) != nil)
}

// uses reports whether the pass has anything to draw.
func (r *Renderer) uses(d *drawing, pass glsl.Pass) bool {
	for i := range d.frame.Batches {
		if r.isDrawn(d, pass, i) {
			return true
		}
	}
	return false
}

func (r *Renderer) drawPasses(d *drawing) error {
	solids, distortion := r.uses(d, glsl.SolidsPass), r.uses(d, glsl.ShiftPass)
	glow := d.frame.Bloom.IsOn() && !r.SkipsBloom && r.uses(d, glsl.LightPass)
	if !solids && !distortion && !glow {
		return r.drawBatches(d, glsl.ColorPass, 0, len(d.frame.Batches))
	}
	r.output.save()
	defer r.output.restore()
	r.framebuffer.describe(r.output.drawFramebuffer == 0)
	var err error
	if (distortion || glow) && (r.output.testsDepth || r.output.testsStencil) && r.framebuffer.depth != (format{}) {
		if d.depth, err = r.copyViewport(depthCopyTarget, r.framebuffer.depth); err != nil {
			return err
		}
	}
	if solids {
		if d.solids, err = r.drawAside(d, glsl.SolidsPass, 0, len(d.frame.Batches), image.Rectangle{Max: d.Size}); err != nil {
			return err
		}
	}
	d.HasSolids = solids
	d.needsUnderlay = solids && r.framebuffer.multisampled
	r.output.restore()
	if err := r.drawDistorting(d); err != nil || !glow {
		return err
	}
	return r.addBloom(d)
}

// drawDistorting draws each batch's colour after its distortion. A game's colour texture does not change
// as batches are drawn, so with one all the distortion comes first.
func (r *Renderer) drawDistorting(d *drawing) error {
	count := len(d.frame.Batches)
	together := 1
	if d.scene.Color != 0 {
		together = count
	}
	for first := 0; first < count; first += together {
		if err := r.distort(d, first, first+together); err != nil {
			return err
		}
		if err := r.drawBatches(d, glsl.ColorPass, first, first+together); err != nil {
			return err
		}
	}
	return nil
}

// drawAside draws the batches from first to end in a part of the pass's target. The rest of it is stale.
func (r *Renderer) drawAside(d *drawing, pass glsl.Pass, first, end int, area image.Rectangle) (*renderTarget, error) {
	key := passTargets[pass].key
	t, err := r.target(key.role, key.format, d.Size)
	if err != nil {
		return nil, err
	}
	r.output.restore()
	t.bind(d.Size, area)
	gl.ClearBufferfv(gl.COLOR, 0, &passTargets[pass].empty[0])
	attachDepth(d.depth)
	defer detachDepth()
	return t, r.drawBatches(d, pass, first, end)
}

func (r *Renderer) drawBatches(d *drawing, pass glsl.Pass, first, end int) error {
	for i := first; i < end; i++ {
		if !r.isDrawn(d, pass, i) {
			continue
		}
		batch := &d.frame.Batches[i]
		if d.needsUnderlay && pass == glsl.ColorPass && material.IsSolid(&batch.Material) {
			d.needsUnderlay = false
			if err := r.drawBatches(d, glsl.UnderlayPass, i, len(d.frame.Batches)); err != nil {
				return err
			}
		}
		if err := r.drawBatch(batch, r.queueOf(i), d, pass); err != nil {
			return err
		}
	}
	return nil
}

// useBlendOf sets how a batch meets what the pass has drawn.
func useBlendOf(pass glsl.Pass, batch *render.Batch) {
	if pass == glsl.SolidsPass {
		gl.Enable(gl.BLEND)
		gl.BlendEquation(gl.MIN)
		return
	}
	useBlend(pass.BlendOf(batch))
}

// areaOf gives a part of the picture that holds all that a pass draws of the batches from first to end.
// Where the particles of an offloaded one are is not known.
func (r *Renderer) areaOf(d *drawing, pass glsl.Pass, first, end int) (area image.Rectangle) {
	for i := first; i < end; i++ {
		if !r.isDrawn(d, pass, i) {
			continue
		}
		if r.queueOf(i) != nil {
			return image.Rectangle{Max: d.Size}
		}
		batch := &d.frame.Batches[i]
		var mesh meshCopy
		if batch.Mesh != nil {
			mesh, _ = r.meshes.get(batch.Mesh) // An upload of a mesh does not fail.
		}
		area = area.Union(d.AreaOf(batch, mesh.reach))
	}
	return area
}
