package ebitenfx

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/fxeditor/fxeditor/internal/draw/bloom"
	"github.com/fxeditor/fxeditor/render"
)

// A bloomFilter follows a [bloom.Plan], over only the part of each level that the light can reach.
type bloomFilter struct {
	// down and up have the reduced levels, from 1, as each way leaves them.
	down, up [bloom.MaxLevels + 1]scratch

	options            ebiten.DrawTrianglesShaderOptions
	source, own, light [4]float32
	corner, weights    [2]float32
	final              [1]float32
}

// A bloomLevel is an image whose top left holds some of a level's texels.
type bloomLevel struct {
	image  *ebiten.Image
	texels image.Rectangle
}

func (f *bloomFilter) add(onto *ebiten.Image, p *layeredPainter, glow render.Bloom, toPixels ebiten.GeoM, work *[3]scratch) {
	camera := render.Camera{Height: float32(float64(p.picture.Dy()) / math.Sqrt(math.Abs(determinant(&toPixels))))}
	plan := bloom.NewPlan(glow, camera, p.picture.Size())
	// The levels hold light times the strength, so that their steps are as fine as the picture needs.
	var strength float32
	for _, weight := range plan.Weights {
		strength += weight
	}
	if !(strength > 0) {
		return
	}
	if f.options.Uniforms == nil {
		f.options.Uniforms = map[string]any{
			"Source": f.source[:], "Own": f.own[:], "Light": f.light[:], "Corner": f.corner[:], "Weights": f.weights[:], "Final": f.final[:],
		}
	}
	f.options.Blend = ebiten.BlendCopy
	f.final[0] = 0

	fine, coarse := lightRanges(p.batches, plan.Threshold)
	f.light = [4]float32{fine, coarse, plan.Threshold, strength}
	lit := p.area.Sub(p.picture.Min)
	var down [bloom.MaxLevels + 1]bloomLevel
	down[0] = f.fill(&work[0], lit, thresholdShader(), bloomLevel{drawLight(p, &work[1], fine), lit}, bloomLevel{drawLight(p, &work[2], coarse), lit})
	for n := 1; n <= plan.Levels; n++ {
		lit = image.Rect((lit.Min.X-1)>>1, (lit.Min.Y-1)>>1, lit.Max.X>>1+1, lit.Max.Y>>1+1)
		down[n] = f.fill(&f.down[n], lit, downShader(), down[n-1], bloomLevel{})
	}

	sum := down[plan.Levels]
	f.weights[0] = plan.Weights[plan.Levels] / strength
	for n := plan.Levels - 1; n >= 1; n-- {
		f.weights[1] = plan.Weights[n] / strength
		sum = f.fill(&f.up[n], doubled(sum.texels).Intersect(plan.Bounds(n)), upShader(), sum, down[n])
		f.weights[0] = 1
	}

	glowing := doubled(sum.texels).Intersect(plan.Bounds(0))
	f.options.Blend = blends[render.BlendAdditive]
	f.final[0] = 1
	f.read(glowing, sum, bloomLevel{})
	drawRect(onto, glowing.Add(p.picture.Min), upShader(), &f.options)
}

// doubled gives the texels of the level before that some texels spread to.
func doubled(texels image.Rectangle) image.Rectangle {
	return image.Rectangle{Min: texels.Min.Mul(2), Max: texels.Max.Mul(2)}.Inset(-2)
}

// fill draws some of a level's texels from two others.
func (f *bloomFilter) fill(into *scratch, texels image.Rectangle, shader *ebiten.Shader, source, own bloomLevel) bloomLevel {
	picture := into.sized(texels.Size())
	f.read(texels, source, own)
	drawRect(picture, image.Rectangle{Max: texels.Size()}, shader, &f.options)
	return bloomLevel{picture, texels}
}

func (f *bloomFilter) read(drawn image.Rectangle, source, own bloomLevel) {
	f.corner = floats(drawn.Min)
	f.options.Images[0], f.source = source.image, cornerAndSize(source.texels)
	f.options.Images[1], f.own = own.image, cornerAndSize(own.texels)
}
