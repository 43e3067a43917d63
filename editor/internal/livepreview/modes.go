package livepreview

import (
	"cmp"
	"math"

	"github.com/fxeditor/fxeditor/editor/internal/files/assetlinks"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// A GameTiming is a game whose frames the stage shows. The zero Game leaves the editor's own picture.
type GameTiming struct {
	// Rate is in frames a second.
	Rate int
	// Interpolates takes the place of the effect's own setting.
	Interpolates bool
}

// A previewMode is another way to show the moment at the playhead. The zero trial is the usual way.
type previewMode struct {
	game  GameTiming
	saved *effect.Effect // shown in the place of the edited one
}

// GameTiming gives the game that is being simulated.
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
	return previewMode{game: p.game}
}

// An secondaryInstance plays a trial, so that the worker's own instance and its checkpoints are left alone.
type secondaryInstance struct {
	snapshot snapshot
	game     GameTiming
	// retimed is the script's take in this effect's steps, which were editedStep long.
	retimed    *playback.Take
	editedStep float64
	instance   *playback.Instance
	playing    *playback.Game
}

// secondaryInstances are kept apart, so that going back and forth between versions replays neither.
type secondaryInstances struct {
	edited, saved secondaryInstance
	// relinked is the saved version with the files that have been found since, as of the two in relinkedFor.
	relinked    *effect.Effect
	relinkedFor [2]*effect.Effect
}

// show gives the instance to draw for a trial, or nil if the document was closed on the way.
func (s *secondaryInstances) show(r request) *playback.Instance {
	wanted, one := r.snapshot, &s.edited
	if r.mode.saved != nil {
		if versions := [2]*effect.Effect{r.mode.saved, wanted.effect}; versions != s.relinkedFor {
			s.relinked, s.relinkedFor = assetlinks.RelinkedLike(r.mode.saved, wanted.effect, wanted.files), versions
		}
		wanted.effect, one = s.relinked, &s.saved
	}
	one.update(wanted, r.mode.game, playback.StepOf(r.snapshot.effect))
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
		s.retimed, s.editedStep = wanted.recording.Retimed(editedStep, playback.StepOf(wanted.effect)), editedStep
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
		s.playing = program.PlayAt(float64(game.Rate))
	} else {
		s.instance = program.Play()
		s.instance.SetCheckpointBudget(secondaryBudget)
	}
}

// answerInMode draws a trial. The span and the list of emitters stay the edited version's.
func (w *worker) answerInMode(r request) (answer result, ok bool) {
	shown := w.secondaries.show(r)
	if shown == nil {
		return result{}, false
	}
	answer = result{serial: r.serial, snapshot: r.snapshot, span: spanOf(w.program, r.snapshot.recording)}
	fx, edited := cmp.Or(r.mode.saved, r.snapshot.effect), r.snapshot.effect
	hidden := make([]bool, len(fx.Emitters))
	for i := range edited.Emitters {
		same := fx.EmitterIndex(effect.EmitterName(edited.Emitters[i].Name))
		answer.counts = append(answer.counts, shown.Count(same))
		if same >= 0 {
			hidden[same] = r.hidden[i]
		}
	}
	w.batches = appendShown(w.batches[:0], shown.Frame(r.view.Camera), hidden)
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

// withRoute makes a loop wrap where its route does, and lets a loop or a hold run on while the
// pointer leads it.
func (s Span) withRoute(recording *playback.Take, holds bool) Span {
	const ahead = 1 // second: more than passes before the worker answers
	switch route, recorded := recording.Route(), len(recording.Path()); {
	case recorded > 0 && s.Lap > 0:
		s.Repeat, s.End = 0, max(s.End, math.Ceil((float64(recorded)*s.Step+ahead)/s.Lap)*s.Lap)
	case recorded > 0 && holds:
		s.End = max(s.End, math.Ceil(float64(recorded)*s.Step+ahead))
	case route.Speed > 0 && s.Lap > 0:
		s.End = s.Repeat + math.Ceil((s.End-s.Repeat)*route.Speed-epsilon)/route.Speed
	}
	s.End = min(s.End, longestSpan)
	return s
}
