// Package display does with GLFW what Fyne has no call for: it checks that there is a display, fits
// the window to a monitor's work area, and sees mouse presses before Fyne does. Call all of it on the
// main thread.
package display
