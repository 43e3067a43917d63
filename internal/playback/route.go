package playback

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/engine"
)

// Course is the shape of a Route.
type Course int

// The courses. Each repeats for ever.
const (
	Still  Course = iota
	Line          // to and fro along X
	Circle        // round the origin
	Swing         // to and fro about a hilt at the origin, turning as a sword does
	Jump          // teleporting between the ends of the Line
)

// swingDegrees is how far a Swing turns to either side.
const swingDegrees = 75

// A Route is a way for a take to move the whole effect.
type Route struct {
	Course Course
	// Size is the length of a line, the width of a circle, or twice the length of a sword.
	Size float64
	// Speed is in laps a second, and Step is the length of the take's steps.
	Speed, Step float64
	// Flat stands a circle up in the plane of a 2D effect.
	Flat bool
}

// At gives where a route is after some laps.
func (r Route) At(laps float64) (at engine.Transform) {
	share, half := laps-math.Floor(laps), float32(r.Size/2)
	turned := func(x, y, z float64, v engine.Vec3) engine.Vec3 {
		return engine.Transform{Orientation: engine.Euler(x, y, z)}.Direction(v)
	}
	round := turned(0, 0, float64(share*2)*math.Pi, engine.Vec3{X: 1})
	switch r.Course {
	case Line: // at an even speed, so that the spacing of what is left behind can be judged
		at.Position.X = half * float32(1-math.Abs(float64(4*math.Mod(share+0.25, 1))-2))
	case Circle:
		at.Position = round.Scale(half)
		if !r.Flat {
			at.Position.Y, at.Position.Z = 0, -at.Position.Y
		}
	case Swing:
		at.Orientation = engine.Euler(0, 0, float64(round.X)*(swingDegrees*math.Pi/180))
		at.Position = at.Direction(engine.Vec3{Y: half})
	case Jump:
		at.Position.X = half
		if math.Mod(share+slack, 1) < 0.5 {
			at.Position.X = -half
		}
	}
	return at
}

// Route gives the route that the take moves on, which is Still if it has none.
func (t *Take) Route() Route { return t.route }

// On gives the take with a route in the place of its route or path.
func (t *Take) On(route Route) *Take {
	if route.Course == Still {
		route = Route{}
	}
	return &Take{cues: t.cues, route: route}
}

// Path gives the transforms that were given to Along. They must not be modified.
func (t *Take) Path() []engine.Transform { return t.path }

// Moves reports whether the take has a route or a path.
func (t *Take) Moves() bool { return t.route.Course != Still || len(t.path) > 0 }

// TransformBetween is TransformAt for a moment that may lie between two steps.
func (t *Take) TransformBetween(steps float64) engine.Transform {
	step := int64(math.Floor(steps + slack))
	from := t.TransformAt(step)
	to := t.TransformAt(step + 1)
	share := steps - float64(step)
	if share < slack || t.teleports() {
		return from
	}
	return from.Lerp(to, float32(share))
}

func (t *Take) teleports() bool { return t.route.Course == Jump }

// carry takes an instance to a transform, as the take does.
func (t *Take) carry(in *Instance, to engine.Transform) {
	if t.teleports() && to != in.transform {
		in.Teleport(to)
	}
	in.Move(to)
}

// Retimed gives the take for an effect whose steps have another length.
func (t *Take) Retimed(from, to float64) *Take {
	if from == to {
		return t
	}
	next := &Take{cues: slices.Clone(t.cues), route: t.route.withStep(to)}
	for i, cue := range next.cues {
		if cue.Step != FromStart {
			next.cues[i].Step = int64(math.Round(float64(cue.Step) * from / to))
		}
	}
	for step := range int(math.Ceil(float64(len(t.path)) * from / to)) {
		next.path = append(next.path, t.TransformBetween(float64(step)*to/from))
	}
	return next
}

func (r Route) withStep(step float64) Route {
	if r.Course != Still {
		r.Step = step
	}
	return r
}
