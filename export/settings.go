package export

import (
	"errors"
	"image"
	"image/color"

	"github.com/fxeditor/fxeditor/internal/draw/frames"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Settings are one entry of an effect's "exports", whose keys docs/exporting.md describes. Start from
// [NewSettings] or [Effect.Saved]: the zero Settings are not valid. A bundle uses only the first three.
type Settings struct {
	Name   string
	Format Format
	// Path is where to write, from the effect's folder. With none, the export is named after the effect's file.
	Path string

	// Size is that of one frame, in pixels. A side of 0 follows from the effect's shape.
	Size image.Point
	// Frames, if above 0, is their exact number. FPS then follows from it.
	Frames int
	FPS    float64
	// From and To are in seconds. With a To of 0 the frames cover one loop, or run until the effect has finished.
	From, To float64
	// Seamless makes the last frame lead into the first. If nil, it is on for a loop with no From, To, trigger or release.
	Seamless *bool
	// Inputs, if nil, leave the effect to play by itself.
	Inputs *Inputs

	// Background, if nil, is clear where the format allows.
	Background *color.NRGBA
	Alpha      Alpha
	Filter     Filter
	// Supersample is the number of samples each way in a pixel.
	Supersample int

	// Palette names an image, .gpl or .hex file with the only colours to use, from the effect's folder.
	Palette string
	// Shading and Dither, from 0 to 1, apply with a palette. Shading darkens the effect's thin parts.
	Shading, Dither float64
	// AlphaThreshold is the alpha or light from which a pixel is solid. At 0 pixels stay soft, unless there is a palette or an outline.
	AlphaThreshold float64
	// Outline, if set, is the colour of a line round the effect.
	Outline *color.NRGBA

	// Rectangle is what the frames show. If nil, it is what the effect's camera sees, or else all that is drawn.
	Rectangle *Rectangle
	// Fit fits all that is drawn, even if the effect has a camera.
	Fit bool
	// Pivot is the point of the effect by which a game places the sprite, in world units.
	Pivot [3]float64
	Sheet Sheet
}

// A Rectangle is a middle and a size, in world units, in the plane through the origin that faces the camera.
type Rectangle struct{ X, Y, Width, Height float64 }

// A Sheet says how a sprite sheet is laid out, and what is written beside it.
type Sheet struct {
	Layout Layout
	// Columns is the number of frames in a grid's row. At 0 the sheet is about square.
	Columns int
	// Padding is the number of clear pixels round each frame.
	Padding int
	// Bleed spreads colour under clear pixels, so that filtering leaves no dark rim.
	Bleed      bool
	PowerOfTwo bool
	// MaxSize is the longest side of a page, in pixels. Frames that do not fit go on further pages.
	MaxSize int
	// JSON writes TexturePacker-style metadata.
	JSON  bool
	Godot Godot
}

// NewSettings gives every default: a sprite sheet at 30 frames a second.
func NewSettings() Settings { return settingsOf(effect.NewExport()) }

// A SettingError is a value that a setting may not have.
type SettingError struct {
	// Key is as an effect file has it, such as "fps" or "sheet.maxSize".
	Key     string
	Message string
}

// Error gives "key: message".
func (e *SettingError) Error() string { return e.Key + ": " + e.Message }

// Validate gives a [*SettingError] for each value that is wrong whatever the effect, joined, or else nil.
func (s Settings) Validate() error {
	problems, _ := errors.AsType[effect.Problems](frames.CheckSettings(s.declared()))
	var all []error
	for _, p := range problems {
		all = append(all, &SettingError{Key: p.Key, Message: p.Message})
	}
	return errors.Join(all...)
}

// settingsOf and [Settings.declared] convert from and to the file format's type, which is internal.
func settingsOf(x effect.Export) Settings {
	s := Settings{
		Name: x.Name, Format: Format(x.Format), Path: x.Path,
		Size: image.Pt(x.Size.Width, x.Size.Height), FPS: x.FPS, From: x.From, To: x.To, Inputs: inputsOf(x.Inputs),
		Alpha: Alpha(x.Alpha), Filter: Filter(x.Filter), Supersample: x.Supersample,
		Frames: x.Frames, Palette: string(x.Palette), Shading: x.Shading, Dither: x.Dither, AlphaThreshold: x.AlphaThreshold,
		Fit: x.Fit, Pivot: [3]float64{x.Pivot.X.Min, x.Pivot.Y.Min, x.Pivot.Z.Min},
		Sheet: Sheet{
			Layout: Layout(x.Sheet.Layout), Columns: x.Sheet.Columns, Padding: x.Sheet.Padding, Bleed: x.Sheet.Bleed,
			PowerOfTwo: x.Sheet.PowerOfTwo, MaxSize: x.Sheet.MaxSize, JSON: x.Sheet.JSON, Godot: Godot(x.Sheet.Godot),
		},
	}
	if x.Seamless != nil {
		s.Seamless = new(*x.Seamless)
	}
	if x.Background != nil {
		s.Background = new(x.Background.From)
	}
	if x.Outline != nil {
		s.Outline = new(x.Outline.From)
	}
	if x.Rectangle != nil {
		s.Rectangle = new(Rectangle(*x.Rectangle))
	}
	return s
}

func (s Settings) declared() effect.Export {
	x := effect.Export{
		Name: s.Name, Format: effect.ExportFormat(s.Format), Path: s.Path,
		Size: effect.FrameSize{Width: s.Size.X, Height: s.Size.Y}, FPS: s.FPS, From: s.From, To: s.To, Seamless: s.Seamless,
		Alpha: effect.AlphaMode(s.Alpha), Filter: effect.Filter(s.Filter), Supersample: s.Supersample,
		Frames: s.Frames, Palette: effect.PaletteFile(s.Palette), Shading: s.Shading, Dither: s.Dither, AlphaThreshold: s.AlphaThreshold,
		Rectangle: (*effect.Rectangle)(s.Rectangle), Fit: s.Fit, Inputs: s.Inputs.declared(),
		Pivot: effect.Vector{X: effect.Constant(s.Pivot[0]), Y: effect.Constant(s.Pivot[1]), Z: effect.Constant(s.Pivot[2])},
		Sheet: effect.Sheet{
			Layout: effect.SheetLayout(s.Sheet.Layout), Columns: s.Sheet.Columns, Padding: s.Sheet.Padding, Bleed: s.Sheet.Bleed,
			PowerOfTwo: s.Sheet.PowerOfTwo, MaxSize: s.Sheet.MaxSize, JSON: s.Sheet.JSON, Godot: effect.GodotVersion(s.Sheet.Godot),
		},
	}
	if s.Background != nil {
		x.Background = &effect.Color{From: *s.Background, To: *s.Background}
	}
	if s.Outline != nil {
		x.Outline = &effect.Color{From: *s.Outline, To: *s.Outline}
	}
	return x
}
