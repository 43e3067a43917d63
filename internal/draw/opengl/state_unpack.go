//go:build cgo

package opengl

import "github.com/go-gl/gl/v3.3-core/gl"

// plainUnpacking reads tightly packed pixels.
var plainUnpacking = [...]struct {
	name  uint32
	value int32
}{
	{gl.UNPACK_ALIGNMENT, 4}, {gl.UNPACK_ROW_LENGTH, 0},
	{gl.UNPACK_SKIP_ROWS, 0}, {gl.UNPACK_SKIP_PIXELS, 0}, {gl.UNPACK_SWAP_BYTES, 0},
}

// An unpackState is how a game had OpenGL read pixels.
type unpackState struct {
	buffer   int32
	settings [len(plainUnpacking)]int32
}

// makePlain saves the state, and has OpenGL read tightly packed pixels from memory.
func (u *unpackState) makePlain() {
	gl.GetIntegerv(gl.PIXEL_UNPACK_BUFFER_BINDING, &u.buffer)
	gl.BindBuffer(gl.PIXEL_UNPACK_BUFFER, 0)
	for i, plain := range plainUnpacking {
		gl.GetIntegerv(plain.name, &u.settings[i])
		gl.PixelStorei(plain.name, plain.value)
	}
}

func (u *unpackState) restore() {
	gl.BindBuffer(gl.PIXEL_UNPACK_BUFFER, uint32(u.buffer))
	for i, plain := range plainUnpacking {
		gl.PixelStorei(plain.name, u.settings[i])
	}
}
