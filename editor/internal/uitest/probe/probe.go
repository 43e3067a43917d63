package probe

import (
	"bufio"
	"encoding/json"
	"io"
)

// EnvVar is the environment variable that turns the probe on.
const EnvVar = "FXEDITOR_PROBE"

// Area is a part of the window, in pixels.
type Area struct{ X, Y, Width, Height int }

// State is the editor at one moment.
type State struct {
	// Controls holds the named controls on show.
	Controls map[string]Area
	Title    string
	// Tabs has the title of each tab, followed by " •" if it is unsaved.
	Tabs []string
	// Text is the effect as its file would say it.
	Text string
	// Folder is where the paths in it start from.
	Folder   string
	Dirty    bool
	Selected int
	// Shown says of each emitter whether mute and solo let it be drawn.
	Shown []bool
	// Curve is the path of the setting in the curve panel.
	Curve string
	// Help and Message are the two sides of the status line.
	Help, Message string
	// Warnings is the summary of them that ends the status line.
	Warnings  string
	Particles int
	Time      float64
	Playing   bool
	// Painted counts the pictures of the effect that have reached the window.
	Painted        int
	FullResolution bool
	// Top and Bottom are the red, green and blue at the two left corners of the effect's picture.
	Top, Bottom [3]uint8
	Typing      bool
	// Popovers counts the menus, pickers and questions that are open.
	Popovers int
	// Busy is set while a file is being read or written.
	Busy bool
}

// Shows reports whether the named control is on show.
func (s State) Shows(name string) bool {
	_, shown := s.Controls[name]
	return shown
}

// Serve writes a State for each line of queries, or a Memory for MemoryQuery, until either stream ends.
func Serve(queries io.Reader, answers io.Writer, observe func() State) {
	for lines := bufio.NewScanner(queries); lines.Scan(); {
		var err error
		if encoder := json.NewEncoder(answers); lines.Text() == MemoryQuery {
			err = encoder.Encode(measureMemory())
		} else {
			err = encoder.Encode(observe())
		}
		if err != nil {
			return
		}
	}
}
