//go:build cgo

package fynecompat

import (
	"math"
	"os"
	"runtime"
	"strconv"

	"fyne.io/fyne/v2"
	"github.com/go-gl/glfw/v3.3/glfw"
)

// Fyne tells a window's scale only once the window is on show, which is too late to choose its size.
// This file works the scale out beforehand, by the rules of Fyne 2.7.

const scaleVariable = "FYNE_SCALE"

// UserScale returns the scale that the user has asked for, in the environment or in Fyne's settings.
func UserScale() float64 {
	text := os.Getenv(scaleVariable)
	if scale, err := strconv.ParseFloat(text, 32); err == nil && scale > 0 {
		return scale
	}
	if setting := fyne.CurrentApp().Settings().Scale(); text != "auto" && setting > 0 {
		return float64(setting)
	}
	return 1
}

// SetUserScale overrides UserScale for the windows that are shown later.
func SetUserScale(scale float64) error {
	return os.Setenv(scaleVariable, strconv.FormatFloat(scale, 'f', 4, 64))
}

// SystemScale returns the scale that Fyne derives from a monitor's density.
func SystemScale(monitor *glfw.Monitor) float64 {
	switch runtime.GOOS {
	case "darwin":
		return 1 // Its coordinates are already in points.
	case "windows":
		scale, _ := monitor.GetContentScale()
		return float64(scale)
	}
	undetected, _ := strconv.ParseBool(os.Getenv("FYNE_DISABLE_DPI_DETECTION"))
	mode := monitor.GetVideoMode()
	widthMM, heightMM := monitor.GetPhysicalSize()
	steamDeck := widthMM == 60 && heightMM == 60 // It reports a false size, which Fyne ignores.
	if undetected || mode == nil || steamDeck {
		return 1
	}
	const baselineDPI, mostDPI = 120, 1000
	dpi := float64(mode.Width) / (float64(widthMM) / 25.4)
	if dpi > mostDPI {
		return 1
	}
	return max(dpi/baselineDPI, 1)
}

// CombinedScale returns a window's scale: the product of the two, rounded to a tenth.
func CombinedScale(user, system float64) float64 {
	return max(math.Round(float64(float32(user*system)*10))/10, 0.1)
}
