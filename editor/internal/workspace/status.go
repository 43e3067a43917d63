package workspace

// Level is how much a Message matters.
type Level int

// The levels.
const (
	Notice  Level = iota // something was done
	Warning              // it works, but not as the user may expect
	Failure              // something could not be done; the next edit clears it
)

// Message is what the right of the status line says.
type Message struct {
	Level Level
	Text  string
}

type status struct {
	help    string
	message Message
}

// Help returns the help on the control under the pointer.
func (w *Workspace) Help() string { return w.help }

// SetHelp changes the left of the status line. Widgets reach it through widgets.ShowHelp.
func (w *Workspace) SetHelp(text string) {
	if w.help != text {
		w.help = text
		w.publish(Reported)
	}
}

// Message returns the latest report.
func (w *Workspace) Message() Message { return w.message }

// Report replaces the message in the status line; "" clears it.
func (w *Workspace) Report(level Level, text string) {
	if message := (Message{level, text}); w.message != message {
		w.message = message
		w.publish(Reported)
	}
}
