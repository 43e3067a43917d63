package orbit

import (
	"math"

	"github.com/fxeditor/fxeditor/engine"
)

// A Vector is a point or a direction in world space.
type Vector [3]float64

// VectorOf widens a point of a frame.
func VectorOf(v [3]float32) Vector { return Vector{float64(v[0]), float64(v[1]), float64(v[2])} }

// FromVec3 widens one of the runtime's vectors.
func FromVec3(v engine.Vec3) Vector { return Vector{float64(v.X), float64(v.Y), float64(v.Z)} }

// Vec3 narrows v for the runtime.
func (v Vector) Vec3() engine.Vec3 {
	return engine.Vec3{X: float32(v[0]), Y: float32(v[1]), Z: float32(v[2])}
}

// Float32 narrows v for drawing.
func (v Vector) Float32() [3]float32 { return [3]float32{float32(v[0]), float32(v[1]), float32(v[2])} }

// Plus gives v + w.
func (v Vector) Plus(w Vector) Vector { return Vector{v[0] + w[0], v[1] + w[1], v[2] + w[2]} }

// Minus gives v − w.
func (v Vector) Minus(w Vector) Vector { return v.Plus(w.Times(-1)) }

// Times gives v scaled by k.
func (v Vector) Times(k float64) Vector { return Vector{v[0] * k, v[1] * k, v[2] * k} }

// Dot gives the dot product.
func (v Vector) Dot(w Vector) float64 { return v[0]*w[0] + v[1]*w[1] + v[2]*w[2] }

// Length gives how long v is.
func (v Vector) Length() float64 { return math.Sqrt(v.Dot(v)) }

// A Box is the space between two corners, along the world's axes.
type Box struct{ Min, Max Vector }

// Centre gives the middle of the box.
func (b Box) Centre() Vector { return b.Min.Plus(b.Max).Times(0.5) }

// Corners gives all eight. Bit n of the index is set for the Max side of axis n.
func (b Box) Corners() (corners [8]Vector) {
	for i := range corners {
		corners[i] = b.Min
		for axis := range 3 {
			if i>>axis&1 == 1 {
				corners[i][axis] = b.Max[axis]
			}
		}
	}
	return corners
}

// Unit gives v at length 1.
func (v Vector) Unit() Vector { return v.Times(1 / v.Length()) }

// Cross gives the cross product.
func (v Vector) Cross(w Vector) Vector {
	return Vector{v[1]*w[2] - v[2]*w[1], v[2]*w[0] - v[0]*w[2], v[0]*w[1] - v[1]*w[0]}
}

// Turned turns v by degrees about X, then Y, then Z.
func (v Vector) Turned(degrees Vector) Vector {
	for axis, angle := range degrees {
		sin, cos := math.Sincos(angle * math.Pi / 180)
		a, b := (axis+1)%3, (axis+2)%3
		v[a], v[b] = v[a]*cos-v[b]*sin, v[a]*sin+v[b]*cos
	}
	return v
}
