package inputreplay

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/playback"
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

// A Route is a way for a recording to move the whole effect.
type Route struct {
	Course Course
	// Size is the length of a line, the width of a circle, or twice the length of a sword.
	Size float64
	// Speed is in laps a second, and Step is the length of the recording's steps.
	Speed, Step float64
	// Flat stands a circle up in the plane of a 2D effect.
	Flat bool
}

// At gives where a route is after some laps.
func (r Route) At(laps float64) (at engine.Transform) {
	share := laps - math.Floor(laps)
	half := float32(r.Size / 2)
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
		if math.Mod(share+playback.StepTolerance, 1) < 0.5 {
			at.Position.X = -half
		}
	}
	return at
}

// Route gives the route that the recording moves on, which is Still if it has none.
func (r *Recording) Route() Route { return r.route }

// On gives the recording with a route in the place of its route or path.
func (r *Recording) On(route Route) *Recording {
	if route.Course == Still {
		route = Route{}
	}
	return &Recording{events: r.events, route: route}
}

// Path gives the transforms that were given to Along. They must not be modified.
func (r *Recording) Path() []engine.Transform { return r.path }

// Moves reports whether the recording has a route or a path.
func (r *Recording) Moves() bool { return r.route.Course != Still || len(r.path) > 0 }

// TransformBetween is TransformAt for a moment that may lie between two steps.
func (r *Recording) TransformBetween(steps float64) engine.Transform {
	step := int64(math.Floor(steps + playback.StepTolerance))
	from := r.TransformAt(step)
	to := r.TransformAt(step + 1)
	share := steps - float64(step)
	if share < playback.StepTolerance || r.teleports() {
		return from
	}
	return from.Lerp(to, float32(share))
}

func (r *Recording) teleports() bool { return r.route.Course == Jump }

// Retimed gives the recording for an effect whose steps have another length.
func (r *Recording) Retimed(from, to float64) *Recording {
	if from == to {
		return r
	}
	next := &Recording{events: slices.Clone(r.events), route: r.route.withStep(to)}
	for i, event := range next.events {
		if event.Step != playback.FromStart {
			next.events[i].Step = int64(math.Round(float64(event.Step) * from / to))
		}
	}
	for step := range int(math.Ceil(float64(len(r.path)) * from / to)) {
		next.path = append(next.path, r.TransformBetween(float64(step)*to/from))
	}
	return next
}

func (r Route) withStep(step float64) Route {
	if r.Course != Still {
		r.Step = step
	}
	return r
}
