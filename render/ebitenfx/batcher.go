package ebitenfx

import (
	"math"
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/draw/geometry"
	"github.com/fxeditor/fxeditor/internal/draw/texels"
	"github.com/fxeditor/fxeditor/render"
)

const (
	// maxVertices is how many a 16-bit index can name.
	maxVertices = 1 << 16
	// maxCells and cellFloats give the size of Cells in the shader, which fits the least that WebGL 2 allows.
	maxCells   = 64
	cellFloats = 8
)

var (
	wholeTexture = []render.Region{{Right: 1, Bottom: 1}}
	// fan is the indices of a quad, and begins with those of a triangle.
	fan = [...]uint16{0, 1, 2, 0, 2, 3}
)

// A batcher gathers a batch's shapes into as few draws as it can. Its buffers only grow.
type batcher struct {
	// The draws go straight onto an image, or else into a list, in the layout of shaders/layered.kage.
	onto *ebiten.Image
	list *drawList

	batch   *render.Batch
	regions []render.Region
	// texelsU and texelsV are the texture's size times its tiling.
	texelsU, texelsV float32
	toPixels         ebiten.GeoM
	projection       geometry.Projection

	atlases  atlases
	atlas    *atlas
	uniforms plainUniforms
	vertices []ebiten.Vertex
	indices  []uint16
	// projected and corners are one instance's.
	projected []geometry.Corner
	corners   []ebiten.Vertex

	// A vertex has no room for two regions, so it has indices into a uniform table of cells.
	// A cell is one region at one mipmap level.
	// cellOf has 1 + the cell for each such pair, or 0; paired lists the pairs that have one.
	cellOf []uint8
	paired []int
}

// draw blends a plain batch over an image.
func (p *batcher) draw(onto *ebiten.Image, batch *render.Batch, toPixels ebiten.GeoM) {
	p.onto = onto
	p.begin(batch, toPixels)
	p.uniforms.set(batch, p.atlas.picture)
	p.addInstances()
	p.addStrip()
	p.end()
}

// addTo puts any batch in a list.
func (p *batcher) addTo(list *drawList, batch *render.Batch, toPixels ebiten.GeoM) {
	p.list = list
	p.begin(batch, toPixels)
	list.addBatch(batch, p.atlas.picture)
	p.addInstances()
	p.addStrip()
	p.end()
}

func (p *batcher) begin(batch *render.Batch, toPixels ebiten.GeoM) {
	p.batch = batch
	p.toPixels = toPixels
	p.projection = projectionOf(&toPixels)
	p.regions = batch.Regions
	if isStrip(batch) {
		p.regions = wholeTexture
	}
	p.atlas = p.atlases.of(batch.Texture)
	w, h := batch.Texture.Size()
	main := &batch.LayersOrPlain().Main
	p.texelsU, p.texelsV = float32(w)*main.TilingU, float32(h)*main.TilingV
	pairs := len(p.regions) * len(p.atlas.levels)
	p.cellOf = slices.Grow(p.cellOf[:0], pairs)[:pairs]
}

// end draws what is left, and drops its pointers to the game's image and frame.
func (p *batcher) end() {
	p.flush()
	p.onto = nil
	p.list = nil
	p.batch = nil
	p.regions = nil
}

func (p *batcher) flush() {
	switch {
	case len(p.indices) == 0:
	case p.list != nil:
		p.list.addDraw(p.vertices, p.indices, p.uniforms.cells[:len(p.paired)*cellFloats])
	default:
		p.onto.DrawTrianglesShader(p.vertices, p.indices, plainShader(), &p.uniforms.options)
	}
	for _, pair := range p.paired {
		p.cellOf[pair] = 0
	}
	p.vertices = p.vertices[:0]
	p.indices = p.indices[:0]
	p.paired = p.paired[:0]
}

// record gives the number by which the vertices added next name one of the batch's records.
func (p *batcher) record(index int) float32 {
	if first := index - index%maxRecords; first != p.list.firstRecord {
		p.flush()
		p.list.addRecords(first)
	}
	return float32(index % maxRecords)
}

// add takes a triangle or a parallelogram that shows one frame, or a mix of two.
func (p *batcher) add(corners []ebiten.Vertex, frame, nextFrame uint16) {
	level, visible := p.levelFor(&corners[0], &corners[1], &corners[2], p.regions[frame])
	if !visible {
		return
	}
	if len(p.vertices)+len(corners) > maxVertices || len(p.paired)+2 > maxCells {
		p.flush()
	}
	cell, nextCell := p.cell(frame, level), p.cell(nextFrame, level)
	for _, index := range fan[:3*(len(corners)-2)] {
		p.indices = append(p.indices, uint16(len(p.vertices))+index)
	}
	if p.list != nil {
		for i := range corners {
			corners[i].Custom0 = cell + maxCells*nextCell
		}
	} else {
		for i := range corners {
			corners[i].Custom0, corners[i].Custom1 = cell, nextCell
		}
	}
	p.vertices = append(p.vertices, corners...)
}

// levelFor chooses one level for a whole shape, which is exact where there is no perspective.
// A shape of no area, or at no finite place, is not visible.
func (p *batcher) levelFor(a, b, c *ebiten.Vertex, region render.Region) (level int, visible bool) {
	bx, by := b.DstX-a.DstX, b.DstY-a.DstY
	cx, cy := c.DstX-a.DstX, c.DstY-a.DstY
	area := doubleArea(a, b, c)
	if area == 0 || !exact.Finite(area) {
		return 0, false
	}
	width, height := (region.Right-region.Left)*p.texelsU/area, (region.Bottom-region.Top)*p.texelsV/area
	bu, bv := (b.SrcX-a.SrcX)*width, (b.SrcY-a.SrcY)*height
	cu, cv := (c.SrcX-a.SrcX)*width, (c.SrcY-a.SrcY)*height
	squared := func(u, v float32) float32 { return u*u + v*v }
	span := max(squared(bu*cy-cu*by, bv*cy-cv*by), squared(cu*bx-bu*cx, cv*bx-bv*cx))
	// round(log2 s) goes up by one where s² passes 2, 8, 32 and so on.
	_, power := math.Frexp(float64(span))
	return min(max(power, 0)/2, p.batch.MaxLevel, len(p.atlas.levels)-1), true
}

// cell gives the index in the shader's Cells of a region at a level, and adds it if it is new.
func (p *batcher) cell(frame uint16, level int) float32 {
	pair := int(frame)*len(p.atlas.levels) + level
	if p.cellOf[pair] == 0 {
		region := p.regions[frame]
		place := p.atlas.levels[level]
		width, height := float32(place.Dx()), float32(place.Dy())
		box := texels.Inside(region, place.Dx(), place.Dy()).Add(place.Min)
		copy(p.uniforms.cells[len(p.paired)*cellFloats:], []float32{
			float32(place.Min.X) + region.Left*width, float32(place.Min.Y) + region.Top*height,
			(region.Right - region.Left) * width, (region.Bottom - region.Top) * height,
			float32(box.Min.X), float32(box.Min.Y), float32(box.Max.X - 1), float32(box.Max.Y - 1),
		})
		p.paired = append(p.paired, pair)
		p.cellOf[pair] = uint8(len(p.paired))
	}
	return float32(p.cellOf[pair] - 1)
}
