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

// setVertex fills all but the cells, which add chooses. particle.kage reads the custom values.
func setVertex(into *ebiten.Vertex, x, y float64, u, v float32, tint material.Tint, frameMix, erosion float32) {
	into.DstX, into.DstY = float32(x), float32(y)
	into.SrcX, into.SrcY = u, v
	into.ColorR, into.ColorG, into.ColorB, into.ColorA = float32(tint.R), float32(tint.G), float32(tint.B), float32(tint.A)
	into.Custom2 = frameMix
	into.Custom3 = erosion
}

func (p *batcher) addInstances() {
	batch := p.batch
	for i := range batch.Instances {
		instance := &batch.Instances[i]
		p.projected = p.projection.Corners(p.projected, batch, instance)
		if len(p.projected) == 0 {
			continue
		}
		p.corners = reuse.Resized(p.corners, len(p.projected))
		particle := material.Particle{Instance: instance}
		tint := material.ParticleTint(&batch.Material, particle)
		frameMix := float32(instance.FrameMix) / 255
		erosion := float32(instance.Erosion) / 255
		nextFrame := instance.Frame
		if instance.FrameMix > 0 {
			nextFrame = instance.NextFrame
		}
		if batch.Mesh == nil {
			for k := range p.projected {
				c := &p.projected[k]
				setVertex(&p.corners[k], c.At.X, c.At.Y, c.U, c.V, tint, frameMix, erosion)
			}
			p.add(p.corners, instance.Frame, nextFrame)
			continue
		}
		for k := range p.projected {
			c := &p.projected[k]
			shaded := material.VertexTint(&batch.Material, particle, tint, c.Facing)
			setVertex(&p.corners[k], c.At.X, c.At.Y, c.U, c.V, shaded, frameMix, erosion)
		}
		p.addTriangles(instance, nextFrame)
	}
}

// addTriangles adds a mesh's triangles, between the corners that have been set.
func (p *batcher) addTriangles(instance *render.Instance, nextFrame uint16) {
	// Mirroring the instance or the game's camera must not turn a mesh inside out.
	m := &p.toPixels
	winding := instance.Size[0] * instance.Size[1] * float32(m.Element(0, 0)*m.Element(1, 1)-m.Element(0, 1)*m.Element(1, 0))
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
	next := func(i int, x, y float32, uv [2]float32, c color.NRGBA) {
		colored.Color = c
		tint := material.ParticleTint(&p.batch.Material, material.Particle{Instance: &colored, Strip: true})
		across, down := p.toPixels.Apply(float64(x), float64(y))
		setVertex(&last[i%3], across, down, uv[0], uv[1], tint, 0, 0)
		if i >= 2 {
			p.add(last[:], 0, 0)
		}
	}
	for i, v := range p.batch.Strip2D {
		next(i, v.Position[0], v.Position[1], v.UV, v.Color)
	}
	for i, v := range p.batch.Strip3D {
		next(i, v.Position[0], v.Position[1], v.UV, v.Color)
	}
}
