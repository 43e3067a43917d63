package ebitenfx

import (
	"math"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/fxeditor/fxeditor/render"
)

// maxOverlap is how many of a batch's greatest shifts can add up at one pixel.
const maxOverlap = 16

// distortion shifts what is already drawn. A byte is too coarse for a sum of shifts, so each is split into
// whole steps and what those leave over, and the two are summed in an image each.
type distortion struct {
	options        ebiten.DrawTrianglesShaderOptions
	corners, steps [4]float32
	size           [2]float32
}

func (d *distortion) apply(onto *ebiten.Image, p *layeredPainter, batch *listedBatch, work *[3]scratch, options *DrawOptions) {
	strength := greatest(batch.Batch, render.RowAmounts, func(row *render.Row) float32 { return max(row[1], -row[1]) })
	// In heights of the picture.
	farthest := strength * float32(min(batch.triangles, maxOverlap))
	height := float64(p.picture.Dy())
	if float64(farthest)*height < 1.0/1024 {
		return
	}
	inArea := batch.bounds.Sub(p.area.Min)
	for i, part := range [...]output{outputCoarseShift, outputFineShift} {
		sum := work[1+i].cleared(inArea)
		p.draw(batch, pass{onto: sum, toScratch: true, blend: ebiten.BlendLighter, output: part, scale: 255 / farthest})
		d.options.Images[1+i] = sum
	}

	// The game's camera turns and mirrors the shifts with all else. It does not scale them.
	camera := &options.GeoM
	pixels := float64(farthest) * height / math.Sqrt(math.Abs(determinant(camera)))
	right := [2]float64{camera.Element(0, 0) * pixels, camera.Element(1, 0) * pixels}
	up := [2]float64{-camera.Element(0, 1) * pixels, -camera.Element(1, 1) * pixels}
	reach := max(math.Abs(right[0])+math.Abs(up[0]), math.Abs(right[1])+math.Abs(up[1]))
	copied := batch.bounds.Inset(-2 - int(min(reach, math.MaxUint16))).Intersect(p.picture)

	behind := work[0].sized(copied.Size())
	drawStretched(behind, onto, copied, p.picture, copyShader(), ebiten.BlendCopy)
	if options.Scene != nil && options.Scene != onto {
		drawStretched(behind, options.Scene, copied, p.picture, copyShader(), ebiten.BlendDestinationOver)
	}

	if d.options.Uniforms == nil {
		d.options.Blend = ebiten.BlendCopy
		d.options.Uniforms = map[string]any{"Corners": d.corners[:], "Steps": d.steps[:], "Size": d.size[:]}
	}
	d.options.Images[0] = behind
	inCopy := batch.bounds.Min.Sub(copied.Min)
	d.corners = [4]float32{float32(inCopy.X), float32(inCopy.Y), float32(inArea.Min.X), float32(inArea.Min.Y)}
	d.steps = [4]float32{float32(right[0] / 255), float32(right[1] / 255), float32(up[0] / 255), float32(up[1] / 255)}
	d.size = floats(copied.Size())
	drawRect(onto, batch.bounds, distortShader(), &d.options)
}
