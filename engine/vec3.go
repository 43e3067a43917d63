package engine

import "github.com/fxeditor/fxeditor/internal/base/exact"

// A Vec3 is a point or a direction. Its arithmetic gives the same bits on every CPU.
type Vec3 struct{ X, Y, Z float32 }

// Add gives v + w.
func (v Vec3) Add(w Vec3) Vec3 { return Vec3{v.X + w.X, v.Y + w.Y, v.Z + w.Z} }

// Sub gives v − w.
func (v Vec3) Sub(w Vec3) Vec3 { return Vec3{v.X - w.X, v.Y - w.Y, v.Z - w.Z} }

// Scale gives v·k.
func (v Vec3) Scale(k float32) Vec3 {
	return Vec3{float32(v.X * k), float32(v.Y * k), float32(v.Z * k)}
}

// Dot gives the scalar product.
func (v Vec3) Dot(w Vec3) float32 { return float32(v.X*w.X) + float32(v.Y*w.Y) + float32(v.Z*w.Z) }

// Cross gives the vector product.
func (v Vec3) Cross(w Vec3) Vec3 {
	return Vec3{
		float32(v.Y*w.Z) - float32(v.Z*w.Y),
		float32(v.Z*w.X) - float32(v.X*w.Z),
		float32(v.X*w.Y) - float32(v.Y*w.X),
	}
}

// Length gives how long v is.
func (v Vec3) Length() float32 { return exact.Sqrt(v.Dot(v)) }

// Unit gives v at length 1, or zero if it has no direction.
func (v Vec3) Unit() Vec3 {
	length := v.Length()
	if length == 0 {
		return Vec3{}
	}
	return Vec3{v.X / length, v.Y / length, v.Z / length}
}

// times multiplies axis by axis.
func (v Vec3) times(w Vec3) Vec3 {
	return Vec3{float32(v.X * w.X), float32(v.Y * w.Y), float32(v.Z * w.Z)}
}

// over divides axis by axis.
func (v Vec3) over(w Vec3) Vec3 { return Vec3{v.X / w.X, v.Y / w.Y, v.Z / w.Z} }

// across gives the part of v at right angles to a direction of length 1.
func (v Vec3) across(direction Vec3) Vec3 { return v.Sub(direction.Scale(v.Dot(direction))) }

func (v Vec3) lerp(w Vec3, share float32) Vec3 { return v.Add(w.Sub(v).Scale(share)) }

func (v Vec3) axes() [3]float32 { return [3]float32{v.X, v.Y, v.Z} }

func (v Vec3) finite() bool { return exact.Finite(v.X) && exact.Finite(v.Y) && exact.Finite(v.Z) }
