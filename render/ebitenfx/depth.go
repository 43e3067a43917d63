package ebitenfx

import (
	"image"

	"github.com/hajimehoshi/ebiten/v2"
)

// A depthTest is an image of the list's area that hides pixels, and how to read it.
//
// Red and green are the high and low bytes of the nearest solid's code, which is z·scale + offset, or 0 for
// none. Blue is the red of the game's depth, and alpha is 1 where that has something.
type depthTest struct {
	image         *ebiten.Image
	hasSolids     bool
	scale, offset float32
	// sceneScale is the DepthScale, or 0 if the game gave no depth.
	sceneScale float32
}

// A depthBuffer stands in for the one that Ebitengine lacks. Blending can keep the greatest of each byte, so
// one pass over the solids finds the greatest high byte, and another the greatest low byte that goes with it.
type depthBuffer struct {
	// Each pass reads one of these and draws on the other.
	images [2]scratch
}

var keepGreatest = ebiten.Blend{
	BlendFactorSourceRGB: ebiten.BlendFactorOne, BlendFactorDestinationRGB: ebiten.BlendFactorOne,
	BlendFactorSourceAlpha: ebiten.BlendFactorOne, BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
	BlendOperationRGB: ebiten.BlendOperationMax, BlendOperationAlpha: ebiten.BlendOperationMax,
}

// fill gives a painter the game's depth, and that of the solids among some batches.
func (d *depthBuffer) fill(p *layeredPainter, batches []listedBatch, options *DrawOptions) {
	if len(batches) == 0 && options.Depth == nil {
		return
	}
	result := d.withScene(0, p, options.Depth)
	p.depth = depthTest{image: result}
	if options.Depth != nil {
		p.depth.sceneScale = 1
		if scale := float32(options.DepthScale); scale > 0 {
			p.depth.sceneScale = scale
		}
	}
	if len(batches) == 0 {
		return
	}

	// A step must be more than float32 may miss z by, even if all the solids are level.
	extent := max(p.maxZ-p.minZ, max(p.maxZ, -p.minZ)/32, 1e-3)
	p.depth.hasSolids = true
	p.depth.scale = (1<<16 - 16) / extent
	p.depth.offset = 8 - p.minZ*p.depth.scale

	high := d.withScene(1, p, options.Depth)
	drawSolids(p, batches, high, outputHighDepth)
	p.depth.image = high
	drawSolids(p, batches, result, outputLowDepth)
	p.depth.image = result
}

// withScene gives one of the images, with the game's depth if there is one, and no solids.
func (d *depthBuffer) withScene(which int, p *layeredPainter, scene *ebiten.Image) *ebiten.Image {
	if scene == nil {
		return d.images[which].cleared(image.Rectangle{Max: p.area.Size()})
	}
	picture := d.images[which].sized(p.area.Size())
	drawStretched(picture, scene, p.area, p.picture, sceneDepthShader(), ebiten.BlendCopy)
	return picture
}

func drawSolids(p *layeredPainter, batches []listedBatch, onto *ebiten.Image, byteOfDepth output) {
	for i := range batches {
		if batch := &batches[i]; batch.isSolid() {
			p.draw(batch, pass{onto: onto, toScratch: true, blend: keepGreatest, output: byteOfDepth})
		}
	}
}
