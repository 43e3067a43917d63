package engine

import "errors"

// Compiled is Options that have been checked once, for any number of simulations to share. It never
// changes: a simulation whose options are set goes on with a copy of its own.
type Compiled struct {
	emitter emitter
	options Options
}

// Compile checks some options, and keeps their slices, which must not change.
func Compile(options Options) (*Compiled, error) {
	c := new(Compiled)
	c.emitter.Options, c.emitter.room = &c.options, &c.options
	if err := c.emitter.compile(&options); err != nil {
		return nil, err
	}
	return c, nil
}

// An emitter is compiled Options: checked, with defaults filled in, and with what follows from them
// worked out once. A step only reads it, and only a simulation that owns it may change it.
type emitter struct {
	*Options
	// Forces and Colliders hide those of the Options, which may be shared with emitters that have others.
	Forces    []Force
	Colliders []Collider
	// room is for Options of its own, once it has needed them.
	room *Options
	// behaviours is the one table. Its own functions reach it through here, or it could not be initialised.
	behaviours *behaviourTable
	enabled    behaviourSet
	// moving are the attributes that every step writes: position, previous position and velocity.
	moving attributes
	// keyed is set if the Pose changes over time.
	keyed bool
	// posesEachPlaying is set if it is keyed or has ranges, so that each parent's playing has a pose of its own.
	posesEachPlaying bool
	// stage is the timing of the options.
	stage Stage
	// check is kept here so that compiling allocates nothing.
	check validator
}

// compile replaces the emitter's options, and leaves it as it was if they are wrong.
func (e *emitter) compile(options *Options) error {
	before := *e.Options
	*e.Options = *options
	e.fillDefaults()
	err := e.validate(&e.check)
	if err == nil && before.Capacity != 0 {
		err = e.checkChange(&before)
	}
	if err != nil {
		*e.Options = before
		return err
	}
	e.Forces, e.Colliders = options.Forces, options.Colliders
	e.behaviours = behaviours
	e.enabled = behaviours.enabledBy(e.Options)
	e.moving = vectorAttributes(positionX, e.Dimensions) | vectorAttributes(previousX, e.Dimensions) | vectorAttributes(velocityX, e.Dimensions)
	e.stage = e.ownStage()
	e.keyed = isKeyed(&e.Pose)
	e.posesEachPlaying = e.keyed || e.Pose.varies()
	return nil
}

// checkChange refuses a change to the options that decide how particles are stored.
func (o *Options) checkChange(before *Options) error {
	switch {
	case before.Capacity != o.Capacity || before.Dimensions != o.Dimensions || before.Space != o.Space:
		return errors.New("engine: Capacity, Dimensions and Space cannot change; make a new simulation")
	case len(before.Within) != len(o.Within):
		return errors.New("engine: the number of stages in Within cannot change; make a new simulation")
	case before.Trail != o.Trail || before.Ribbon != o.Ribbon:
		return errors.New("engine: Trail and Ribbon cannot change; make a new simulation")
	case before.Shape.Align != o.Shape.Align:
		return errors.New("engine: Shape.Align cannot change; make a new simulation")
	case before.InheritRotation != o.InheritRotation:
		return errors.New("engine: InheritRotation cannot change; make a new simulation")
	}
	return nil
}
