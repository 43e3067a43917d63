package playback

import (
	"slices"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Rebuild gives an instance of a program, on the CPU, that carries on from this one. The journal must have
// been started. Emitters with an unchanged cache key keep their particles, and the others are replayed. Only
// the named parameters keep their values; the rest get the new defaults.
func (j *Journal) Rebuild(p *Program, parameters []string) *Instance {
	old := j.in
	if exact := j.replayOnCPU(); exact != nil {
		old = exact
	}
	if old.program == p && !old.journal.offloaded {
		return old
	}
	next := p.Play()
	next.KeepFewCheckpoints()
	if old.seed != old.program.effect.Seed {
		next.SetSeed(old.seed)
	}
	next.SetTint(old.tint)
	next.SetCollision(old.collision)
	next.Listen(old.listening)
	unchanged := reusableSimulations(old, p)
	if len(unchanged) == 0 || slices.Contains(unchanged, nil) {
		replayJournal(next, &old.journal)
	} else {
		next.setStartEvents(old.startEvents())
	}
	copyControls(next, old, parameters)

	var particles engine.Snapshot
	for i, sim := range unchanged {
		if sim != nil {
			sim.Save(&particles)
			mustSucceed(next.emitters[i].sim.Restore(&particles))
		}
	}
	if old.started && p.effect.FixedTimeStep == old.program.effect.FixedTimeStep {
		next.progress = old.progress
		next.scheduler.SetState(old.scheduler.State())
	}
	next.dependsOnInputs = next.dependsOnInputs || next.started
	// If the new effect is already over, the game has still to be told.
	next.finishReported = old.finishReported && next.Finished()
	next.journal.inherit(&old.journal)
	return next
}

// reusableSimulations gives, for each emitter of a program, the simulation of an instance that it would
// have given too, or nil.
func reusableSimulations(in *Instance, p *Program) []*engine.Simulation {
	sims := make([]*engine.Simulation, len(p.emitters))
	if !in.started {
		return sims
	}
	byKey := make(map[cacheKey]*engine.Simulation, len(in.emitters))
	for i, r := range in.program.summary().cacheKeys {
		if sim := in.emitters[i].sim; sim.GPUState() == nil {
			byKey[r] = sim
		}
	}
	for i, r := range p.summary().cacheKeys {
		sims[i] = byKey[r]
	}
	return sims
}

// copyControls sets what the game had set in another instance, without acting on it.
func copyControls(in, old *Instance, parameters []string) {
	for i, parameter := range old.program.effect.Parameters {
		if !slices.Contains(parameters, parameter.Name) {
			continue
		}
		switch value := old.values[i]; parameter.Type {
		case effect.ParameterNumber:
			in.SetNumber(parameter.Name, value.Number)
		case effect.ParameterColor:
			in.SetColor(parameter.Name, value.Color)
		case effect.ParameterPoint:
			in.SetPoint(parameter.Name, value.Point)
		}
	}
	in.adoptShifts(old.shifted, func(name string) (Offset, bool) {
		if i := old.program.effect.ParameterIndex(name); i >= 0 && slices.Contains(parameters, name) {
			return old.values[i].shifted, true
		}
		return Offset{}, false
	})
	in.SetFlip(old.flipped)
	in.SetDensity(old.density)
	in.SetQuality(old.quality)
	in.SetThinning(old.thinning)
	in.setTransform(old.transform)
	in.stopped = old.stopped
}

// inherit takes the log and the unread events of the instance that this one replaces.
func (j *Journal) inherit(old *Journal) {
	j.copyLog(old.log)
	j.in.events = append(j.in.events[:0], old.in.events...)
}
