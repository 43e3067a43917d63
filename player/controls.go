package player

import (
	"cmp"
	"image/color"
	"slices"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// send is the way in for every call that changes the particles, so that a replay can repeat it.
func (in *Instance) send(input playback.Input) (known bool) {
	// A move neither finishes an instance nor revives it, and comes every frame.
	if input.Kind != playback.InputMove && input.Kind != playback.InputTeleport {
		in.notifyPool()
	}
	return in.current().Journal().Apply(input)
}

// Transform gives the instance's position, orientation and scale. Its Scale is never 0.
func (in *Instance) Transform() engine.Transform {
	transform := in.playing.Transform()
	transform.Scale = cmp.Or(transform.Scale, 1)
	return transform
}

// Move puts the instance somewhere. It travels there evenly through the next Advance, leaving
// particles on the way; before the first Advance it is simply there. A Scale of 0 keeps the present
// one. A transform that is not [engine.Transform.Valid] changes nothing.
func (in *Instance) Move(to engine.Transform) {
	in.send(playback.Input{Kind: playback.InputMove, Transform: in.keepingScale(to)})
}

// Teleport is Move without the journey.
func (in *Instance) Teleport(to engine.Transform) {
	in.send(playback.Input{Kind: playback.InputTeleport, Transform: in.keepingScale(to)})
}

// keepingScale fills in the present scale. One that is 1 by default stays 0, so that staying put is no input.
func (in *Instance) keepingScale(to engine.Transform) engine.Transform {
	if to.Scale == 0 || to.Scale == in.Transform().Scale {
		to.Scale = in.playing.Transform().Scale
	}
	return to
}

// MoveTo is Move for the position alone.
func (in *Instance) MoveTo(x, y, z float32) { in.Move(in.transformAt(x, y, z)) }

// TeleportTo is Teleport for the position alone.
func (in *Instance) TeleportTo(x, y, z float32) { in.Teleport(in.transformAt(x, y, z)) }

func (in *Instance) transformAt(x, y, z float32) engine.Transform {
	transform := in.Transform()
	transform.Position = engine.Vec3{X: x, Y: y, Z: z}
	return transform
}

const smallestScale = 1e-6

// SetScale makes the whole effect larger or smaller. In world space, particles already born keep
// their size and speed. A scale below a millionth, such as 0 or a negative one, is taken as a
// millionth: the effect plays on, too small to see, and is not mirrored.
func (in *Instance) SetScale(scale float32) {
	transform := in.Transform()
	transform.Scale = max(scale, smallestScale)
	in.Move(transform)
}

// SetTint multiplies the colour of every particle, alive or to come.
func (in *Instance) SetTint(tint color.NRGBA) { in.playing.SetTint(tint) }

// SetDensity multiplies the number of births, as for a quality setting. Above 0, every burst keeps
// at least one particle. Each generation of sub-emitters is multiplied once.
func (in *Instance) SetDensity(density float64) {
	in.send(playback.Input{Kind: playback.InputDensity, Value: playback.Value{Number: density}})
}

// Stop ends births and lets the living particles finish.
func (in *Instance) Stop() { in.send(playback.Input{Kind: playback.InputStop}) }

// Resume undoes Stop. What fell due meanwhile is skipped.
func (in *Instance) Resume() { in.send(playback.Input{Kind: playback.InputResume}) }

// Kill ends births and removes every particle.
func (in *Instance) Kill() { in.send(playback.Input{Kind: playback.InputKill}) }

// Restart plays again from time 0, as the instance is now placed and set.
func (in *Instance) Restart() { in.send(playback.Input{Kind: playback.InputRestart}) }

// Release lets an effect with a hold go on to its outro.
func (in *Instance) Release() { in.send(playback.Input{Kind: playback.InputRelease}) }

// Trigger fires the bursts that wait for a name, and reports whether there are any. While the
// instance is stopped or killed it fires nothing, though it reports the same.
func (in *Instance) Trigger(name string) bool {
	return in.send(playback.Input{Kind: playback.InputTrigger, Name: name})
}

// SetNumber sets a number parameter, held within its bounds, and reports whether there is one of
// that name. Settings of a particle's birth reach new particles; rates, gravity and forces reach all.
func (in *Instance) SetNumber(name string, value float64) bool {
	return in.set(playback.InputNumber, name, playback.Value{Number: value})
}

// SetColor is SetNumber for a colour parameter.
func (in *Instance) SetColor(name string, value color.NRGBA) bool {
	return in.set(playback.InputColor, name, playback.Value{Color: value})
}

// SetPoint is SetNumber for a point parameter.
func (in *Instance) SetPoint(name string, value engine.Vec3) bool {
	return in.set(playback.InputPoint, name, playback.Value{Point: value})
}

// set sets a parameter if there is one, and notes that a reload must keep it.
func (in *Instance) set(kind playback.InputKind, name string, value playback.Value) bool {
	set := in.send(playback.Input{Kind: kind, Name: name, Value: value})
	if set && !slices.Contains(in.setParameters, name) {
		in.setParameters = append(in.setParameters, name)
	}
	return set
}
