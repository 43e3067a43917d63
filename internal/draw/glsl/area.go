package glsl

import (
	"image"
	"math"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/render"
)

// AreaOf gives a part of the picture that holds all that a batch draws. The reach is that of its mesh, if it has one.
func (c *Camera) AreaOf(batch *render.Batch, mesh Reach) image.Rectangle {
	return c.areaOf(boxOf(batch, mesh))
}

// A box is a part of the world, from its least corner to its greatest.
type box struct{ low, high [3]float32 }

func (b *box) add(centre [3]float32, radius float32) {
	for axis, at := range centre {
		b.low[axis] = min(b.low[axis], at-radius)
		b.high[axis] = max(b.high[axis], at+radius)
	}
}

func boxOf(batch *render.Batch, mesh Reach) box {
	const most = math.MaxFloat32
	b := box{[3]float32{most, most, most}, [3]float32{-most, -most, -most}}
	for i := range batch.Strip2D {
		at := batch.Strip2D[i].Position
		b.add([3]float32{at[0], at[1]}, 0)
	}
	for i := range batch.Strip3D {
		b.add(batch.Strip3D[i].Position, 0)
	}
	shape := Reach{radius: math.Sqrt2 / 2}
	if batch.Mesh != nil {
		shape = mesh
	}
	pivot, displaces := batch.Pivot.Length(), batch.LayersOrPlain().Displace.Texture != nil
	for i := range batch.Instances {
		instance := &batch.Instances[i]
		own := shape
		if batch.Ring && batch.Mesh != nil {
			circles := batch.Values.Row(i, render.RowRing)
			own.radius = max(engine.Vec3{X: circles[0], Z: circles[2]}.Length(), engine.Vec3{X: circles[1], Z: circles[3]}.Length())
			own.normal = 1
		}
		if displaces {
			own.radius += own.normal * exact.Abs(batch.Values.Row(i, render.RowAmounts)[0])
		}
		scale := max(exact.Abs(instance.Size[0]), exact.Abs(instance.Size[1]))
		if batch.HasDepth {
			scale = max(scale, exact.Abs(batch.Values.Row(i, render.RowShape)[0]))
		}
		b.add(instance.Position, (own.radius+pivot)*scale)
	}
	return b
}

// A Reach is the greatest length of a shape's points, and of its normals.
type Reach struct{ radius, normal float32 }

// ReachOf measures every vertex, so keep the result.
func ReachOf(mesh *render.Mesh) (r Reach) {
	length := func(v [3]float32) float32 { return engine.Vec3{X: v[0], Y: v[1], Z: v[2]}.Length() }
	for _, vertex := range mesh.Vertices {
		r.radius = max(r.radius, length(vertex.Position))
		r.normal = max(r.normal, length(vertex.Normal))
	}
	return r
}

// areaOf gives the pixels that a box may cover: all, if it passes the camera or is not finite.
func (c *Camera) areaOf(b box) (area image.Rectangle) {
	picture := image.Rectangle{Max: c.Size}
	for corner := range 8 {
		clip := [4]float32(c.WorldToClip[12:])
		for axis, at := range b.low {
			if corner>>axis&1 != 0 {
				at = b.high[axis]
			}
			for row := range clip {
				clip[row] += c.WorldToClip[4*axis+row] * at
			}
		}
		x, y := (clip[0]/clip[3]+1)*c.HalfSize[0], (clip[1]/clip[3]+1)*c.HalfSize[1]
		if !(clip[3] > 0 && exact.Abs(x)+exact.Abs(y) < 1e9) {
			return picture
		}
		area = area.Union(image.Rect(int(x)-2, int(y)-2, int(x)+2, int(y)+2))
	}
	return area.Intersect(picture)
}
