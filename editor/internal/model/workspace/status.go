package workspace

import "maps"

// Level is how much a Message matters.
type Level int

// The levels. A warning stands until it is taken back; the others cover it until the next edit.
const (
	Notice  Level = iota // something was done
	Warning              // it works, but not as the user may expect
	Failure              // something could not be done
)

// Message is what the right of the status line says.
type Message struct {
	Level Level
	Text  string
}

type status struct {
	help    string
	message Message
	warning string
	// emitterWarnings go by name, so that they stay right when the list is reordered.
	emitterWarnings map[string]string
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

// Message returns what the status line is to say.
func (w *Workspace) Message() Message {
	if w.message.Text == "" && w.warning != "" {
		return Message{Warning, w.warning}
	}
	return w.message
}

// Report puts a message in the status line; "" takes the last of its level back.
func (w *Workspace) Report(level Level, text string) {
	before := w.Message()
	switch {
	case level != Warning:
		w.message = Message{level, text}
	case text == "":
		w.warning = ""
	default:
		w.message = Message{}
		w.warning = text
	}
	if w.Message() != before {
		w.publish(Reported)
	}
}

// EmitterWarning returns the first warning about the row at index, or "". A folded group has its members' too.
func (w *Workspace) EmitterWarning(index int) string {
	fx, end := w.Effect(), index+1
	if w.IsFolded(index) {
		end = fx.End(index)
	}
	for i := index; i < end; i++ {
		if warning := w.emitterWarnings[fx.Emitters[i].Name]; warning != "" {
			return warning
		}
	}
	return ""
}

// SetEmitterWarnings publishes the warnings, by emitter name.
func (w *Workspace) SetEmitterWarnings(warnings map[string]string) {
	if !maps.Equal(w.emitterWarnings, warnings) {
		w.emitterWarnings = warnings
		w.publish(Diagnosed)
	}
}
