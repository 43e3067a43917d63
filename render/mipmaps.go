package render

import "image"

// Level gives one of the texture's ever smaller copies, which must not be changed. Level 0 is its
// own pixels; each further one has half the sides, rounded down, until both are 1.
func (t *Texture) Level(level int) *image.RGBA {
	if level <= 0 {
		return t.pixels
	}
	t.shrink.Do(func() {
		// Halving an odd side shifts texels, and shifts that built up would bleed between frames. So
		// a level comes from an earlier one only if both divide the texture evenly.
		even := t.pixels
		for w, h := t.Size(); w > 1 || h > 1; {
			w, h = max(w/2, 1), max(h/2, 1)
			if even.Rect.Dx()%w == 0 && even.Rect.Dy()%h == 0 {
				even = shrunk(even, w, h)
				t.smaller = append(t.smaller, even)
			} else {
				t.smaller = append(t.smaller, shrunk(t.pixels, w, h))
			}
		}
	})
	if len(t.smaller) == 0 {
		return t.pixels
	}
	return t.smaller[min(level, len(t.smaller))-1]
}

// shrunk averages the block of texels that each new one covers.
func shrunk(from *image.RGBA, across, down int) *image.RGBA {
	w, h := from.Rect.Dx(), from.Rect.Dy()
	to := image.NewRGBA(image.Rect(0, 0, across, down))
	for y := range down {
		for x := range across {
			var sum [4]int
			count := 0
			for row := y * h / down; row < (y+1)*h/down; row++ {
				for column := x * w / across; column < (x+1)*w/across; column++ {
					for c, value := range from.Pix[row*from.Stride+column*4:][:4] {
						sum[c] += int(value)
					}
					count++
				}
			}
			for c, total := range sum {
				to.Pix[y*to.Stride+x*4+c] = uint8((total + count/2) / count)
			}
		}
	}
	return to
}
