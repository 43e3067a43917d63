package orbit

import (
	"math"

	"github.com/fxeditor/fxeditor/render"
)

// The distances between which float32 still draws a steady picture.
const (
	nearest  = 1e-2
	farthest = 1e5
)

// A View is a camera that circles its target. Places in its picture are
// measured from the middle, rightwards and upwards, in picture heights.
type View struct {
	Target Vector
	// Yaw turns the eye from +Z towards +X, and Pitch raises it. Both are radians.
	Yaw, Pitch float64
	Distance   float64
	// FieldOfView is the angle from the picture's bottom to its top, in radians.
	FieldOfView float64
	// Flat takes the perspective away. What is at the target keeps its size.
	Flat bool
	// roll turns the eye anticlockwise. Only Within gives one.
	roll float64
}

// Default gives the view that an effect starts with: head on if it is flat,
// else from a little above and aside, so that all three axes show.
func Default(flat bool) View {
	v := View{Distance: 5, FieldOfView: render.DefaultFieldOfView, Flat: flat}
	if !flat {
		v.Yaw, v.Pitch = 0.45, 0.26
	}
	return v
}

// Through gives the view that sees what a camera with +Y up sees.
func Through(camera render.Camera) View {
	v := Default(true)
	v.Target, v.Flat = FromVec3(camera.Target), camera.Height > 0
	if camera.FieldOfView > 0 {
		v.FieldOfView = float64(camera.FieldOfView)
	}
	if back := FromVec3(camera.Position).Minus(v.Target); back.Length() > 0 {
		v.Distance = back.Length()
		v.Yaw, v.Pitch = math.Atan2(back[0], back[2]), math.Atan2(back[1], math.Hypot(back[0], back[2]))
	}
	if v.Flat {
		v.Distance = float64(camera.Height) / 2 / v.slope()
	}
	return v
}

// Camera gives the view in the form that renderers take.
func (v View) Camera() render.Camera {
	_, up, back := v.Axes()
	camera := render.Camera{
		Position:    v.Target.Plus(back.Times(v.Distance)).Vec3(),
		Target:      v.Target.Vec3(),
		Up:          up.Vec3(),
		FieldOfView: float32(v.FieldOfView),
	}
	if v.Flat {
		camera.Height = float32(v.Height())
	}
	return camera
}

// Axes gives the directions that appear rightwards, upwards and towards the eye.
func (v View) Axes() (right, up, back Vector) {
	sinYaw, cosYaw := math.Sincos(v.Yaw)
	sinPitch, cosPitch := math.Sincos(v.Pitch)
	right, up = Vector{cosYaw, 0, -sinYaw}, Vector{-sinYaw * sinPitch, cosPitch, -cosYaw * sinPitch}
	if v.roll != 0 {
		sin, cos := math.Sincos(v.roll)
		right, up = right.Times(cos).Plus(up.Times(sin)), up.Times(cos).Minus(right.Times(sin))
	}
	return right, up, Vector{sinYaw * cosPitch, sinPitch, cosYaw * cosPitch}
}

// Height gives how many world units the picture spans at the target.
func (v View) Height() float64 { return 2 * v.Distance * v.slope() }

func (v View) slope() float64 { return math.Tan(v.FieldOfView / 2) }

// Turned moves the eye round the target, no further than straight above or below it.
func (v View) Turned(yaw, pitch float64) View {
	v.Yaw += yaw
	v.Pitch = min(max(v.Pitch+pitch, -math.Pi/2), math.Pi/2)
	return v
}

// Panned slides what is at the target's depth across the picture.
func (v View) Panned(x, y float64) View {
	right, up, _ := v.Axes()
	v.Target = v.Target.Minus(right.Times(x * v.Height())).Minus(up.Times(y * v.Height()))
	return v
}

// Zoomed magnifies the picture about a place in it, which stays where it is.
func (v View) Zoomed(magnification, x, y float64) View {
	v = v.Panned(-x, -y)
	v.Distance = min(max(v.Distance/magnification, nearest), farthest)
	return v.Panned(x, y)
}

// Fitted looks at the middle of a box from the same direction, and from just so
// far that the oval inside it takes up the given share of a picture with the
// given aspect. An effect seldom reaches into the corners of its box.
func (v View) Fitted(box Box, aspect, share float64) View {
	right, up, back := v.Axes()
	if v.Flat {
		back = Vector{}
	}
	v.Target, v.Distance = box.Centre(), nearest
	half := box.Max.Minus(v.Target)
	for _, side := range []Vector{right.Times(1 / aspect), right.Times(-1 / aspect), up, up.Times(-1)} {
		// A point p is within this side of the picture while p·limit is less than the distance.
		limit := side.Times(1 / share / v.slope()).Plus(back)
		distance := Vector{half[0] * limit[0], half[1] * limit[1], half[2] * limit[2]}.Length()
		v.Distance = min(max(v.Distance, distance), farthest)
	}
	return v
}
