//go:build cgo

package opengl

import (
	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/engine/gpudata"
	"github.com/fxeditor/fxeditor/internal/draw/glsl"
	"github.com/fxeditor/fxeditor/render"
)

// Holds reports whether the renderer has an offloaded emitter's particles.
func (r *Renderer) Holds(e render.GPUEmitter) bool {
	if r.gpu == nil {
		return false
	}
	_, held := r.gpu.queues.copies[keyOf(&e)]
	return held
}

// An emitterKey is the part of a GPUEmitter that stays the same from frame to frame.
type emitterKey struct {
	simulation *engine.Simulation
	style      *render.Style
}

func keyOf(e *render.GPUEmitter) emitterKey { return emitterKey{e.Simulation, e.Style} }

// gpuSimulator is what a Renderer holds once it has been asked for GPU mode.
type gpuSimulator struct {
	queues cache[emitterKey, *queue]
	passes map[passVariant]*pass
	host   feedbackState
}

// runOnGPU brings the GPU up to date, and notes the batches whose instances it has.
func (r *Renderer) runOnGPU(frame *render.Frame) error {
	if r.gpu == nil {
		r.gpu = &gpuSimulator{queues: newCache(newQueue), passes: map[passVariant]*pass{}}
	}
	g := r.gpu
	r.host.save()
	defer r.host.restore()
	g.host.save()
	defer g.host.restore()
	g.queues.age()
	gl.Enable(gl.RASTERIZER_DISCARD)
	gl.ActiveTexture(gl.TEXTURE0 + glsl.Regions)
	for range frame.Batches {
		r.offloaded = append(r.offloaded, nil)
	}
	for i := range frame.GPU {
		e := &frame.GPU[i]
		q, err := g.queues.get(keyOf(e))
		if err != nil {
			return err
		}
		gl.BindTexture(gl.TEXTURE_BUFFER, q.tables.texture)
		if err := g.step(q, e.Simulation.GPUState()); err != nil {
			return err
		}
		for i := range frame.Batches {
			if batch := &frame.Batches[i]; batch.Emitter == e.Emitter {
				if err := g.buildInstances(q, e, batch); err != nil {
					return err
				}
				r.offloaded[i] = q
			}
		}
	}
	return lastError("stepping particles")
}

func (g *gpuSimulator) step(q *queue, state *gpudata.State) error {
	p, err := g.use(passVariant{flat: q.flat})
	if err != nil {
		return err
	}
	born, forces := state.Born, state.Forces
	for i := range state.Steps {
		step := &state.Steps[i]
		p.setStep(step, forces[:step.Forces])
		q.step(step.Kept, born[:step.Born])
		born, forces = born[step.Born:], forces[step.Forces:]
	}
	state.ClearSteps()
	return nil
}

func (g *gpuSimulator) buildInstances(q *queue, e *render.GPUEmitter, batch *render.Batch) error {
	p, err := g.use(passVariant{
		buildsInstances: true, smooth: q.smooth, blends: e.Style.BlendsFrames, oriented: batch.Oriented,
		toCamera: e.Style.Facing == render.FaceCamera, streaks: e.Style.Facing == render.FaceAlongVelocity,
	})
	if err != nil {
		return err
	}
	p.setAppearance(e, len(batch.Regions))
	q.buildInstances()
	return nil
}

// use compiles a pass when it is first needed.
func (g *gpuSimulator) use(v passVariant) (p *pass, err error) {
	p = g.passes[v]
	if p == nil {
		p, err = v.compile()
		if err != nil {
			return nil, err
		}
		g.passes[v] = p
	}
	gl.UseProgram(uint32(p.program))
	return p, nil
}

func (g *gpuSimulator) free() {
	g.queues.free()
	for _, p := range g.passes {
		gl.DeleteProgram(uint32(p.program))
	}
}

func (r *Renderer) drawOffloaded(batch *render.Batch, q *queue) error {
	if batch.Mesh == nil {
		gl.BindVertexArray(q.instances.array)
		gl.DrawArraysInstanced(gl.TRIANGLE_STRIP, 0, 4, int32(q.length))
		return nil
	}
	mesh, err := r.meshes.get(batch.Mesh)
	if err != nil {
		return err
	}
	gl.BindVertexArray(q.instances.array)
	mesh.attach()
	gl.DrawElementsInstanced(gl.TRIANGLES, int32(len(batch.Mesh.Indices)), gl.UNSIGNED_INT, nil, int32(q.length))
	return nil
}

// A feedbackState is what a game had set, of what only GPU mode changes.
type feedbackState struct {
	buffer, first int32
	start, size   int64
	discards      bool
}

func (h *feedbackState) save() {
	gl.GetIntegerv(gl.TRANSFORM_FEEDBACK_BUFFER_BINDING, &h.buffer)
	gl.GetIntegeri_v(gl.TRANSFORM_FEEDBACK_BUFFER_BINDING, 0, &h.first)
	gl.GetInteger64i_v(gl.TRANSFORM_FEEDBACK_BUFFER_START, 0, &h.start)
	gl.GetInteger64i_v(gl.TRANSFORM_FEEDBACK_BUFFER_SIZE, 0, &h.size)
	h.discards = gl.IsEnabled(gl.RASTERIZER_DISCARD)
}

func (h *feedbackState) restore() {
	if h.size > 0 {
		gl.BindBufferRange(gl.TRANSFORM_FEEDBACK_BUFFER, 0, uint32(h.first), int(h.start), int(h.size))
	} else {
		gl.BindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, uint32(h.first))
	}
	gl.BindBuffer(gl.TRANSFORM_FEEDBACK_BUFFER, uint32(h.buffer))
	if !h.discards {
		gl.Disable(gl.RASTERIZER_DISCARD)
	}
}
