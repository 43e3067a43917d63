//go:build cgo

package opengl

import (
	"errors"
	"image"
	"unsafe"

	"github.com/go-gl/gl/v3.3-core/gl"
)

// A readback fetches a picture in bands, each through a pixel buffer of its own. All are asked for
// at once, so the GPU sends the later ones while the CPU copies the earlier.
type readback struct{ buffers [4]uint32 }

// read fills a picture from the framebuffer that is bound for reading.
func (r *readback) read(into *image.RGBA) error {
	if r.buffers[0] == 0 {
		gl.GenBuffers(int32(len(r.buffers)), &r.buffers[0])
	}
	defer gl.BindBuffer(gl.PIXEL_PACK_BUFFER, 0)
	width, height := into.Rect.Dx(), into.Rect.Dy()
	rowBytes := 4 * width
	rows := (height + len(r.buffers) - 1) / len(r.buffers)
	for top := 0; top < height; top += rows {
		gl.BindBuffer(gl.PIXEL_PACK_BUFFER, r.buffers[top/rows])
		gl.BufferData(gl.PIXEL_PACK_BUFFER, rows*rowBytes, nil, gl.STREAM_READ)
		gl.ReadPixels(0, int32(top), int32(width), int32(min(rows, height-top)), gl.RGBA, gl.UNSIGNED_BYTE, nil)
	}
	for top := 0; top < height; top += rows {
		gl.BindBuffer(gl.PIXEL_PACK_BUFFER, r.buffers[top/rows])
		mapped := gl.MapBufferRange(gl.PIXEL_PACK_BUFFER, 0, rows*rowBytes, gl.MAP_READ_BIT)
		if mapped == nil {
			return errors.Join(errors.New("OpenGL did not give the picture back"), lastError("mapping a pixel buffer"))
		}
		band := unsafe.Slice((*byte)(mapped), rows*rowBytes)
		for row := range min(rows, height-top) {
			copy(into.Pix[(top+row)*into.Stride:], band[row*rowBytes:][:rowBytes])
		}
		gl.UnmapBuffer(gl.PIXEL_PACK_BUFFER)
	}
	return lastError("reading the picture back")
}
