package ebitenfx

import (
	"image/color"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/fxeditor/fxeditor/internal/base/reuse"
	"github.com/fxeditor/fxeditor/internal/draw/geometry"
	"github.com/fxeditor/fxeditor/internal/draw/material"
	"github.com/fxeditor/fxeditor/render"
)

// projectionOf looks along −Z without perspective, and projects straight to pixels.
func projectionOf(toPixels *ebiten.GeoM) geometry.Projection {
	column := func(i int) geometry.Vec4 { return geometry.Vec4{X: toPixels.Element(0, i), Y: toPixels.Element(1, i)} }
	world := geometry.Matrix{X: column(0), Y: column(1), Origin: column(2)}
	return geometry.NewProjection(world, geometry.Vec3{X: 1}, geometry.Vec3{Y: 1}, geometry.Vec3{Z: 1})
}

func determinant(m *ebiten.GeoM) float64 {
	return m.Element(0, 0)*m.Element(1, 1) - m.Element(0, 1)*m.Element(1, 0)
}

// setVertex fills what both shaders read alike. Each says what it has in the custom values.
func setVertex(into *ebiten.Vertex, x, y float64, u, v float32, tint material.Tint) {
	into.DstX, into.DstY = float32(x), float32(y)
	into.SrcX, into.SrcY = u, v
	into.ColorR, into.ColorG, into.ColorB, into.ColorA = float32(tint.R), float32(tint.G), float32(tint.B), float32(tint.A)
}

func (p *batcher) addInstances() {
	batch := p.batch
	surface := p.list != nil || geometry.NeedsSurface(batch)
	for i := range batch.Instances {
		instance := &batch.Instances[i]
		if surface {
			p.projected = p.projection.Surface(p.projected, batch, i)
		} else {
			p.projected = p.projection.Corners(p.projected, batch, instance)
		}
		if len(p.projected) == 0 {
			continue
		}
		p.corners = reuse.Resized(p.corners, len(p.projected))
		particle := material.Particle{Instance: instance}
		tint := material.ParticleTint(&batch.Material, particle)
		if batch.Mesh != nil {
			p.setMeshCorners(particle, tint, surface)
		} else {
			for k := range p.projected {
				c := &p.projected[k]
				setVertex(&p.corners[k], c.At.X, c.At.Y, c.U, c.V, tint)
			}
		}
		p.setCustomValues(i, instance)

		nextFrame := instance.Frame
		if instance.FrameMix > 0 {
			nextFrame = instance.NextFrame
		}
		if batch.Mesh != nil {
			p.addTriangles(instance, nextFrame)
		} else {
			p.add(p.corners, instance.Frame, nextFrame)
		}
	}
}

func (p *batcher) setMeshCorners(particle material.Particle, tint material.Tint, colored bool) {
	for k := range p.projected {
		c, own := &p.projected[k], tint
		if colored {
			own = material.ColoredTint(tint, material.Tint{R: c.Color[0], G: c.Color[1], B: c.Color[2], A: c.Color[3]})
		}
		setVertex(&p.corners[k], c.At.X, c.At.Y, c.U, c.V, material.VertexTint(&p.batch.Material, particle, own, c.Facing))
	}
}

// setCustomValues fills all but the cells, which add chooses.
func (p *batcher) setCustomValues(index int, instance *render.Instance) {
	if p.list == nil {
		frameMix, erosion := float32(instance.FrameMix)/255, float32(instance.Erosion)/255
		for k := range p.corners {
			p.corners[k].Custom2, p.corners[k].Custom3 = frameMix, erosion
		}
		return
	}
	record := p.record(index)
	for k := range p.corners {
		c, into := &p.projected[k], &p.corners[k]
		into.Custom1, into.Custom2, into.Custom3 = record, float32(c.ViewFacing), float32(c.World.Z)
	}
}

// addTriangles adds a mesh's triangles, between the corners that have been set.
func (p *batcher) addTriangles(instance *render.Instance, nextFrame uint16) {
	// Mirroring the instance or the game's camera must not turn a mesh inside out.
	winding := instance.Size[0] * instance.Size[1] * float32(determinant(&p.toPixels))
	for indices := p.batch.Mesh.Indices; len(indices) >= 3; indices = indices[3:] {
		if int64(max(indices[0], indices[1], indices[2])) >= int64(len(p.corners)) {
			continue
		}
		t := [3]ebiten.Vertex{p.corners[indices[0]], p.corners[indices[1]], p.corners[indices[2]]}
		if !p.batch.CullsBackFaces || doubleArea(&t[0], &t[1], &t[2])*winding > 0 {
			p.add(t[:], instance.Frame, nextFrame)
		}
	}
}

// doubleArea is twice a triangle's area in pixels, and negative if it runs anticlockwise on screen.
func doubleArea(a, b, c *ebiten.Vertex) float32 {
	return float32((b.DstX-a.DstX)*(c.DstY-a.DstY)) - float32((b.DstY-a.DstY)*(c.DstX-a.DstX))
}

func (p *batcher) addStrip() {
	var last [3]ebiten.Vertex
	var colored render.Instance
	next := func(i int, x, y, z float32, uv [2]float32, c color.NRGBA) {
		colored.Color = c
		tint := material.ParticleTint(&p.batch.Material, material.Particle{Instance: &colored, Strip: true})
		across, down := p.toPixels.Apply(float64(x), float64(y))
		setVertex(&last[i%3], across, down, uv[0], uv[1], tint)
		if p.list != nil {
			last[i%3].Custom3 = z
		}
		if i < 2 {
			return
		}
		if p.list != nil {
			// A triangle has vertices of two pairs, and so lies between their records.
			pair := i/2 - 1
			record := p.record(pair)
			for k := i - 2; k <= i; k++ {
				last[k%3].Custom1, last[k%3].Custom2 = record, float32(k/2-pair)
			}
		}
		p.add(last[:], 0, 0)
	}
	for i, v := range p.batch.Strip2D {
		next(i, v.Position[0], v.Position[1], 0, v.UV, v.Color)
	}
	for i, v := range p.batch.Strip3D {
		next(i, v.Position[0], v.Position[1], v.Position[2], v.UV, v.Color)
	}
}
