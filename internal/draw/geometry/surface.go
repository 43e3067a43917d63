package geometry

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/reuse"
	"github.com/fxeditor/fxeditor/render"
)

// NeedsSurface reports whether a batch's instances need [Projection.Surface], and not only Corners.
func NeedsSurface(batch *render.Batch) bool {
	return batch.Layers != nil || batch.Ring || batch.HasDepth || hasColors(batch.Mesh)
}

func hasColors(mesh *render.Mesh) bool {
	return mesh != nil && len(mesh.Colors) > 0 && len(mesh.Colors) == len(mesh.Vertices)
}

// SeenFrom gives the projection an eye. Without one, every line of sight is parallel.
func (p *Projection) SeenFrom(eye Vec3) {
	p.eye = eye
	p.perspective = true
}

var (
	white     = [4]float64{1, 1, 1, 1}
	unitQuad  = [...]render.MeshVertex{quadVertex(0, 0), quadVertex(1, 0), quadVertex(1, 1), quadVertex(0, 1)}
	flatFront = Vec3{Z: 1}
)

func quadVertex(u, v float32) render.MeshVertex {
	return render.MeshVertex{Position: [3]float32{u - 0.5, 0.5 - v}, Normal: [3]float32{2: 1}, UV: [2]float32{u, v}}
}

// Surface is Corners for the instance at an index. It also shapes rings, applies the depth and the
// displacement, and fills each corner's World, ViewFacing and Color.
func (p *Projection) Surface(spare []Corner, batch *render.Batch, index int) []Corner {
	instance := &batch.Instances[index]
	if instance.Color.A == 0 || !exact.Finite(instance.Rotation) {
		return spare[:0]
	}
	x, y, z := p.axes(batch, instance)
	size := Vec3{float64(instance.Size[0]), float64(instance.Size[1]), math.Abs(float64(instance.Size[0]))}
	if batch.HasDepth {
		size.Z = float64(batch.Values.Row(index, render.RowShape)[0])
	}
	turned := func(v Vec3) Vec3 { return x.Scale(v.X).Add(y.Scale(v.Y)).Add(z.Scale(v.Z)) }
	// Normals stretch by the inverse of the size. This is that, without a division.
	normalScale := Vec3{float64(size.Y * size.Z), float64(size.X * size.Z), float64(size.X * size.Y)}
	origin, pivot := Vec3Of(&instance.Position), widen(batch.Pivot)

	vertices := unitQuad[:]
	var ring ringShape
	var displace displacement
	if batch.Mesh != nil {
		vertices = batch.Mesh.Vertices
		displace = newDisplacement(batch, index)
		if batch.Ring {
			ring = newRingShape(&batch.Values, index)
		}
	}
	colored := hasColors(batch.Mesh)
	corners := reuse.Resized(spare, len(vertices))
	for i := range corners {
		v, c := &vertices[i], &corners[i]
		point, normal := Vec3Of(&v.Position), Vec3Of(&v.Normal)
		c.Color = white
		if batch.Ring && batch.Mesh != nil {
			point, normal, c.Color = ring.at(float64(v.UV[0]), float64(v.UV[1]))
		} else if colored {
			own := batch.Mesh.Colors[i]
			a := float64(own.A) / 255
			c.Color = [4]float64{float64(own.R) / 255 * a, float64(own.G) / 255 * a, float64(own.B) / 255 * a, a}
		}
		if displace.strength != 0 {
			point = point.Add(normal.Scale(displace.at(float64(v.UV[0]), float64(v.UV[1]))))
		}
		c.World = origin.Add(turned(point.Sub(pivot).times(size)))
		c.set(p.World.Point(c.World), v.UV[0], v.UV[1], turned(normal).Dot(p.back))
		sight := p.back
		if p.perspective {
			sight = p.eye.Sub(c.World).unit()
		}
		c.ViewFacing = turned(normal.times(normalScale)).unit().Dot(sight)
	}
	return corners
}

// axes gives the directions in the world of an instance's X, Y and Z.
func (p *Projection) axes(batch *render.Batch, instance *render.Instance) (x, y, z Vec3) {
	sin, cos := exact.SinCos(float64(instance.Rotation) / exact.Turn)
	if batch.Oriented {
		return rotation(widen(instance.Axis.Direction()), sin, cos)
	}
	return p.right.Scale(cos).Add(p.up.Scale(sin)), p.up.Scale(cos).Sub(p.right.Scale(sin)), p.back
}
