package viewport

import (
	"image/color"
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/model/forces"
	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/editor/internal/panels/viewport/handles"
	"github.com/fxeditor/fxeditor/internal/draw/scenery"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// These colours differ from those of the shape and the axes.
var (
	colliderInk = color.NRGBA{R: 0x4f, G: 0xd1, B: 0xc5, A: 0xff}
	forceInk    = color.NRGBA{R: 0xb0, G: 0x7d, B: 0xff, A: 0xff}
)

// colliderLines outlines an emitter's colliders. Their positions are relative to the effect, not to the
// emitter.
func colliderLines(e *effect.Emitter, flat bool, view orbit.View, scale float32) []scenery.Line {
	var all outline
	for _, collider := range e.Colliders {
		var o outline
		var turn effect.Vector
		switch collider.Type {
		case effect.ColliderPlane:
			o.addPlane(directionOf(collider.Normal, flat), flat, view.Height())
		case effect.ColliderSphere:
			o.addSphere(collider.Radius.Max, flat)
		case effect.ColliderBox:
			o.addBox(handles.Largest(collider.Size), flat)
			turn = collider.Orientation
		}
		all = append(all, o.placed(collider.Position, turn, flat)...)
	}
	return all.lines(colliderInk, scale)
}

// forceLines marks where an emitter's forces are centred, and outlines how far they reach.
func forceLines(e *effect.Emitter, flat bool, view orbit.View, scale float32) []scenery.Line {
	var all outline
	for _, force := range e.Forces {
		all = append(all, forceOutline(&force, flat, view.Height()).placed(force.Position, effect.Vector{}, flat)...)
		if volume := force.Volume; volume != nil {
			var o outline
			if volume.Type == effect.VolumeBox {
				o.addBox(handles.Largest(volume.Size), flat)
			} else {
				o.addSphere(volume.Radius.Max, flat)
			}
			all = append(all, o.placed(volume.Position, effect.Vector{}, flat)...)
		}
	}
	return all.lines(forceInk, scale)
}

// forceOutline draws the centre, radii and axis that a force has, about the origin.
func forceOutline(force *effect.Force, flat bool, viewHeight float64) (o outline) {
	if force.Centred() {
		o.addMark(viewHeight)
	}
	for _, radius := range slices.Backward(forces.Radii(force)) {
		o.addSphere(radius.Value.Max, flat)
	}
	axis := axes[2]
	if !flat && forces.Uses(force, "axis") {
		axis = directionOf(force.Axis, flat)
		o.addRay(orbit.Vector{}, axis.Times(viewHeight*rayShare))
		o.addRay(orbit.Vector{}, axis.Times(-viewHeight*rayShare))
	}
	if force.Type == effect.ForceVortex { // No declaration says that a force turns particles.
		o.addSwirl(planeAbout(axis), 3*viewHeight*markShare, math.Copysign(0.8*fullTurn, force.Strength.Max))
	}
	return o
}

// addSwirl draws an arrow that curls through an angle.
func (o *outline) addSwirl(w polarPlane, radius, angle float64) {
	o.addArc(w, radius, 0, angle)
	for _, barb := range []float64{0.8, 1.25} {
		o.addLine(w.at(angle, radius), w.at(0.93*angle, barb*radius))
	}
}

// addPlane draws a patch that fades away, since a plane has no edge, and the way it faces.
func (o *outline) addPlane(normal orbit.Vector, flat bool, viewHeight float64) {
	reach := 2 * viewHeight * rayShare
	w := planeAbout(normal)
	o.addRay(orbit.Vector{}, normal.Times(reach/5))
	if flat {
		along := orbit.Vector{normal[1], -normal[0], 0}
		o.addRay(orbit.Vector{}, along.Times(2*reach))
		o.addRay(orbit.Vector{}, along.Times(-2*reach))
		return
	}
	for _, angle := range sectionAngles(fullTurn) {
		o.addRay(orbit.Vector{}, w.at(angle, reach))
		o.addLine(w.at(angle+fullTurn/8, reach*0.7), w.at(angle-fullTurn/8, reach*0.7))
	}
}

// planeAbout gives the plane in which angles run anticlockwise about a direction.
func planeAbout(axis orbit.Vector) polarPlane {
	other := axes[0]
	if math.Abs(axis[0]) > 0.9 {
		other = axes[1]
	}
	across := other.Minus(axis.Times(other.Dot(axis)))
	return polarPlane{across: across.Unit(), along: axis.Cross(across.Unit())}
}
