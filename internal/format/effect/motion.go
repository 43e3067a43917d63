package effect

import "github.com/fxeditor/fxeditor/curves"

// Arrive blends each particle's own motion into a flight that ends on a point as its life ends.
type Arrive struct {
	At    Vector       `key:"at" label:"Point" unit:"u" is:"written" help:"Where each particle is as it dies. Bind it to a point parameter, and the game can move it."`
	Ease  curves.Curve `key:"ease" default:"[[0, 0], [0.2, 0, ease-in], [1, 1]]" min:"-10" max:"10" help:"How far the flight has taken over as a particle ages, from its own motion at 0 to the point at 1."`
	Space Anchor       `key:"space" default:"effect" choices:"effect world" help:"Whether the point moves with the effect, or is a place in the game's world."`
}

// motionWork gives what an arrival, turning gravity and a position over life add to a particle's step, in steps of a plain one.
func motionWork(e *Emitter) (work int) {
	const arrivalWork, worldGravityWork, displacementWork = 16, 8, 16
	if e.Arrive != nil {
		work += arrivalWork
	}
	if e.GravitySpace == GravityWorld {
		work += worldGravityWork
	}
	if p := &e.PositionOverLife; !p.X.IsZero() || !p.Y.IsZero() || !p.Z.IsZero() {
		work += displacementWork
	}
	return work
}

// ShapeWork gives what an emitter's shape adds to BirthWork.
func ShapeWork(e *Emitter) (work float64) {
	const meshWork, alignWork = 100, 40
	if e.Shape.Type == ShapeMesh {
		work += meshWork
	}
	if e.Shape.Align || e.InheritRotation {
		work += alignWork
	}
	return work
}

// A GravitySpace says whose axes gravity keeps to.
type GravitySpace string

// The values of GravitySpace.
const (
	GravityEmitter GravitySpace = "emitter"
	GravityWorld   GravitySpace = "world"
)
