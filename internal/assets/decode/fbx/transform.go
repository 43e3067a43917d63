package fbx

import (
	"errors"
	"math"

	"github.com/fxeditor/fxeditor/internal/assets/decode/internal/meshbuild"
	"github.com/fxeditor/fxeditor/internal/base/exact"
)

// sceneSpace gives the file's unit in metres, and what turns its axes to ours.
func sceneSpace(settings *properties) (unit float64, axes meshbuild.Transform, err error) {
	const centimetresInAMetre = 100
	var taken [3]bool
	for ours, name := range []string{"CoordAxis", "UpAxis", "FrontAxis"} {
		theirs := settings.number(name, float64(ours))
		if theirs != 0 && theirs != 1 && theirs != 2 || taken[int(theirs)] {
			return 0, axes, errors.New("its up, front and side axes are not X, Y and Z in some order; export it again")
		}
		taken[int(theirs)] = true
		axes.Rows[ours][int(theirs)] = math.Copysign(1, settings.number(name+"Sign", 1))
	}
	unit = settings.number("UnitScaleFactor", 1) / centimetresInAMetre
	if !(unit > 0) {
		return 0, axes, errors.New("its UnitScaleFactor is not above 0; export it again")
	}
	return unit, axes, nil
}

// A pose is where a model is in the scene. Its scale is kept apart, as children inherit that in three ways.
type pose struct {
	unscaled meshbuild.Transform
	scale    meshbuild.Vector
}

// The values of InheritType, but for 1, which multiplies the parent's matrix by the child's.
const scaleAlongOwnAxes, ignoreParentScale = 0, 2

func (p *pose) transform() meshbuild.Transform {
	return meshbuild.Product(p.unscaled, meshbuild.Scaling(p.scale))
}

func (p *pose) child(model *properties) *pose {
	vector := func(name string) meshbuild.Vector { return model.vector(name, 0) }
	move := meshbuild.Translation
	rotation := localRotation(model)
	scale := meshbuild.Vector(model.vector("Lcl Scaling", 1))
	origin := meshbuild.Product(
		move(vector("Lcl Translation")),
		move(vector("RotationOffset")), move(vector("RotationPivot")), rotation, move(vector("RotationPivot").Negated()),
		move(vector("ScalingOffset")), move(vector("ScalingPivot")), meshbuild.Scaling(scale), move(vector("ScalingPivot").Negated()),
	).Offset

	parent := p.unscaled
	switch model.number("InheritType", scaleAlongOwnAxes) {
	case scaleAlongOwnAxes:
		scale = meshbuild.Scaling(p.scale).Apply(scale)
	case ignoreParentScale:
	default:
		parent = p.transform()
	}
	unscaled := meshbuild.Product(parent, rotation)
	unscaled.Offset = p.transform().Apply(origin)
	return &pose{unscaled: unscaled, scale: scale}
}

// rotationOrders are the axes of each RotationOrder, first to act first.
var rotationOrders = map[float64]string{0: "XYZ", 1: "XZY", 2: "YZX", 3: "YXZ", 4: "ZXY", 5: "ZYX"}

func localRotation(model *properties) meshbuild.Transform {
	degrees := model.vector("Lcl Rotation", 0)
	if model.number("RotationActive", 0) == 0 {
		return euler(degrees, "XYZ")
	}
	order, known := rotationOrders[model.number("RotationOrder", 0)]
	if !known {
		order = "XYZ"
	}
	return meshbuild.Product(
		euler(model.vector("PreRotation", 0), "XYZ"), euler(degrees, order), euler(model.vector("PostRotation", 0), "XYZ").Transposed())
}

// geometricTransform moves a model's own geometry, and not its children. 3ds Max keeps a moved pivot there.
func geometricTransform(model *properties) meshbuild.Transform {
	return meshbuild.Product(
		meshbuild.Translation(model.vector("GeometricTranslation", 0)),
		euler(model.vector("GeometricRotation", 0), "XYZ"),
		meshbuild.Scaling(model.vector("GeometricScaling", 1)))
}

func euler(degrees [3]float64, order string) meshbuild.Transform {
	rotation := meshbuild.Identity()
	for _, letter := range order {
		axis := letter - 'X'
		var quaternion [4]float64
		quaternion[axis], quaternion[3] = exact.SinCos(degrees[axis] / 720)
		rotation = meshbuild.Product(meshbuild.Rotation(quaternion), rotation)
	}
	return rotation
}
