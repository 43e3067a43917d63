package widgets

import (
	"runtime"
	"strings"
	"time"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/driver/desktop"

	"github.com/fxeditor/fxeditor/editor/internal/platform/fynecompat"
)

// Modifiers returns the modifier keys held now, which Fyne leaves out of drag,
// scroll and key events.
func Modifiers() fyne.KeyModifier {
	if driver, ok := fyne.CurrentApp().Driver().(desktop.Driver); ok {
		return driver.CurrentKeyModifiers()
	}
	return 0
}

// HasCtrl reports whether keys hold Ctrl, or Cmd on macOS. There Fyne reports Cmd as Control in a
// mouse event, and as Super everywhere else.
func HasCtrl(keys fyne.KeyModifier) bool {
	return keys&(fyne.KeyModifierControl|fyne.KeyModifierSuper) != 0
}

// WithKeyNames gives text with the modifier keys named as this system's keyboards name them.
func WithKeyNames(text string) string { return withKeyNamesOf(runtime.GOOS, text) }

var macKeyNames = strings.NewReplacer("Ctrl", "Cmd", "Alt+", "Option+")

func withKeyNamesOf(system, text string) string {
	if system == "darwin" {
		return macKeyNames.Replace(text)
	}
	return text
}

// CanvasOf returns the canvas that shows object. Fyne only learns that when it
// first paints an object; until then, this is the canvas of the first window.
func CanvasOf(object fyne.CanvasObject) fyne.Canvas {
	driver := fyne.CurrentApp().Driver()
	if c := driver.CanvasForObject(object); c != nil {
		return c
	}
	return driver.AllWindows()[0].Canvas()
}

// PositionOf returns where object lies in its window, even before it is first painted, when it can
// already be clicked.
func PositionOf(object fyne.CanvasObject) fyne.Position {
	at, painted := paintedPositionOf(object)
	if painted {
		return at
	}
	fynecompat.LayOut(CanvasOf(object))
	at, _ = paintedPositionOf(object)
	return at
}

// paintedPositionOf lays nothing out, so it is safe during a layout. Fyne gives the origin for an
// object that it has not painted.
func paintedPositionOf(object fyne.CanvasObject) (at fyne.Position, painted bool) {
	driver := fyne.CurrentApp().Driver()
	return driver.AbsolutePositionForObject(object), driver.CanvasForObject(object) != nil
}

// DoubleClick tells double clicks from single ones. A widget that left this to
// Fyne would get its single clicks 300 ms late.
type DoubleClick struct {
	when  time.Time
	where fyne.Position
}

// Press records a press, and reports whether it completes a double click.
func (d *DoubleClick) Press(at fyne.Position) bool {
	const delay, reach = 400 * time.Millisecond, 5
	moved := at.Subtract(d.where)
	if time.Since(d.when) < delay && moved.X*moved.X+moved.Y*moved.Y <= reach*reach {
		d.when = time.Time{}
		return true
	}
	d.when, d.where = time.Now(), at
	return false
}
