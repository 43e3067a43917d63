package gamecontrols

import (
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// A Playhead is the part of the live preview that gives input events their time.
type Playhead interface {
	Step() int64
	Playing() bool
	Play()
}

// A recorder writes the user's inputs into the workspace's recording.
type recorder struct {
	workspace *workspace.Workspace
	playhead  Playhead
	recording bool
}

func (p *recorder) fire(trigger string) {
	p.record(p.workspace.Recording().With(inputreplay.Event{Step: p.playhead.Step(), Kind: inputreplay.Trigger, Name: trigger}))
}

func (p *recorder) release() {
	p.record(p.workspace.Recording().WithRelease(p.workspace.Effect(), p.playhead.Step()))
}

func (p *recorder) record(rec *inputreplay.Recording) {
	p.workspace.SetRecording(rec)
	p.playhead.Play()
}

// set replaces the parameter's values from the start or, while recording, from the playhead on.
func (p *recorder) set(name string, value playback.Value) {
	event := inputreplay.Event{Step: playback.FromStart, Kind: inputreplay.SetParameter, Name: name, Value: value}
	if p.recording && p.playhead.Playing() {
		event.Step = p.playhead.Step()
	}
	p.workspace.SetRecording(p.workspace.Recording().Without(event.Kind, name, event.Step).With(event))
}

func (p *recorder) reset(name string) {
	p.workspace.SetRecording(p.workspace.Recording().Without(inputreplay.SetParameter, name, playback.FromStart))
}

// clear removes the input events, and keeps the effect's movement and the quality.
func (p *recorder) clear() {
	rec := p.workspace.Recording()
	for _, event := range rec.Events() {
		rec = rec.Without(event.Kind, event.Name, playback.FromStart)
	}
	p.workspace.SetRecording(rec.AtQuality(p.workspace.Recording().Quality()))
}

// hasInputs reports whether clear would remove any.
func (p *recorder) hasInputs() bool {
	return slices.ContainsFunc(p.workspace.Recording().Events(), func(e inputreplay.Event) bool { return e.Kind != inputreplay.SetQuality })
}

// value gives a parameter's value at the playhead.
func (p *recorder) value(name string) playback.Value {
	fx := p.workspace.Effect()
	if index := fx.ParameterIndex(name); index >= 0 {
		return p.workspace.Recording().ValueAt(&fx.Parameters[index], p.playhead.Step())
	}
	return playback.Value{}
}
