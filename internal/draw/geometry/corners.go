package geometry

import (
	"math"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/reuse"
	"github.com/fxeditor/fxeditor/render"
)

// A Projection is a camera, as placing shapes needs it.
type Projection struct {
	// World projects the world: to clip space, or straight to pixels.
	World Matrix
	// billboard has the camera's right, up and back for its columns, projected.
	billboard       Matrix
	right, up, back Vec3
	eye             Vec3
	perspective     bool
}

// NewProjection takes the camera's axes in the world, each of length 1.
func NewProjection(world Matrix, right, up, back Vec3) Projection {
	return Projection{
		World: world, billboard: Matrix{X: world.Direction(right), Y: world.Direction(up), Z: world.Direction(back)},
		right: right, up: up, back: back,
	}
}

// A Corner is a projected corner of a quad, or vertex of a mesh.
type Corner struct {
	At Vec4
	// U and V are the place in the frame's region.
	U, V float32
	// Facing is the part of a mesh's normal that lies along the camera's back axis.
	Facing float64

	// The rest is filled only by [Projection.Surface].

	World Vec3
	// ViewFacing is the n·v of render.Layers.
	ViewFacing float64
	// Color is a mesh's or ring's own, premultiplied, and otherwise white.
	Color [4]float64
}

// Corners gives an instance's corners, in the memory of spare: one for each vertex of the batch's mesh,
// or else a quad's four, clockwise from its top left. An instance that cannot be drawn has none.
func (p *Projection) Corners(spare []Corner, batch *render.Batch, instance *render.Instance) []Corner {
	if instance.Color.A == 0 || !exact.Finite(instance.Rotation) {
		return spare[:0]
	}
	var shape Matrix
	back := p.place(&shape, batch, instance)
	if batch.Mesh == nil {
		top, bottom := shape.Origin.Add(shape.Y.Scale(0.5)), shape.Origin.Add(shape.Y.Scale(-0.5))
		left, right := shape.X.Scale(-0.5), shape.X.Scale(0.5)
		quad := reuse.Resized(spare, 4)
		quad[0].set(top.Add(left), 0, 0, 0)
		quad[1].set(top.Add(right), 1, 0, 0)
		quad[2].set(bottom.Add(right), 1, 1, 0)
		quad[3].set(bottom.Add(left), 0, 1, 0)
		return quad
	}
	corners := reuse.Resized(spare, len(batch.Mesh.Vertices))
	for i := range corners {
		v := &batch.Mesh.Vertices[i]
		corners[i].set(shape.Point(Vec3Of(&v.Position)), v.UV[0], v.UV[1], Vec3Of(&v.Normal).Dot(back))
	}
	return corners
}

// set stores field by field: a literal would be built on the stack and copied.
func (c *Corner) set(at Vec4, u, v float32, facing float64) {
	c.At = at
	c.U, c.V = u, v
	c.Facing = facing
}

// place sets the matrix that projects an instance's shape. It gives the camera's back axis in the
// shape's own space.
func (p *Projection) place(shape *Matrix, batch *render.Batch, instance *render.Instance) (back Vec3) {
	sin, cos := 0.0, 1.0
	if instance.Rotation != 0 {
		sin, cos = exact.SinCos(float64(instance.Rotation) / exact.Turn)
	}
	var x, y, z Vec4
	if batch.Oriented {
		a, b, c := rotation(widen(instance.Axis.Direction()), sin, cos)
		x, y, z = p.World.Direction(a), p.World.Direction(b), p.World.Direction(c)
		back = Vec3{a.Dot(p.back), b.Dot(p.back), c.Dot(p.back)}
	} else {
		right, up := p.billboard.X, p.billboard.Y
		x = right.Scale(cos).Add(up.Scale(sin))
		y = up.Scale(cos).Add(right.Scale(-sin))
		z = p.billboard.Z
		back = Vec3{0, 0, 1}
	}
	width, height := float64(instance.Size[0]), float64(instance.Size[1])
	shape.X, shape.Y, shape.Z = x.Scale(width), y.Scale(height), z.Scale(math.Abs(width))
	shape.Origin = p.World.Point(Vec3Of(&instance.Position))
	if batch.Pivot != (engine.Vec3{}) {
		shape.Origin = shape.Origin.Add(shape.Direction(widen(batch.Pivot)).Scale(-1))
	}
	return back
}

func widen(v engine.Vec3) Vec3 { return Vec3{float64(v.X), float64(v.Y), float64(v.Z)} }

// rotation gives where a turn about an axis takes X, Y and Z.
func rotation(axis Vec3, sin, cos float64) (x, y, z Vec3) {
	along := func(a, b float64) float64 { return float64(a * b * (1 - cos)) }
	xy, yz, zx := along(axis.X, axis.Y), along(axis.Y, axis.Z), along(axis.Z, axis.X)
	across := Vec3{float64(axis.X * sin), float64(axis.Y * sin), float64(axis.Z * sin)}
	x = Vec3{along(axis.X, axis.X) + cos, xy + across.Z, zx - across.Y}
	y = Vec3{xy - across.Z, along(axis.Y, axis.Y) + cos, yz + across.X}
	z = Vec3{zx + across.Y, yz - across.X, along(axis.Z, axis.Z) + cos}
	return x, y, z
}
