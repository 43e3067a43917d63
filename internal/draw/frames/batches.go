package frames

import (
	"image/color"
	"slices"

	"github.com/fxeditor/fxeditor/internal/draw/still"
	"github.com/fxeditor/fxeditor/render"
)

// editRows changes one row for all of a batch's particles. The next frame's are made afresh.
func editRows(batch *render.Batch, id render.RowID, edit func(*render.Row)) {
	v := &batch.Values
	if v.Varying.Has(id) {
		for at := v.Varying.Index(id); at < len(v.Records); at += v.Varying.Len() {
			edit(&v.Records[at])
		}
		return
	}
	shared := render.DefaultRows()
	if v.Shared != nil {
		shared = *v.Shared
	}
	edit(&shared[id])
	v.Shared = &shared
}

// harden turns off a batch's texture filtering.
func (p *painter) harden(batch *render.Batch) {
	batch.Nearest, batch.MaxLevel = true, 0
	if batch.Layers == nil {
		return
	}
	hard := p.hardLayers[batch.Layers]
	if hard == nil {
		hard = new(*batch.Layers)
		for _, layer := range []*render.Layer{&hard.Flow, &hard.Detail, &hard.Mask, &hard.Erosion, &hard.Distortion} {
			layer.MaxLevel = 0
		}
		p.hardLayers[batch.Layers] = hard
	}
	batch.Layers = hard
}

// scaleDistortion multiplies how far a batch shifts the picture.
func scaleDistortion(batch *render.Batch, by float32) {
	if still.Distorts(&batch.Material) {
		editRows(batch, render.RowAmounts, func(amounts *render.Row) { amounts[1] *= by })
	}
}

// removeLight turns the particles of some blends black, and puts out the glow. They still cover what they did.
func (p *painter) removeLight(blends ...render.Blend) {
	for _, frame := range p.frames {
		frame.Bloom = render.Bloom{}
	}
	p.eachBatch(func(batch *render.Batch) {
		if !slices.Contains(blends, batch.Blend) {
			return
		}
		for i := range batch.Instances {
			batch.Instances[i].Color = color.NRGBA{A: batch.Instances[i].Color.A}
		}
		for i := range batch.Strip2D {
			batch.Strip2D[i].Color = color.NRGBA{A: batch.Strip2D[i].Color.A}
		}
		for i := range batch.Strip3D {
			batch.Strip3D[i].Color = color.NRGBA{A: batch.Strip3D[i].Color.A}
		}
		if batch.Layers != nil {
			// The tint does not change these two.
			blacken := func(light *render.Row) { clear(light[:3]) }
			editRows(batch, render.RowEdge, blacken)
			editRows(batch, render.RowFresnel, blacken)
		}
	})
}
