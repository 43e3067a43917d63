package engine

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/base/exact"
)

// An Orientation is a turn in space, as a quaternion of any length. The zero value is no turn.
type Orientation struct{ X, Y, Z, W float64 }

// Euler gives the turn about X, then Y, then Z, each anticlockwise in radians.
func Euler(x, y, z float64) Orientation {
	var aboutX, aboutY, aboutZ Orientation
	aboutX.X, aboutX.W = exact.SinCos(x / (2 * exact.Turn))
	aboutY.Y, aboutY.W = exact.SinCos(y / (2 * exact.Turn))
	aboutZ.Z, aboutZ.W = exact.SinCos(z / (2 * exact.Turn))
	return aboutZ.after(aboutY.after(aboutX))
}

func (q Orientation) dot(r Orientation) float64 {
	return float64(q.X*r.X) + float64(q.Y*r.Y) + float64(q.Z*r.Z) + float64(q.W*r.W)
}

// after gives the turn r followed by q.
func (q Orientation) after(r Orientation) Orientation {
	return Orientation{
		X: Orientation{q.W, -q.Z, q.Y, q.X}.dot(r),
		Y: Orientation{q.Z, q.W, -q.X, q.Y}.dot(r),
		Z: Orientation{-q.Y, q.X, q.W, q.Z}.dot(r),
		W: Orientation{-q.X, -q.Y, -q.Z, q.W}.dot(r),
	}
}

func (q Orientation) unit() Orientation {
	length := math.Sqrt(q.dot(q))
	if length == 0 {
		return Orientation{W: 1}
	}
	return Orientation{q.X / length, q.Y / length, q.Z / length, q.W / length}
}

// basis gives where the turn takes each axis. q must have length 1.
func (q Orientation) basis() basis {
	twice := func(a, b, c, d float64) float64 { return float64(2 * (float64(a*b) + float64(c*d))) }
	x, y, z, w := q.X, q.Y, q.Z, q.W
	return basis{
		{float32(1 - twice(y, y, z, z)), float32(twice(x, y, z, w)), float32(twice(x, z, -y, w))},
		{float32(twice(x, y, -z, w)), float32(1 - twice(x, x, z, z)), float32(twice(y, z, x, w))},
		{float32(twice(x, z, y, w)), float32(twice(y, z, -x, w)), float32(1 - twice(x, x, y, y))},
	}
}

// A basis is the images of the three axes.
type basis [3]Vec3

var unturned = basis{{X: 1}, {Y: 1}, {Z: 1}}

func (b *basis) apply(v Vec3) Vec3 {
	return b[0].Scale(v.X).Add(b[1].Scale(v.Y)).Add(b[2].Scale(v.Z))
}

func (b *basis) applyBack(v Vec3) Vec3 { return Vec3{v.Dot(b[0]), v.Dot(b[1]), v.Dot(b[2])} }

// lerp mixes two turns of length 1. The result is shorter.
func (q Orientation) lerp(r Orientation, share float64) Orientation {
	if q.dot(r) < 0 {
		r = Orientation{-r.X, -r.Y, -r.Z, -r.W}
	}
	return Orientation{exact.Lerp(q.X, r.X, share), exact.Lerp(q.Y, r.Y, share), exact.Lerp(q.Z, r.Z, share), exact.Lerp(q.W, r.W, share)}
}

// After gives the turn r followed by q, at length 1.
func (q Orientation) After(r Orientation) Orientation { return q.unit().after(r.unit()) }

// About gives the turn by an angle, anticlockwise about an axis of length 1.
func About(axis Vec3, angle float32) Orientation {
	sin, cos := exact.SinCos(float64(angle) / (2 * exact.Turn))
	return Orientation{X: float64(float64(axis.X) * sin), Y: float64(float64(axis.Y) * sin), Z: float64(float64(axis.Z) * sin), W: cos}
}

func (q Orientation) inverse() Orientation { return Orientation{-q.X, -q.Y, -q.Z, q.W} }

// angleAboutZ gives how far the turn takes +X round, as seen from +Z.
func (q Orientation) angleAboutZ() float32 {
	axes := q.unit().basis()
	return exact.Atan2(axes[0].Y, axes[0].X)
}

// withYAlong gives q turned the shortest way that puts its +Y in a direction. The zero direction changes nothing.
func (q Orientation) withYAlong(direction Vec3) Orientation {
	direction = direction.Unit()
	if direction == (Vec3{}) {
		return q
	}
	axes := q.unit().basis()
	axis, cos := axes[1].Cross(direction), axes[1].Dot(direction)
	if cos < 0 && axis.Length() < 1e-6 {
		axis = axes[2] // Any axis would do, and this one keeps a 2D effect in its plane.
	}
	return About(axis.Unit(), exact.Atan2(axes[1].Cross(direction).Length(), cos)).After(q)
}

// A quaternion is an Orientation that takes half the room.
type quaternion [4]float32

func (q Orientation) packed() quaternion {
	return quaternion{float32(q.X), float32(q.Y), float32(q.Z), float32(q.W)}
}

func (q quaternion) unpacked() Orientation {
	return Orientation{float64(q[0]), float64(q[1]), float64(q[2]), float64(q[3])}
}
