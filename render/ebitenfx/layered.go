package ebitenfx

import (
	"maps"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/fxeditor/fxeditor/internal/draw/material"
	"github.com/fxeditor/fxeditor/render"
)

// An output is what shaders/layered.kage gives for a pixel.
type output uint8

const (
	outputColor output = iota
	// outputLight is the colour in steps of 1/scale, dithered so that faint light still adds up.
	outputLight
	// outputDarkness is that with its brightest channel for alpha.
	outputDarkness
	// outputCoarseShift is the distortion in steps of 1/scale, and outputFineShift what that leaves over.
	outputCoarseShift
	outputFineShift
	// outputHighDepth and outputLowDepth are the bytes of a solid's depth.
	outputHighDepth
	outputLowDepth
)

// A pass is how a listed batch is drawn once.
type pass struct {
	// onto is the game's image, or else a scratch image that stands for the list's area.
	onto      *ebiten.Image
	toScratch bool
	blend     ebiten.Blend
	output    output
	scale     float32
}

// A layeredPainter draws a list's batches with shaders/layered.kage.
type layeredPainter struct {
	drawList
	// depth is what hides pixels now.
	depth depthTest

	shaders layeredShaders
	atlases layerAtlases
	options ebiten.DrawTrianglesShaderOptions

	sampling
	settings              material.LayerSettings
	rows                  [4 * pixelRows]float32
	places, levels, wraps [4 * layerSlots]float32
	mirrors, recordLayout [2]float32
	output, corner        [2]float32
	worldX, worldY        [3]float32
	depthNumbers          [4]float32
}

// prepare follows the last batch that is added to the list.
func (p *layeredPainter) prepare(toWorld ebiten.GeoM) {
	if p.options.Uniforms == nil {
		p.options.Uniforms = p.uniforms()
		maps.Copy(p.options.Uniforms, map[string]any{
			"LayerSettings": p.settings[:], "SharedRows": p.rows[:], "Records": p.recordLayout[:],
			"LayerPlaces": p.places[:], "LayerLevels": p.levels[:], "LayerWraps": p.wraps[:], "Mirrors": p.mirrors[:],
			"Output": p.output[:], "Corner": p.corner[:], "WorldX": p.worldX[:], "WorldY": p.worldY[:], "Depth": p.depthNumbers[:],
		})
	}
	p.records.upload()
	p.depth = depthTest{}
	x, y := toWorld.Apply(float64(p.area.Min.X), float64(p.area.Min.Y))
	p.worldX = [3]float32{float32(toWorld.Element(0, 0)), float32(toWorld.Element(0, 1)), float32(x)}
	p.worldY = [3]float32{float32(toWorld.Element(1, 0)), float32(toWorld.Element(1, 1)), float32(y)}
}

func (p *layeredPainter) draw(batch *listedBatch, how pass) {
	if batch.bounds.Empty() {
		return
	}
	p.setMaterial(batch)
	vertices := p.vertices
	p.corner = floats(p.picture.Min.Sub(p.area.Min))
	if how.toScratch {
		vertices = p.inArea()
		p.corner = [2]float32{}
	}
	p.options.Blend = how.blend
	p.output = [2]float32{float32(how.output), how.scale}
	p.options.Images[3] = p.depth.image
	p.depthNumbers = [4]float32{p.depth.scale, p.depth.offset, p.depth.sceneScale, oneIf(batch.DepthTested && p.depth.hasSolids)}

	shader := p.shaders.of(batch.variant)
	for _, d := range p.draws[batch.draws.from:batch.draws.to] {
		copy(p.cells[:], p.cellTables[d.cells.from:d.cells.to])
		p.options.Images[2] = p.records.pages[d.records.page].image
		p.recordLayout = [2]float32{float32(d.records.texel), float32(texelsPerRecord(batch.variant.varying))}
		how.onto.DrawTrianglesShader(vertices[d.vertices.from:d.vertices.to], p.indices[d.indices.from:d.indices.to], shader, &p.options)
	}
}

func (p *layeredPainter) setMaterial(batch *listedBatch) {
	m := &batch.Material
	atlas := p.atlases.of(m)
	atlas.paintGradient(m)
	p.options.Images[0], p.options.Images[1] = batch.texture, atlas.picture
	p.setSampling(batch.Batch)
	p.settings = material.LayerSettingsOf(m)
	for id := range pixelRows {
		copy(p.rows[4*id:], batch.Values.Row(0, id)[:])
	}
	p.mirrors = wrapsAs(&m.LayersOrPlain().Main, render.WrapMirror)
	*(*[4]float32)(p.places[4*gradientSlot:]) = cornerAndSize(atlas.slots[gradientSlot].rect)
	for _, id := range material.PixelLayers {
		layer, place := material.LayerOf(m, id, false), atlas.slots[id]
		lastLevel := min(max(layer.MaxLevel-place.first, 0), place.lastLevel())
		repeats, mirrors := wrapsAs(&layer, render.WrapRepeat), wrapsAs(&layer, render.WrapMirror)
		*(*[4]float32)(p.places[4*id:]) = cornerAndSize(place.rect)
		*(*[4]float32)(p.levels[4*id:]) = [4]float32{layer.TilingU, layer.TilingV, float32(lastLevel)}
		*(*[4]float32)(p.wraps[4*id:]) = [4]float32{repeats[0], repeats[1], mirrors[0], mirrors[1]}
	}
}
