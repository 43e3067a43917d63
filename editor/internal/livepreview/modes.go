package livepreview

import (
	"cmp"
	"math"

	"github.com/fxeditor/fxeditor/editor/internal/files/assetlinks"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// A GameTiming makes the preview step and show the effect as a game with a fixed frame rate would.
// The zero value is the editor's usual playback.
type GameTiming struct {
	// Rate is in frames a second.
	Rate int
	// Interpolates takes the place of the effect's own setting.
	Interpolates bool
	// If it Hitches, the game stalls at HitchTime, and the timeline is longer by the stall.
	Hitches   bool
	HitchTime float64
}

// A previewMode is an alternative to the usual playback: a game's timing, another version of the
// effect, or both. The zero value is the usual playback.
type previewMode struct {
	game  GameTiming
	other *effect.Effect // shown in the place of the edited one: the saved one, or one layer alone
}

// GameTiming returns the timing that is being simulated.
func (p *Preview) GameTiming() GameTiming { return p.game }

// SetGameTiming shows the effect as a game would, or stops if its rate is 0.
func (p *Preview) SetGameTiming(game GameTiming) {
	p.game = game
	if game.Rate <= 0 {
		p.game = GameTiming{}
	}
	p.publish(ModeChanged)
	p.requestPicture()
}

// Comparing reports whether the saved version is on show.
func (p *Preview) Comparing() bool { return p.comparing }

// Compare shows the saved version of the effect, or the edited one again.
func (p *Preview) Compare(on bool) {
	if on != p.comparing {
		p.comparing = on
		p.publish(ModeChanged)
		p.requestPicture()
	}
}

func (p *Preview) mode() previewMode {
	if p.comparing {
		return previewMode{p.game, p.workspace.Document().Saved()}
	}
	_, alone := p.workspace.LayerAlone()
	return previewMode{p.game, alone}
}

// A secondaryInstance plays a previewMode, so that the worker's own instance and its checkpoints are left alone.
type secondaryInstance struct {
	snapshot snapshot
	game     GameTiming
	// retimed is the recording, converted from steps of editedStep seconds to this version's steps.
	retimed    *inputreplay.Recording
	editedStep float64
	instance   *playback.Instance
	playing    *inputreplay.Game
}

// secondaryInstances has one for each version, so that switching between them replays neither.
type secondaryInstances struct {
	edited, other secondaryInstance
	// relinked is the other version, with missing files replaced by those that the edited one has found.
	// relinkedFor is the other and edited versions that it was made from.
	relinked    *effect.Effect
	relinkedFor [2]*effect.Effect
}

// show gives the instance to draw in the request's mode, or nil if the document was closed on the way.
func (s *secondaryInstances) show(r request) *playback.Instance {
	wanted := r.snapshot
	one := &s.edited
	if r.mode.other != nil {
		if versions := [2]*effect.Effect{r.mode.other, wanted.effect}; versions != s.relinkedFor {
			s.relinked = assetlinks.RelinkedLike(r.mode.other, wanted.effect, wanted.files)
			s.relinkedFor = versions
		}
		wanted.effect = s.relinked
		one = &s.other
	}
	one.update(wanted, r.mode.game, r.snapshot.effect.StepLength())
	closed := func() bool { return wanted.document.Err() != nil }
	if one.playing != nil {
		return one.playing.Show(one.retimed, r.transport.time, closed)
	}
	one.instance.Follow(one.retimed)
	for at := one.instance.Time() + secondarySeekInterval; at < r.transport.time; at += secondarySeekInterval {
		one.instance.Seek(at)
		if closed() {
			return nil
		}
	}
	one.instance.Show(r.transport.time)
	return one.instance
}

const (
	secondarySeekInterval = 0.5      // seconds between two chances to give up
	secondaryBudget       = 64 << 20 // bytes of checkpoints
)

func (s *secondaryInstance) update(wanted snapshot, game GameTiming, editedStep float64) {
	if wanted.recording != s.snapshot.recording || wanted.effect != s.snapshot.effect || editedStep != s.editedStep {
		s.retimed = wanted.recording.Retimed(editedStep, wanted.effect.StepLength())
		s.editedStep = editedStep
	}
	s.snapshot.recording = wanted.recording
	if wanted == s.snapshot && game == s.game {
		return
	}
	fx := *wanted.effect
	if game.Rate > 0 {
		fx.Interpolate = game.Interpolates
	}
	program, _ := playback.Compile(&fx, wanted.files) // A missing texture shows as the placeholder.
	s.snapshot = wanted
	s.game = game
	s.instance = nil
	s.playing = nil
	if game.Rate > 0 {
		s.playing = inputreplay.NewGame(program, float64(game.Rate))
		if game.Hitches {
			s.playing = s.playing.WithHitch(game.HitchTime)
		}
	} else {
		s.instance = program.Play()
		s.instance.SetCheckpointBudget(secondaryBudget)
	}
}

// answerInMode answers a request that has a previewMode. The span and the list of emitters stay the edited version's.
func (w *worker) answerInMode(r request) (answer result, ok bool) {
	shown := w.secondaries.show(r)
	if shown == nil {
		return result{}, false
	}
	answer = result{serial: r.serial, snapshot: r.snapshot, span: spanOf(w.program, r.snapshot.recording)}
	if r.mode.game.Hitches {
		answer.span.End += inputreplay.HitchLength
	}
	fx := cmp.Or(r.mode.other, r.snapshot.effect)
	edited := r.snapshot.effect
	hidden := make([]bool, len(fx.Emitters))
	for i := range edited.Emitters {
		same := fx.EmitterIndex(effect.EmitterName(edited.Emitters[i].Name))
		answer.counts = append(answer.counts, shown.Count(same))
		answer.losses = append(answer.losses, lossesOf(shown, same))
		if same >= 0 {
			hidden[same] = r.hidden[i]
		}
	}
	frame := shown.Frame(r.view.Camera)
	r.view.bloom = frame.Bloom
	w.batches = appendShown(w.batches[:0], frame, hidden)
	draws := drawsOf(w.batches, len(hidden))
	answer.draws = make([]int, len(edited.Emitters))
	for i := range edited.Emitters {
		if same := fx.EmitterIndex(effect.EmitterName(edited.Emitters[i].Name)); same >= 0 {
			answer.draws[i] = draws[same]
		}
	}
	r.hidden = hidden
	answer.shown = r.annotate(shown)
	return w.withPicture(answer, r), true
}

// withRoute fits the span to the emitter's motion. A loop wraps where its route closes, and a loop or
// a hold is extended while a path is being recorded with the pointer.
func (s Span) withRoute(recording *inputreplay.Recording, holds bool) Span {
	const ahead = 1 // second: more than passes before the worker answers
	switch route, recorded := recording.Route(), len(recording.Path()); {
	case recorded > 0 && s.Lap > 0:
		s.Repeat = 0
		s.End = max(s.End, math.Ceil((float64(recorded)*s.Step+ahead)/s.Lap)*s.Lap)
	case recorded > 0 && holds:
		s.End = max(s.End, math.Ceil(float64(recorded)*s.Step+ahead))
	case route.Speed > 0 && s.Lap > 0:
		s.End = s.Repeat + math.Ceil((s.End-s.Repeat)*route.Speed-epsilon)/route.Speed
	}
	s.End = min(s.End, longestSpan)
	return s
}
