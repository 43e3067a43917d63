package shade

import (
	"image"

	"github.com/fxeditor/fxeditor/internal/draw/material"
	"github.com/fxeditor/fxeditor/render"
	"github.com/fxeditor/fxeditor/render/raster/internal/columns"
)

// A Program is one batch, ready for shading. Workers share it, and only read it.
type Program struct {
	// Batch is a copy that always has Layers.
	Batch render.Batch
	// Interpolated are the rows that vary across each triangle, as those of a strip may.
	Interpolated render.RowSet

	variant  material.LayerVariant
	settings material.LayerSettings
	rows     render.RowSet
	main     source
	layers   [render.RowDistortion + 1]sampler
	gradient *mipChain
	// repainted holds the texels of a batch that has its own.
	repainted *mipChain
}

// Load readies the program for a batch, which has a Texture and all its Records.
func (p *Program) Load(batch *render.Batch) {
	p.Batch = *batch
	p.Batch.Layers = batch.LayersOrPlain()
	m, strip := &p.Batch.Material, len(batch.Instances) == 0
	p.variant = material.LayerVariantOf(&p.Batch, strip)
	p.settings = material.LayerSettingsOf(m)
	p.rows = p.variant.Rows()
	p.Interpolated = 0
	if strip {
		p.Interpolated = p.rows & batch.Values.Varying
	}
	p.main = newSource(material.LayerOf(m, render.RowMain, strip), m.Nearest)
	for _, id := range material.PixelLayers {
		if layer := material.LayerOf(m, id, strip); layer.Texture != nil {
			from := newSource(layer, m.Nearest)
			p.layers[id].load(&from, wholeTexture, wholeTexture)
		}
	}
	if m.Layers.GradientMap != nil {
		p.gradient = chainOf(m.Layers.GradientMap, 0)
	}
	if texels := material.OwnGradient(m); texels != nil {
		if p.repainted == nil {
			p.repainted = newMipChain(m.Layers.GradientMap, 0)
		}
		p.gradient = p.repainted
		p.gradient.levels[0].fill(p.gradient.texels, &image.RGBA{Pix: texels[:]})
	}
}

// A Shape is a quad or a triangle of a program's batch.
type Shape struct {
	Program *Program
	// Instance is its place in the batch, and 0 on a strip.
	Instance int
	columns.Triangle
	// Rows has the program's Interpolated rows, in the order of their ids.
	Rows []columns.RowPlanes
}
