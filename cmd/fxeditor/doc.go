// Fxeditor designs particle effects in a window, and checks, inspects and exports them from scripts.
//
// This package holds only flags, printing and exit codes. Built without cgo, it has every subcommand
// but no window.
package main
