package geometry

import "math"

// A Vec3 is a point or a direction in three dimensions.
type Vec3 struct{ X, Y, Z float64 }

// Vec3Of widens a record's three floats.
func Vec3Of(v *[3]float32) Vec3 { return Vec3{float64(v[0]), float64(v[1]), float64(v[2])} }

// Add gives the sum.
func (v Vec3) Add(o Vec3) Vec3 { return Vec3{v.X + o.X, v.Y + o.Y, v.Z + o.Z} }

// Sub gives v − o.
func (v Vec3) Sub(o Vec3) Vec3 { return Vec3{v.X - o.X, v.Y - o.Y, v.Z - o.Z} }

// Scale multiplies all three coordinates.
func (v Vec3) Scale(k float64) Vec3 { return v.times(Vec3{k, k, k}) }

func (v Vec3) times(o Vec3) Vec3 {
	return Vec3{float64(v.X * o.X), float64(v.Y * o.Y), float64(v.Z * o.Z)}
}

// unit leaves a vector of no length as it is.
func (v Vec3) unit() Vec3 {
	if length := math.Sqrt(v.Dot(v)); length > 0 {
		return v.Scale(1 / length)
	}
	return v
}

// Dot gives the scalar product.
func (v Vec3) Dot(o Vec3) float64 {
	return float64(v.X*o.X) + float64(v.Y*o.Y) + float64(v.Z*o.Z)
}

// Cross gives the vector product.
func (v Vec3) Cross(o Vec3) Vec3 {
	return Vec3{
		float64(v.Y*o.Z) - float64(v.Z*o.Y),
		float64(v.Z*o.X) - float64(v.X*o.Z),
		float64(v.X*o.Y) - float64(v.Y*o.X),
	}
}

// A Vec4 is a point or a direction after projection, in homogeneous coordinates.
type Vec4 struct{ X, Y, Z, W float64 }

// Scale multiplies all four coordinates.
func (p Vec4) Scale(k float64) Vec4 {
	return Vec4{float64(p.X * k), float64(p.Y * k), float64(p.Z * k), float64(p.W * k)}
}

// Add gives the sum.
func (p Vec4) Add(q Vec4) Vec4 { return Vec4{p.X + q.X, p.Y + q.Y, p.Z + q.Z, p.W + q.W} }

// A Matrix projects three coordinates. Its fields are its columns.
type Matrix struct{ X, Y, Z, Origin Vec4 }

// Direction projects a direction, which the origin does not move.
func (m *Matrix) Direction(v Vec3) Vec4 {
	return m.X.Scale(v.X).Add(m.Y.Scale(v.Y)).Add(m.Z.Scale(v.Z))
}

// Point projects a point.
func (m *Matrix) Point(v Vec3) Vec4 { return m.Direction(v).Add(m.Origin) }
