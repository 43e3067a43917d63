package ebitenfx

import (
	"image"
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/fxeditor/fxeditor/render"
)

// Light past white is drawn twice, in bytes: once over a fine range, and once over a coarse one for the
// pixels that pass the fine. These are in times white.
const (
	leastFineRange, mostFineRange = 4, 32
	mostCoarseRange               = 2048
	// headroom is how many of the frame's brightest pixels can add up.
	headroom = 8
)

// lightBlends are the blends of [render.Bloom]'s second drawing. Alpha ends at least as high as the share
// of any channel that has been covered or taken away.
var lightBlends = [len(blends)]ebiten.Blend{
	render.BlendAlpha:    ebiten.BlendSourceOver,
	render.BlendOpaque:   ebiten.BlendSourceOver,
	render.BlendAdditive: blends[render.BlendAdditive],
	render.BlendScreen:   blends[render.BlendAdditive],
	render.BlendMultiply: {BlendFactorSourceRGB: ebiten.BlendFactorDestinationColor},
	render.BlendSubtract: {
		BlendFactorDestinationRGB: ebiten.BlendFactorOne, BlendFactorDestinationAlpha: ebiten.BlendFactorOne,
		BlendOperationRGB: ebiten.BlendOperationReverseSubtract,
	},
}

// lightRanges gives the light that a full byte stands for, in each of the two drawings.
func lightRanges(batches []listedBatch, threshold float32) (fine, coarse float32) {
	brightest := float32(leastFineRange)
	for i := range batches {
		if !batches[i].SkipsBloom {
			brightest = max(brightest, brightestOf(batches[i].Batch))
		}
	}
	fine = min(brightest, mostFineRange)
	// The threshold lies on a step, or dithering would lift light that only reaches it.
	if steps := float32(math.Floor(float64(255 * threshold / fine))); steps >= 1 && steps < 255 {
		fine = 255 * threshold / steps
	}
	return fine, max(min(headroom*brightest, mostCoarseRange), fine)
}

// brightestOf gives about the most light that one pixel of a batch has.
func brightestOf(batch *render.Batch) float32 {
	layers := batch.LayersOrPlain()
	color := func(row *render.Row) float32 { return max(row[0], row[1], row[2]) }
	light := greatest(batch, render.RowAmounts, func(row *render.Row) float32 { return row[2] })
	if layers.FresnelPower > 0 {
		light *= 1 + greatest(batch, render.RowFresnel, color)
	}
	if layers.EdgeWidth > 0 {
		light = max(light, greatest(batch, render.RowEdge, color))
	}
	return light
}

// drawLight draws the list alone, over black, with a full byte standing for some light.
func drawLight(p *layeredPainter, into *scratch, full float32) *ebiten.Image {
	picture := into.cleared(image.Rectangle{Max: p.area.Size()})
	for i := range p.batches {
		batch := &p.batches[i]
		blend := blendOf(&batch.Material)
		how := pass{onto: picture, toScratch: true, blend: lightBlends[blend], output: outputLight, scale: 255 / full}
		switch blend {
		case render.BlendMultiply:
			how.output = outputColor
		case render.BlendSubtract:
			how.output = outputDarkness
		default:
		}
		if hasColor(batch.Batch) && !batch.SkipsBloom {
			p.draw(batch, how)
		}
	}
	return picture
}
