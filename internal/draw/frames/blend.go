package frames

import "image"

// A Blend is how a game draws a picture. The values are the words of a sheet's metadata.
type Blend string

// The blends that every engine has.
const (
	Normal   Blend = "normal"
	Add      Blend = "add"
	Multiply Blend = "multiply"
)

// Draw blends a premultiplied picture over an opaque one of the same size.
func (b Blend) Draw(onto, picture *image.RGBA) {
	// Not image/draw, in which colour above its alpha would overflow.
	for i, source := range picture.Pix {
		under, uncovered := int(onto.Pix[i]), 255-int(picture.Pix[i|3])
		switch {
		case i%4 == 3:
		case b == Add:
			onto.Pix[i] = uint8(min(under+int(source), 255))
		case b == Multiply:
			onto.Pix[i] = uint8(min((under*(int(source)+uncovered)+127)/255, 255))
		default:
			onto.Pix[i] = uint8(min(int(source)+(under*uncovered+127)/255, 255))
		}
	}
}
