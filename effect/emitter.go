package effect

import (
	"hash/fnv"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/decl"
)

// An Emitter gives birth to one kind of particle.
type Emitter struct {
	Name        string `key:"name" group:"Emitter" is:"required" help:"What the emitter is called. No two share a name."`
	Enabled     bool   `key:"enabled" default:"true" help:"A disabled emitter stays in the file and emits nothing."`
	Seed        *int64 `key:"seed" min:"-9e15" max:"9e15" is:"whole" help:"Picks this emitter's random choices. If left out, a hash of its name."`
	Space       string `key:"space" default:"world" choices:"world local" help:"World particles stay behind when the emitter moves. Local ones move and turn with it."`
	Position    Vector `key:"position" unit:"u" help:"Where the emitter stands in the effect."`
	Orientation Vector `key:"orientation" unit:"°" help:"Turns the emitter about X, then Y, then Z."`

	Rate     Number  `key:"rate" group:"Emission" min:"0" unit:"/s" help:"Particles born each second."`
	Capacity int     `key:"capacity" default:"1000" min:"1" max:"1e7" help:"The most particles alive at once."`
	Overflow string  `key:"overflow" label:"When full" default:"replace-oldest" choices:"replace-oldest drop" help:"When full, a birth replaces the oldest particle or is dropped."`
	Bursts   []Burst `key:"bursts" max:"1000" help:"Many particles born at one moment."`

	Shape Shape `key:"shape" group:"Shape" help:"Where particles are born, and which way they set off."`

	Lifetime Number `key:"lifetime" group:"Particle" default:"1" above:"0" is:"infinite" unit:"s" help:"How long a particle lives."`
	Speed    Number `key:"speed" unit:"u/s" help:"Speed at birth, along the shape's direction."`
	Size     Size   `key:"size" default:"1" min:"0" unit:"u" help:"A particle's side, or its width and height."`
	Rotation Number `key:"rotation" unit:"°" help:"A particle's angle at birth, anticlockwise."`
	Opacity  Number `key:"opacity" default:"1" min:"0" slider:"0 1" help:"How solid a particle is, from 0 to 1."`
	Tint     Color  `key:"tint" default:"'#ffffff'" help:"Multiplies the texture's colour."`

	Velocity        Vector `key:"velocity" group:"Motion" unit:"u/s" help:"Added to the speed at birth, along the emitter's axes."`
	Gravity         Vector `key:"gravity" unit:"u/s²" help:"A steady pull on every particle."`
	Drag            Number `key:"drag" min:"0" unit:"/s" help:"Slows particles down. At 1, they lose 63% of their speed each second."`
	AngularVelocity Number `key:"angularVelocity" label:"Spin" unit:"°/s" help:"How fast a particle turns, anticlockwise."`

	SizeOverLife    AxisCurves      `key:"sizeOverLife" group:"Over life" label:"Size" help:"Multiplies the drawn size as a particle ages."`
	OpacityOverLife curves.Curve    `key:"opacityOverLife" label:"Opacity" help:"Multiplies the drawn opacity as a particle ages."`
	ColorOverLife   curves.Gradient `key:"colorOverLife" label:"Color" help:"Multiplies the tint as a particle ages."`

	Texture       Texture  `key:"texture" group:"Texture and frames" help:"An image, relative to the effect's file, or builtin:NAME. If left out, a soft dot."`
	Frames        Frames   `key:"frames" help:"Cuts the texture into frames: a grid, counted row by row from the top left, or regions in pixels."`
	FrameSequence Sequence `key:"frameSequence" label:"Sequence" min:"0" max:"65535" is:"whole" help:"The frames that a particle shows, in order."`
	FrameDuration Number   `key:"frameDuration" label:"Frame time" min:"0" unit:"s" when:"frameSequence" help:"How long each frame shows. At 0, the frames share the particle's life."`
	FrameLoop     bool     `key:"frameLoop" label:"Loop frames" when:"frameSequence, frameDuration" help:"Start the sequence again at its end, and not hold the last frame."`

	Blend  string `key:"blend" group:"Rendering" default:"alpha" choices:"alpha additive multiply screen" help:"How particles meet what lies behind them."`
	Render Render `key:"render" help:"What is drawn for each particle."`
}

// A Burst is many births at one moment, perhaps repeated.
type Burst struct {
	Time     float64 `key:"time" min:"0" unit:"s" is:"written" help:"When the burst first fires."`
	Count    Number  `key:"count" default:"1" min:"0" is:"whole written" help:"How many particles it gives each time."`
	Interval float64 `key:"interval" min:"0" unit:"s" when:"cycles" help:"The time between its cycles. At 0 they all fire together."`
	Cycles   float64 `key:"cycles" default:"1" min:"1" is:"whole infinite" help:"How many times it fires."`
}

// A Shape is the region where particles are born.
type Shape struct {
	Type   string `key:"type" default:"point" choices:"point circle sphere box cone" help:"The kind of shape."`
	Radius Number `key:"radius" default:"1" min:"0" unit:"u" when:"type=circle|sphere|cone" help:"The radius of the shape, or of a cone's base."`
	Angle  Number `key:"angle" default:"25" min:"0" max:"180" slider:"0 90" unit:"°" when:"type=cone" help:"The angle between a cone's axis and its side."`
	Size   Scale  `key:"size" default:"1" min:"0" unit:"u" when:"type=box" help:"The box's whole width, height and depth."`
}

// Render says what is drawn for each particle.
type Render struct {
	Mode string `key:"mode" default:"quad" choices:"quad" help:"The kind of thing drawn."`
}

// NewEmitter gives an emitter with every default.
func NewEmitter(name string) Emitter {
	emitter := decl.New[Emitter]()
	emitter.Name = name
	return emitter
}

// OwnSeed gives the emitter's seed: the one written, or else a hash of its name.
func (e *Emitter) OwnSeed() int64 {
	if e.Seed != nil {
		return *e.Seed
	}
	hash := fnv.New32a()
	_, _ = hash.Write([]byte(e.Name)) // Writing to a hash cannot fail.
	return int64(hash.Sum32() >> 2)
}
