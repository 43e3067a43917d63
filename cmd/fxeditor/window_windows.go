package main

import (
	"os"
	"strings"

	"github.com/spf13/cobra"
	"golang.org/x/sys/windows"
)

// Cobra would otherwise refuse to run when it is started from Explorer.
func init() { cobra.MousetrapHelpText = "" }

// showWithoutConsole puts an error in a box if there is no standard error, as after a double click.
func showWithoutConsole(failed error) {
	if _, err := os.Stderr.Stat(); err == nil {
		return
	}
	text := windows.StringToUTF16Ptr(strings.ReplaceAll(failed.Error(), "\x00", ""))
	_, _ = windows.MessageBox(0, text, windows.StringToUTF16Ptr("fxeditor"), windows.MB_ICONERROR) // There is no other way left to tell.
}
