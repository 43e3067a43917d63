package playback

import (
	"encoding/binary"
	"encoding/json"
	"fmt"
	"hash/fnv"
	"image/color"
	"math"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/hexcolor"
)

// A Dump is the state of an instance at its last step.
type Dump struct {
	Time     float64       `json:"time"`
	Step     int64         `json:"step"`
	Checksum string        `json:"checksum"`
	Emitters []EmitterDump `json:"emitters"`
}

// An EmitterDump is one emitter's part of a Dump.
type EmitterDump struct {
	Name      string         `json:"name"`
	Count     int            `json:"count"`
	Spawned   uint64         `json:"spawned"`
	Particles []ParticleDump `json:"particles,omitzero"`
}

// A ParticleDump is one particle in world space, with its size, opacity and tint as drawn.
type ParticleDump struct {
	ID       uint64     `json:"id"`
	Age      float32    `json:"age"`
	Lifetime Lifetime   `json:"lifetime"`
	Position [3]float32 `json:"position"`
	Velocity [3]float32 `json:"velocity"`
	// Rotation is in degrees.
	Rotation float32    `json:"rotation"`
	Size     [2]float32 `json:"size"`
	Opacity  float32    `json:"opacity"`
	Tint     Tint       `json:"tint"`
	Frame    int        `json:"frame"`
}

// A Lifetime is in seconds. JSON has no infinity, so that is written "infinite", as in a file.
type Lifetime float32

// MarshalJSON implements json.Marshaler.
func (l Lifetime) MarshalJSON() ([]byte, error) {
	if math.IsInf(float64(l), 1) {
		return []byte(`"infinite"`), nil
	}
	return json.Marshal(float32(l))
}

// A Tint is written as "#rrggbb", or "#rrggbbaa" if it is not opaque.
type Tint color.NRGBA

// MarshalText implements encoding.TextMarshaler.
func (t Tint) MarshalText() ([]byte, error) { return []byte(hexcolor.Format(color.NRGBA(t))), nil }

// Dump gives the state at the last step.
func (in *Instance) Dump(withParticles bool) Dump {
	dump := Dump{
		Time: math.Round(in.Time()*1e9) / 1e9, Step: in.Step(), Checksum: in.Checksum(),
		Emitters: make([]EmitterDump, len(in.emitters)),
	}
	for i := range in.emitters {
		sim := in.emitters[i].sim
		e := EmitterDump{Name: in.emitters[i].Name, Count: sim.Count(), Spawned: sim.Stats().Spawned}
		if withParticles {
			e.Particles = make([]ParticleDump, 0, e.Count)
			in.eachParticle(sim, func(p *ParticleDump) { e.Particles = append(e.Particles, *p) })
		}
		dump.Emitters[i] = e
	}
	return dump
}

func (in *Instance) eachParticle(sim *engine.Simulation, visit func(*ParticleDump)) {
	b, index := &in.buffers, 0
	var dump ParticleDump
	for p := range sim.Particles() {
		i := index % blockSize
		if i == 0 {
			sim.Fill(b, index, index+blockSize, 1)
		}
		index++
		velocity := p.WorldVelocity()
		dump = ParticleDump{
			ID: p.ID(), Age: p.Age(), Lifetime: Lifetime(p.Lifetime()),
			Position: [3]float32{b.X[i], b.Y[i], b.Z[i]}, Velocity: [3]float32{velocity.X, velocity.Y, velocity.Z},
			Rotation: float32(float64(b.Rotation[i]) / degree), Size: [2]float32{b.Width[i], b.Height[i]},
			Opacity: b.Opacity[i], Tint: Tint(b.Tint[i]), Frame: int(b.Frame[i]),
		}
		for _, value := range dump.floats() {
			if *value == 0 {
				*value = 0 // Not −0.
			}
		}
		visit(&dump)
	}
}

func (p *ParticleDump) floats() [12]*float32 {
	return [...]*float32{
		&p.Age, (*float32)(&p.Lifetime), &p.Position[0], &p.Position[1], &p.Position[2],
		&p.Velocity[0], &p.Velocity[1], &p.Velocity[2], &p.Rotation, &p.Size[0], &p.Size[1], &p.Opacity,
	}
}

// Checksum covers the step number and the bits of every field that a Dump gives of every particle.
func (in *Instance) Checksum() string {
	in.preview()
	hash := fnv.New64a()
	bytes := binary.LittleEndian.AppendUint64(make([]byte, 0, 64), uint64(in.Step()))
	_, _ = hash.Write(bytes) // Writing to a hash cannot fail.
	for i := range in.emitters {
		in.eachParticle(in.emitters[i].sim, func(p *ParticleDump) {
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
