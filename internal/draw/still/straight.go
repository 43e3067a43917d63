package still

import "image"

// Straight gives a premultiplied picture in straight alpha.
//
// Added light is brighter than its alpha, which straight alpha cannot say. Such a pixel becomes just
// opaque enough to carry its light: exact over black, and a little dark over anything else.
func Straight(from *image.RGBA) *image.NRGBA {
	to := image.NewNRGBA(from.Rect)
	for y := range from.Rect.Dy() {
		source, row := from.Pix[y*from.Stride:], to.Pix[y*to.Stride:][:to.Stride]
		for i := 0; i < len(row); i += 4 {
			alpha := max(source[i], source[i+1], source[i+2], source[i+3])
			if alpha == 0 {
				continue
			}
			for c := i; c < i+3; c++ {
				row[c] = uint8((uint32(source[c])*255 + uint32(alpha)/2) / uint32(alpha))
			}
			row[i+3] = alpha
		}
	}
	return to
}
