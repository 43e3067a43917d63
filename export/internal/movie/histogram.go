package movie

import (
	"image"
	"maps"
	"math"
	"slices"
)

// An rgb is a colour, or the difference of two. Palettes are worked out in whole numbers, so that
// every CPU writes the same file.
type rgb [3]int64

func rgbAt(pixel []byte) rgb { return rgb{int64(pixel[0]), int64(pixel[1]), int64(pixel[2])} }

func (c rgb) packed() uint32  { return uint32(c[0]<<16 | c[1]<<8 | c[2]) }
func (c rgb) minus(d rgb) rgb { return rgb{c[0] - d[0], c[1] - d[1], c[2] - d[2]} }

// sensitivity is roughly how much the eye minds an error in each channel.
var sensitivity = rgb{3, 4, 2}

func dot(c, d rgb) int64 {
	return sensitivity[0]*c[0]*d[0] + sensitivity[1]*c[1]*d[1] + sensitivity[2]*c[2]*d[2]
}

// A histogram counts the colours of all frames, in fixed room.
type histogram struct {
	// cells divide the colour cube, six bits a channel.
	cells []cell
	total int64
	// exact holds every colour, until there are too many for a palette.
	exact map[uint32]rgb
}

type cell struct {
	sum   rgb
	count int64
	// leader is the cell's majority colour if it has one, found by Boyer and Moore's vote.
	leader rgb
	lead   int64
}

func newHistogram() *histogram {
	return &histogram{cells: make([]cell, 1<<18), exact: map[uint32]rgb{}}
}

// add counts the pixels that a GIF will show.
func (s *histogram) add(frame *image.NRGBA) {
	for y := range frame.Rect.Dy() {
		for x := range frame.Rect.Dx() {
			if pixel := frame.Pix[y*frame.Stride+4*x:]; shows(pixel[3], x, y) {
				s.count(rgbAt(pixel))
			}
		}
	}
}

func (s *histogram) count(c rgb) {
	at := &s.cells[c[0]>>2<<12|c[1]>>2<<6|c[2]>>2]
	if len(s.exact) <= paletteColours && (at.count == 0 || at.leader != c) {
		s.exact[c.packed()] = c
	}
	s.total++
	at.count++
	at.sum = rgb{at.sum[0] + c[0], at.sum[1] + c[1], at.sum[2] + c[2]}
	switch {
	case at.leader == c:
		at.lead++
	case at.lead == 0:
		at.leader, at.lead = c, 1
	default:
		at.lead--
	}
}

// palette chooses the colours: all of them if they fit, as in pixel art.
func (s *histogram) palette() (colours []rgb) {
	if len(s.exact) <= paletteColours {
		for _, key := range slices.Sorted(maps.Keys(s.exact)) {
			colours = append(colours, s.exact[key])
		}
		return colours
	}
	var swatches []swatch
	for _, at := range s.cells {
		// A flat colour such as the background is kept exactly, or dithering would speckle it.
		if at.lead > s.total/32 {
			colours = append(colours, at.leader)
		}
		if at.count > 0 {
			// By the square root, a few bright sparks hold their own against a wide dim glow.
			swatches = append(swatches, swatch{divide(at.sum, at.count), int64(math.Sqrt(float64(16 * at.count)))})
		}
	}
	return choosePalette(colours, swatches)
}

func divide(sum rgb, by int64) rgb {
	return rgb{(sum[0] + by/2) / by, (sum[1] + by/2) / by, (sum[2] + by/2) / by}
}
