package viewport

import (
	"fmt"
	"image/color"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/editor/internal/panels/viewport/handles"
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/draw/scenery"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

var pathInk = color.NRGBA{R: 0x6c, G: 0xc8, B: 0xd8, A: 0xff}

func vec3Of(v [3]float32) engine.Vec3 { return engine.Vec3{X: v[0], Y: v[1], Z: v[2]} }

// screenWithin gives a screen that projects points given in the local space of a moved effect.
func screenWithin(screen orbit.Screen, at engine.Transform) orbit.Screen {
	if at != (engine.Transform{}) {
		var turned [3]orbit.Vector
		for i, axis := range axes {
			turned[i] = orbit.FromVec3(at.Direction(vec3Of(axis.Float32())))
		}
		screen.View = screen.View.Within(orbit.FromVec3(at.Position), turned)
		screen.View.Target = screen.View.Target.Times(1 / scaleOf(at))
		screen.View.Distance /= scaleOf(at)
	}
	return screen
}

// inWorldSpace reports whether a handle is of a collider or force that is placed in the world.
func inWorldSpace(h *handles.Handle, e *effect.Emitter) bool {
	of := func(list string, i int) bool {
		return strings.Contains(string(h.Path), fmt.Sprintf(".%s[%d]", list, i))
	}
	for i := range e.Colliders {
		if e.Colliders[i].Space == effect.AnchorWorld && of("colliders", i) {
			return true
		}
	}
	for i := range e.Forces {
		if e.Forces[i].Space == effect.AnchorWorld && of("forces", i) {
			return true
		}
	}
	return false
}

// movedHandles is handles.Of for an effect that has been moved.
func movedHandles(fx *effect.Effect, index int, e *effect.Emitter, screen orbit.Screen, at engine.Transform) []handles.Handle {
	all := handles.Of(fx, index, e, screenWithin(screen, at))
	if at == (engine.Transform{}) {
		return all
	}
	return append(slices.DeleteFunc(all, func(h handles.Handle) bool { return inWorldSpace(&h, e) }),
		slices.DeleteFunc(handles.Of(fx, index, e, screen), func(h handles.Handle) bool { return !inWorldSpace(&h, e) })...)
}

// movedOutlines outlines an emitter's colliders, forces and shape in an effect that has been moved. wires are
// those of a mesh shape.
func movedOutlines(e *effect.Emitter, wires outline, flat bool, screen orbit.Screen, at engine.Transform, scale float32) []scenery.Line {
	collidersAndForces := func(inWorld bool, view orbit.View) []scenery.Line {
		part := *e
		part.Colliders = slices.DeleteFunc(slices.Clone(e.Colliders), func(c effect.Collider) bool { return (c.Space == effect.AnchorWorld) != inWorld })
		part.Forces = slices.DeleteFunc(slices.Clone(e.Forces), func(f effect.Force) bool { return (f.Space == effect.AnchorWorld) != inWorld })
		return append(colliderLines(&part, flat, view, scale), forceLines(&part, flat, view, scale)...)
	}
	within := screenWithin(screen, at).View
	moving := slices.Concat(collidersAndForces(false, within), shapeLines(e, flat, within, scale), meshLines(e, wires, flat, scale))
	for i := range moving {
		line := &moving[i]
		line.From, line.To = orbit.FromVec3(at.Point(vec3Of(line.From))).Float32(), orbit.FromVec3(at.Point(vec3Of(line.To))).Float32()
	}
	return append(collidersAndForces(true, screen.View), moving...)
}

// pathLines draws the path along which a recording moves the effect.
func pathLines(rec *inputreplay.Recording, viewHeight float64, scale float32) []scenery.Line {
	const mostPieces = 400
	var o outline
	route, path := rec.Route(), rec.Path()
	place := func(laps float64) orbit.Vector { return orbit.FromVec3(route.At(laps).Position) }
	between := func(from, to float64, pieces int) {
		for piece := range pieces {
			each := (to - from) / float64(pieces)
			o.addLine(place(from+each*float64(piece)), place(from+each*float64(piece+1)))
		}
	}
	switch route.Course {
	case inputreplay.Still:
		for step, every := 0, len(path)/mostPieces+1; step < len(path)-1; step += every {
			o.addLine(orbit.FromVec3(path[step].Position), orbit.FromVec3(path[min(step+every, len(path)-1)].Position))
		}
	case inputreplay.Line:
		between(0.25, 0.75, 1)
	case inputreplay.Circle:
		between(0, 1, ringPieces)
	case inputreplay.Swing:
		between(0, 0.5, ringPieces/2)
	case inputreplay.Jump:
		for _, end := range []orbit.Vector{place(0), place(0.5)} {
			o.addArc(polarPlane{end, axes[0], axes[1]}, viewHeight*markShare, 0, fullTurn)
		}
	}
	return o.lines(pathInk, scale)
}
