package dump

import (
	"encoding/json"
	"image/color"
	"math"

	"github.com/fxeditor/fxeditor/internal/base/hexcolor"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// A State is the state of an instance at its last step.
type State struct {
	Time     float64   `json:"time"`
	Step     int64     `json:"step"`
	Checksum string    `json:"checksum"`
	Emitters []Emitter `json:"emitters"`
}

// An Emitter is one emitter's part of a State, under its full name. Groups and links have none.
type Emitter struct {
	Name      string     `json:"name"`
	Count     int        `json:"count"`
	Spawned   uint64     `json:"spawned"`
	Particles []Particle `json:"particles,omitzero"`
}

// A Particle is one particle in world space, with its size, opacity and tint as drawn.
type Particle struct {
	ID       uint64     `json:"id"`
	Age      float32    `json:"age"`
	Lifetime Lifetime   `json:"lifetime"`
	Position [3]float32 `json:"position"`
	Velocity [3]float32 `json:"velocity"`
	// Rotation is in degrees.
	Rotation float32    `json:"rotation"`
	Size     [2]float32 `json:"size"`
	// Depth is nil unless a mesh or ring has a size along Z apart from its width.
	Depth   *float32 `json:"depth,omitempty"`
	Opacity float32  `json:"opacity"`
	Tint    Tint     `json:"tint"`
	Frame   int      `json:"frame"`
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

// Of gives the state of an instance at its last step.
func Of(in *playback.Instance, withParticles bool) State {
	emitters := in.Effect().Emitters
	state := State{Time: math.Round(in.Time()*1e9) / 1e9, Step: in.Step(), Checksum: in.Checksum(), Emitters: make([]Emitter, 0, len(emitters))}
	for i := range emitters {
		if !emitters[i].IsEmitter() {
			continue
		}
		e := Emitter{Name: emitters[i].Name, Count: in.Count(i), Spawned: in.Stats(i).Spawned}
		if withParticles {
			e.Particles = make([]Particle, 0, e.Count)
			in.Emitter(i).EachParticle(func(p *playback.ParticleState) { e.Particles = append(e.Particles, particleOf(p)) })
		}
		state.Emitters = append(state.Emitters, e)
	}
	return state
}

func particleOf(p *playback.ParticleState) Particle {
	particle := Particle{
		ID: p.ID, Age: p.Age, Lifetime: Lifetime(p.Lifetime), Position: p.Position, Velocity: p.Velocity,
		Rotation: p.Rotation, Size: p.Size, Opacity: p.Opacity, Tint: Tint(p.Tint), Frame: p.Frame,
	}
	if p.HasDepth {
		particle.Depth = new(p.Depth)
	}
	return particle
}
