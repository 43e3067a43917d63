package effect

import "github.com/fxeditor/fxeditor/curves"

// Render says what is drawn for an emitter's particles.
type Render struct {
	Mode RenderMode `key:"mode" default:"quad" choices:"quad mesh ring trail ribbon beam none" help:"A picture, a mesh or a ring for each particle, a trail behind each, one ribbon through them all, a beam from each to a point, or nothing."`

	To          Vector    `key:"to" label:"End" default:"{x: 1, y: 1}" unit:"u" when:"mode=beam" help:"Where the beams end. With a range, each has an end of its own."`
	ToSpace     BeamSpace `key:"toSpace" label:"End space" default:"effect" choices:"effect world particle" is:"seldom" when:"mode=beam" help:"Whether the end moves with the effect, stays put in the game's world, or is measured from each particle along the emitter's axes."`
	Segments    int       `key:"segments" default:"24" min:"1" max:"256" when:"mode=beam" help:"How many straight pieces a beam has."`
	Sag         Number    `key:"sag" unit:"u" when:"mode=beam" help:"How far the middle of a beam hangs down. Below 0 it arches."`
	Jitter      Number    `key:"jitter" min:"0" unit:"u" when:"mode=beam" help:"The most that a beam zigzags to each side, as lightning does."`
	JitterRate  float64   `key:"jitterRate" default:"15" min:"0" max:"1000" unit:"/s" zero:"still" when:"mode=beam, jitter or forks" help:"How often the zigzag and the forks take a new shape."`
	JitterGlide float64   `key:"jitterGlide" min:"0" max:"1" slider:"0 1" when:"mode=beam, jitter or forks" help:"The share of its time that a shape spends turning into the next. At 0 it snaps, and at 1 it writhes."`
	Forks       int       `key:"forks" min:"0" max:"16" when:"mode=beam" help:"How many branches leave each beam and taper away."`
	ForkLength  Number    `key:"forkLength" default:"[0.15, 0.35]" min:"0" max:"1" when:"mode=beam, forks" help:"A fork's length, as a share of its beam's."`
	ForkAngle   Number    `key:"forkAngle" default:"[20, 45]" min:"0" max:"180" unit:"°" is:"seldom" when:"mode=beam, forks" help:"How far a fork turns away from its beam."`
	ForkWidth   float64   `key:"forkWidth" default:"0.6" above:"0" max:"1" slider:"0 1" is:"seldom" when:"mode=beam, forks" help:"A fork's width where it starts, as a share of its beam's."`

	Points            int             `key:"points" default:"8" min:"2" max:"256" when:"mode=trail" help:"How many past positions a trail keeps."`
	Interval          TimeStep        `key:"interval" default:"1/30" min:"0.001" max:"1000" unit:"s" when:"mode=trail" help:"The time between those positions."`
	Width             float64         `key:"width" default:"1" above:"0" when:"mode=trail|ribbon|beam" help:"Multiplies the particles' width, to give the band's."`
	WidthOverLength   curves.Curve    `key:"widthOverLength" label:"Width along" when:"mode=trail|ribbon|beam" help:"Multiplies the width, from head to tail."`
	OpacityOverLength curves.Curve    `key:"opacityOverLength" label:"Opacity along" when:"mode=trail|ribbon|beam" help:"Multiplies the opacity, from head to tail. If left out, a trail fades to nothing."`
	ColorOverLength   curves.Gradient `key:"colorOverLength" label:"Colour along" when:"mode=trail|ribbon|beam" help:"Multiplies the tint, from head to tail."`
	BandTexture       Texture         `key:"bandTexture" when:"mode=trail|ribbon|beam" help:"The band's image, with its head at the left. If left out, the emitter's whole texture, or a soft line."`
	TileLength        float64         `key:"tileLength" min:"0" unit:"u" is:"seldom" when:"mode=trail|ribbon|beam" zero:"stretch" help:"Repeat the texture every so many units. At 0 it is stretched over the band."`
	Scroll            float64         `key:"scroll" min:"-1000" max:"1000" unit:"/s" is:"seldom" when:"mode=trail|ribbon|beam" help:"Moves the texture towards the tail, in lengths of it each second."`
	Smoothing         int             `key:"smoothing" min:"0" max:"16" is:"seldom" when:"mode=trail|ribbon|beam" help:"How many points are added on a curve between each two."`
	Axis              Vector          `key:"axis" is:"unbound single seldom" when:"mode=ribbon" help:"If set, the ribbon reaches out from each particle along this direction of the emitter, like a blade, and does not face the camera."`
	Erode             bool            `key:"erode" is:"seldom" when:"mode=trail|ribbon|beam" help:"Where the band would fade, eat its texture away instead."`

	WithQuad bool `key:"withQuad" label:"Draw quads too" when:"mode=trail|ribbon|beam" help:"Draw each particle's quad over the band as well."`

	Mesh      Mesh    `key:"mesh" default:"builtin:cube" when:"mode=mesh" help:"An OBJ, glTF, GLB or FBX file, relative to the effect's, or builtin:NAME."`
	Ring      Ring    `key:"ring" when:"mode=ring" help:"A band between two circles: a shock wave, a pillar or a slash."`
	BackFaces bool    `key:"backFaces" default:"true" when:"mode=mesh|ring" help:"Draw the far side too. Turn it off for a solid thing."`
	Shading   float64 `key:"shading" min:"0" max:"1" slider:"0 1" when:"mode=mesh|ring" help:"Darkens the faces that turn away from the camera."`

	Facing   Facing    `key:"facing" default:"camera" choices:"camera velocity upright plane emitter axis" when:"mode=quad|mesh|ring or withQuad or ../subEmitters[].inheritRotation" help:"Face the camera, lie along the motion, stand upright, lie flat in a plane, take the emitter's axes, or take those and then turn about its own Y axis to the camera."`
	Stretch  float64   `key:"stretch" min:"0" max:"1000" unit:"s" when:"mode=quad|mesh|ring or withQuad, facing=velocity" help:"Adds this much of its motion to a particle's height."`
	Normal   Vector    `key:"normal" is:"unbound single" default:"{y: 1}" when:"mode=quad|mesh|ring or withQuad or ../subEmitters[].inheritRotation, facing=plane" help:"The way the plane faces, along the emitter's axes."`
	Pivot    Vector    `key:"pivot" is:"unbound single seldom" when:"mode=quad|mesh|ring or withQuad" help:"The point of the shape that lies on the particle, in sizes from its centre. A y of -0.5 is its foot."`
	Tilt     Vector    `key:"tilt" is:"unbound seldom" unit:"°" when:"mode=quad|mesh|ring or withQuad or ../subEmitters[].inheritRotation" help:"Turns each particle about X, then Y, then Z."`
	SpinAxis Vector    `key:"spinAxis" is:"unbound seldom" when:"mode=quad|mesh|ring or withQuad or ../subEmitters[].inheritRotation" help:"What a particle's rotation and spin are about, if not its own Z. Ranges make things tumble."`
	Order    DrawOrder `key:"order" default:"oldest-first" choices:"oldest-first youngest-first depth" is:"seldom" when:"mode=quad|mesh|ring or withQuad" help:"Which particles are drawn first, and so lie behind."`

	TiltVelocity Vector `key:"tiltVelocity" label:"Tilt speed" is:"unbound seldom" unit:"°/s" when:"mode=quad|mesh|ring or withQuad or ../subEmitters[].inheritRotation" help:"How fast each angle of the tilt changes."`
	TiltOverLife Tilts  `key:"tiltOverLife" is:"seldom" when:"mode=quad|mesh|ring or withQuad or ../subEmitters[].inheritRotation" help:"Adds to the tilt as a particle ages."`

	BlendFrames      bool         `key:"blendFrames" is:"seldom" when:"mode=quad|mesh|ring or withQuad, ../frameSequence or ../otherSequences" help:"Fade each frame into the next."`
	AdditiveOverLife curves.Curve `key:"additiveOverLife" label:"Additive" min:"0" max:"1" is:"seldom" when:"mode=quad|mesh|ring or withQuad, ../blend=alpha" help:"From 1, where a particle only adds light, to 0, where it covers what is behind: fire into smoke."`
	ErosionOverLife  curves.Curve `key:"erosionOverLife" label:"Erosion" min:"0" max:"1" is:"seldom" when:"mode=quad|mesh|ring or withQuad or ../material.erosion" help:"Eats the texture away where it is least opaque, or by the material's erosion layer, from none at 0 to all at 1."`

	ErosionSoftness float64 `key:"erosionSoftness" label:"Edge softness" default:"0.05" min:"0" max:"1" slider:"0 1" when:"mode=quad|mesh|ring|trail|ribbon|beam, erosionOverLife or erode or ../material.erosion" help:"How soft an eroded edge is."`
	Filter          Filter  `key:"filter" default:"linear" choices:"linear nearest" is:"seldom" when:"mode=quad|mesh|ring|trail|ribbon|beam" help:"Smooth texels, or hard ones for pixel art."`
	Mipmaps         bool    `key:"mipmaps" default:"true" is:"seldom" when:"mode=quad|mesh|ring|trail|ribbon|beam, filter=linear" help:"Use smaller copies of the texture for small particles, so that they do not sparkle."`
}

// Tilts are angles about each axis, over a particle's life.
type Tilts struct {
	X curves.Curve `key:"x" unit:"°" help:"Adds to the tilt about X as a particle ages."`
	Y curves.Curve `key:"y" unit:"°" help:"Adds to the tilt about Y as a particle ages."`
	Z curves.Curve `key:"z" unit:"°" help:"Adds to the tilt about Z as a particle ages."`
}

// A RenderMode is the geometry that is drawn for particles.
type RenderMode string

// The values of RenderMode.
const (
	RenderQuad   RenderMode = "quad"
	RenderMesh   RenderMode = "mesh"
	RenderRing   RenderMode = "ring"
	RenderTrail  RenderMode = "trail"
	RenderRibbon RenderMode = "ribbon"
	RenderBeam   RenderMode = "beam"
	RenderNone   RenderMode = "none"
)

// IsBand reports whether the mode draws strips: trails, a ribbon or beams.
func (m RenderMode) IsBand() bool { return m == RenderTrail || m == RenderRibbon || m == RenderBeam }

// A BeamSpace says what a beam's end is measured from.
type BeamSpace string

// The values of BeamSpace.
const (
	BeamInEffect     BeamSpace = "effect"
	BeamInWorld      BeamSpace = "world"
	BeamFromParticle BeamSpace = "particle"
)

// ForkSegments gives how many straight pieces each fork of a beam has.
func (r *Render) ForkSegments() int { return r.Segments/3 + 1 }

// A Facing is the rule for which way a quad or mesh is turned.
type Facing string

// The values of Facing.
const (
	FacingCamera   Facing = "camera"
	FacingVelocity Facing = "velocity"
	FacingUpright  Facing = "upright"
	FacingPlane    Facing = "plane"
	FacingEmitter  Facing = "emitter"
	FacingAxis     Facing = "axis"
)

// A DrawOrder says which of an emitter's particles are drawn first.
type DrawOrder string

// The values of DrawOrder.
const (
	OrderOldestFirst   DrawOrder = "oldest-first"
	OrderYoungestFirst DrawOrder = "youngest-first"
	OrderDepth         DrawOrder = "depth"
)

// A Filter says how a texture is sampled between its texels.
type Filter string

// The values of Filter.
const (
	FilterLinear  Filter = "linear"
	FilterNearest Filter = "nearest"
)

// A Mesh is a model's path relative to the effect's file, with "/" between folders, or "builtin:NAME".
type Mesh string

func (m Mesh) file() string { return fileNamed(string(m)) }
