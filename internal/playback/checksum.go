package playback

import (
	"encoding/binary"
	"fmt"
	"hash/fnv"
	"image/color"
	"math"

	"github.com/fxeditor/fxeditor/engine"
)

// A ParticleState is one particle at the last step, in world space, with its size, opacity and tint as drawn.
type ParticleState struct {
	ID                 uint64
	Age, Lifetime      float32
	Position, Velocity [3]float32
	// Rotation is in degrees.
	Rotation float32
	Size     [2]float32
	Opacity  float32
	Tint     color.NRGBA
	Frame    int
	// Depth is the size along Z, if HasDepth says that a mesh or ring has one apart from its width.
	Depth    float32
	HasDepth bool
}

// EachParticle visits the particles, oldest first. The state is valid only during the call.
func (v EmitterView) EachParticle(visit func(*ParticleState)) {
	sim := v.Simulation
	b := v.buffers
	hasDepth := v.Style != nil && v.Style.HasDepth
	if hasDepth {
		b.Extras = engine.ExtraDepth
		defer func() { b.Extras = 0 }()
	}
	index := 0
	var state ParticleState
	for p := range sim.Particles() {
		i := index % blockSize
		if i == 0 {
			sim.Fill(b, index, index+blockSize, 1)
		}
		index++
		velocity := p.WorldVelocity()
		state = ParticleState{
			ID: p.ID(), Age: p.Age(), Lifetime: p.Lifetime(),
			Position: [3]float32{b.X[i], b.Y[i], b.Z[i]}, Velocity: [3]float32{velocity.X, velocity.Y, velocity.Z},
			Rotation: float32(float64(b.Rotation[i]) / degree), Size: [2]float32{b.Width[i], b.Height[i]},
			Opacity: b.Opacity[i], Tint: b.Tint[i], Frame: int(b.Frame[i]),
		}
		if hasDepth {
			state.Depth = b.Depth[i]
			state.HasDepth = true
		}
		for _, value := range state.floats() {
			if *value == 0 {
				*value = 0 // Not −0.
			}
		}
		visit(&state)
	}
}

func (p *ParticleState) floats() [12]*float32 {
	return [...]*float32{
		&p.Age, &p.Lifetime, &p.Position[0], &p.Position[1], &p.Position[2],
		&p.Velocity[0], &p.Velocity[1], &p.Velocity[2], &p.Rotation, &p.Size[0], &p.Size[1], &p.Opacity,
	}
}

// Checksum covers the step number and the bits of every particle's ParticleState, but for its depth.
func (in *Instance) Checksum() string {
	in.preview()
	hash := fnv.New64a()
	bytes := binary.LittleEndian.AppendUint64(make([]byte, 0, 64), uint64(in.Step()))
	_, _ = hash.Write(bytes) // Writing to a hash cannot fail.
	for i := range in.emitters {
		in.Emitter(i).EachParticle(func(p *ParticleState) {
			bytes = binary.LittleEndian.AppendUint64(bytes[:0], p.ID)
			for _, value := range p.floats() {
				bytes = binary.LittleEndian.AppendUint32(bytes, math.Float32bits(*value))
			}
			bytes = append(bytes, p.Tint.R, p.Tint.G, p.Tint.B, p.Tint.A, byte(p.Frame), byte(p.Frame>>8))
			_, _ = hash.Write(bytes)
		})
	}
	return fmt.Sprintf("%016x", hash.Sum64())
}
