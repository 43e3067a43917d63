package render

import (
	"math"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/exact"
)

// DefaultFieldOfView is what a perspective camera sees when it is told nothing: 45°.
const DefaultFieldOfView = math.Pi / 4

// defaultDistance is how far back a camera stands when its position is its target.
const defaultDistance = 5

// A Camera says from where a Frame is seen. The zero value looks at the origin
// in perspective from five units along +Z, with +X to the right and +Y up.
type Camera struct {
	// Position is where the camera is, and Target the point in the middle of its picture.
	Position, Target engine.Vec3
	// Up is the direction that appears upright. Zero means +Y.
	Up engine.Vec3
	// FieldOfView is the angle from the picture's bottom to its top, in radians.
	// Zero means DefaultFieldOfView.
	FieldOfView float32
	// Height, when positive, makes the camera orthographic: it is the number of
	// world units from the picture's bottom to its top.
	Height float32

	// View and Projection let a game use its own matrices, in OpenGL's
	// column-major order. One that is not all zeros replaces the fields above.
	View, Projection [16]float32
}

// ViewMatrix takes world space to the camera's, in which it looks along −Z. It is column-major.
func (c Camera) ViewMatrix() [16]float32 {
	if c.View != ([16]float32{}) {
		return c.View
	}
	eye, back, _ := c.sight()
	right := c.right(back)
	up := back.Cross(right)
	return [16]float32{
		right.X, up.X, back.X, 0,
		right.Y, up.Y, back.Y, 0,
		right.Z, up.Z, back.Z, 0,
		-right.Dot(eye), -up.Dot(eye), -back.Dot(eye), 1,
	}
}

// ProjectionMatrix takes the camera's space to OpenGL's clip space, for a
// picture aspect times as wide as it is high. It is column-major.
func (c Camera) ProjectionMatrix(aspect float32) [16]float32 {
	if c.Projection != ([16]float32{}) {
		return c.Projection
	}
	if !(aspect > 0) {
		aspect = 1
	}
	_, _, distance := c.sight()
	if c.Height > 0 {
		// Deep on both sides of the camera: a flat view should not lose what is behind it.
		depth := 1000 * max(distance, c.Height)
		return [16]float32{0: 2 / (c.Height * aspect), 5: 2 / c.Height, 10: -1 / depth, 15: 1}
	}
	angle := float64(c.FieldOfView)
	if !(angle > 0 && angle < math.Pi) {
		angle = DefaultFieldOfView
	}
	sin, cos := exact.SinCos(angle / 2 / exact.Turn)
	focal := float32(cos / sin)
	// The planes follow the distance, so that effects of any scale are clipped alike.
	near, far := distance/100, float32(distance*1000)
	return [16]float32{
		0: focal / aspect, 5: focal,
		10: (far + near) / (near - far), 11: -1,
		14: 2 * far * near / (near - far),
	}
}

// sight gives the eye, the unit direction from the target to it, and how far apart they are.
func (c Camera) sight() (eye, back engine.Vec3, distance float32) {
	back, distance = unit(c.Position.Sub(c.Target))
	if distance == 0 {
		return c.Target.Add(engine.Vec3{Z: defaultDistance}), engine.Vec3{Z: 1}, defaultDistance
	}
	return c.Position, back, distance
}

// right gives the direction that appears to the right. An Up that is zero or
// lies along the line of sight cannot decide it, and gives way to +Y, then to Z.
func (c Camera) right(back engine.Vec3) engine.Vec3 {
	const parallel = 1e-5
	chosen, _ := unit(c.Up)
	for _, up := range [...]engine.Vec3{chosen, {Y: 1}} {
		if right, length := unit(up.Cross(back)); length > parallel {
			return right
		}
	}
	return engine.Vec3{X: 1}
}

// unit divides by the length, which is nearer than to multiply by its inverse.
func unit(v engine.Vec3) (direction engine.Vec3, length float32) {
	length = v.Length()
	if length == 0 {
		return v, 0
	}
	return engine.Vec3{X: v.X / length, Y: v.Y / length, Z: v.Z / length}, length
}
