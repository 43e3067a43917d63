package workspace

import (
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Recording returns the input events that the effect is played with. They are never saved.
func (w *Workspace) Recording() *inputreplay.Recording { return w.recording }

// SetRecording plays the effect with other input events.
func (w *Workspace) SetRecording(recording *inputreplay.Recording) {
	w.recording = recording
	w.publish(RecordingChanged)
}

func (w *Workspace) followRecording(before *effect.Effect) Topic {
	if carried := w.recording.AfterEdit(before, w.Effect()); carried != w.recording {
		w.recording = carried
		return RecordingChanged
	}
	return 0
}
