package viewport

import (
	"math"

	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/editor/internal/panels/viewport/handles"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/internal/draw/scenery"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/render"
)

// shapeLines outlines an emitter's shape. A random range shows at its largest.
func shapeLines(e *effect.Emitter, flat bool, view orbit.View, scale float32) []scenery.Line {
	o := outlineOf(e.Shape, flat, view.Height())
	o.stretch(handles.Largest(e.Scale))
	return o.placed(e.Position, e.Orientation, flat).lines(style.Accent, scale)
}

// fitTo gives a texture shape the sides of its picture, of which the longer has the shape's size.
func fitTo(shape *effect.Shape, picture *render.Texture) {
	width, height := picture.Size()
	pixel := shape.Size.X.Max / float64(max(width, height))
	shape.Size.X, shape.Size.Y = effect.Constant(pixel*float64(width)), effect.Constant(pixel*float64(height))
}

// outlineOf gives a shape in its emitter's own space.
func outlineOf(shape effect.Shape, flat bool, viewHeight float64) (o outline) {
	radius := shape.Radius.Max
	size := handles.Largest(shape.Size)
	arc := shape.Arc.Max * degree
	upright := polarPlane{across: axes[0], along: axes[1]}
	ground := polarPlane{across: axes[0], along: axes[2].Times(-1)}
	if flat {
		ground = upright
	}
	switch shape.Type {
	case effect.ShapePoint:
		o.addMark(viewHeight)
	case effect.ShapeLine:
		o.addBox(orbit.Vector{shape.Length.Max, 0, 0}, flat)
	case effect.ShapeBox, effect.ShapeTexture:
		o.addBox(size, flat || shape.Type == effect.ShapeTexture)
	case effect.ShapeRectangle:
		if !flat {
			size[1] = 0
		}
		o.addBox(size, flat)
	case effect.ShapeCircle:
		o.addSector(ground, 0, radius, arc)
	case effect.ShapeRing:
		o.addSector(ground, min(shape.InnerRadius.Min, shape.Radius.Min), max(shape.InnerRadius.Max, radius), arc)
	case effect.ShapeSphere:
		o.addSphere(radius, flat)
	case effect.ShapeHemisphere:
		if flat {
			o.addSector(upright, 0, radius, math.Pi)
			break
		}
		o.addArc(ground, radius, 0, fullTurn)
		o.addArc(upright, radius, 0, math.Pi)
		o.addArc(polarPlane{across: axes[2], along: axes[1]}, radius, 0, math.Pi)
	case effect.ShapeCone:
		o.addCone(ground, shape, flat, viewHeight*rayShare)
	case effect.ShapeCylinder:
		o.addCylinder(ground, radius, shape.Height.Max, arc, flat)
	case effect.ShapeTorus:
		o.addTorus(ground, radius, shape.TubeRadius.Max, arc, flat)
	}
	if shape.Direction == effect.DirectionFixed {
		o.addRay(orbit.Vector{}, directionOf(shape.Toward, flat).Times(viewHeight*rayShare))
	} else if shape.Type == effect.ShapePoint && shape.Direction == effect.DirectionShape {
		o.addRay(orbit.Vector{}, axes[1].Times(viewHeight*rayShare))
	}
	return o
}

// sectionAngles gives the angles at which a round shape shows its section: each quarter, and the arc's end.
func sectionAngles(arc float64) (angles []float64) {
	for angle := 0.0; angle < arc; angle += fullTurn / 4 {
		angles = append(angles, angle)
	}
	if arc < fullTurn {
		angles = append(angles, arc)
	}
	return angles
}

func (o *outline) addCone(ground polarPlane, shape effect.Shape, flat bool, reach float64) {
	radius, arc := shape.Radius.Max, shape.Arc.Max*degree
	sides := sectionAngles(arc)
	if flat {
		sides = []float64{0, math.Pi}
		o.addBox(orbit.Vector{2 * radius, 0, 0}, flat)
	} else {
		o.addSector(ground, 0, radius, arc)
	}
	if shape.Direction != effect.DirectionShape {
		return
	}
	for _, side := range sides {
		lean := polarPlane{across: axes[1], along: ground.at(side, 1)}
		o.addRay(ground.at(side, radius), lean.at(shape.Angle.Max*degree, reach))
	}
}

func (o *outline) addCylinder(ground polarPlane, radius, height, arc float64, flat bool) {
	if flat {
		o.addBox(orbit.Vector{2 * radius, height, 0}, flat)
		return
	}
	top, bottom := ground, ground
	top.centre[1], bottom.centre[1] = height/2, -height/2
	o.addSector(top, 0, radius, arc)
	o.addSector(bottom, 0, radius, arc)
	for _, angle := range sectionAngles(arc) {
		o.addLine(bottom.at(angle, radius), top.at(angle, radius))
	}
	if arc < fullTurn {
		o.addLine(bottom.centre, top.centre)
	}
}

func (o *outline) addTorus(ground polarPlane, radius, tube, arc float64, flat bool) {
	hole := max(radius-tube, 0)
	if flat {
		o.addSector(ground, hole, radius+tube, arc)
		return
	}
	o.addArc(ground, hole, 0, arc)
	o.addArc(ground, radius+tube, 0, arc)
	for _, y := range []float64{-tube, tube} {
		o.addArc(polarPlane{axes[1].Times(y), ground.across, ground.along}, radius, 0, arc)
	}
	// A tube that leaves no hole ends at the axis.
	reach := math.Pi
	if tube > radius {
		reach = math.Acos(-radius / tube)
	}
	for _, angle := range sectionAngles(arc) {
		o.addArc(polarPlane{ground.at(angle, radius), ground.at(angle, 1), axes[1]}, tube, -reach, reach)
	}
}
