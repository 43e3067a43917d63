package exportpanel

import "image"

// A backdrop is what the frames are played over: squares of two greys.
type backdrop struct {
	name string
	a, b uint8
}

var backdrops = []backdrop{{"Light", 0xff, 0xff}, {"Dark", 0x10, 0x10}, {"Checker", 0x66, 0x99}}

// under gives a frame laid over the backdrop.
func (b backdrop) under(frame *image.RGBA) *image.RGBA {
	square := max(4, max(frame.Rect.Dx(), frame.Rect.Dy())/16)
	picture := image.NewRGBA(frame.Rect)
	for i := range len(picture.Pix) / 4 {
		grey := b.a
		if x, y := i%frame.Rect.Dx(), i/frame.Rect.Dx(); (x/square+y/square)%2 == 1 {
			grey = b.b
		}
		copy(picture.Pix[4*i:], []uint8{grey, grey, grey, 0xff})
	}
	// Added light has more colour than alpha, which would overflow in image/draw.
	for y := range frame.Rect.Dy() {
		from, to := frame.Pix[y*frame.Stride:], picture.Pix[y*picture.Stride:]
		for i := range 4 * frame.Rect.Dx() {
			to[i] = uint8(min(int(from[i])+(int(to[i])*(0xff-int(from[i|3]))+0x7f)/0xff, 0xff))
		}
	}
	return picture
}
