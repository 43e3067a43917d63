package gamecontrols

import (
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// A Playhead is the part of the stage that cues are timed by.
type Playhead interface {
	Step() int64
	Playing() bool
	Play()
}

// A prompter writes the artist's inputs into the take.
type prompter struct {
	workspace *workspace.Workspace
	playhead  Playhead
	recording bool
}

func (p *prompter) fire(trigger string) { p.cue(p.workspace.Recording(), inputreplay.Trigger, trigger) }

// release moves the one release that a take has.
func (p *prompter) release() {
	p.cue(p.workspace.Recording().Without(inputreplay.Release, "", 0), inputreplay.Release, "")
}

func (p *prompter) cue(take *inputreplay.Recording, kind inputreplay.EventKind, name string) {
	p.workspace.SetRecording(take.With(inputreplay.Event{Step: p.playhead.Step(), Kind: kind, Name: name}))
	p.playhead.Play()
}

// set replaces the parameter's values from the start or, while recording, from the playhead on.
func (p *prompter) set(name string, value playback.Value) {
	cue := inputreplay.Event{Step: playback.FromStart, Kind: inputreplay.SetParameter, Name: name, Value: value}
	if p.recording && p.playhead.Playing() {
		cue.Step = p.playhead.Step()
	}
	p.workspace.SetRecording(p.workspace.Recording().Without(cue.Kind, name, cue.Step).With(cue))
}

func (p *prompter) reset(name string) {
	p.workspace.SetRecording(p.workspace.Recording().Without(inputreplay.SetParameter, name, playback.FromStart))
}

// clear forgets the cues, and leaves the effect moving as it was.
func (p *prompter) clear() {
	take := p.workspace.Recording()
	for _, cue := range take.Events() {
		take = take.Without(cue.Kind, cue.Name, playback.FromStart)
	}
	p.workspace.SetRecording(take)
}

// value gives a parameter's value at the playhead.
func (p *prompter) value(name string) playback.Value {
	fx := p.workspace.Effect()
	if index := fx.ParameterIndex(name); index >= 0 {
		return p.workspace.Recording().ValueAt(&fx.Parameters[index], p.playhead.Step())
	}
	return playback.Value{}
}
