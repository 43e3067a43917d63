//go:build cgo

package opengl

import (
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/fxeditor/fxeditor/internal/draw/glsl"
	"github.com/fxeditor/fxeditor/render"
)

// An attribute says where a shader finds one field of a struct. Bytes are read as fractions of 255.
type attribute struct {
	components int32
	kind       uint32
	offset     uintptr
}

// A layout feeds a shader Go structs as they are, with no repacking.
type layout struct {
	stride      uintptr
	perInstance bool
	attributes  []attribute
}

var (
	instanceLayout = layout{unsafe.Sizeof(render.Instance{}), true, []attribute{
		{3, gl.FLOAT, unsafe.Offsetof(render.Instance{}.Position)},
		{2, gl.FLOAT, unsafe.Offsetof(render.Instance{}.Size)},
		{1, gl.FLOAT, unsafe.Offsetof(render.Instance{}.Rotation)},
		{4, gl.UNSIGNED_BYTE, unsafe.Offsetof(render.Instance{}.Color)},
		{2, gl.UNSIGNED_SHORT, unsafe.Offsetof(render.Instance{}.Frame)}, // and NextFrame
		{2, gl.SHORT, unsafe.Offsetof(render.Instance{}.Axis)},
		{3, gl.UNSIGNED_BYTE, unsafe.Offsetof(render.Instance{}.FrameMix)}, // and Erosion and Glow
	}}
	meshLayout = layout{unsafe.Sizeof(render.MeshVertex{}), false, []attribute{
		{3, gl.FLOAT, unsafe.Offsetof(render.MeshVertex{}.Position)},
		{3, gl.FLOAT, unsafe.Offsetof(render.MeshVertex{}.Normal)},
		{2, gl.FLOAT, unsafe.Offsetof(render.MeshVertex{}.UV)},
	}}
	colorLayout   = layout{4, false, []attribute{{4, gl.UNSIGNED_BYTE, 0}}}
	strip2DLayout = layout{unsafe.Sizeof(render.Vertex2D{}), false, []attribute{
		{2, gl.FLOAT, unsafe.Offsetof(render.Vertex2D{}.Position)},
		{2, gl.FLOAT, unsafe.Offsetof(render.Vertex2D{}.UV)},
		{4, gl.UNSIGNED_BYTE, unsafe.Offsetof(render.Vertex2D{}.Color)},
	}}
	strip3DLayout = layout{unsafe.Sizeof(render.Vertex3D{}), false, []attribute{
		{3, gl.FLOAT, unsafe.Offsetof(render.Vertex3D{}.Position)},
		{2, gl.FLOAT, unsafe.Offsetof(render.Vertex3D{}.UV)},
		{4, gl.UNSIGNED_BYTE, unsafe.Offsetof(render.Vertex3D{}.Color)},
	}}
)

// attach points the bound vertex array at a buffer, numbering the attributes from first.
func (l layout) attach(buffer uint32, first int) {
	gl.BindBuffer(gl.ARRAY_BUFFER, buffer)
	for i, a := range l.attributes {
		location := uint32(first + i)
		gl.EnableVertexAttribArray(location)
		if a.kind == gl.UNSIGNED_INT {
			gl.VertexAttribIPointerWithOffset(location, a.components, a.kind, int32(l.stride), a.offset)
		} else {
			gl.VertexAttribPointerWithOffset(location, a.components, a.kind, a.kind == gl.UNSIGNED_BYTE, int32(l.stride), a.offset)
		}
		if l.perInstance {
			gl.VertexAttribDivisor(location, 1)
		}
	}
}

// A stream is a vertex array and the buffer that it reads.
type stream struct {
	array, buffer uint32
}

// newStream leaves both bound.
func newStream(l layout) stream {
	var s stream
	gl.GenVertexArrays(1, &s.array)
	gl.GenBuffers(1, &s.buffer)
	gl.BindVertexArray(s.array)
	l.attach(s.buffer, 0)
	return s
}

func (s stream) free() {
	gl.DeleteVertexArrays(1, &s.array)
	gl.DeleteBuffers(1, &s.buffer)
}

// fill binds a stream and replaces what it holds.
func fill[T any](s stream, items []T) {
	gl.BindVertexArray(s.array)
	gl.BindBuffer(gl.ARRAY_BUFFER, s.buffer)
	upload(gl.ARRAY_BUFFER, items, gl.STREAM_DRAW)
}

// upload gives the bound buffer fresh storage, so that it need not wait for the draw before.
func upload[T any](target uint32, items []T, usage uint32) {
	var item T
	gl.BufferData(target, len(items)*int(unsafe.Sizeof(item)), unsafe.Pointer(unsafe.SliceData(items)), usage)
}

// A meshCopy is a mesh in OpenGL, with a stream of its own for the instances.
type meshCopy struct {
	instances stream
	// colors is 0 if the mesh has none.
	vertices, colors, indices uint32
	reach                     glsl.Reach
}

func uploadMesh(mesh *render.Mesh) (meshCopy, error) {
	m := meshCopy{instances: newStream(instanceLayout), vertices: staticBuffer(mesh.Vertices), reach: glsl.ReachOf(mesh)}
	if glsl.HasColors(mesh) {
		m.colors = staticBuffer(mesh.Colors)
	}
	gl.GenBuffers(1, &m.indices)
	m.attach()
	upload(gl.ELEMENT_ARRAY_BUFFER, mesh.Indices, gl.STATIC_DRAW)
	return m, nil
}

func staticBuffer[T any](items []T) (id uint32) {
	gl.GenBuffers(1, &id)
	gl.BindBuffer(gl.ARRAY_BUFFER, id)
	upload(gl.ARRAY_BUFFER, items, gl.STATIC_DRAW)
	return id
}

// attach adds the mesh to the bound vertex array, which is one of instances.
func (m meshCopy) attach() {
	first := len(instanceLayout.attributes)
	meshLayout.attach(m.vertices, first)
	if m.colors != 0 {
		colorLayout.attach(m.colors, first+len(meshLayout.attributes))
	}
	gl.BindBuffer(gl.ELEMENT_ARRAY_BUFFER, m.indices)
}

func (m meshCopy) free() {
	m.instances.free()
	gl.DeleteBuffers(1, &m.vertices)
	gl.DeleteBuffers(1, &m.colors)
	gl.DeleteBuffers(1, &m.indices)
}
