package frames

import (
	"context"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/draw/merge"
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/render"
)

// A timedInput is one of a game's calls, made between a step and the next.
type timedInput struct {
	step int
	kind playback.InputKind
	// name is a trigger's.
	name string
}

// A playthrough is the effect with some scripted input. A seamless loop shows it at several times at once,
// as layers, with an instance for each.
type playthrough struct {
	// starts are the times that the first frame shows, latest first.
	starts []float64
	// setUp is given before the prewarm.
	setUp        []playback.Input
	skipsPrewarm bool
	inputs       []timedInput
	// unlayered is set on a playthrough of a seamless loop that may not end as it began, and ordinary on the
	// one of those that plays as a game would.
	unlayered, ordinary bool
}

// A playhead is an instance that goes forwards through its inputs.
type playhead struct {
	*playback.Instance
	planner *planner
	inputs  []timedInput
}

func (s *planner) play(c playthrough) *playhead {
	program := s.program
	if c.skipsPrewarm {
		program = program.WithoutPrewarm()
	}
	head := &playhead{program.Play(), s, c.inputs}
	head.Meter().Allow(limits.SeekWork)
	head.SetCheckpointBudget(0)
	s.recording.SetParametersBefore(head.Instance, 0)
	for _, input := range c.setUp {
		input.Apply(head.Instance)
	}
	return head
}

// show goes on to a time, and reports whether it arrived before being cancelled or refused.
func (p *playhead) show(ctx context.Context, time float64) bool {
	defer func() {
		if p.Meter().Spent() {
			p.planner.stopAtLimit(errTooMuchPlaying)
		}
	}()
	stepLength := p.planner.program.StepLength()
	goOn := func(playback.SeekProgress) bool { return ctx.Err() == nil }
	for ; len(p.inputs) > 0 && time/stepLength > float64(p.inputs[0].step)+slack; p.inputs = p.inputs[1:] {
		if !p.SeekWhile(float64(p.inputs[0].step)*stepLength, goOn) {
			return false
		}
		input := playback.Input{Kind: p.inputs[0].kind, Name: p.inputs[0].name}
		input.Apply(p.Instance)
	}
	return p.ShowWhile(time, goOn)
}

// A compositor plays all of a planner's playthroughs, and makes one frame of them.
type compositor struct {
	*planner
	// unlayeredAhead is added to the times of unlayered playthroughs.
	unlayeredAhead float64

	heads   [][]*playhead
	last    int
	batches []render.Batch
}

// frame gives what frame k shows, which is valid until the next, or nil if cancelled or refused.
func (s *compositor) frame(ctx context.Context, k int, camera render.Camera) *render.Frame {
	if s.limitError() != nil {
		return nil
	}
	if s.heads == nil || k < s.last {
		s.heads = make([][]*playhead, len(s.playthroughs))
		for i, c := range s.playthroughs {
			for range c.starts {
				s.heads[i] = append(s.heads[i], s.play(c))
			}
		}
	}
	s.last, s.batches = k, s.batches[:0]
	var bloom render.Bloom // All the playheads have the same.
	for i, c := range s.playthroughs {
		elapsed := s.lead + float64(k)/s.rate
		if c.unlayered {
			elapsed += s.unlayeredAhead
		}
		for layer, head := range s.heads[i] {
			if !head.show(ctx, c.starts[layer]+elapsed) {
				s.heads = nil
				return nil
			}
			shown := head.Frame(camera)
			bloom = shown.Bloom
			for _, batch := range shown.Batches {
				if s.playthroughOf[batch.Emitter] == i && batch.HasShapes() {
					s.batches = append(s.batches, batch)
				}
			}
		}
	}
	return &render.Frame{Camera: camera, Batches: merge.AsOneInstance(s.batches, s.program.Effect(), camera), Bloom: bloom}
}
