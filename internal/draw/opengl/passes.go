//go:build cgo

package opengl

import (
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/fxeditor/fxeditor/internal/draw/material"
	"github.com/fxeditor/fxeditor/render"
)

// A drawing is one frame, while it is drawn.
type drawing struct {
	frame *render.Frame
	view  *cameraUniforms
	// scene has an Area.
	scene    Scene
	viewport image.Rectangle
	// needsUnderlay is set until the underlayPass is drawn, if there is to be one.
	needsUnderlay bool
	// solids has the least distance of any solid, once they are drawn. It is nil if there are none.
	solids *renderTarget
	// depth is a copy of the game's depth and stencil, or nil if the game tests neither or no pass needs it.
	depth *renderTarget
}

// A drawPass says what batches are drawn for.
type drawPass int

const (
	colorPass drawPass = iota
	// underlayPass draws the solids once more, first, in a multisampled framebuffer. A solid hides whole
	// pixels but may cover only some of their samples, and this fills the rest.
	underlayPass
	solidsPass
	shiftPass
	lightPass
)

// isAside reports whether the pass draws in a target of our own, and not in the game's framebuffer.
func (p drawPass) isAside() bool { return p >= solidsPass }

// What targets are cleared to. They are here so that handing them to C allocates nothing.
var (
	black   [4]float32
	faraway = [4]float32{1e30}
)

// passTargets says where each pass that isAside draws.
var passTargets = [...]struct {
	key   targetKey
	empty *[4]float32
}{
	solidsPass: {targetKey{solidsTarget, colorFormat(gl.R32F)}, &faraway},
	shiftPass:  {targetKey{shiftsTarget, colorFormat(gl.RG16F)}, &black},
	lightPass:  {targetKey{lightTarget, colorFormat(gl.RGBA16F)}, &black},
}

// draws reports whether a batch has any part in the pass.
func (p drawPass) draws(batch *render.Batch) bool {
	distorts := material.Distorts(&batch.Material)
	if p == shiftPass {
		return distorts
	}
	if distorts && batch.Layers.DistortionOpacity == 0 || p == lightPass && batch.SkipsBloom {
		return false
	}
	return p != solidsPass && p != underlayPass || material.IsSolid(&batch.Material)
}

func (r *Renderer) isDrawn(d *drawing, pass drawPass, index int) bool {
	batch := &d.frame.Batches[index]
	return pass.draws(batch) && (batch.HasShapes() || r.queueOf(index) != nil)
}

// uses reports whether the pass has anything to draw.
func (r *Renderer) uses(d *drawing, pass drawPass) bool {
	for i := range d.frame.Batches {
		if r.isDrawn(d, pass, i) {
			return true
		}
	}
	return false
}

func (r *Renderer) drawPasses(d *drawing) error {
	solids, distortion := r.uses(d, solidsPass), r.uses(d, shiftPass)
	glow := d.frame.Bloom.IsOn() && !r.SkipsBloom && r.uses(d, lightPass)
	if !solids && !distortion && !glow {
		return r.drawBatches(d, colorPass, 0, len(d.frame.Batches))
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
		if d.solids, err = r.drawAside(d, solidsPass, 0, len(d.frame.Batches), image.Rectangle{Max: d.view.size}); err != nil {
			return err
		}
	}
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
		if err := r.drawBatches(d, colorPass, first, first+together); err != nil {
			return err
		}
	}
	return nil
}

// drawAside draws the batches from first to end in a part of the pass's target. The rest of it is stale.
func (r *Renderer) drawAside(d *drawing, pass drawPass, first, end int, area image.Rectangle) (*renderTarget, error) {
	key := passTargets[pass].key
	t, err := r.target(key.role, key.format, d.view.size)
	if err != nil {
		return nil, err
	}
	r.output.restore()
	t.bind(d.view.size, area)
	gl.ClearBufferfv(gl.COLOR, 0, &passTargets[pass].empty[0])
	attachDepth(d.depth)
	defer detachDepth()
	return t, r.drawBatches(d, pass, first, end)
}

func (r *Renderer) drawBatches(d *drawing, pass drawPass, first, end int) error {
	for i := first; i < end; i++ {
		if !r.isDrawn(d, pass, i) {
			continue
		}
		batch := &d.frame.Batches[i]
		if d.needsUnderlay && pass == colorPass && material.IsSolid(&batch.Material) {
			d.needsUnderlay = false
			if err := r.drawBatches(d, underlayPass, i, len(d.frame.Batches)); err != nil {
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
func (p drawPass) useBlendOf(batch *render.Batch) {
	switch {
	case p == solidsPass:
		gl.Enable(gl.BLEND)
		gl.BlendEquation(gl.MIN)
	case p == shiftPass, p == lightPass && batch.Blend == render.BlendScreen:
		useBlend(render.BlendAdditive)
	default:
		useBlend(batch.Blend)
	}
}
