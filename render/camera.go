package render

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/exact"
)

// DefaultFieldOfView is what a perspective camera sees when it is told nothing: 45°.
const DefaultFieldOfView = math.Pi / 4

// defaultDistance is how far back a camera stands when its position is its target.
const defaultDistance = 5

// A Camera says from where a Frame is seen. The zero value looks at the origin
// in perspective from five units along +Z, with +X to the right and +Y up.
type Camera struct {
	// Position is where the camera is, and Target the point in the middle of its picture.
	Position, Target [3]float32
	// Up is the direction that appears upright. Zero means +Y.
	Up [3]float32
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
	up := cross(back, right)
	return [16]float32{
		right[0], up[0], back[0], 0,
		right[1], up[1], back[1], 0,
		right[2], up[2], back[2], 0,
		-dot(right, eye), -dot(up, eye), -dot(back, eye), 1,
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
func (c Camera) sight() (eye, back [3]float32, distance float32) {
	back, distance = unit([3]float32{c.Position[0] - c.Target[0], c.Position[1] - c.Target[1], c.Position[2] - c.Target[2]})
	if distance == 0 {
		return [3]float32{c.Target[0], c.Target[1], c.Target[2] + defaultDistance}, [3]float32{0, 0, 1}, defaultDistance
	}
	return c.Position, back, distance
}

// right gives the direction that appears to the right. An Up that is zero or
// lies along the line of sight cannot decide it, and gives way to +Y, then to Z.
func (c Camera) right(back [3]float32) [3]float32 {
	const parallel = 1e-5
	chosen, _ := unit(c.Up)
	for _, up := range [...][3]float32{chosen, {0, 1, 0}} {
		if right, length := unit(cross(up, back)); length > parallel {
			return right
		}
	}
	return [3]float32{1, 0, 0}
}

func dot(a, b [3]float32) float32 {
	return float32(a[0]*b[0]) + float32(a[1]*b[1]) + float32(a[2]*b[2])
}

func cross(a, b [3]float32) [3]float32 {
	return [3]float32{
		float32(a[1]*b[2]) - float32(a[2]*b[1]),
		float32(a[2]*b[0]) - float32(a[0]*b[2]),
		float32(a[0]*b[1]) - float32(a[1]*b[0]),
	}
}

func unit(v [3]float32) (direction [3]float32, length float32) {
	length = float32(math.Sqrt(float64(dot(v, v))))
	if length == 0 {
		return v, 0
	}
	return [3]float32{v[0] / length, v[1] / length, v[2] / length}, length
}
