package playback

import (
	"cmp"
	"slices"

	"github.com/fxeditor/fxeditor/internal/backstage"
)

// milestones are the inputs that a successor repeats, each at its time.
type milestones struct {
	stoppedAt, releasedAt float64
	killed, released      bool
}

// Plays reports whether the instance is of a program.
func (in *Instance) Plays(p *Program) bool { return in.program == p }

// Successor gives an instance of another program, replayed to this one's time as it is now placed
// and set. Of the parameters it takes only those named, so that the others get their new defaults.
func (in *Instance) Successor(p *Program, parameters []string) *Instance {
	next := p.Play()
	if in.seed != in.program.effect.Seed {
		next.SetSeed(in.seed)
	}
	next.Teleport(in.transform)
	next.SetShade(in.shade)
	next.SetDensity(in.density)
	next.Listen(in.listening)
	for i, parameter := range in.program.effect.Parameters {
		if !slices.Contains(parameters, parameter.Name) {
			continue
		}
		switch value := in.values[i]; parameter.Type {
		case "number":
			next.SetNumber(parameter.Name, value.Number)
		case "color":
			next.SetColor(parameter.Name, value.Color)
		case "point":
			next.SetPoint(parameter.Name, value.Point)
		}
	}
	next.catchUp(in)
	next.policy = in.policy
	return next
}

func (in *Instance) catchUp(old *Instance) {
	if !old.warm {
		in.SetEmitting(!old.stopped)
		in.early, in.milestones = old.early, old.milestones
		return
	}
	type input struct {
		time  float64
		given bool
		give  func()
	}
	inputs := []input{
		{old.releasedAt, old.released, in.Release},
		{old.stoppedAt, old.stopped, func() { in.SetEmitting(false) }},
	}
	slices.SortStableFunc(inputs, func(a, b input) int { return cmp.Compare(a.time, b.time) })

	in.SetCheckpointBudget(0)
	for _, input := range inputs {
		if input.given {
			in.Seek(input.time)
			input.give()
		}
	}
	in.Seek(old.Time())
	in.SetCheckpointBudget(old.budget)
	if old.killed {
		in.Kill()
	}
	if rest := old.Time() - in.Time() + backstage.SchedulerOf(old.scheduler).Bookmark().Carried; rest > slack*in.program.StepLength() {
		in.Advance(rest)
	}
	// If the new effect is already over, the game has still to be told.
	in.events, in.toldFinished = in.events[:0], old.toldFinished && in.Finished()
}
