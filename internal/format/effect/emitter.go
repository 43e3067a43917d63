package effect

import (
	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/decl"
)

// An Emitter spawns one kind of particle. A group and a link are rows of the same type, which use only
// the settings that their kind has; see [Nesting]. In memory, Name is the full name.
type Emitter struct {
	Name        string  `key:"name" in:"all" group:"Emitter" is:"required" help:"What the emitter is called. No two share a name." inHelp:"What it is called. Its members' full names start with this and a slash."`
	Enabled     bool    `key:"enabled" in:"all" default:"true" help:"A disabled emitter stays in the file and emits nothing." inHelp:"If disabled it stays in the file, and none of its members emits."`
	Seed        *int64  `key:"seed" in:"all" min:"-9e15" max:"9e15" is:"whole seldom" help:"Picks this emitter's random choices. If left out, a hash of its name." inHelp:"Varies the random choices of all its members. If left out, a hash of its name."`
	Space       Space   `key:"space" default:"world" choices:"world local" help:"World particles stay behind when the emitter moves. Local ones move and turn with it."`
	Position    Vector  `key:"position" in:"all" unit:"u" help:"Where the emitter stands in the effect." inHelp:"Where it stands. Its members are placed from here."`
	Orientation Vector  `key:"orientation" in:"all" unit:"°" help:"Turns the emitter about X, then Y, then Z." inHelp:"Turns all of it about X, then Y, then Z."`
	Scale       Scale   `key:"scale" in:"all" default:"1" min:"0" help:"Stretches the emitter's shape. In local space it spreads the live particles too, but no force or collider." inHelp:"Enlarges all of it: places, sizes, speeds and forces."`
	MinQuality  Quality `key:"minQuality" in:"all" label:"Least quality" default:"low" choices:"low medium high" is:"seldom" help:"The lowest quality setting at which it plays." inHelp:"The lowest quality setting at which any of its members plays."`
	Priority    int     `key:"priority" in:"all" min:"-100" max:"100" is:"seldom" help:"When a game is over its particle budget, the lowest priority is thinned first." inHelp:"Adds to its members' priorities. Over a game's particle budget, the lowest is thinned first."`

	PositionOverTime    Offsets `key:"positionOverTime" group:"Emitter over time" label:"Position" help:"Adds to the position, over the effect's duration."`
	OrientationOverTime Turns   `key:"orientationOverTime" label:"Orientation" help:"Adds to the orientation, over the effect's duration."`
	ScaleOverTime       Factors `key:"scaleOverTime" label:"Scale" help:"Multiplies the scale, over the effect's duration."`

	Rate           Number       `key:"rate" group:"Emission" min:"0" unit:"/s" help:"Particles born each second."`
	RateOverTime   curves.Curve `key:"rateOverTime" min:"0" is:"seldom" when:"rate" help:"Multiplies the rate, over the effect's duration."`
	RatePerUnit    Number       `key:"ratePerUnit" min:"0" unit:"/u" is:"seldom" help:"Particles born for each unit that the emitter travels."`
	Start          float64      `key:"start" in:"all" min:"0" max:"1e6" unit:"s" is:"seldom" help:"When the emitter starts. Its bursts count from here." inHelp:"When it starts. Its members' times count from here."`
	Length         float64      `key:"length" min:"0" max:"1e6" unit:"s" is:"seldom" zero:"to the end" help:"How long it emits. At 0, until the effect's duration."`
	SmoothEmission bool         `key:"smoothEmission" label:"Smooth" is:"seldom" help:"Give each birth its own moment and place within the step, so that a fast emitter leaves an even line."`
	MinAlive       int          `key:"minAlive" label:"Least alive" min:"0" max:"4e6" is:"seldom" help:"While it emits, extra particles are born whenever fewer than this are alive."`
	Capacity       int          `key:"capacity" default:"1000" min:"1" max:"4e6" help:"The most particles alive at once."`
	Overflow       Overflow     `key:"overflow" label:"When full" default:"replace-oldest" choices:"replace-oldest drop" is:"seldom" help:"When full, a birth replaces the oldest particle or is dropped."`
	GPU            bool         `key:"gpu" label:"On the GPU" is:"seldom" help:"Let a game keep these particles on the graphics card. They are then close to what the editor shows, but not exactly the same."`
	Bursts         []Burst      `key:"bursts" max:"1000" help:"Many particles born at one moment."`

	Shape Shape `key:"shape" group:"Shape" help:"Where particles are born, and which way they set off."`

	Lifetime         Number       `key:"lifetime" group:"Particle" default:"1" above:"0" is:"infinite" unit:"s" help:"How long a particle lives."`
	LifetimeOverTime curves.Curve `key:"lifetimeOverTime" label:"Life over time" min:"0" max:"1" is:"seldom" help:"Shortens the lives of new particles, over the effect's duration."`
	Speed            Number       `key:"speed" unit:"u/s" help:"Speed at birth, along the shape's direction."`
	Size             Size         `key:"size" default:"1" min:"0" unit:"u" help:"A particle's side, or its width and height. A mesh or ring can have a depth too, which is otherwise its width."`
	Rotation         Number       `key:"rotation" unit:"°" help:"A particle's angle at birth, anticlockwise."`
	Aligned          bool         `key:"aligned" label:"Align to launch" is:"seldom" when:"/dimensions=2, !shape.align, !inheritRotation" help:"Count the rotation from the direction in which a particle sets off, so that its right side leads."`
	InheritRotation  bool         `key:"inheritRotation" label:"Turn with emitter" is:"seldom" when:"!shape.align" help:"Turn each picture as the emitter is turned at its birth, so that a muzzle flash points along a gun that the game aims."`
	Opacity          Number       `key:"opacity" default:"1" min:"0" slider:"0 1" help:"How solid a particle is, from 0 to 1."`
	Tint             Color        `key:"tint" in:"all" default:"'#ffffff'" help:"Multiplies the texture's colour." inHelp:"Multiplies the colour of all its members."`
	Palette          Palette      `key:"palette" max:"256" is:"seldom" help:"Each particle takes one of these colours, which multiplies its tint."`

	TintVariance *Color `key:"tintVariance" is:"seldom" help:"If set, the tint's red, green, blue and alpha each stray by up to this much, either way."`

	SizeOverTime  curves.Curve    `key:"sizeOverTime" group:"Births over time" label:"Size" min:"0" help:"Multiplies the size of new particles, over the effect's duration."`
	SpeedOverTime curves.Curve    `key:"speedOverTime" label:"Speed" when:"speed or velocity" help:"Multiplies the speed and velocity of new particles, over the effect's duration."`
	TintOverTime  curves.Gradient `key:"tintOverTime" label:"Tint" help:"Multiplies the tint of new particles, over the effect's duration."`

	Velocity        Vector       `key:"velocity" group:"Motion" unit:"u/s" is:"seldom" help:"Added to the speed at birth, along the emitter's axes."`
	Gravity         Vector       `key:"gravity" unit:"u/s²" help:"A steady pull on every particle."`
	GravitySpace    GravitySpace `key:"gravitySpace" default:"emitter" choices:"emitter world" is:"seldom" when:"gravity or accelerationOverLife" help:"Whether gravity turns with a local emitter or a followed parent, or keeps to the world's axes."`
	Drag            Number       `key:"drag" min:"0" unit:"/s" help:"Slows particles down. At 1, they lose 63% of their speed each second."`
	Thrust          Number       `key:"thrust" unit:"u/s²" is:"seldom" help:"Speeds a particle up along its own path. If negative it brakes steadily, as far as a stop."`
	MaxSpeed        Number       `key:"maxSpeed" label:"Top speed" min:"0" unit:"u/s" is:"seldom" zero:"no limit" help:"Velocity is never faster than this. At 0 there is no limit."`
	AngularVelocity Number       `key:"angularVelocity" label:"Spin" unit:"°/s" help:"How fast a particle turns, anticlockwise."`
	InheritVelocity Number       `key:"inheritVelocity" label:"Inherit" min:"-100" max:"100" slider:"0 1" is:"seldom" when:"space=world" help:"The share of the emitter's own velocity that a particle is born with."`

	RadialAcceleration     Number  `key:"radialAcceleration" group:"Orbit" label:"Radial pull" unit:"u/s²" help:"Speeds particles away from the emitter, or towards it if negative."`
	TangentialAcceleration Number  `key:"tangentialAcceleration" label:"Tangential pull" unit:"u/s²" help:"Speeds particles anticlockwise round the emitter's Y axis, or round Z in 2D."`
	Orbit                  Number  `key:"orbit" unit:"°/s" help:"Carries particles round that axis at a steady pace, whatever their velocity."`
	RadialSpeed            Number  `key:"radialSpeed" unit:"u/s" help:"Carries particles away from the emitter at a steady pace, or towards it if negative."`
	EndRadius              *Number `key:"endRadius" min:"0" unit:"u" help:"If set, each particle is carried steadily in or out, to end its life this far from the emitter."`

	Arrive *Arrive `key:"arrive" group:"Arrival" help:"Blends each particle's own motion into a flight that ends on a point as its life ends."`

	SizeOverLife     AxisCurves      `key:"sizeOverLife" group:"Over life" label:"Size" help:"Multiplies the drawn size as a particle ages."`
	OpacityOverLife  curves.Curve    `key:"opacityOverLife" label:"Opacity" help:"Multiplies the drawn opacity as a particle ages."`
	ColorOverLife    curves.Gradient `key:"colorOverLife" label:"Colour" help:"Multiplies the tint as a particle ages."`
	SpeedOverLife    curves.Curve    `key:"speedOverLife" label:"Speed" is:"seldom" help:"Multiplies how far its velocity carries a particle as it ages."`
	SpinOverLife     curves.Curve    `key:"spinOverLife" label:"Spin" is:"seldom" when:"angularVelocity" help:"Multiplies the spin as a particle ages."`
	RotationOverLife curves.Curve    `key:"rotationOverLife" label:"Rotation" unit:"°" is:"seldom" help:"Adds to the rotation as a particle ages."`
	DragOverLife     curves.Curve    `key:"dragOverLife" label:"Drag" min:"0" is:"seldom" when:"drag" help:"Multiplies the drag as a particle ages."`
	ThrustOverLife   curves.Curve    `key:"thrustOverLife" label:"Thrust" is:"seldom" when:"thrust" help:"Multiplies the thrust as a particle ages."`
	EndSize          *Size           `key:"endSize" min:"0" unit:"u" is:"seldom" help:"If set, each particle grows or shrinks steadily to a size of its own."`
	EndTint          *Color          `key:"endTint" is:"seldom" help:"If set, each particle changes steadily to a tint of its own."`
	EndTintVariance  *Color          `key:"endTintVariance" label:"End variance" is:"seldom" when:"endTint" help:"If set, each channel of the end tint strays by up to this much, either way."`
	EndRotation      *Number         `key:"endRotation" unit:"°" is:"seldom" help:"If set, each particle turns steadily to an angle of its own. Spin adds to that."`

	PositionOverLife     Displacements `key:"positionOverLife" group:"Motion over life" label:"Position" help:"Moves a particle along the emitter's axes as it ages, on top of its other motion."`
	VelocityOverLife     Velocities    `key:"velocityOverLife" label:"Velocity" help:"Carries a particle along the emitter's axes as it ages, whatever its velocity."`
	AccelerationOverLife Accelerations `key:"accelerationOverLife" label:"Acceleration" help:"Adds to gravity as a particle ages."`

	SizeBySpeed  curves.Curve    `key:"sizeBySpeed" group:"By speed" label:"Size" help:"Multiplies the drawn size, from rest to full speed."`
	ColorBySpeed curves.Gradient `key:"colorBySpeed" label:"Colour" help:"Multiplies the tint, from rest to full speed."`
	FullSpeed    Number          `key:"fullSpeed" default:"10" min:"0.000001" unit:"u/s" when:"sizeBySpeed or colorBySpeed" help:"The speed at the right-hand end of those two."`

	Texture        Texture         `key:"texture" group:"Texture and frames" help:"An image, relative to the effect's file, or builtin:NAME. If left out, a soft dot, or plain white on a mesh."`
	Frames         Frames          `key:"frames" help:"Cuts the texture into frames: a grid, counted row by row from the top left, or regions in pixels."`
	FrameSequence  Sequence        `key:"frameSequence" label:"Sequence" min:"0" max:"65535" is:"whole" help:"The frames that a particle shows, in order."`
	OtherSequences []OtherSequence `key:"otherSequences" max:"256" is:"seldom" help:"Further sequences. Each particle picks one, or the first, at random."`
	StartFrame     Number          `key:"startFrame" min:"0" max:"65535" is:"whole seldom" help:"The place in its sequence where a particle starts or, with no sequence, its frame."`
	FrameDuration  Number          `key:"frameDuration" label:"Frame time" min:"0" unit:"s" when:"frameSequence or otherSequences" zero:"fit to life" help:"How long each frame shows. At 0, the frames share the particle's life."`
	FrameLoop      bool            `key:"frameLoop" label:"Loop frames" when:"frameSequence or otherSequences, frameDuration" help:"Start the sequence again at its end, and not hold the last frame."`
	FlipX          float64         `key:"flipX" label:"Flip across" min:"0" max:"1" slider:"0 1" is:"seldom" help:"The chance that a particle is mirrored left to right."`
	FlipY          float64         `key:"flipY" label:"Flip upright" min:"0" max:"1" slider:"0 1" is:"seldom" help:"The chance that a particle is mirrored top to bottom."`

	Forces      []Force      `key:"forces" group:"Forces" max:"64" help:"Fields that push the particles about."`
	Colliders   []Collider   `key:"colliders" group:"Collision" max:"64" help:"Solids that the particles cannot enter."`
	SubEmitters []SubEmitter `key:"subEmitters" group:"Sub-emitters" label:"Sub-emitters" max:"64" help:"Other emitters that these particles set off."`
	Events      []Event      `key:"events" group:"Events" max:"64" help:"What the game is told of, for a sound or a camera shake."`

	Blend  Blend  `key:"blend" group:"Rendering" default:"alpha" choices:"alpha additive multiply screen subtract opaque" help:"How particles meet what lies behind them. Opaque ones are solid, and hide what is farther away."`
	Render Render `key:"render" help:"What is drawn for each particle."`

	Material Material `key:"material" group:"Material" help:"Layers of moving textures, a lit rim, light past white, and heat haze."`

	Trigger   string     `key:"trigger" in:"group link" group:"Group" help:"If set, it waits for the game to fire this trigger, and plays once each time. Its start counts from then."`
	TimeScale float64    `key:"timeScale" in:"group link" label:"Speed" default:"1" min:"0.01" max:"100" slider:"0.1 4" help:"How fast its members play. At 2 they take half the time."`
	Duration  float64    `key:"duration" in:"group" min:"0" max:"1e6" unit:"s" is:"seldom" zero:"the effect's" help:"How long its members emit, or the length of its loop. At 0 they keep to the effect's."`
	Loop      bool       `key:"loop" in:"group" is:"seldom" when:"duration" help:"Start again after its own duration, for as long as the effect emits."`
	Hold      *Hold      `key:"hold" in:"group" is:"seldom" when:"duration" help:"A stretch of the group that repeats until the game releases the effect."`
	Effect    EffectFile `key:"effect" in:"link" group:"Link" is:"written linking" help:"The effect that it plays, relative to this one's file."`
	Set       Arguments  `key:"set" in:"link" is:"linking" help:"Values for that effect's parameters. Each may follow one of this effect's."`
	Overrides Overrides  `key:"overrides" in:"link" is:"linking" help:"Settings of that effect's emitters that differ here, each as EMITTER.KEY."`

	Nesting
}

// A Space says whether particles move with their emitter.
type Space string

// The values of Space.
const (
	SpaceWorld Space = "world"
	SpaceLocal Space = "local"
)

// Overflow says what a full emitter does with a new particle.
type Overflow string

// The values of Overflow.
const (
	OverflowReplaceOldest Overflow = "replace-oldest"
	OverflowDrop          Overflow = "drop"
)

// A Blend says how particles are combined with what lies behind them.
type Blend string

// The values of Blend.
const (
	BlendAlpha    Blend = "alpha"
	BlendAdditive Blend = "additive"
	BlendMultiply Blend = "multiply"
	BlendScreen   Blend = "screen"
	BlendSubtract Blend = "subtract"
	BlendOpaque   Blend = "opaque"
)

// A Burst is many births at one moment, perhaps repeated.
type Burst struct {
	Time     float64 `key:"time" min:"0" unit:"s" is:"written" help:"When the burst first fires."`
	Count    Number  `key:"count" default:"1" min:"0" is:"whole written" help:"How many particles it gives each time."`
	Interval float64 `key:"interval" min:"0" unit:"s" when:"cycles" help:"The time between its cycles. At 0 they all fire together."`
	Cycles   float64 `key:"cycles" default:"1" min:"1" is:"whole infinite" help:"How many times it fires."`
	Trigger  string  `key:"trigger" help:"If set, the burst waits for the game to fire this trigger, and its time counts from then."`
}

// An OtherSequence is a further choice of frames.
type OtherSequence struct {
	Frames Sequence `key:"frames" label:"Sequence" min:"0" max:"65535" is:"whole written" help:"The frames that a particle shows, in order."`
}

// Offsets are distances along each axis, over the effect's duration.
type Offsets struct {
	X curves.Curve `key:"x" unit:"u" help:"Moves the emitter along X, over the effect's duration."`
	Y curves.Curve `key:"y" unit:"u" help:"Moves the emitter along Y, over the effect's duration."`
	Z curves.Curve `key:"z" unit:"u" help:"Moves the emitter along Z, over the effect's duration."`
}

// Turns are angles about each axis, over the effect's duration.
type Turns struct {
	X curves.Curve `key:"x" unit:"°" help:"Turns the emitter about X, over the effect's duration."`
	Y curves.Curve `key:"y" unit:"°" help:"Turns the emitter about Y, over the effect's duration."`
	Z curves.Curve `key:"z" unit:"°" help:"Turns the emitter about Z, over the effect's duration."`
}

// Factors stretch each axis, over the effect's duration.
type Factors struct {
	X curves.Curve `key:"x" help:"Stretches the emitter along X, over the effect's duration."`
	Y curves.Curve `key:"y" help:"Stretches the emitter along Y, over the effect's duration."`
	Z curves.Curve `key:"z" help:"Stretches the emitter along Z, over the effect's duration."`
}

// Displacements are distances along each axis, over a particle's life.
type Displacements struct {
	X curves.Curve `key:"x" unit:"u" help:"Moves a particle along the emitter's X as it ages."`
	Y curves.Curve `key:"y" unit:"u" help:"Moves a particle along the emitter's Y as it ages."`
	Z curves.Curve `key:"z" unit:"u" help:"Moves a particle along the emitter's Z as it ages."`
}

// Velocities are speeds along each axis, over a particle's life.
type Velocities struct {
	X curves.Curve `key:"x" unit:"u/s" help:"Carries a particle along the emitter's X as it ages."`
	Y curves.Curve `key:"y" unit:"u/s" help:"Carries a particle along the emitter's Y as it ages."`
	Z curves.Curve `key:"z" unit:"u/s" help:"Carries a particle along the emitter's Z as it ages."`
}

// Accelerations are pulls along each axis, over a particle's life.
type Accelerations struct {
	X curves.Curve `key:"x" unit:"u/s²" help:"Adds to gravity along X as a particle ages."`
	Y curves.Curve `key:"y" unit:"u/s²" help:"Adds to gravity along Y as a particle ages."`
	Z curves.Curve `key:"z" unit:"u/s²" help:"Adds to gravity along Z as a particle ages."`
}

// NewEmitter gives an emitter with every default.
func NewEmitter(name string) Emitter {
	emitter := decl.New[Emitter]()
	emitter.Name = name
	return emitter
}
