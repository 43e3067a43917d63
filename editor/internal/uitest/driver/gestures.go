package driver

import (
	"fmt"
	"image"
	"slices"
	"strconv"
	"strings"

	"github.com/fxeditor/fxeditor/editor/internal/uitest/probe"
)

func (e *Editor) xdotool(args ...string) {
	e.t.Helper()
	output(e.t, e.command("xdotool", args...))
}

// Perform runs xdotool commands in one go, and waits for no result. The word WINDOW stands for the editor's.
func (e *Editor) Perform(words ...string) {
	e.t.Helper()
	words = slices.Clone(words)
	for i, word := range words {
		if word == "WINDOW" {
			words[i] = e.window
		}
	}
	e.xdotool(words...)
}

// Screenshot writes a picture of the display to path. It needs ImageMagick.
func (e *Editor) Screenshot(path string) error {
	return e.command("import", "-silent", "-window", "root", path).Run()
}

// Find waits until the named control is on show and at rest, and returns its area.
func (e *Editor) Find(name string) image.Rectangle {
	e.t.Helper()
	var last probe.Area
	e.Until(name+" to show", func(s State) bool {
		area, shown := s.Controls[name]
		resting := shown && area == last
		last = area
		return resting
	})
	return image.Rect(last.X, last.Y, last.X+last.Width, last.Y+last.Height)
}

// Centre returns the middle of the named control.
func (e *Editor) Centre(name string) image.Point {
	e.t.Helper()
	area := e.Find(name)
	return area.Min.Add(area.Max).Div(2)
}

// MoveTo moves the pointer to a place in the window.
func (e *Editor) MoveTo(at image.Point) {
	e.t.Helper()
	e.xdotool("mousemove", "--window", e.window, strconv.Itoa(at.X), strconv.Itoa(at.Y))
}

// Area returns where the window's content lies on the screen. It moves the pointer.
func (e *Editor) Area() image.Rectangle {
	e.t.Helper()
	// The position that xdotool gives for a window counts the frame twice.
	e.MoveTo(image.Point{})
	var corner, size image.Point
	_, err := fmt.Sscanf(output(e.t, e.command("xdotool", "getmouselocation")), "x:%d y:%d", &corner.X, &corner.Y)
	check(e.t, err)
	_, geometry, _ := strings.Cut(output(e.t, e.command("xdotool", "getwindowgeometry", e.window)), "Geometry: ")
	_, err = fmt.Sscanf(geometry, "%dx%d", &size.X, &size.Y)
	check(e.t, err)
	return image.Rectangle{corner, corner.Add(size)}
}

// Click clicks the middle of the named control.
func (e *Editor) Click(name string) {
	e.t.Helper()
	e.MoveTo(e.Centre(name))
	e.xdotool("click", "1")
}

// Drag presses at from, moves to to, and lets go once the editor is as expected.
func (e *Editor) Drag(from, to image.Point, what string, expected func(State) bool) {
	e.t.Helper()
	const moves = 4
	e.MoveTo(from)
	e.xdotool("mousedown", "1")
	for i := 1; i <= moves; i++ {
		e.MoveTo(from.Add(to.Sub(from).Mul(i).Div(moves)))
	}
	e.Until(what, expected)
	e.xdotool("mouseup", "1")
}

// Press presses keys, named as xdotool names them: "ctrl+z", "Return", "space".
func (e *Editor) Press(keys ...string) {
	e.t.Helper()
	e.xdotool(append([]string{"key"}, keys...)...)
}

// Enter waits for a field to take the keyboard, types text in it and presses Enter.
func (e *Editor) Enter(text string) {
	e.t.Helper()
	e.Until("a field to take the keyboard", func(s State) bool { return s.Typing })
	e.xdotool("type", "--", text)
	e.Press("Return")
}
