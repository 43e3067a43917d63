//go:build cgo

package opengl

import (
	"image/color"
	"testing"

	"github.com/fxeditor/fxeditor/internal/draw/glsl"
	"github.com/fxeditor/fxeditor/internal/draw/scenery"
	"github.com/fxeditor/fxeditor/render"
)

// withIntensities gives a batch records in which every row varies, and that have some intensities.
func withIntensities(batch render.Batch, intensities []float32) render.Frame {
	batch.Layers = batch.LayersOrPlain()
	batch.Values.Varying = glsl.AllRows
	rows := render.DefaultRows()
	for _, intensity := range intensities {
		rows[render.RowAmounts][2] = intensity
		batch.Values.Records = append(batch.Values.Records, rows[:]...)
		batch.Values.Records = append(batch.Values.Records, rows[render.RowOuterColor]) // For RowMiddleColor.
	}
	return render.Frame{Camera: flat, Batches: []render.Batch{batch}}
}

func grey(level uint8) color.RGBA { return color.RGBA{level, level, level, 255} }

func TestInstancesKeepTheirRecordsAcrossDraws(t *testing.T) {
	last := glsl.RecordsPerDraw(glsl.AllRows) - 1
	instances, intensities := make([]render.Instance, last+2), make([]float32, last+2)
	for i, at := range []int{0, last, last + 1} {
		instances[at] = render.Instance{Position: [3]float32{float32(2*i - 2)}, Size: [2]float32{1, 1}, Color: opaque}
		intensities[at] = 0.2 * float32(i+1)
	}
	frame := withIntensities(frameOf(flat, patchwork(1, white), instances...).Batches[0], intensities)
	expect(t, paint(t, scenery.Scene{Frame: frame}), pixels{{20, 20}: grey(51), {40, 20}: grey(102), {60, 20}: grey(153)})
}

func TestAStripIsInterpolatedAcrossDraws(t *testing.T) {
	batch := banner(render.Material{Texture: patchwork(1, white)}, opaque)
	pairs := glsl.RecordsPerDraw(glsl.AllRows) + 1
	ends, intensities := batch.Strip2D, make([]float32, pairs)
	batch.Strip2D = nil
	for range pairs - 1 {
		batch.Strip2D = append(batch.Strip2D, ends[:2]...)
	}
	batch.Strip2D, intensities[pairs-1] = append(batch.Strip2D, ends[2:]...), 1
	// Pixel x is (x + ½)/80 of the way along.
	expect(t, paint(t, scenery.Scene{Frame: withIntensities(batch, intensities)}), pixels{{19, 20}: grey(62), {59, 20}: grey(190)})
}

func TestMissingRecordsTakeTheSharedRows(t *testing.T) {
	quad := func(x float32) render.Instance {
		return render.Instance{Position: [3]float32{x}, Size: [2]float32{1, 1}, Color: opaque}
	}
	frame := withIntensities(frameOf(flat, patchwork(1, white), quad(-2), quad(2)).Batches[0], []float32{0.2})
	expect(t, paint(t, scenery.Scene{Frame: frame}), pixels{{20, 20}: grey(51), {60, 20}: white})
}
