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

// A trial is another way to show the moment at the playhead. The zero trial is the usual way.
type trial struct {
	game  GameTiming
	saved *effect.Effect // shown in the place of the edited one
}

// GameTiming gives the game that is being simulated.
func (s *Preview) GameTiming() GameTiming { return s.game }

// SetGameTiming shows the effect as a game would, or stops if its rate is 0.
func (s *Preview) SetGameTiming(game GameTiming) {
	s.game = game
	if game.Rate <= 0 {
		s.game = GameTiming{}
	}
	s.publish(ModeChanged)
	s.ask()
}

// Comparing reports whether the saved version is on show.
func (s *Preview) Comparing() bool { return s.comparing }

// Compare shows the saved version of the effect, or the edited one again.
func (s *Preview) Compare(on bool) {
	if on != s.comparing {
		s.comparing = on
		s.publish(ModeChanged)
		s.ask()
	}
}

func (s *Preview) trial() trial {
	if s.comparing {
		return trial{s.game, s.workspace.Document().Saved()}
	}
	return trial{game: s.game}
}

// An understudy plays a trial, so that the worker's own instance and its checkpoints are left alone.
type understudy struct {
	script script
	game   GameTiming
	// retimed is the script's take in this effect's steps, which were editedStep long.
	retimed    *playback.Take
	editedStep float64
	instance   *playback.Instance
	playing    *playback.Game
}

// understudies are kept apart, so that going back and forth between versions replays neither.
type understudies struct {
	edited, saved understudy
	// relinked is the saved version with the files that have been found since, as of the two in relinkedFor.
	relinked    *effect.Effect
	relinkedFor [2]*effect.Effect
}

// show gives the instance to draw for a trial, or nil if the document was closed on the way.
func (u *understudies) show(r request) *playback.Instance {
	part, one := r.script, &u.edited
	if r.trial.saved != nil {
		if versions := [2]*effect.Effect{r.trial.saved, part.effect}; versions != u.relinkedFor {
			u.relinked, u.relinkedFor = assetlinks.RelinkedLike(r.trial.saved, part.effect, part.files), versions
		}
		part.effect, one = u.relinked, &u.saved
	}
	one.learn(part, r.trial.game, playback.StepOf(r.script.effect))
	closed := func() bool { return part.open.Err() != nil }
	if one.playing != nil {
		return one.playing.Show(one.retimed, r.transport.time, closed)
	}
	one.instance.Follow(one.retimed)
	for at := one.instance.Time() + understudyStride; at < r.transport.time; at += understudyStride {
		one.instance.Seek(at)
		if closed() {
			return nil
		}
	}
	one.instance.Show(r.transport.time)
	return one.instance
}

const (
	understudyStride = 0.5      // seconds between two chances to give up
	understudyBudget = 64 << 20 // bytes of checkpoints
)

func (u *understudy) learn(part script, game GameTiming, editedStep float64) {
	if part.take != u.script.take || part.effect != u.script.effect || editedStep != u.editedStep {
		u.retimed, u.editedStep = part.take.Retimed(editedStep, playback.StepOf(part.effect)), editedStep
	}
	u.script.take = part.take
	if part == u.script && game == u.game {
		return
	}
	fx := *part.effect
	if game.Rate > 0 {
		fx.Interpolate = game.Interpolates
	}
	program, _ := playback.Compile(&fx, part.files) // A missing texture shows as the placeholder.
	u.script = part
	u.game = game
	u.instance = nil
	u.playing = nil
	if game.Rate > 0 {
		u.playing = program.PlayAt(float64(game.Rate))
	} else {
		u.instance = program.Play()
		u.instance.SetCheckpointBudget(understudyBudget)
	}
}

// answerTrial draws a trial. The span and the list of emitters stay the edited version's.
func (w *worker) answerTrial(r request) (answer result, ok bool) {
	shown := w.understudies.show(r)
	if shown == nil {
		return result{}, false
	}
	answer = result{serial: r.serial, script: r.script, span: spanOf(w.program, r.script.take)}
	fx, edited := cmp.Or(r.trial.saved, r.script.effect), r.script.effect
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
	return w.pictured(answer, r), true
}

// travelling makes a loop wrap where its route does, and lets a loop or a hold run on while the
// pointer leads it.
func (s Span) travelling(take *playback.Take, holds bool) Span {
	const ahead = 1 // second: more than passes before the worker answers
	switch route, recorded := take.Route(), len(take.Path()); {
	case recorded > 0 && s.Lap > 0:
		s.Repeat, s.End = 0, max(s.End, math.Ceil((float64(recorded)*s.Step+ahead)/s.Lap)*s.Lap)
	case recorded > 0 && holds:
		s.End = max(s.End, math.Ceil(float64(recorded)*s.Step+ahead))
	case route.Speed > 0 && s.Lap > 0:
		s.End = s.Repeat + math.Ceil((s.End-s.Repeat)*route.Speed-slack)/route.Speed
	}
	s.End = min(s.End, longestSpan)
	return s
}
