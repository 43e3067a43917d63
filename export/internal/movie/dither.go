package movie

import (
	"image"
	"sync/atomic"
)

const ditherLevels = 64

// bayer is the 8×8 ordered pattern. It is fixed to the picture, so what stands still does not shimmer.
var bayer = func() (pattern [8][8]uint8) {
	for y := range 8 {
		for x := range 8 {
			for bit := range 3 {
				pattern[y][x] = pattern[y][x]<<2 | uint8((x^y)>>bit&1<<1|y>>bit&1)
			}
		}
	}
	return pattern
}()

// shows says whether a pixel is drawn. A GIF's pixel is solid or clear, so partial alpha becomes
// that share of the pixels.
func shows(alpha uint8, x, y int) bool { return alpha > 4*bayer[y&7][x&7]+1 }

// A mix stands for a colour by two of the palette's, with share in ditherLevels of the second.
type mix struct{ first, second, share uint8 }

// A ditherer turns pictures into palette indices, on many goroutines at once.
type ditherer struct {
	colours []rgb
	// recent remembers mixes by a hash of their colour: a used bit, the colour, and the mix.
	recent [1 << 18]atomic.Uint64
}

func (d *ditherer) indices(frame *image.NRGBA) []byte {
	indices := make([]byte, 0, frame.Rect.Dx()*frame.Rect.Dy())
	for y := range frame.Rect.Dy() {
		for x := range frame.Rect.Dx() {
			index := uint8(clearIndex)
			if pixel := frame.Pix[y*frame.Stride+4*x:]; shows(pixel[3], x, y) {
				m := d.recall(rgbAt(pixel))
				// Only the pattern's levels below alpha show, so the mix is spread over those.
				index = m.first
				if 255*int(bayer[y&7][x&7]) < int(m.share)*int(pixel[3]) {
					index = m.second
				}
			}
			indices = append(indices, index)
		}
	}
	return indices
}

func (d *ditherer) recall(c rgb) mix {
	const golden = 2654435761
	slot, key := &d.recent[c.packed()*golden>>14], uint64(1<<24|c.packed())
	if held := slot.Load(); held>>24 == key {
		return mix{uint8(held >> 16), uint8(held >> 8), uint8(held)}
	}
	m := d.mixFor(c)
	slot.Store(key<<24 | uint64(m.first)<<16 | uint64(m.second)<<8 | uint64(m.share))
	return m
}

// mixFor pairs the nearest colour with the one that best makes up its error. The grain of a pair
// counts against it, or far colours would be sprinkled in for a tiny gain.
func (d *ditherer) mixFor(c rgb) mix {
	const grainDiscount = 8
	first := nearest(d.colours, c)
	miss := c.minus(d.colours[first])
	best, most := mix{first: uint8(first)}, int64(0)
	for i, second := range d.colours {
		step := second.minus(d.colours[first])
		along, length := dot(miss, step), dot(step, step)
		if along <= 0 {
			continue
		}
		share := (along*ditherLevels + length/2) / length
		gain := share*(2*along*ditherLevels-share*length) - share*(ditherLevels-share)*length/grainDiscount
		if gain > most {
			best, most = mix{uint8(first), uint8(i), uint8(share)}, gain
		}
	}
	return best
}
