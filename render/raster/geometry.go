package raster

import (
	"github.com/fxeditor/fxeditor/internal/base/reuse"
	"github.com/fxeditor/fxeditor/internal/draw/geometry"
	"github.com/fxeditor/fxeditor/internal/draw/material"
	"github.com/fxeditor/fxeditor/render"
)

// What varies across a shape.
const (
	texU = iota // across the region
	texV
	red
	green
	blue
	alpha
	facing // This and the rest are only for the shader.
	depth
	height1
	height2
	varyings

	plainVaryings = facing
)

// A corner is a point in clip space, and the values that are interpolated from it.
type corner struct {
	at     geometry.Vec4
	values [varyings]float64
	// record is its place in a shaded batch's Values.
	record int
}

func (c *corner) set(at geometry.Vec4, u, v float32, tint material.Tint) {
	c.at = at
	c.values[texU], c.values[texV] = float64(u), float64(v)
	c.values[red], c.values[green], c.values[blue], c.values[alpha] = tint.R, tint.G, tint.B, tint.A
}

// addBatch adds a batch's shapes. It passes over one that lacks a texture, or some of its records.
func (r *Renderer) addBatch(batch *render.Batch) {
	records := max(len(batch.Instances), (len(batch.Strip2D)+1)/2, (len(batch.Strip3D)+1)/2)
	switch {
	case records == 0 || batch.Texture == nil || len(batch.Values.Records) < records*batch.Values.Varying.Len():
	case r.needsShader(&batch.Material):
		r.addShaded(batch)
	default:
		r.addShapes(batch)
	}
}

func (r *Renderer) addShapes(batch *render.Batch) {
	switch {
	case len(batch.Instances) == 0:
		r.addStrip(batch)
	case geometry.NeedsSurface(batch):
		r.addSurfaces(batch)
	default:
		r.addInstances(batch)
	}
}

// addSurfaces is addInstances for rings, depths, vertex colours and the shader.
func (r *Renderer) addSurfaces(batch *render.Batch) {
	for i := range batch.Instances {
		instance := &batch.Instances[i]
		r.projected = r.viewport.Surface(r.projected, batch, i)
		if len(r.projected) == 0 || int(instance.Frame) >= len(batch.Regions) || instance.FrameMix > 0 && int(instance.NextFrame) >= len(batch.Regions) {
			continue
		}
		r.corners = reuse.Resized(r.corners, len(r.projected))
		particle := material.Particle{Instance: instance}
		own := material.ParticleTint(&batch.Material, particle)
		for k := range r.projected {
			vertex, tint := &r.projected[k], own
			if batch.Mesh != nil {
				tint = material.ColoredTint(tint, material.Tint{R: vertex.Color[0], G: vertex.Color[1], B: vertex.Color[2], A: vertex.Color[3]})
				tint = material.VertexTint(&batch.Material, particle, tint, vertex.Facing)
			}
			r.corners[k].set(vertex.At, vertex.U, vertex.V, tint)
			if r.program != nil {
				r.setSurface(&r.corners[k], i, vertex.World, vertex.ViewFacing)
			}
		}
		if batch.Mesh == nil {
			r.add(batch, instance, &r.corners[0], &r.corners[1], &r.corners[2], &r.corners[3])
		} else {
			r.addTriangles(batch, i)
		}
	}
}

func (r *Renderer) addInstances(batch *render.Batch) {
	for i := range batch.Instances {
		instance := &batch.Instances[i]
		r.projected = r.viewport.Corners(r.projected, batch, instance)
		if len(r.projected) == 0 {
			continue
		}
		r.corners = reuse.Resized(r.corners, len(r.projected))
		particle := material.Particle{Instance: instance}
		tint := material.ParticleTint(&batch.Material, particle)
		if batch.Mesh == nil {
			for k := range r.projected {
				r.corners[k].set(r.projected[k].At, r.projected[k].U, r.projected[k].V, tint)
			}
			r.add(batch, instance, &r.corners[0], &r.corners[1], &r.corners[2], &r.corners[3])
			continue
		}
		for k := range r.projected {
			vertex := &r.projected[k]
			shaded := material.VertexTint(&batch.Material, particle, tint, vertex.Facing)
			r.corners[k].set(vertex.At, vertex.U, vertex.V, shaded)
		}
		r.addTriangles(batch, i)
	}
}

// addTriangles adds a mesh's triangles, between the corners that have been set.
func (r *Renderer) addTriangles(batch *render.Batch, index int) {
	instance := &batch.Instances[index]
	mirrored := instance.Size[0] < 0 != (instance.Size[1] < 0)
	if batch.HasDepth && batch.Values.Row(index, render.RowShape)[0] < 0 {
		mirrored = !mirrored
	}
	for indices := batch.Mesh.Indices; len(indices) >= 3; indices = indices[3:] {
		if int64(max(indices[0], indices[1], indices[2])) >= int64(len(r.corners)) {
			continue
		}
		a, b, c := &r.corners[indices[0]], &r.corners[indices[1]], &r.corners[indices[2]]
		if !batch.CullsBackFaces || clockwise(a.at, b.at, c.at) == mirrored {
			r.add(batch, instance, a, b, c)
		}
	}
}

func clockwise(a, b, c geometry.Vec4) bool {
	return geometry.Vec3{X: a.X, Y: a.Y, Z: a.W}.Dot(geometry.Vec3{X: b.X, Y: b.Y, Z: b.W}.Cross(geometry.Vec3{X: c.X, Y: c.Y, Z: c.W})) < 0
}

func (r *Renderer) addStrip(batch *render.Batch) {
	var last [3]corner
	var colored render.Instance
	next := func(i int, v render.Vertex3D) {
		colored.Color = v.Color
		tint := material.ParticleTint(&batch.Material, material.Particle{Instance: &colored, Strip: true})
		world := geometry.Vec3Of(&v.Position)
		last[i%3].set(r.viewport.World.Point(world), v.UV[0], v.UV[1], tint)
		if r.program != nil {
			r.setSurface(&last[i%3], i/2, world, 1)
		}
		if i >= 2 && last[0].at != last[1].at && last[1].at != last[2].at && last[2].at != last[0].at {
			r.add(batch, nil, &last[0], &last[1], &last[2])
		}
	}
	for i, v := range batch.Strip2D {
		next(i, render.Vertex3D{Position: [3]float32{v.Position[0], v.Position[1]}, UV: v.UV, Color: v.Color})
	}
	for i, v := range batch.Strip3D {
		next(i, v)
	}
}
