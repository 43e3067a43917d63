package unity

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/importer/internal/unity/serial"
)

// A pose is where an object stands in the prefab. It is in Unity's own left-handed axes: Z is not yet mirrored.
type pose struct {
	position [3]float64
	// axes are the unit directions of the object's X, Y and Z.
	axes [3][3]float64
	// scale is along those axes, with that of every parent. localScale is the object's own.
	scale, localScale [3]float64
}

var identityPose = pose{axes: [3][3]float64{{1, 0, 0}, {0, 1, 0}, {0, 0, 1}}, scale: [3]float64{1, 1, 1}, localScale: [3]float64{1, 1, 1}}

// direction turns a vector from the object's axes into the prefab's.
func (p pose) direction(v [3]float64) (turned [3]float64) {
	for i := range 3 {
		turned[i] = p.axes[0][i]*v[0] + p.axes[1][i]*v[1] + p.axes[2][i]*v[2]
	}
	return turned
}

// child gives the pose of a Transform whose parent has this one.
func (p pose) child(transform *serial.Node) pose {
	child := pose{localScale: transform.Get("m_LocalScale").Vector(1)}
	offset := transform.Get("m_LocalPosition").Vector(0)
	for i := range 3 {
		offset[i] *= p.scale[i]
	}
	offset = p.direction(offset)
	for i, axis := range quaternionAxes(transform.Get("m_LocalRotation")) {
		child.position[i] = p.position[i] + offset[i]
		child.axes[i] = p.direction(axis)
		// As Unity's lossyScale: the parent's scale along this axis, with any shear dropped.
		for j := range 3 {
			child.scale[i] += axis[j] * axis[j] * p.scale[j] * child.localScale[i]
		}
	}
	return child
}

func quaternionAxes(q *serial.Node) [3][3]float64 {
	v := q.Vector(0)
	x, y, z, w := v[0], v[1], v[2], q.Get("w").FloatOr(1)
	square := x*x + y*y + z*z + w*w
	if square < 1e-12 || math.IsInf(square, 0) {
		return identityPose.axes
	}
	k := 2 / square
	return [3][3]float64{
		{1 - k*(y*y+z*z), k * (x*y + z*w), k * (x*z - y*w)},
		{k * (x*y - z*w), 1 - k*(x*x+z*z), k * (y*z + x*w)},
		{k * (x*z + y*w), k * (y*z - x*w), 1 - k*(x*x+y*y)},
	}
}
