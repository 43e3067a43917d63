package main

import (
	"errors"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"io"
	"os"
	"path/filepath"
	"strconv"
	"strings"

	"github.com/spf13/cobra"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/assets/project"
	"github.com/fxeditor/fxeditor/internal/base/hexcolor"
	"github.com/fxeditor/fxeditor/internal/base/safefile"
	"github.com/fxeditor/fxeditor/internal/draw/still"
	"github.com/fxeditor/fxeditor/internal/playback"
)

type renderOptions struct {
	moment
	output, size, background string
	format                   still.Format
	allowOutside             bool
}

func renderCommand() *cobra.Command {
	var o renderOptions
	command := &cobra.Command{
		Use:   "render FILE --time T -o OUT.png",
		Short: "Draw one moment as a PNG picture",
		Long: `Draw one moment as a PNG picture, with no display or GPU.

It is framed by the file's camera, or else so that the whole effect fits at every moment.
A transparent picture has straight alpha, in which added light is exact only over black.
For a sprite that is right over any background, export a sheet.`,
		Example: `  fxeditor render preset:campfire --time 2 -o fire.png
  fxeditor render hit.fx.yaml --time 0.2 -o hit.png --size 1280x720 --background '#202028'
  fxeditor render bolt.fx.yaml --time 2.2 -o hit.png --set team=#ff4020 --release 2 --trigger impact@2`,
		Args:    arguments("FILE"),
		PreRunE: func(command *cobra.Command, _ []string) error { return o.check(command) },
		RunE:    work(func(command *cobra.Command, args []string) error { return o.draw(command, args[0]) }),
	}
	o.addFlags(command)
	command.Flags().StringVarP(&o.output, "output", "o", "", "the picture `OUT.png` to write")
	command.Flags().StringVar(&o.size, "size", "512x512", "the size `WxH`, in pixels")
	command.Flags().StringVar(&o.background, "background", "transparent", "a `COLOR` such as '#202028', or transparent")
	command.Flags().IntVar(&o.format.Supersample, "supersample", 1, "take `N`×N samples in each pixel, for smoother edges")
	command.Flags().BoolVar(&o.allowOutside, allowOutsideFlag, false, "let the effect draw files from outside its project")
	return command
}

func (o *renderOptions) check(command *cobra.Command) (err error) {
	if err := o.moment.check(command); err != nil {
		return err
	}
	if o.output == "" {
		return errors.New("-o is missing")
	}
	if !strings.EqualFold(filepath.Ext(o.output), ".png") {
		return fmt.Errorf("-o must end in .png, not %q", o.output)
	}
	o.format.Size, err = parseSize(o.size)
	if err != nil {
		return err
	}
	o.format.Background, err = parseBackground(o.background)
	if err != nil {
		return err
	}
	return o.format.Check()
}

func (o *renderOptions) draw(command *cobra.Command, file string) error {
	opened, err := ondisk.Open(file)
	if err != nil {
		return err
	}
	if _, outside := ondisk.Partition(opened.Assets, assets.DrawnNames(opened.File.Effect), outsideConsent(o.allowOutside)); len(outside) > 0 {
		return fmt.Errorf("%s: cannot draw it: %w", file, withFlags(&project.ConsentError{Reads: outside}))
	}
	program, problems := playback.Compile(opened.File.Effect, opened.Assets)
	if len(problems) > 0 {
		return opened.File.Locate(problems)
	}
	painter, err := still.NewPainter(o.format)
	if err != nil {
		return err
	}
	instance, recording, err := o.play(command, program)
	if err != nil {
		return err
	}
	instance.Show(o.time)
	if err := o.reached(instance); err != nil {
		return err
	}
	camera, whole := still.CameraForRecording(program, instance.Seed(), recording, o.format.Aspect())
	if !whole {
		command.PrintErrln(file + ": note: too heavy to look through, so the picture fits only its start; give the file a camera")
	}
	if err := still.CheckWork(instance.Frame(camera), o.format.Size.Mul(o.format.Supersample)); err != nil {
		return fmt.Errorf("%s: %w", file, err)
	}
	drawn := painter.Draw(instance, o.time, camera)
	if err := os.MkdirAll(filepath.Dir(o.output), 0o777); err != nil {
		return fmt.Errorf("cannot write %s: %w", o.output, err)
	}
	return safefile.Stream(o.output, func(w io.Writer) error { return png.Encode(w, still.Straight(drawn)) })
}

func parseSize(text string) (image.Point, error) {
	across, down, _ := strings.Cut(strings.ToLower(text), "x")
	width, badWidth := strconv.Atoi(across)
	height, badHeight := strconv.Atoi(down)
	if badWidth != nil || badHeight != nil {
		return image.Point{}, fmt.Errorf("--size must be a width and a height such as 512x512, not %q", text)
	}
	return image.Pt(width, height), nil
}

func parseBackground(text string) (color.NRGBA, error) {
	if text == "transparent" {
		return color.NRGBA{}, nil
	}
	if c, ok := parseColor(text); ok {
		return c, nil
	}
	return color.NRGBA{}, fmt.Errorf("--background must be transparent, #rgb, #rrggbb or #rrggbbaa, not %q", text)
}

// parseColor does without the #, which a shell takes for a comment.
func parseColor(text string) (color.NRGBA, bool) {
	if c, ok := hexcolor.Parse(text); ok {
		return c, true
	}
	return hexcolor.Parse("#" + text)
}
