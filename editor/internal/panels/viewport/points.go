package viewport

import (
	"image/color"
	"slices"
	"strconv"

	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/panels/viewport/handles"
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/draw/scenery"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

var pointInk = color.NRGBA{R: 0xff, G: 0x6e, B: 0xc7, A: 0xff}

// layOutPoints adds the handles of beams' ends, arrivals and point parameters to those of the selected row.
func (g *gizmos) layOutPoints(scale float32) (lines []scenery.Line) {
	fx, screen := g.workspace.Effect(), g.camera.screen()
	flat := fx.Dimensions == 2
	var all []handles.Handle
	if g.shapes && !g.preview.Comparing() && !g.mover.dragPath.on && !g.mover.flipped() && screen.Height > 0 {
		f := pointFinder{effect: fx, recorded: g.shownEffect(), time: g.preview.Time(), placement: g.mover.placement(), screen: screen}
		f.find(g.workspace.Selected())
		for i := range f.places {
			all = append(all, f.places[i].Handles(flat)...)
		}
		lines = f.ranges.lines(pointInk, scale)
		g.animated = g.animated || len(all) > 0 && (f.animated || !g.workspace.Recording().Empty())
	}
	// The emitter's own come first, so that it can still be grabbed where a point lies on it.
	g.pointer.all = append(g.pointer.all, all...)
	g.labels.show(all, screen)
	return append(lines, handleLines(all, g.pointer.highlighted, fx, screen, scale)...)
}

// A pointFinder gathers the points that belong to the selection.
type pointFinder struct {
	// recorded is the effect with its parameters' values at the playhead.
	effect, recorded *effect.Effect
	time             float64
	placement        engine.Transform
	screen           orbit.Screen

	places []handles.Place
	// parameters names those among the places.
	parameters []string
	// ranges outlines the boxes in which random points fall.
	ranges   outline
	animated bool
}

// find gathers an emitter's own points, and the parameters that place the selection or what it holds.
func (f *pointFinder) find(selected int) {
	fx := f.effect
	first, end := 0, len(fx.Emitters)
	if selected != workspace.WholeEffect {
		first, end = selected, fx.End(selected)
	}
	for row := first; row < end; row++ {
		for _, use := range pointUses(&fx.Emitters[row]) {
			switch {
			case f.shows(use.point.Param):
			case use.point.Param != "":
				f.addParameter(use.point.Param, f.frameOf(row, use))
			case row == selected && use.label != "":
				f.addOwn(row, use)
			}
		}
	}
	for _, p := range fx.Parameters {
		if selected == workspace.WholeEffect && p.Type == effect.ParameterPoint && !f.shows(p.Name) {
			f.addParameter(p.Name, f.placement)
		}
	}
}

// A pointUse is a setting that gives a place.
type pointUse struct {
	point                 effect.Vector
	inWorld, fromParticle bool
	// isPosition is set for the row's own.
	isPosition bool
	// label, section and key are set unless it has handles among the emitter's.
	label, section, key string
}

func pointUses(e *effect.Emitter) (uses []pointUse) {
	if r := &e.Render; r.Mode == effect.RenderBeam {
		uses = append(uses, pointUse{
			point: r.To, inWorld: r.ToSpace == effect.BeamInWorld, fromParticle: r.ToSpace == effect.BeamFromParticle,
			label: "Beam end", section: "render", key: "to",
		})
	}
	if a := e.Arrive; a != nil {
		uses = append(uses, pointUse{point: a.At, inWorld: a.Space == effect.AnchorWorld, label: "Arrival", section: "arrive", key: "at"})
	}
	uses = append(uses, pointUse{point: e.Position, isPosition: true})
	for i := range e.Forces {
		force := &e.Forces[i]
		if force.Centred() {
			uses = append(uses, pointUse{point: force.Position, inWorld: force.Space == effect.AnchorWorld})
		}
		if force.Volume != nil {
			uses = append(uses, pointUse{point: force.Volume.Position, inWorld: force.Space == effect.AnchorWorld})
		}
	}
	for i := range e.Colliders {
		uses = append(uses, pointUse{point: e.Colliders[i].Position, inWorld: e.Colliders[i].Space == effect.AnchorWorld})
	}
	return uses
}

// frameOf places a point's space in the world. A constant point is in its group's, and a bound one in the effect's.
func (f *pointFinder) frameOf(row int, use pointUse) engine.Transform {
	switch {
	case use.inWorld:
		return engine.Transform{}
	case use.fromParticle && use.point.Param != "":
		// The groups neither turn nor scale it.
		frame, group := f.emitterFrame(row), spaceOf(f.recorded, row, engine.Transform{}).Orientation
		frame.Orientation = frame.Orientation.After(engine.Orientation{X: -group.X, Y: -group.Y, Z: -group.Z, W: group.W})
		frame.Scale = f.placement.Scale
		return frame
	case use.fromParticle:
		return f.emitterFrame(row)
	case use.point.Param != "" && (!use.isPosition || !isOffset(f.effect, row)):
		return f.placement
	}
	return spaceOf(f.recorded, row, f.placement)
}

func (f *pointFinder) addOwn(row int, use pointUse) {
	frame := f.frameOf(row, use)
	shown := use.point
	bindings{f.recorded}.vectors(&shown)
	f.places = append(f.places, handles.Place{
		Label: use.label, Path: effect.EmitterPath(row).Key(use.section).Key(use.key), Shown: shown, Screen: screenWithin(f.screen, frame),
	})
	flat := f.effect.Dimensions == 2
	var box outline
	box.addBox(orbit.Vector{shown.X.Max - shown.X.Min, shown.Y.Max - shown.Y.Min, shown.Z.Max - shown.Z.Min}, flat)
	for _, edge := range box.placed(shown, effect.Vector{}, flat) {
		f.ranges.addLine(orbit.FromVec3(frame.Point(edge.from.Vec3())), orbit.FromVec3(frame.Point(edge.to.Vec3())))
	}
}

func (f *pointFinder) shows(parameter string) bool { return slices.Contains(f.parameters, parameter) }

// addParameter adds a point parameter, in the space of the first setting that follows it.
func (f *pointFinder) addParameter(name string, frame engine.Transform) {
	index := f.effect.ParameterIndex(name)
	path := decl.Path("parameters").Index(index).Key("point")
	f.parameters = append(f.parameters, name)
	place := handles.Place{Label: name, Path: path, Shown: f.effect.Parameters[index].Point, Screen: screenWithin(f.screen, frame)}
	if now := handles.Middle(f.recorded.Parameters[index].Point); now.Vec3() != handles.Middle(place.Shown).Vec3() {
		place.Shown = effect.Vector{X: shortest(now[0]), Y: shortest(now[1]), Z: shortest(now[2])}
		place.Tried = true
	}
	f.places = append(f.places, place)
}

// shortest gives a float32's value with no more digits than it needs.
func shortest(x float64) effect.Number {
	x, _ = strconv.ParseFloat(strconv.FormatFloat(x, 'g', -1, 32), 64) // It reads what it wrote.
	return effect.Constant(x)
}

// emitterFrame places an emitter's own axes in the world at the playhead.
func (f *pointFinder) emitterFrame(row int) engine.Transform {
	e := withBoundValues(f.recorded, row)
	f.animated = pose(e, progressOf(f.effect, row, f.time, nil, 0)) || f.animated
	flat := f.effect.Dimensions == 2
	turn := handles.Middle(e.Orientation).Times(degree)
	if flat {
		turn[0], turn[1] = 0, 0
	}
	frame := spaceOf(f.recorded, row, f.placement)
	frame.Position = frame.Point(middleOf(e.Position, flat).Vec3())
	frame.Orientation = frame.Orientation.After(engine.Euler(turn[0], turn[1], turn[2]))
	return frame
}
