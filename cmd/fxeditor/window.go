package main

import (
	"errors"
	"fmt"
	"os"
	"runtime"
	"strings"

	"github.com/spf13/cobra"
)

const withoutWindow = "The subcommands, such as check, dump, export and render, need no window (see 'fxeditor --help')"

func windowCommand() *cobra.Command {
	return &cobra.Command{
		Use:   "fxeditor [FILE]",
		Short: "Design particle effects, and check and export them",
		Long: `Design particle effects in a window, and check and export them from scripts.

With no subcommand, fxeditor opens the editor on FILE, or on a preset. Only that needs a display.
FILE is an effect (NAME.fx.yaml), a bundle (NAME.fxpack) or preset:NAME. A folder opens as the project.

Exit status: 0 done, 1 bad input or failure, 2 bad usage.`,
		Example: `  fxeditor preset:campfire
  fxeditor presets copy campfire effects
  fxeditor check effects
  fxeditor export effects/campfire.fx.yaml -o campfire.fxpack`,
		SuggestionsMinimumDistance: 2,
		Args:                       fileOrNothing,
		RunE: work(func(_ *cobra.Command, args []string) error {
			if why := whyNoDisplay(runtime.GOOS, os.Getenv); why != "" {
				return errors.New("there is no display to open the editor on: " + why + "\n" + withoutWindow)
			}
			file := ""
			if len(args) > 0 {
				file = args[0]
			}
			err := openWindow(file)
			if err != nil {
				showWithoutConsole(err)
			}
			return err
		}),
	}
}

// fileOrNothing tells a mistyped subcommand from a file: it is a bare word that names nothing on disk.
func fileOrNothing(root *cobra.Command, args []string) error {
	if len(args) == 0 {
		return nil
	}
	if _, err := os.Stat(args[0]); err == nil || strings.ContainsAny(args[0], `./\:`) {
		return arguments("FILE")(root, args)
	}
	if near := root.SuggestionsFor(args[0]); len(near) > 0 {
		return fmt.Errorf("no command or file is called %q; did you mean %q?", args[0], near[0])
	}
	return fmt.Errorf("no command or file is called %q", args[0])
}

// whyNoDisplay gives "" if there may be one. The window is an X11 client, even on a Wayland desktop.
func whyNoDisplay(system string, getenv func(string) string) string {
	switch {
	case system == "windows" || system == "darwin" || getenv("DISPLAY") != "":
		return ""
	case getenv("WAYLAND_DISPLAY") != "":
		return "DISPLAY is not set. On Wayland the editor needs XWayland: install it, or turn it on in your compositor."
	}
	return "DISPLAY is not set."
}
