package playback

import "github.com/fxeditor/fxeditor/engine"

// SetFlip mirrors the instance about its own YZ plane, or stops doing so. Particles in the world stay as they are,
// so none may be on a GPU.
func (in *Instance) SetFlip(flipped bool) {
	if flipped == in.flipped {
		return
	}
	in.noteInput()
	in.flipped = flipped
	in.placeGroups()
	for i := range in.emitters {
		e := &in.emitters[i]
		e.sim.SetMirrored(flipped)
		if e.within != nil && e.within.place != mirrored(e.within.place) {
			// Its group jumps to the other side, and any move of the instance's goes on from there.
			e.sim.Teleport(e.placedBy(in.movement.from))
			e.sim.SetTransform(e.placedBy(in.transform))
		}
	}
}

// mirrored gives a transform as it appears in a mirror across X.
func mirrored(t engine.Transform) engine.Transform {
	t.Position.X = 0 - t.Position.X
	t.Orientation.Y = 0 - t.Orientation.Y
	t.Orientation.Z = 0 - t.Orientation.Z
	return t
}

// FlipInput gives a call of SetFlip as data.
func FlipInput(flipped bool) Input {
	input := Input{Kind: InputFlip}
	if flipped {
		input.Value.Number = 1
	}
	return input
}

// Flipped reports whether the instance is mirrored.
func (in *Instance) Flipped() bool { return in.flipped }

// mixesHands reports whether an emitter that a GPU could run has both flipped and unflipped particles. A GPU takes
// only one kind.
func (in *Instance) mixesHands() bool {
	for i := range in.emitters {
		if _, mixed := in.emitters[i].sim.Mirrored(); mixed && in.program.runsOnGPU(i) {
			return true
		}
	}
	return false
}

// InWorld gives an event of a simulation, which may be mirrored, as it is in the world.
func InWorld(sim *engine.Simulation, event engine.Event) engine.Event {
	if flipped, _ := sim.Mirrored(); flipped {
		for _, v := range [...]*engine.Vec3{&event.Position, &event.Velocity, &event.Normal} {
			v.X = 0 - v.X // Not −0.
		}
	}
	return event
}
