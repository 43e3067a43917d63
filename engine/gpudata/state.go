package gpudata

// A State is what a simulation gives the GPU that steps its particles.
//
// The GPU keeps a queue with a place for every id from the oldest living particle's to the newest.
// Each step drops places from the front, moves the rest, and adds its newborns at the back.
type State struct {
	// Steps are those that the GPU has still to run. Born and Forces hold their parts, in order.
	Steps  []Step
	Born   []Particle
	Forces []Force
	// Sequences are the frame sequences that particles name.
	Sequences []Sequence
	// Origin is what the GPU measures positions from, so that they stay precise far out in the world.
	Origin [3]float32
	// Started is set once a GPU has run some steps, and Lost once too many were left waiting, or a
	// force was added that a GPU cannot run.
	Started, Lost bool
}

// ClearSteps forgets the steps that were waiting.
func (s *State) ClearSteps() {
	s.Steps = s.Steps[:0]
	s.Born = s.Born[:0]
	s.Forces = s.Forces[:0]
	s.Started = true
}

// A Step keeps the last Kept places of the queue, moves them by some Forces, and adds some Born.
type Step struct {
	Kept, Born, Forces int
	// Now is the clock at the step's end, in a high and a low part.
	Now         [2]float32
	Gravity     [3]float32
	DT, AirDrag float32
	// Shift is added to positions first, when the Origin has moved.
	Shift [3]float32
	// Fields meet positions times Stretch and velocities times PushStretch, which divides their push.
	Stretch, PushStretch [3]float32
}

// A Particle is one place in the queue. The zero Particle is dead.
type Particle struct {
	// The fourth of each is the rotation, the spin, the previous rotation and the drag.
	Position, Velocity, Previous, Acceleration [4]float32
	// Life is the time of birth in two parts, the lifetime and the duration of a frame.
	Life [4]float32
	// Size is the width and height at birth, then at death.
	Size [4]float32
	// Appearance is the tint at birth and at death, the serial, and the sequence over a 16-bit frame offset.
	Appearance [4]uint32
	Opacity    float32
}

// A Sequence is the frames of an animation.
type Sequence struct {
	Frames []int
	Loop   bool
}

// The kinds of Force. KindRadial is followed by one for each further falloff.
const (
	KindWind = iota
	KindVortex
	KindTurbulence
	KindRadial
)

// MaxForces is how many a step may have: they fit the uniforms that every OpenGL 3.3 has.
const MaxForces = 16

// A Basis is a place, a scale and three axes, laid out as four vec4.
type Basis struct {
	Origin [3]float32
	Scale  float32
	Axes   [3][4]float32
}

// A Force is a field, or one octave of turbulence, laid out as nine vec4.
type Force struct {
	Anchor Basis
	// Centre is the volume's, and Reach its size or its radius.
	Centre [3]float32
	Volume float32
	Reach  [3]float32
	Core   float32
	// Point is a field's centre, a wind's velocity, or where the origin lies in its cell of noise.
	Point    [3]float32
	Strength float32
	// Axis is a vortex's. Length is the least distance, the radius of fading, or the noise's frequency.
	Axis   [3]float32
	Length float32
	// Key starts the noise's hash, or picks the way off a centre. It is in halves, which floats hold exactly.
	Kind, KeyHigh, KeyLow, _ float32
}

// SetKey sets KeyHigh and KeyLow.
func (f *Force) SetKey(key uint32) { f.KeyHigh, f.KeyLow = float32(key>>16), float32(key&0xffff) }

// Moment is when particles are drawn, and how they get from simulation space to the world.
type Moment struct {
	World   Basis
	Stretch [3]float32
	// Turn is what a local emitter adds to rotations in 2D.
	Turn float32
	Now  [2]float32
	// Share is how far the moment lies through the last step, and Lag how long before its end.
	Share, Lag float32
	Tint       [4]float32
	// Mirrored is 1 if all else here, and the Facing, are in a mirror image of the world. Each instance's X, width and
	// turn must then be mirrored last of all.
	Mirrored, _, _, _ float32
}

// Facing is what turning particles needs of the camera and the emitter.
type Facing struct {
	// View is the camera's eye, right, up and back. The eye's fourth is 1 in perspective.
	View [4][4]float32
	// Turn is a quaternion.
	Turn [4]float32
	// Keys are those of the three tilts, then of the spin axis.
	Keys [6]uint32
}
