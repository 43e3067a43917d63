package main

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strconv"
	"strings"

	"github.com/spf13/pflag"

	"github.com/fxeditor/fxeditor/export"
	"github.com/fxeditor/fxeditor/internal/base/hexcolor"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// exportFlags are laid over an export's settings, saved or default.
type exportFlags struct {
	out, saved string
	// palette is a path from the working folder, not from the effect's.
	palette string
	format  export.Format
	force   bool
	flags   *pflag.FlagSet
	// changes has one for each flag of a setting, which checks it and copies it if it was given.
	changes []func(*export.Settings) error
}

// plainFlag declares a flag that has the type of its setting.
func plainFlag[T any](f *exportFlags, declare func(string, T, string) *T, name, usage string, setting func(*export.Settings) *T) {
	given := declare(name, *setting(new(export.NewSettings())), usage)
	f.changes = append(f.changes, func(x *export.Settings) error {
		if f.flags.Changed(name) {
			*setting(x) = *given
		}
		return nil
	})
}

func (f *exportFlags) textFlag(name, usage string, set func(x *export.Settings, text string) error) {
	given := f.flags.String(name, "", usage)
	f.changes = append(f.changes, func(x *export.Settings) error {
		if !f.flags.Changed(name) {
			return nil
		}
		return set(x, *given)
	})
}

func (f *exportFlags) seamlessFlag() {
	given := f.flags.Bool("seamless", false, "make the last frame lead into the first; a loop does unless --from, --to, --trigger or --release is given")
	f.changes = append(f.changes, func(x *export.Settings) error {
		switch {
		case f.flags.Changed("seamless"):
			x.Seamless = given
		case f.flags.Changed("from") && x.Seamless == nil:
			x.Seamless = new(false) // The settings cannot tell --from 0 from no time at all.
		}
		return nil
	})
}

func (f *exportFlags) pixelArtFlags() {
	type settings = *export.Settings
	f.textFlag("palette", "use only the colours of an image, .gpl or .hex `FILE`, or none", func(x settings, text string) error {
		x.Palette = ""
		if text != "none" {
			f.palette = text
		}
		return nil
	})
	plainFlag(f, f.flags.Float64, "shading", "with a palette, darken thin parts by an `AMOUNT` from 0 to 1", func(x settings) *float64 { return &x.Shading })
	plainFlag(f, f.flags.Float64, "dither", "mix the palette's colours by an `AMOUNT` from 0 to 1", func(x settings) *float64 { return &x.Dither })
	plainFlag(f, f.flags.Float64, "alpha-threshold", "make pixels solid from alpha `A`, up to 1, and the rest clear", func(x settings) *float64 { return &x.AlphaThreshold })
	f.textFlag("outline", "draw a line of this `COLOR` round the effect, or none", setOutline)
}

func (f *exportFlags) declare(flags *pflag.FlagSet) {
	type settings = *export.Settings
	f.flags, flags.SortFlags = flags, false
	flags.StringVarP(&f.out, "output", "o", "", "write to `OUT`")
	flags.StringVar((*string)(&f.format), "format", "", "the `FORMAT`, where OUT's ending does not tell")
	flags.StringVar(&f.saved, "saved", "", "start from the saved export of this `NAME`")
	flags.BoolVar(&f.force, "force", false, "write to any path that the effect names, and replace what is there")
	f.textFlag("size", "the size `WxH` of one frame; a side of 0 follows the effect's shape", setSize)
	plainFlag(f, flags.Int, "frames", "draw exactly `N` frames, in place of --fps", func(x settings) *int { return &x.Frames })
	plainFlag(f, flags.Float64, "fps", "draw `F` frames for each second", func(x settings) *float64 { return &x.FPS })
	plainFlag(f, flags.Float64, "from", "the time `T` of the first frame", func(x settings) *float64 { return &x.From })
	plainFlag(f, flags.Float64, "to", "end before time `T`, and not after one loop or when finished", func(x settings) *float64 { return &x.To })
	f.seamlessFlag()
	f.textFlag("background", "a `COLOR` such as '#202028' (default transparent, where the format allows)", setBackground)
	plainFlag(f, flags.String, "alpha", "the `KIND` of alpha: straight, premultiplied or split", func(x settings) *string { return (*string)(&x.Alpha) })
	plainFlag(f, flags.Int, "supersample", "take `N`×N samples in each pixel", func(x settings) *int { return &x.Supersample })
	plainFlag(f, flags.String, "filter", "the `FILTER`: linear, or nearest for hard pixels", func(x settings) *string { return (*string)(&x.Filter) })
	f.pixelArtFlags()
	plainFlag(f, flags.Bool, "fit", "fit all that is drawn, even if the effect has a camera", func(x settings) *bool { return &x.Fit })
	f.textFlag("rectangle", "show `X,Y,W,H`: a middle and a size, in world units", setRectangle)
	f.textFlag("pivot", "the point `X,Y` or X,Y,Z by which a game places the sprite (default 0,0)", setPivot)
	plainFlag(f, flags.String, "layout", "a sheet's `LAYOUT`: grid or packed", func(x settings) *string { return (*string)(&x.Sheet.Layout) })
	plainFlag(f, flags.Int, "columns", "put `N` frames in each row of a grid", func(x settings) *int { return &x.Sheet.Columns })
	plainFlag(f, flags.Int, "padding", "leave `N` pixels between a sheet's frames", func(x settings) *int { return &x.Sheet.Padding })
	plainFlag(f, flags.Bool, "bleed", "spread colour under a sheet's clear pixels", func(x settings) *bool { return &x.Sheet.Bleed })
	plainFlag(f, flags.Bool, "power-of-two", "round a sheet's sides up to powers of two", func(x settings) *bool { return &x.Sheet.PowerOfTwo })
	plainFlag(f, flags.Int, "max-size", "start a further page beyond `N` pixels a side", func(x settings) *int { return &x.Sheet.MaxSize })
	plainFlag(f, flags.Bool, "sheet-json", "write TexturePacker-style JSON beside a sheet", func(x settings) *bool { return &x.Sheet.JSON })
	plainFlag(f, flags.String, "godot", "write SpriteFrames for `VERSION` godot3 or godot4", func(x settings) *string { return (*string)(&x.Sheet.Godot) })
}

// check refuses bad flags before any file is opened, and settles the format.
func (f *exportFlags) check(many bool) error {
	f.format = export.Format(strings.ToLower(string(f.format)))
	if formats := decl.Of[effect.Export]().Field("format").Choices; f.format != "" && !slices.Contains(formats, string(f.format)) {
		return fmt.Errorf("--format must be %s, not %q", decl.OneOf(formats), f.format)
	}
	if f.format == "" && f.out != "" && !many {
		named, ok := export.FormatOf(f.out)
		switch {
		case os.IsPathSeparator(f.out[len(f.out)-1]):
			f.format = export.FormatFrames
		case f.saved != "" && (named == export.FormatSheet || named == export.FormatFrames):
			// The ending may be an APNG's too: the saved export decides.
		case ok && named != export.FormatFrames:
			f.format = named
		case f.saved == "":
			return fmt.Errorf("the ending of %q names no format; end it in .png, .gif, .apng, .mp4, .webm, .fxpack or /, or give --format", f.out)
		}
	}
	trial := export.NewSettings()
	for _, change := range f.changes {
		if err := change(&trial); err != nil {
			return err
		}
	}
	if f.flags.Changed("to") && trial.To <= trial.From {
		return errors.New("--to must be later than --from")
	}
	if f.flags.Changed("fps") && trial.Frames > 0 {
		return errors.New("--frames sets the frame rate, so leave out --fps")
	}
	if wrong, ok := errors.AsType[*export.SettingError](trial.Validate()); ok {
		flag, _, _ := strings.Cut(strings.TrimPrefix(wrong.Key, "sheet."), ".")
		return fmt.Errorf("--%s %s", strings.NewReplacer("maxSize", "max-size", "alphaThreshold", "alpha-threshold").Replace(flag), wrong.Message)
	}
	return nil
}

// over gives settings with the flags that were given in place of their own.
func (f *exportFlags) over(settings export.Settings) export.Settings {
	for _, change := range f.changes {
		_ = change(&settings) // check has seen that none fails.
	}
	if f.flags.Changed("fps") {
		settings.Frames = 0 // A saved count would overrule it.
	}
	if f.format != "" && f.format != settings.Format {
		settings.Format, settings.Path = f.format, ""
	}
	return settings
}

// formatWarnings tells of flags that are at odds with the format.
func (f *exportFlags) formatWarnings(format export.Format, path string) (warnings []string) {
	named, ok := export.FormatOf(path)
	if isAPNG := format == export.FormatAPNG && named == export.FormatSheet; ok && named != export.FormatFrames && named != format && !isAPNG {
		warnings = append(warnings, fmt.Sprintf("the format is %s, which is not what the ending %s says", format, filepath.Ext(path)))
	}
	var ignored []string
	f.flags.Visit(func(flag *pflag.Flag) {
		if !slices.Contains([]string{"output", "format", "saved", "force", allowOutsideFlag}, flag.Name) {
			ignored = append(ignored, "--"+flag.Name)
		}
	})
	if format == export.FormatBundle && len(ignored) > 0 {
		warnings = append(warnings, "a bundle is not drawn, so it ignores "+strings.Join(ignored, ", "))
	}
	return warnings
}

func setSize(x *export.Settings, text string) error {
	size, err := parseSize(text)
	if err == nil && size.X == 0 && size.Y == 0 {
		return errors.New("--size must have a side above 0")
	}
	x.Size = size
	return err
}

func setBackground(x *export.Settings, text string) error {
	background, err := parseBackground(text)
	x.Background = &background
	return err
}

func setOutline(x *export.Settings, text string) error {
	x.Outline = nil
	if text == "none" {
		return nil
	}
	outline, ok := hexcolor.Parse("#" + strings.TrimPrefix(text, "#"))
	if !ok {
		return fmt.Errorf("--outline must be a colour such as '#202028', or none, not %q", text)
	}
	x.Outline = &outline
	return nil
}

func setRectangle(x *export.Settings, text string) error {
	n := parseNumbers(text)
	if len(n) != 4 {
		return fmt.Errorf("--rectangle must be a middle and a size such as 0,1,2,3, not %q", text)
	}
	x.Rectangle = &export.Rectangle{X: n[0], Y: n[1], Width: n[2], Height: n[3]}
	return nil
}

func setPivot(x *export.Settings, text string) error {
	n := append(parseNumbers(text), 0)
	if len(n) != 3 && len(n) != 4 {
		return fmt.Errorf("--pivot must be a point such as 0,0.5, not %q", text)
	}
	x.Pivot = [3]float64(n)
	return nil
}

// parseNumbers gives none unless all are numbers.
func parseNumbers(text string) (numbers []float64) {
	for part := range strings.SplitSeq(text, ",") {
		number, err := strconv.ParseFloat(strings.TrimSpace(part), 64)
		if err != nil {
			return nil
		}
		numbers = append(numbers, number)
	}
	return numbers
}
