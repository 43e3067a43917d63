package ebitenfx

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// drawRect runs a shader over a rectangle. Its source position is counted from the rectangle's corner.
func drawRect(onto *ebiten.Image, rect image.Rectangle, shader *ebiten.Shader, options *ebiten.DrawTrianglesShaderOptions) {
	corners := cornersOf(rect)
	for i := range corners {
		c := &corners[i]
		c.SrcX, c.SrcY = c.DstX-float32(rect.Min.X), c.DstY-float32(rect.Min.Y)
	}
	onto.DrawTrianglesShader(corners[:], fan[:], shader, options)
}

// drawStretched runs a shader over the top left of a scratch image, which stands for a part of the picture.
// It reads an image as though that were stretched over the whole picture.
func drawStretched(onto, from *ebiten.Image, part, picture image.Rectangle, shader *ebiten.Shader, blend ebiten.Blend) {
	source := from.Bounds()
	scaleX, scaleY := float32(source.Dx())/float32(picture.Dx()), float32(source.Dy())/float32(picture.Dy())
	start := part.Min.Sub(picture.Min)
	corners := cornersOf(image.Rectangle{Max: part.Size()})
	for i := range corners {
		c := &corners[i]
		c.SrcX = float32(source.Min.X) + (c.DstX+float32(start.X))*scaleX
		c.SrcY = float32(source.Min.Y) + (c.DstY+float32(start.Y))*scaleY
	}
	options := ebiten.DrawTrianglesShaderOptions{Blend: blend, Images: [4]*ebiten.Image{from}}
	onto.DrawTrianglesShader(corners[:], fan[:], shader, &options)
}

func cornersOf(rect image.Rectangle) [4]ebiten.Vertex {
	left, top, right, bottom := float32(rect.Min.X), float32(rect.Min.Y), float32(rect.Max.X), float32(rect.Max.Y)
	return [4]ebiten.Vertex{{DstX: left, DstY: top}, {DstX: right, DstY: top}, {DstX: right, DstY: bottom}, {DstX: left, DstY: bottom}}
}

func floats(p image.Point) [2]float32 { return [2]float32{float32(p.X), float32(p.Y)} }

func cornerAndSize(rect image.Rectangle) [4]float32 {
	return [4]float32{float32(rect.Min.X), float32(rect.Min.Y), float32(rect.Dx()), float32(rect.Dy())}
}
