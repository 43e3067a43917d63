package environment

import (
	"image"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/render"
)

// A lens is a camera with a picture's size.
type lens struct {
	eye, right, up, forward engine.Vec3
	// distance is from the eye to the target.
	distance float32
	flat     bool
	// pixel is a pixel's side in world units: one unit from the eye or, if flat, anywhere.
	pixel            float32
	middleX, middleY float32
}

func newLens(camera render.Camera, size image.Point) lens {
	view := camera.ViewMatrix()
	row := func(i int) engine.Vec3 { return engine.Vec3{X: view[i], Y: view[4+i], Z: view[8+i]} }
	l := lens{
		right: row(0), up: row(1), forward: row(2).Scale(-1), flat: camera.Height > 0,
		pixel:   2 / (camera.ProjectionMatrix(1)[5] * float32(size.Y)),
		middleX: float32(size.X) / 2, middleY: float32(size.Y) / 2,
	}
	l.eye = l.right.Scale(-view[12]).Add(l.up.Scale(-view[13])).Add(l.forward.Scale(view[14]))
	l.distance = camera.Target.Sub(l.eye).Length()
	return l
}

// project gives a point's place in pixels from the top left, and its distance along the camera's axis.
func (l *lens) project(point engine.Vec3) (x, y, distance float32) {
	offset := point.Sub(l.eye)
	distance = offset.Dot(l.forward)
	pixel := l.pixel
	if !l.flat {
		pixel *= distance
	}
	return l.middleX + offset.Dot(l.right)/pixel, l.middleY - offset.Dot(l.up)/pixel, distance
}

// rays are the lines of sight of a picture. A step of one pixel, right or down, moves a ray's origin or
// turns its direction. Directions are one unit long on the camera's axis.
type rays struct {
	origin, originRight, originDown          engine.Vec3
	direction, directionRight, directionDown engine.Vec3
	// pixelAngle is about how many radians a pixel spans.
	pixelAngle float32
	// focus is the point that is looked at, and scale how far off it seems. Haze goes by these, so that
	// it looks the same for an effect of any size.
	focus engine.Vec3
	scale float32
	// sideOn is set if the floor is really edge on, and so has no depth.
	sideOn    bool
	fromAbove bool
}

func (r *rays) through(x, y float32) (origin, direction engine.Vec3) {
	return r.origin.Add(r.originRight.Scale(x)).Add(r.originDown.Scale(y)),
		r.direction.Add(r.directionRight.Scale(x)).Add(r.directionDown.Scale(y))
}

// groundRays gives the rays by which the sky and a floor at some height are seen.
func (l lens) groundRays(ground float32) rays {
	const level = 0.02 // the steepest slope at which a flat view counts as side on
	right, down := l.right.Scale(l.pixel), l.up.Scale(-l.pixel)
	corner := right.Scale(-l.middleX).Add(down.Scale(-l.middleY))
	focus := l.eye.Add(l.forward.Scale(l.distance))
	switch {
	case !l.flat:
		return rays{
			origin: l.eye, direction: l.forward.Add(corner), directionRight: right, directionDown: down,
			pixelAngle: l.pixel, focus: focus, scale: l.distance + abs(focus.Y-ground), fromAbove: l.eye.Y > ground,
		}
	case l.forward.Y < -level:
		return rays{
			origin: l.eye.Add(corner), originRight: right, originDown: down, direction: l.forward,
			focus: focus.Add(l.forward.Scale((ground - focus.Y) / l.forward.Y)), scale: 4 * l.middleY * l.pixel, fromAbove: true,
		}
	}
	r := l.sideOnRays(focus, ground)
	r.fromAbove = l.forward.Y < level
	return r
}

// sideOnRays give a flat, level view the backdrop of a side-scroller. They come from an eye a little
// above the floor, and each meets the target's plane where the flat view shows it. So the floor recedes,
// and yet passes under the effect at its true height.
func (l lens) sideOnRays(focus engine.Vec3, ground float32) rays {
	height := 2 * l.middleY * l.pixel
	distance := 1.6 * height
	eye := focus.Add(l.right.Cross(engine.Vec3{Y: distance}))
	eye.Y = ground + 0.2*height
	angle := l.pixel / distance
	right, down := l.right.Scale(angle), engine.Vec3{Y: -angle}
	return rays{
		origin: eye, directionRight: right, directionDown: down,
		direction:  focus.Sub(eye).Scale(1 / distance).Add(right.Scale(-l.middleX)).Add(down.Scale(-l.middleY)),
		pixelAngle: angle, focus: focus, scale: distance, sideOn: true,
	}
}
