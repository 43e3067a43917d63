package playback

import "github.com/fxeditor/fxeditor/engine"

// An InputKind names the method of Instance that an Input calls.
type InputKind uint8

// The kinds of input.
const (
	InputAdvance InputKind = iota
	InputMove
	InputTeleport
	InputStop
	InputResume
	InputKill
	InputRelease
	InputTrigger
	InputRestart
	InputDensity
	InputNumber
	InputColor
	InputPoint
	InputFlip
	InputShift
	InputQuality
	InputThinning
)

// An Input is one of a game's calls that changes the particles, as data that can be replayed.
type Input struct {
	Kind InputKind
	// Name is a trigger's or a parameter's.
	Name string
	// Value is a parameter's. Its Number is also an Advance's dt, a density, the level of a quality, and 1 for a flip.
	// Its Point is also a shift.
	Value     Value
	Transform engine.Transform
	Thinning  Thinning
}

// Apply makes the call on an instance, without logging it. It gives false for a name that the effect lacks.
func (input *Input) Apply(in *Instance) (known bool) {
	switch input.Kind {
	case InputAdvance:
		in.Advance(input.Value.Number)
	case InputMove:
		in.Move(input.Transform)
	case InputTeleport:
		in.Teleport(input.Transform)
	case InputStop:
		in.SetEmitting(false)
	case InputResume:
		in.SetEmitting(true)
	case InputKill:
		in.Kill()
	case InputRelease:
		in.Release()
	case InputTrigger:
		return in.Trigger(input.Name)
	case InputRestart:
		in.Restart()
	case InputDensity:
		in.SetDensity(input.Value.Number)
	case InputQuality:
		in.SetQuality(int(input.Value.Number))
	case InputThinning:
		in.SetThinning(input.Thinning)
	case InputNumber:
		return in.SetNumber(input.Name, input.Value.Number)
	case InputColor:
		return in.SetColor(input.Name, input.Value.Color)
	case InputPoint:
		return in.SetPoint(input.Name, input.Value.Point)
	case InputFlip:
		in.SetFlip(input.Value.Number != 0)
	case InputShift:
		in.Shift(input.Value.Point)
	}
	return true
}

// changesNothing spots the calls that a game may repeat every frame to no effect.
func (input *Input) changesNothing(in *Instance) bool {
	switch input.Kind {
	case InputAdvance:
		return input.Value.Number == 0 && in.started
	case InputMove:
		return input.Transform == in.transform || !input.Transform.Valid()
	case InputTeleport:
		return !input.Transform.Valid()
	case InputStop:
		return in.stopped
	case InputResume:
		return !in.stopped
	case InputDensity:
		return input.Value.Number == in.density
	case InputFlip:
		return (input.Value.Number != 0) == in.flipped
	case InputShift:
		return !in.canShift(input.Value.Point)
	case InputQuality:
		return int(input.Value.Number) == in.quality
	case InputThinning:
		return input.Thinning == in.thinning
	default:
		return false
	}
}
