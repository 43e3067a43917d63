package raster

import (
	"image"

	"github.com/fxeditor/fxeditor/internal/draw/geometry"
	"github.com/fxeditor/fxeditor/internal/draw/material"
	"github.com/fxeditor/fxeditor/render"
	"github.com/fxeditor/fxeditor/render/raster/internal/columns"
	"github.com/fxeditor/fxeditor/render/raster/internal/shade"
)

// needsShader reports whether a batch needs package shade, and not only the quicker loops of package span.
func (r *Renderer) needsShader(m *render.Material) bool {
	return !material.IsPlain(m) || r.target.HasScene() || m.DepthTested && r.target.HasSolids
}

// addShaded adds a batch that needs the shader. One that distorts is drawn at once.
func (r *Renderer) addShaded(batch *render.Batch) {
	if r.usedPrograms == len(r.programs) {
		r.programs = append(r.programs, new(shade.Program))
	}
	r.program = r.programs[r.usedPrograms]
	r.usedPrograms++
	r.program.Load(batch)
	batch = &r.program.Batch

	if material.IsSolid(&batch.Material) && !r.target.HasSolids {
		r.target.StartSolids()
	}
	distorts := material.Distorts(&batch.Material)
	if distorts {
		r.flush()
		r.target.StartShifts()
		r.addShapes(batch)
		r.flush()
		r.eachTile((*Renderer).distortTile)
		r.target.FinishShifts()
	}
	if !distorts || batch.Layers.DistortionOpacity != 0 {
		r.addShapes(batch)
	}
	r.program = nil
}

func (r *Renderer) distortTile(b *filler, tile int) {
	b.shader.Distort(tile*tileRows, (tile+1)*tileRows)
}

// farthestPlane keeps the height above a plane that is not there from overflowing a float32.
const farthestPlane = 1e12

// setSurface gives a corner of a shaded batch the values that only the shader reads.
func (r *Renderer) setSurface(c *corner, record int, world geometry.Vec3, viewFacing float64) {
	batch := &r.program.Batch
	c.record = record
	c.values[facing] = viewFacing
	c.values[depth] = r.viewport.depth(world)
	c.values[height1], c.values[height2] = 0, 0
	if batch.Layers.Soft {
		for i := range 2 {
			plane := batch.Values.Row(record, render.RowPlane1+render.RowID(i))
			c.values[height1+i] = min(geometry.Vec3Of((*[3]float32)(plane[:])).Dot(world)+float64(plane[3]), farthestPlane)
		}
	}
}

// fitShaded lays a shape of the current program out for the shader, and gives its place in r.shaded.
func (r *Renderer) fitShaded(fit *fitter, bounds image.Rectangle, a, b, c *corner) int {
	left, top := float64(bounds.Min.X), float64(bounds.Min.Y)
	narrow := func(g gradient) columns.Plane {
		return columns.Plane{Across: float32(g.across), Down: float32(g.down), Origin: float32(g.at(left+0.5, top+0.5))}
	}
	var wide [varyings]gradient
	var planes [varyings]columns.Plane
	fit.gradients(wide[:], a.values[:], b.values[:], c.values[:])
	for i, g := range wide {
		planes[i] = narrow(g)
	}
	p := r.program
	firstRow := len(r.rowPlanes)
	for id := render.RowID(0); p.Interpolated>>id != 0; id++ {
		if !p.Interpolated.Has(id) {
			continue
		}
		var values [3][4]float64
		for i, at := range [...]*corner{a, b, c} {
			for part, value := range p.Batch.Values.Row(at.record, id) {
				values[i][part] = float64(value)
			}
		}
		fit.gradients(wide[:4], values[0][:], values[1][:], values[2][:])
		var row columns.RowPlanes
		for part := range row.Parts {
			row.Parts[part] = narrow(wide[part])
		}
		r.rowPlanes = append(r.rowPlanes, row)
	}
	shape := shade.Shape{Program: p, Rows: r.rowPlanes[firstRow:], Triangle: columns.Triangle{
		Left: float32(left), Top: float32(top), InverseW: narrow(fit.inverseW()), U: planes[texU], V: planes[texV],
		Tint: [4]columns.Plane(planes[red:]), Facing: planes[facing], Depth: planes[depth], Heights: [2]columns.Plane(planes[height1:]),
	}}
	if len(p.Batch.Instances) > 0 {
		shape.Instance = a.record
	}
	r.shaded = append(r.shaded, shape)
	return len(r.shaded) - 1
}

// shade hands a shape's rows within one tile to the shader.
func (b *filler) shade(s *shade.Shape, outline []point, width, top, bottom int) {
	var lefts, rights [tileRows]int
	scanConvert(outline, top, lefts[:bottom-top], rights[:bottom-top])
	b.shader.Begin(s)
	for y := top; y < bottom; y++ {
		if x, end := max(lefts[y-top], 0), min(rights[y-top], width); x < end {
			b.shader.Add(x, y, end-x)
		}
	}
}
