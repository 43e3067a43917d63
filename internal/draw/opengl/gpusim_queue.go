//go:build cgo

package opengl

import (
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/fxeditor/fxeditor/engine/gpudata"
)

const particleBytes = int(unsafe.Sizeof(gpudata.Particle{}))

var particleLayout = layout{uintptr(particleBytes), false, []attribute{
	{4, gl.FLOAT, unsafe.Offsetof(gpudata.Particle{}.Position)},
	{4, gl.FLOAT, unsafe.Offsetof(gpudata.Particle{}.Velocity)},
	{4, gl.FLOAT, unsafe.Offsetof(gpudata.Particle{}.Previous)},
	{4, gl.FLOAT, unsafe.Offsetof(gpudata.Particle{}.Acceleration)},
	{4, gl.FLOAT, unsafe.Offsetof(gpudata.Particle{}.Life)},
	{4, gl.FLOAT, unsafe.Offsetof(gpudata.Particle{}.Size)},
	{4, gl.UNSIGNED_INT, unsafe.Offsetof(gpudata.Particle{}.Appearance)},
	{1, gl.FLOAT, unsafe.Offsetof(gpudata.Particle{}.Opacity)},
}}

// A queue is one emitter's particles on the GPU, oldest first. Transform feedback cannot write
// the buffer it reads, so each step copies them to the other anyway, and the queue need never wrap.
type queue struct {
	present, next, instances  target
	newborns                  uint32
	tables                    tables
	length                    int
	flat, smooth, mixesFrames bool
}

// A target is a stream that transform feedback fills.
type target struct {
	stream
	capacity int
}

func newQueue(e emitterKey) (*queue, error) {
	options := e.simulation.Options()
	q := &queue{
		present: target{stream: newStream(particleLayout)}, next: target{stream: newStream(particleLayout)},
		instances: target{stream: newStream(instanceLayout)}, tables: newTables(&options, e.style, e.simulation.GPUState().Sequences),
		flat: options.Dimensions == 2, smooth: options.SmoothEmission, mixesFrames: e.style.BlendsFrames,
	}
	gl.GenBuffers(1, &q.newborns)
	return q, nil
}

// receive has transform feedback write to the target, which gets room for some bytes.
func (t *target) receive(bytes int) {
	if bytes > t.capacity {
		t.capacity = bytes + bytes/4
		gl.BindBuffer(gl.TRANSFORM_FEEDBACK_BUFFER, t.buffer)
		gl.BufferData(gl.TRANSFORM_FEEDBACK_BUFFER, t.capacity, nil, gl.DYNAMIC_COPY)
	}
	gl.BindBufferBase(gl.TRANSFORM_FEEDBACK_BUFFER, 0, t.buffer)
}

// feed runs the program in use over the last count particles.
func (q *queue) feed(count int) {
	if count == 0 {
		return
	}
	gl.BindVertexArray(q.present.array)
	gl.BeginTransformFeedback(gl.POINTS)
	gl.DrawArrays(gl.POINTS, int32(q.length-count), int32(count))
	gl.EndTransformFeedback()
}

func (q *queue) step(kept int, born []gpudata.Particle) {
	q.next.receive((kept + len(born)) * particleBytes)
	q.feed(kept)
	if len(born) > 0 {
		// By way of fresh storage: writing straight to the queue would wait for the step.
		gl.BindBuffer(gl.ARRAY_BUFFER, q.newborns)
		upload(gl.ARRAY_BUFFER, born, gl.STREAM_DRAW)
		gl.CopyBufferSubData(gl.ARRAY_BUFFER, gl.TRANSFORM_FEEDBACK_BUFFER, 0, kept*particleBytes, len(born)*particleBytes)
	}
	q.present, q.next = q.next, q.present
	q.length = kept + len(born)
}

func (q *queue) buildInstances() {
	q.instances.receive(q.length * int(instanceLayout.stride))
	q.feed(q.length)
}

func (q *queue) free() {
	q.present.free()
	q.next.free()
	q.instances.free()
	gl.DeleteBuffers(1, &q.newborns)
	q.tables.free()
}
