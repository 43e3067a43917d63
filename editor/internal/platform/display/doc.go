// Package display checks that there is a display ([Connect]), and sizes and places the window inside
// a monitor's work area ([Room], [Fit]). Call all of it on the main thread.
package display
