package effect

import "slices"

// A Force is a field that accelerates an emitter's particles.
type Force struct {
	Type          ForceType `key:"type" default:"turbulence" choices:"turbulence wind radial vortex" is:"written" help:"The kind of field."`
	Strength      Number    `key:"strength" default:"1" help:"How hard it pushes. A radial field repels, or attracts if negative. For wind, how quickly it drags particles to its velocity, per second."`
	Frequency     Number    `key:"frequency" default:"1" min:"0.000001" max:"1e6" unit:"/u" when:"type=turbulence" help:"How many eddies fit in one unit."`
	Octaves       int       `key:"octaves" default:"1" min:"1" max:"4" is:"seldom" when:"type=turbulence" help:"Layers of eddies, each twice as fine and half as strong as the last."`
	Scroll        Vector    `key:"scroll" unit:"u/s" when:"type=turbulence" help:"How fast the eddies drift. In 2D, Z makes them change in place."`
	Velocity      Vector    `key:"velocity" default:"{x: 1}" unit:"u/s" when:"type=wind" help:"The wind drags particles towards this velocity on every axis, so it also slows their rise or fall."`
	Gust          Number    `key:"gust" min:"0" max:"100" slider:"0 1" when:"type=wind" help:"The share by which gusts raise and lower the wind."`
	GustFrequency Number    `key:"gustFrequency" label:"Gusts" default:"1" min:"0.000001" max:"1e6" unit:"/s" when:"type=wind, gust" help:"How often the gusts change."`
	Position      Vector    `key:"position" unit:"u" when:"type=radial|vortex" help:"The field's centre."`
	Axis          Vector    `key:"axis" default:"{y: 1}" when:"type=vortex, /dimensions=3" help:"What the vortex turns about, anticlockwise."`
	Falloff       Falloff   `key:"falloff" default:"inverse-square" choices:"inverse-square constant linear" when:"type=radial" help:"How the push weakens with distance. Linear fades to nothing at the radius."`
	Radius        Number    `key:"radius" default:"1" min:"0.000001" unit:"u" when:"type=radial, falloff=linear" help:"Where the push has faded to nothing."`
	MinDistance   Number    `key:"minDistance" label:"Least distance" default:"0.1" min:"0.001" unit:"u" is:"seldom" when:"type=radial|vortex" help:"Nearer than this, the push grows no further."`
	KillRadius    Number    `key:"killRadius" min:"0" unit:"u" is:"seldom" when:"type=radial" zero:"off" help:"Particles that come this near the centre die."`
	Space         Anchor    `key:"space" default:"effect" choices:"effect world" is:"seldom" help:"Whether the field moves with the effect, or stays put in the game's world."`
	Volume        *Volume   `key:"volume" is:"seldom" help:"If set, the field acts only in here, and fades out towards the surface."`
}

// A ForceType is the kind of a force field.
type ForceType string

// The values of ForceType.
const (
	ForceTurbulence ForceType = "turbulence"
	ForceWind       ForceType = "wind"
	ForceRadial     ForceType = "radial"
	ForceVortex     ForceType = "vortex"
)

// forceTraits are what tools must know of a type of force, beyond its settings.
type forceTraits struct {
	// strengthUnit follows from the field's formula, so no tag can give it.
	strengthUnit string
	// centred is set if the field lies about its Position.
	centred bool
}

func (f *Force) traits() forceTraits {
	switch f.Type {
	case ForceTurbulence:
		return forceTraits{strengthUnit: "u/s²"}
	case ForceWind:
		return forceTraits{strengthUnit: "/s"}
	case ForceRadial:
		if f.Falloff == FalloffInverseSquare {
			return forceTraits{strengthUnit: "u³/s²", centred: true}
		}
		return forceTraits{strengthUnit: "u/s²", centred: true}
	case ForceVortex:
		return forceTraits{strengthUnit: "u²/s²", centred: true}
	}
	panic("effect: the force type " + string(f.Type) + " needs a case in traits, in internal/format/effect/force.go")
}

// StrengthUnit gives the unit of Strength, which depends on the type.
func (f *Force) StrengthUnit() string { return f.traits().strengthUnit }

// Centred reports whether the field lies about its Position.
func (f *Force) Centred() bool { return f.traits().centred }

// A Falloff says how a radial force weakens with distance.
type Falloff string

// The values of Falloff.
const (
	FalloffInverseSquare Falloff = "inverse-square"
	FalloffConstant      Falloff = "constant"
	FalloffLinear        Falloff = "linear"
)

// An Anchor says whether a force or collider moves with the effect or stays in the world.
type Anchor string

// The values of Anchor.
const (
	AnchorEffect Anchor = "effect"
	AnchorWorld  Anchor = "world"
)

// A Volume confines a force.
type Volume struct {
	Type     VolumeType `key:"type" default:"sphere" choices:"sphere box" is:"written" help:"The form of the volume."`
	Position Vector     `key:"position" unit:"u" help:"The volume's centre."`
	Radius   Number     `key:"radius" default:"1" min:"0" unit:"u" when:"type=sphere" help:"The sphere's radius."`
	Size     Scale      `key:"size" default:"1" min:"0" unit:"u" when:"type=box" help:"The box's whole width, height and depth."`
	Core     float64    `key:"core" default:"0.5" min:"0" max:"1" slider:"0 1" help:"The share of the way out within which the field has its full strength."`
}

// A VolumeType is the form of the volume that confines a force.
type VolumeType string

// The values of VolumeType.
const (
	VolumeSphere VolumeType = "sphere"
	VolumeBox    VolumeType = "box"
)

// A Collider is a solid that an emitter's particles cannot enter.
type Collider struct {
	Type        ColliderType `key:"type" default:"plane" choices:"plane sphere box" is:"written" help:"The form of the solid."`
	Position    Vector       `key:"position" unit:"u" help:"The solid's centre, or a point on the plane."`
	Normal      Vector       `key:"normal" default:"{y: 1}" when:"type=plane" help:"The way the plane faces. All behind it is solid."`
	Radius      Number       `key:"radius" default:"1" min:"0" unit:"u" when:"type=sphere" help:"The sphere's radius."`
	Size        Scale        `key:"size" default:"1" min:"0" unit:"u" when:"type=box" help:"The box's whole width, height and depth."`
	Orientation Vector       `key:"orientation" unit:"°" when:"type=box" help:"Turns the box about X, then Y, then Z."`
	Game        bool         `key:"game" label:"Game's own" help:"In a game that gives its own collision, such as a tile map, particles hit that instead. This solid stands in for it everywhere else."`
	Kill        bool         `key:"kill" help:"A particle dies where it hits."`
	Bounce      Number       `key:"bounce" default:"0.5" min:"0" max:"1" slider:"0 1" help:"The share of its speed towards the surface that a particle gets back."`
	Friction    Number       `key:"friction" min:"0" max:"1" slider:"0 1" help:"The share of its speed along the surface, and of its spin, that a hit takes. It also slows both while it rests or slides."`
	LifeLoss    Number       `key:"lifeLoss" label:"Life lost" min:"0" max:"1" slider:"0 1" is:"seldom" when:"!kill" help:"The share of its lifetime that each hit costs a particle."`
	Margin      Number       `key:"margin" min:"0" unit:"u" is:"seldom" help:"Keeps particles' centres this far from the surface, so that they do not sink in."`
	Space       Anchor       `key:"space" default:"effect" choices:"effect world" is:"seldom" help:"Whether the solid moves with the effect, or stays put in the game's world."`
}

// WantsGameCollision reports whether any of its colliders stands in for the game's own collision.
func (e *Emitter) WantsGameCollision() bool {
	return slices.ContainsFunc(e.Colliders, func(c Collider) bool { return c.Game })
}

// A ColliderType is the form of a collider.
type ColliderType string

// The values of ColliderType.
const (
	ColliderPlane  ColliderType = "plane"
	ColliderSphere ColliderType = "sphere"
	ColliderBox    ColliderType = "box"
)
