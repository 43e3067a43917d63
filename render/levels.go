package render

import "image"

// Level gives one of the texture's ever smaller copies, which must not be changed. Level 0 is its
// own pixels; each further one has half the sides, rounded down, until both are 1.
func (t *Texture) Level(level int) *image.RGBA {
	if level <= 0 {
		return t.pixels
	}
	t.shrink.Do(func() {
		for larger := t.pixels; larger.Rect.Dx() > 1 || larger.Rect.Dy() > 1; {
			larger = halved(larger)
			t.smaller = append(t.smaller, larger)
		}
	})
	if len(t.smaller) == 0 {
		return t.pixels
	}
	return t.smaller[min(level, len(t.smaller))-1]
}

// halved averages the block of texels that each new one covers, which is three wide at an odd edge.
func halved(from *image.RGBA) *image.RGBA {
	w, h := from.Rect.Dx(), from.Rect.Dy()
	to := image.NewRGBA(image.Rect(0, 0, max(w/2, 1), max(h/2, 1)))
	across, down := to.Rect.Dx(), to.Rect.Dy()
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

// LevelsFor gives how many smaller copies can be used before some region has no texel to itself.
// With no regions it is all of them.
func (t *Texture) LevelsFor(regions []Region) (levels int) {
	for w, h := t.Size(); w > 1 || h > 1; levels++ {
		w, h = max(w/2, 1), max(h/2, 1)
		for _, r := range regions {
			if inner := Texels(r, w, h); inner.Dx() < 2 || inner.Dy() < 2 {
				return levels
			}
		}
	}
	return levels
}

// Texels gives those that lie wholly inside a region of a picture, or else one beside it. Sampling
// keeps to them, so that no frame bleeds into another.
func Texels(r Region, width, height int) image.Rectangle {
	// The share of a texel by which float32 may miss its edge.
	const slack = 0.01
	span := func(from, to float32, size int) (first, end int) {
		first = min(max(int(from*float32(size)+1-slack), 0), size-1)
		return first, min(max(int(to*float32(size)+slack), first+1), size)
	}
	left, right := span(r.Left, r.Right, width)
	top, bottom := span(r.Top, r.Bottom, height)
	return image.Rect(left, top, right, bottom)
}
