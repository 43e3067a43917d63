package texels

import (
	"image"
	"math"

	"github.com/fxeditor/fxeditor/engine"
)

// Inside gives the texels that lie wholly inside a region of a picture, or else one beside it. Sampling
// keeps to them, so that no frame bleeds into another.
func Inside(r engine.Region, width, height int) image.Rectangle {
	// The share of the picture by which float32 may miss a texel's edge.
	const slack = 2e-7
	span := func(from, to float32, size int) (first, end int) {
		first = min(max(int(math.Ceil((float64(from)-slack)*float64(size))), 0), size-1)
		return first, min(max(int((float64(to)+slack)*float64(size)), first+1), size)
	}
	left, right := span(r.Left, r.Right, width)
	top, bottom := span(r.Top, r.Bottom, height)
	return image.Rect(left, top, right, bottom)
}

// MaxLevel gives how often a picture can be halved before some region has no texel to itself.
// With no regions it is until one texel is left.
func MaxLevel(size image.Point, regions []engine.Region) (level int) {
	for w, h := size.X, size.Y; w > 1 || h > 1; level++ {
		w, h = max(w/2, 1), max(h/2, 1)
		for _, r := range regions {
			if inner := Inside(r, w, h); inner.Dx() < 2 || inner.Dy() < 2 {
				return level
			}
		}
	}
	return level
}
