package player

import "github.com/fxeditor/fxeditor/engine"

// An Option sets up an instance as it starts.
type Option struct {
	kind      optionKind
	transform engine.Transform
	seed      int64
}

type optionKind uint8

const (
	optionAt optionKind = iota + 1
	optionPlaced
	optionSeed
	optionFlipped
	optionUnflipped
)

// At starts the instance at a point. After [Placed], it changes only the position.
func At(x, y, z float32) Option {
	return Option{kind: optionAt, transform: engine.Transform{Position: engine.Vec3{X: x, Y: y, Z: z}}}
}

// Placed starts the instance with a position, orientation and scale. Options apply in order, so after
// [At] it replaces that position, even with the origin.
func Placed(transform engine.Transform) Option {
	return Option{kind: optionPlaced, transform: transform}
}

// Seed picks other random choices than the file's.
func Seed(seed int64) Option { return Option{kind: optionSeed, seed: seed} }

func (in *Instance) apply(options []Option) {
	for _, o := range options {
		switch o.kind {
		case optionAt:
			in.TeleportTo(o.transform.Position.X, o.transform.Position.Y, o.transform.Position.Z)
		case optionPlaced:
			in.Teleport(o.transform)
		case optionSeed:
			in.playing.SetSeed(o.seed)
		case optionFlipped, optionUnflipped:
			in.SetFlip(o.kind == optionFlipped)
		}
	}
}
