package effect

import (
	"reflect"
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/decl"
)

// Version is the newest file format that this release reads, and the one it writes.
const Version = 1

// An Effect is a set of emitters that play together.
type Effect struct {
	Extends EffectFile `key:"extends" group:"Effect" is:"linking" help:"Makes this a variant: all of that effect, but for what is written here."`

	Name            string   `key:"name" help:"What the effect is called."`
	Description     string   `key:"description" help:"A line about it, for galleries and colleagues."`
	Tags            string   `key:"tags" help:"Words by which the gallery finds it, with commas between."`
	Dimensions      int      `key:"dimensions" default:"3" choices:"2 3" help:"A 2D effect stays in the XY plane."`
	Duration        float64  `key:"duration" default:"5" min:"0.001" max:"1e6" unit:"s" help:"How long the emitters emit, or the length of one loop."`
	Loop            bool     `key:"loop" help:"Start again after the duration. Bursts fire again and live particles carry on. A hold must be released first."`
	Prewarm         float64  `key:"prewarm" min:"0" max:"600" unit:"s" help:"Start as though the effect had been looping for this long."`
	Seed            int64    `key:"seed" min:"-9e15" max:"9e15" is:"whole" help:"Picks the random choices. The same seed always gives the same particles."`
	PixelsPerUnit   float64  `key:"pixelsPerUnit" default:"100" above:"0" unit:"px" help:"The size of one world unit in 2D games and exports."`
	FixedTimeStep   TimeStep `key:"fixedTimeStep" group:"Stepping" label:"Time step" default:"1/60" min:"0.0005" max:"1" unit:"s" is:"off" help:"The length of one step. Off follows the game's tick, and then results depend on its frame rate."`
	MaxStepsPerTick int      `key:"maxStepsPerTick" label:"Steps per tick" min:"0" max:"1000" zero:"automatic" help:"The most steps that one tick of the game may run. Time beyond them is dropped. At 0, as many as fill 8/60 of a second, and at least 8."`
	Interpolate     bool     `key:"interpolate" default:"true" help:"Draw between the last two steps, so that motion is smooth at any frame rate."`

	Camera     *Camera     `key:"camera" group:"Camera" help:"Frames pictures and exports. Without one they fit the whole effect."`
	Bloom      *Bloom      `key:"bloom" group:"Bloom" help:"A glow round the effect's brightest light. The runtime draws it, so it ships with the effect."`
	Hold       *Hold       `key:"hold" group:"Hold" help:"A stretch of the effect that repeats until the game releases it: before it is the intro, after it the outro."`
	Parameters []Parameter `key:"parameters" group:"Parameters" max:"256" help:"Named values that the game sets, and that settings can be bound to."`
	Overrides  Overrides   `key:"overrides" group:"Emitters" is:"linking" help:"In a variant, the settings of the other effect's emitters that differ here, each as EMITTER.KEY."`
	Emitters   []Emitter   `key:"emitters" max:"1000" is:"written" help:"The emitters, groups and links, drawn in this order. In a variant they follow the other effect's."`
	Exports    []Export    `key:"exports" group:"Exports" max:"64" help:"Saved ways of writing the effect out as pictures."`

	// Base is the effect that a variant extends, with paths from its own file. It is nil if that could not be had.
	Base *Effect
	// LinkedBloom is that of the first link that has one; see [Effect.Glow].
	LinkedBloom *Bloom
	// Lenient is set by [Effect.AsLenient].
	Lenient bool
}

// A Camera frames pictures of an effect.
type Camera struct {
	Position    Vector  `key:"position" default:"{z: 10}" unit:"u" help:"Where the camera stands."`
	Target      Vector  `key:"target" unit:"u" help:"What it looks at."`
	FieldOfView float64 `key:"fieldOfView" default:"45" min:"1" max:"170" slider:"1 170" unit:"°" when:"!height" help:"The angle from the bottom of the picture to its top."`
	Height      float64 `key:"height" min:"0" unit:"u" zero:"perspective" help:"If set, a flat view without perspective that is this high."`
}

var declaration = decl.Declare[Effect](parseDefault)

// New gives an effect with every default and no emitters.
func New() *Effect {
	fx := decl.New[Effect]()
	return &fx
}

// WithFiles gives a copy of the effect in which each path to another file has been through rename.
// Built-in names are left alone.
func (e *Effect) WithFiles(rename func(path string) string) *Effect {
	renamed := e
	// Editing each by itself copies the list once, and not once for each file.
	for i := range e.Emitters {
		decl.Walk(&e.Emitters[i], func(at decl.Path, _ *decl.Setting, value reflect.Value) {
			name, ok := value.Interface().(resource)
			if !ok || name.file() == "" {
				return
			}
			if renamed == e {
				renamed = new(*e)
				renamed.Emitters = slices.Clone(e.Emitters)
			}
			renamed.Emitters[i] = *decl.With(&renamed.Emitters[i], at, rename(name.file()))
		})
	}
	for i, x := range e.Exports {
		if x.Palette != "" {
			renamed = decl.With(renamed, decl.Path("exports").Index(i).Key("palette"), PaletteFile(rename(string(x.Palette))))
		}
	}
	if e.Extends != "" {
		renamed = decl.With(renamed, extendsKey, rename(string(e.Extends)))
	}
	return renamed
}
