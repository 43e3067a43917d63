package meshbuild

import (
	"math"
	"slices"
)

// A Vector is a point or a direction, in the precision that files have.
type Vector [3]float64

// Products are rounded before they are added, so that no CPU fuses them.
func (v Vector) dot(w Vector) float64 {
	return float64(v[0]*w[0]) + float64(v[1]*w[1]) + float64(v[2]*w[2])
}

func (v Vector) cross(w Vector) Vector {
	return Vector{
		float64(v[1]*w[2]) - float64(v[2]*w[1]),
		float64(v[2]*w[0]) - float64(v[0]*w[2]),
		float64(v[0]*w[1]) - float64(v[1]*w[0]),
	}
}

// Negated gives -v.
func (v Vector) Negated() Vector { return Vector{-v[0], -v[1], -v[2]} }

// A Transform takes a point p to Rows·p + Offset.
type Transform struct {
	Rows   [3]Vector
	Offset Vector
}

// Identity changes nothing.
func Identity() Transform { return Scaling(Vector{1, 1, 1}) }

// Scaling stretches each axis.
func Scaling(by Vector) Transform {
	return Transform{Rows: [3]Vector{{0: by[0]}, {1: by[1]}, {2: by[2]}}}
}

// Translation moves every point.
func Translation(by Vector) Transform { return Transform{Rows: Identity().Rows, Offset: by} }

// Rotation turns by a quaternion x, y, z, w, which need not have a length of 1.
func Rotation(q [4]float64) Transform {
	const x, y, z, w = 0, 1, 2, 3
	squared := Vector(q[:3]).dot(Vector(q[:3])) + float64(q[w]*q[w])
	if squared == 0 {
		return Identity()
	}
	twice := func(a, b int) float64 { return 2 * q[a] * q[b] / squared }
	return Transform{Rows: [3]Vector{
		{1 - twice(y, y) - twice(z, z), twice(x, y) - twice(z, w), twice(x, z) + twice(y, w)},
		{twice(x, y) + twice(z, w), 1 - twice(x, x) - twice(z, z), twice(y, z) - twice(x, w)},
		{twice(x, z) - twice(y, w), twice(y, z) + twice(x, w), 1 - twice(x, x) - twice(y, y)},
	}}
}

// Product multiplies transforms as matrices, so the last acts first.
func Product(factors ...Transform) Transform {
	product := Identity()
	for _, factor := range factors {
		product.Offset = product.Apply(factor.Offset)
		columns := factor.Transposed()
		for i, row := range product.Rows {
			product.Rows[i] = columns.Apply(row)
		}
	}
	return product
}

// Transposed swaps rows and columns, and drops the offset. It undoes a rotation.
func (t Transform) Transposed() (transposed Transform) {
	for i, row := range t.Rows {
		for j, x := range row {
			transposed.Rows[j][i] = x
		}
	}
	return transposed
}

// Apply transforms a point.
func (t Transform) Apply(p Vector) Vector {
	return Vector{t.Rows[0].dot(p) + t.Offset[0], t.Rows[1].dot(p) + t.Offset[1], t.Rows[2].dot(p) + t.Offset[2]}
}

// A Placement puts one object's polygons where a Transform takes them.
type Placement struct {
	points, normals Transform
	mirrors         bool
}

// Place prepares a transform for use on many corners.
func Place(t Transform) Placement {
	// The cofactors turn normals as the inverse transpose does, and still exist where a scale is 0.
	r := t.Rows
	cofactors := Transform{Rows: [3]Vector{r[1].cross(r[2]), r[2].cross(r[0]), r[0].cross(r[1])}}
	return Placement{points: t, normals: cofactors, mirrors: r[0].dot(cofactors.Rows[0]) < 0}
}

// Corner gives a [NewCorner] in its place. A normal that is zero or not finite is left out.
func (p *Placement) Corner(position, normal Vector) Corner {
	position, normal = p.points.Apply(position), p.normals.Apply(normal)
	if p.mirrors {
		normal = normal.Negated()
	}
	length := math.Sqrt(normal.dot(normal))
	corner := NewCorner()
	for i := range position {
		corner.Position[i] = float32(position[i])
		if length > 1e-150 && length < math.Inf(1) {
			corner.Normal[i] = float32(normal[i] / length)
		}
	}
	return corner
}

// Wind reverses a mirrored polygon, so that it is still anticlockwise from outside.
func (p *Placement) Wind(corners []Corner) []Corner {
	if p.mirrors {
		slices.Reverse(corners[1:])
	}
	return corners
}
