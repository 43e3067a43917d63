package raster

import (
	"image/color"
	"math"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/reuse"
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
	varyings
)

type corner struct {
	at     place
	values [varyings]float64
}

func (c *corner) setColor(tint color.NRGBA, opaque bool) {
	c.values[alpha] = float64(tint.A) / 255
	scale := c.values[alpha] / 255
	if opaque {
		scale = 1.0 / 255
	}
	c.values[red], c.values[green], c.values[blue] = float64(tint.R)*scale, float64(tint.G)*scale, float64(tint.B)*scale
}

func (r *Renderer) addInstances(batch *render.Batch) {
	for i := range batch.Instances {
		instance := &batch.Instances[i]
		if instance.Color.A == 0 || !exact.Finite(instance.Rotation) {
			continue
		}
		var tinted corner
		tinted.setColor(instance.Color, false)
		tinted.values[alpha] *= float64(255-instance.Glow) / 255
		axes, back := r.viewport.pose(batch, instance)
		if batch.Mesh == nil {
			r.addQuad(batch, instance, &axes, &tinted)
		} else {
			r.addMesh(batch, instance, &axes, &tinted, back)
		}
	}
}

// pose gives the basis of an instance's shape, and the camera's back axis as the turned shape sees it.
func (l *viewport) pose(batch *render.Batch, instance *render.Instance) (axes basis, back vector) {
	sin, cos := 0.0, 1.0
	if instance.Rotation != 0 {
		sin, cos = exact.SinCos(float64(instance.Rotation) / exact.Turn)
	}
	if batch.Oriented {
		axis := instance.Axis.Direction()
		x, y, z := turned(vectorOf([3]float32{axis.X, axis.Y, axis.Z}), sin, cos)
		axes = basis{x: l.world.direction(x), y: l.world.direction(y), z: l.world.direction(z)}
		back = vector{x.dot(l.back), y.dot(l.back), z.dot(l.back)}
	} else {
		right, up := l.facing.x, l.facing.y
		axes = basis{x: right.times(cos).plus(up.times(sin)), y: up.times(cos).plus(right.times(-sin)), z: l.facing.z}
		back = vector{0, 0, 1}
	}
	width, height := float64(instance.Size[0]), float64(instance.Size[1])
	axes.x, axes.y, axes.z = axes.x.times(width), axes.y.times(height), axes.z.times(math.Abs(width))
	axes.origin = l.world.point(vectorOf(instance.Position))
	if p := batch.Pivot; p != (engine.Vec3{}) {
		axes.origin = axes.origin.plus(axes.direction(vectorOf([3]float32{p.X, p.Y, p.Z})).times(-1))
	}
	return axes, back
}

// turned gives where a rotation about an axis takes X, Y and Z.
func turned(axis vector, sin, cos float64) (x, y, z vector) {
	var to [3]vector
	for i := range to {
		for j := range axis {
			to[i][j] = float64(axis[i] * axis[j] * (1 - cos))
		}
		next, last := (i+1)%3, (i+2)%3
		to[i][i] += cos
		to[i][next] += float64(axis[last] * sin)
		to[i][last] -= float64(axis[next] * sin)
	}
	return to[0], to[1], to[2]
}

func (r *Renderer) addQuad(batch *render.Batch, instance *render.Instance, axes *basis, tinted *corner) {
	a, b, c, d := *tinted, *tinted, *tinted, *tinted
	top, bottom := axes.origin.plus(axes.y.times(0.5)), axes.origin.plus(axes.y.times(-0.5))
	left, right := axes.x.times(-0.5), axes.x.times(0.5)
	a.at, b.at, c.at, d.at = top.plus(left), top.plus(right), bottom.plus(right), bottom.plus(left)
	b.values[texU], c.values[texU], c.values[texV] = 1, 1, 1
	r.add(batch, instance, &a, &b, &c, &d)
}

func (r *Renderer) addMesh(batch *render.Batch, instance *render.Instance, axes *basis, tinted *corner, back vector) {
	r.corners = reuse.Resized(r.corners, len(batch.Mesh.Vertices))
	for i, vertex := range batch.Mesh.Vertices {
		c := &r.corners[i]
		c.at, c.values = axes.point(vectorOf(vertex.Position)), tinted.values
		c.values[texU], c.values[texV] = float64(vertex.UV[0]), float64(vertex.UV[1])
		light := 1 - float64(float64(batch.Shading)*(1-math.Abs(vectorOf(vertex.Normal).dot(back))))
		for channel := red; channel <= blue; channel++ {
			c.values[channel] *= light
		}
	}
	mirrored := instance.Size[0] < 0 != (instance.Size[1] < 0)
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

func clockwise(a, b, c place) bool {
	return vector{a.x, a.y, a.w}.dot(cross(vector{b.x, b.y, b.w}, vector{c.x, c.y, c.w})) < 0
}

func cross(a, b vector) vector {
	return vector{
		float64(a[1]*b[2]) - float64(a[2]*b[1]),
		float64(a[2]*b[0]) - float64(a[0]*b[2]),
		float64(a[0]*b[1]) - float64(a[1]*b[0]),
	}
}

func (r *Renderer) addStrip(batch *render.Batch) {
	var last [3]corner
	next := func(i int, v render.Vertex3D) {
		c := &last[i%3]
		c.at, c.values[texU], c.values[texV] = r.viewport.world.point(vectorOf(v.Position)), float64(v.UV[0]), float64(v.UV[1])
		c.setColor(v.Color, batch.Erodes)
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
