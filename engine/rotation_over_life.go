package engine

import (
	"github.com/fxeditor/fxeditor/curves"
)

type rotationOverLifeOptions struct {
	// RotationOverLife adds to the rotation that is drawn, and that children inherit. It is live.
	RotationOverLife *curves.Table
}

const (
	mixRotation choice = 86
)

var rotationOverLifeBehaviour = behaviour{
	order:    25,
	validate: alwaysValid,
	cpuOnly:  func(o *Options) string { return reasonIf(o.RotationOverLife != nil, "rotation over life") },
}

// addedRotation gives what RotationOverLife, which must be set, adds to a particle's stored rotation.
func (ps *particles) addedRotation(slot int, life float32) float32 {
	angle := ps.curveAt(ps.state.emitter.RotationOverLife, mixRotation, slot, life)
	if ps.isOtherHanded(slot) {
		return -angle
	}
	return angle
}

func (bf *bufferFiller) addRotations(b *Buffers, from int) {
	for i, life := range b.Life {
		b.Rotation[i] += bf.particles.addedRotation(from+i, life)
	}
}
