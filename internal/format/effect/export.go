package effect

import (
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/decl"
)

// An Export is a named way of writing the effect out, saved so that it can be repeated.
type Export struct {
	Name   string       `key:"name" default:"export" is:"required written" help:"What these settings are called."`
	Format ExportFormat `key:"format" default:"sheet" choices:"sheet frames gif apng mp4 webm fxpack" is:"written" help:"A sprite sheet, a folder of PNG frames, an animation, a video, or a bundle for a Go game."`
	Path   string       `key:"path" label:"Write to" help:"The file or folder to write, relative to the effect's. If left out, it is named after the effect's file."`

	Size     FrameSize `key:"size" help:"The size of one frame."`
	Frames   int       `key:"frames" min:"0" max:"100000" zero:"auto" help:"Exactly this many frames, spread over the time in which the effect shows. At 0 they follow from the frame rate."`
	FPS      float64   `key:"fps" label:"Frame rate" default:"30" min:"0.01" max:"1000" unit:"/s" when:"!frames" help:"Frames for each second."`
	From     float64   `key:"from" min:"0" max:"1e6" unit:"s" help:"The time of the first frame. With no from, to or seamless, blank frames at the start are left out."`
	To       float64   `key:"to" min:"0" max:"1e6" unit:"s" zero:"auto" help:"Frames fall before this time. At 0 they cover one loop, or run until the effect has finished."`
	Seamless *bool     `key:"seamless" help:"Make the last frame lead into the first. If left out, it is on for a loop with no from, to, trigger or release."`

	Inputs Inputs `key:"inputs" help:"What a game would do to the effect while it plays: set parameters, fire triggers, release the hold and flip it."`

	Background  *Color    `key:"background" is:"unbound single" help:"The colour behind the effect. If left out it is clear, but black in an MP4 and in a GIF with soft edges."`
	Alpha       AlphaMode `key:"alpha" default:"straight" choices:"straight premultiplied split" help:"Straight suits most engines, and a sheet then gets layers for added light. Premultiplied holds that light in one picture, and split in a second one to add."`
	Filter      Filter    `key:"filter" default:"linear" choices:"linear nearest" help:"Smooth pixels, or hard ones for pixel art."`
	Supersample int       `key:"supersample" default:"1" min:"1" max:"8" when:"filter=linear" help:"Samples each way in a pixel. More give smoother edges."`

	Palette        PaletteFile `key:"palette" help:"An image, .gpl or .hex file with the only colours to use. Each pixel is then solid or clear."`
	Shading        float64     `key:"shading" default:"0.7" min:"0" max:"1" slider:"0 1" when:"palette" help:"How much darker the thin parts of the effect get, now that they are solid. Dark smoke gets lighter."`
	Dither         float64     `key:"dither" min:"0" max:"1" slider:"0 1" when:"palette" help:"Mix neighbouring colours of the palette in a fixed pattern: not at all at 0, and everywhere at 1."`
	AlphaThreshold float64     `key:"alphaThreshold" label:"Alpha cutoff" min:"0" max:"1" zero:"auto" help:"Pixels with this much alpha or light are solid, and the rest clear. At 0 they stay soft, unless there is a palette or an outline."`
	Outline        *Color      `key:"outline" is:"unbound single" help:"The colour of a line, one pixel wide, round the effect. Each pixel is then solid or clear."`

	Rectangle *Rectangle `key:"rectangle" help:"What the frames show. Without one it is what the effect's camera sees, or else all that is drawn."`
	Fit       bool       `key:"fit" label:"Fit to pixels" when:"!rectangle" help:"Fit all that is drawn, even if the effect has a camera. The camera then only says from where."`
	Pivot     Vector     `key:"pivot" is:"unbound single" unit:"u" help:"The point of the effect by which a game places the sprite."`
	Sheet     Sheet      `key:"sheet" when:"format=sheet" help:"How the frames are laid out."`
}

// A PaletteFile is the path of an image, .gpl or .hex file relative to the effect's, with "/" between folders.
type PaletteFile string

func (f PaletteFile) file() string { return string(f) }

// An ExportFormat is the kind of file that an export writes.
type ExportFormat string

// The values of ExportFormat.
const (
	FormatSheet  ExportFormat = "sheet"
	FormatFrames ExportFormat = "frames"
	FormatGIF    ExportFormat = "gif"
	FormatAPNG   ExportFormat = "apng"
	FormatMP4    ExportFormat = "mp4"
	FormatWebM   ExportFormat = "webm"
	FormatBundle ExportFormat = "fxpack"
)

// An AlphaMode says how an exported picture stores transparency.
type AlphaMode string

// The values of AlphaMode.
const (
	AlphaStraight      AlphaMode = "straight"
	AlphaPremultiplied AlphaMode = "premultiplied"
	AlphaSplit         AlphaMode = "split"
)

// A FrameSize is in pixels. A side of 0 follows from what is shown.
type FrameSize struct {
	Width  int `key:"width" min:"0" max:"8192" unit:"px" zero:"auto" help:"The width of one frame. At 0 it follows from the effect's shape."`
	Height int `key:"height" min:"0" max:"8192" unit:"px" zero:"auto" help:"The height of one frame. At 0 it follows from the effect's shape."`
}

// A Rectangle lies in the plane through the origin that faces the camera: XY, in a 2D effect.
type Rectangle struct {
	X      float64 `key:"x" unit:"u" is:"written" help:"Its middle, to the right of the origin."`
	Y      float64 `key:"y" unit:"u" is:"written" help:"Its middle, above the origin."`
	Width  float64 `key:"width" default:"2" min:"0.0001" unit:"u" is:"written" help:"How wide it is."`
	Height float64 `key:"height" default:"2" min:"0.0001" unit:"u" is:"written" help:"How high it is."`
}

// A Sheet says how a sprite sheet is laid out, and what is written beside it.
type Sheet struct {
	Layout     SheetLayout  `key:"layout" default:"grid" choices:"grid packed" help:"Equal cells row by row, or frames trimmed and packed tightly."`
	Columns    int          `key:"columns" min:"0" max:"4096" when:"layout=grid" zero:"auto" help:"Frames in a row. At 0 the sheet is about square."`
	Padding    int          `key:"padding" min:"0" max:"64" unit:"px" help:"Clear pixels round each frame."`
	Bleed      bool         `key:"bleed" default:"true" when:"../alpha=straight|split" help:"Spread colour under clear pixels, so that filtering leaves no dark rim."`
	PowerOfTwo bool         `key:"powerOfTwo" label:"Power of two" help:"Round the sheet's sides up to powers of two."`
	MaxSize    int          `key:"maxSize" label:"Largest side" default:"4096" min:"16" max:"16384" unit:"px" help:"Frames that do not fit in this go on further pages."`
	JSON       bool         `key:"json" label:"JSON" default:"true" help:"Write TexturePacker-style JSON, for Pixi, Phaser and Unity importers."`
	Godot      GodotVersion `key:"godot" default:"none" choices:"none godot3 godot4" help:"Write a SpriteFrames resource for this version of Godot."`
}

// A SheetLayout says how frames are arranged on a sprite sheet.
type SheetLayout string

// The values of SheetLayout.
const (
	LayoutGrid   SheetLayout = "grid"
	LayoutPacked SheetLayout = "packed"
)

// A GodotVersion selects the SpriteFrames resource that is written beside a sheet.
type GodotVersion string

// The values of GodotVersion.
const (
	GodotNone GodotVersion = "none"
	Godot3    GodotVersion = "godot3"
	Godot4    GodotVersion = "godot4"
)

// NewExport gives export settings with every default.
func NewExport() Export { return decl.New[Export]() }

// HasAutoTiming reports whether the frames' times are left to the exporter.
func (x Export) HasAutoTiming() bool { return x.Seamless == nil && x.From == 0 && x.To == 0 }

// IsPixelArt reports whether each pixel is made solid or clear.
func (x Export) IsPixelArt() bool { return x.Palette != "" || x.AlphaThreshold > 0 || x.Outline != nil }

// IsSeamless reports whether the last frame is made to lead into the first, in an effect that loops or not.
func (x Export) IsSeamless(loops bool) bool {
	if x.Seamless != nil {
		return *x.Seamless
	}
	return loops && x.HasAutoTiming() && !x.Inputs.IsTimed()
}

// ExportIndex gives the place of the export with a name, or -1.
func (e *Effect) ExportIndex(name string) int {
	return slices.IndexFunc(e.Exports, func(x Export) bool { return x.Name == name })
}

func (c *checker) exports() {
	for i, x := range c.effect.Exports {
		at := decl.Path("exports").Index(i)
		if x.Name != "" && c.effect.ExportIndex(x.Name) < i {
			c.path = at.Key("name")
			c.fail("another export is already called %q; each needs its own name", x.Name)
		}
		if x.Background != nil && x.Background.From != x.Background.To {
			c.path = at.Key("background")
			c.fail("must be one colour, not a range")
		}
		if x.Outline != nil && x.Outline.From != x.Outline.To {
			c.path = at.Key("outline")
			c.fail("must be one colour, not a range")
		}
	}
}
