package shade

import (
	"math"
	"unsafe"

	"github.com/fxeditor/fxeditor/render"
	"github.com/fxeditor/fxeditor/render/raster/internal/columns"
)

// widestPicture is the longest side whose positions, in 256ths of a pixel, fit the kernels' whole numbers.
const widestPicture = 1 << 22

// canDistort reports whether the kernels can reach every pixel.
func (t *Target) canDistort() bool {
	size := t.Picture.Rect.Size()
	return max(size.X, size.Y) <= widestPicture && int64(t.Picture.Stride/4)*int64(size.Y) <= math.MaxInt32
}

// Distort finds the colours that the shifts bring to some rows. The picture changes only in
// [Target.FinishShifts], as other rows may still read these.
func (s *Shader) Distort(top, bottom int) {
	t, f := s.target, s.run
	area := t.shifts[0].Covered
	top, bottom = max(top, area.Min.Y), min(bottom, area.Max.Y)
	if top >= bottom || !t.canDistort() {
		return
	}
	picture := t.sampler()
	for y := top; y < bottom; y++ {
		row := t.distortedRow(y)
		for x := area.Min.X; x < area.Max.X; x += columns.Length {
			count := min(area.Max.X-x, columns.Length)
			s.place(0, x, y, count)
			copy(f.ShiftX[:count], t.shifts[0].from(x, y))
			copy(f.ShiftY[:count], t.shifts[1].from(x, y))
			placeShifted(f, float32(t.Picture.Rect.Dy()), 0, count)
			picture.read(f, count)
			packSampled(f, 0, count)
			copy(row[x-area.Min.X:], f.Packed[:count])
		}
	}
}

// sampler gives one that reads the picture, with places in pixels.
func (t *Target) sampler() (s sampler) {
	size, stride := t.Picture.Rect.Size(), t.Picture.Stride/4
	s.texels = words(t.Picture.Pix)[:(size.Y-1)*stride+size.X]
	s.hasSeam = true // The picture has no border, so nothing beyond its last pixel may be read.
	s.setFilter(false)
	s.Stride[0] = uint32(stride)
	setWrap(&s.U, render.WrapClamp, 0)
	setWrap(&s.V, render.WrapClamp, 0)
	s.U.Scale[0], s.V.Scale[0] = 1, 1
	s.U.Last[0], s.V.Last[0] = float32(size.X-1), float32(size.Y-1)
	return s
}

// FinishShifts puts what [Shader.Distort] has found in the picture.
func (t *Target) FinishShifts() {
	t.HasShifts = false
	if area := t.shifts[0].Covered; t.canDistort() {
		for y := area.Min.Y; y < area.Max.Y; y++ {
			copy(words(t.pixels(area.Min.X, y, area.Dx())), t.distortedRow(y))
		}
	}
}

func (t *Target) distortedRow(y int) []uint32 {
	area := t.shifts[0].Covered
	return t.distorted[(y-area.Min.Y)*area.Dx():][:area.Dx()]
}

// words views pixels as texels, on the little-endian CPUs that Go games run on.
func words(pixels []byte) []uint32 {
	return unsafe.Slice((*uint32)(unsafe.Pointer(unsafe.SliceData(pixels))), len(pixels)/4)
}
