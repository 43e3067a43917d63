package gamecontrols

import (
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/playback"
)

func (s *Strip) flipControl() control {
	const help = "Mirror the effect, as for a hero who faces the other way. Its handles are hidden meanwhile."
	toggle := widgets.NewToggle("Flip", help, s.flipped(), s.flip)
	toggle.Style = widgets.Quiet
	widgets.Name(toggle, "gameControls.flip")
	return control{toggle, func() { toggle.SetOn(s.flipped()) }}
}

// flip acts from the start or, while recording, from the playhead on.
func (p *recorder) flip(flipped bool) {
	step := int64(playback.FromStart)
	if p.recording && p.playhead.Playing() {
		step = p.playhead.Step()
	}
	p.workspace.SetRecording(p.workspace.Recording().WithFlip(step, flipped))
}

func (p *recorder) flipped() bool { return p.workspace.Recording().FlippedAt(p.playhead.Step()) }

// everFlips reports whether the recording has a flip, at any time.
func (p *recorder) everFlips() bool {
	return slices.ContainsFunc(p.workspace.Recording().Events(), func(e inputreplay.Event) bool { return e.Kind == inputreplay.Flip })
}
