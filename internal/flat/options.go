package flat

import (
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/player"
)

// Parts says which fields of a Placement or of PlayOptions are given.
type Parts uint32

// The parts, which combine with |. PartFlipped has no field.
const (
	PartPosition Parts = 1 << iota
	PartOrientation
	PartScale
	PartSeed
	PartFlipped
)

// smallestScale is what [player.Instance.SetScale] makes of a scale of 0.
const smallestScale = 1e-6

// A Placement is some parts of a transform.
type Placement struct {
	Given Parts
	engine.Transform
}

func (p Placement) over(present engine.Transform) engine.Transform {
	if p.Given&PartPosition != 0 {
		present.Position = p.Position
	}
	if p.Given&PartOrientation != 0 {
		present.Orientation = p.Orientation
	}
	if p.Given&PartScale != 0 {
		present.Scale = max(p.Scale, smallestScale)
	}
	return present
}

// PlayOptions say how an effect starts.
type PlayOptions struct {
	Placement
	Seed int64
}

func (o PlayOptions) list() (options [3]player.Option) {
	if o.Given&(PartPosition|PartOrientation|PartScale) != 0 {
		options[0] = player.Placed(o.over(engine.Transform{}))
	}
	if o.Given&PartSeed != 0 {
		options[1] = player.Seed(o.Seed)
	}
	if o.Given&PartFlipped != 0 {
		options[2] = player.Flipped(true)
	}
	return options
}
