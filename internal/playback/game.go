package playback

import (
	"math"
	"slices"
)

// gameBudget is the most memory that a Game keeps for going back, in bytes.
const gameBudget = 64 << 20

// A Game plays a take as a game with a steady frame rate would. Once a frame it gives the inputs
// that have come and where the effect now is, and then calls Advance.
type Game struct {
	instance *Instance
	rate     float64
	take     *Take
	frame    int64
	// kept holds every gap-th frame from 0.
	kept []*Snapshot
	gap  int64
	// bytes is the size of kept.
	bytes, budget int
}

// PlayAt gives a game with some frames a second.
func (p *Program) PlayAt(rate float64) *Game {
	return &Game{instance: p.Play(), rate: rate, gap: int64(math.Ceil(rate / 2)), budget: gameBudget}
}

// Show gives the instance as it is in the last frame at or before a time, or nil if it gave up.
func (g *Game) Show(take *Take, time float64, giveUp func() bool) *Instance {
	g.follow(take)
	frame := int64(math.Floor(float64(max(time, 0)*g.rate) + slack))
	if nearest := min(frame/g.gap, int64(len(g.kept)-1)); frame < g.frame || nearest*g.gap > g.frame {
		g.restore(nearest)
	}
	for g.frame < frame {
		if giveUp() {
			return nil
		}
		g.playFrame()
	}
	return g.instance
}

// stepsAt gives the time of a frame, in the take's steps.
func (g *Game) stepsAt(frame int64) float64 {
	return g.instance.program.inSteps(float64(frame) / g.rate)
}

// follow forgets the frames that another take would change.
func (g *Game) follow(take *Take) {
	if take == g.take {
		return
	}
	shared := float64(FromStart)
	if g.take != nil {
		shared = float64(take.lastStepSharedWith(g.take))
	}
	for len(g.kept) > 0 && g.stepsAt(int64(len(g.kept)-1)*g.gap) > shared {
		g.bytes -= g.kept[len(g.kept)-1].bytes()
		g.kept = slices.Delete(g.kept, len(g.kept)-1, len(g.kept))
	}
	g.take = take
	if len(g.kept) == 0 {
		g.begin()
	} else if g.stepsAt(g.frame) > shared {
		g.restore(int64(len(g.kept) - 1))
	}
}

func (g *Game) restore(index int64) {
	mustHold(g.instance.Restore(g.kept[index]))
	g.frame = index * g.gap
}

func (g *Game) begin() {
	in := g.instance
	in.Reset(in.program.effect.Seed)
	in.Teleport(g.take.TransformAt(0))
	g.obey(FromStart, 0)
	in.Advance(0)
	g.frame = 0
	g.keep()
}

func (g *Game) playFrame() {
	from, to := g.stepsAt(g.frame), g.stepsAt(g.frame+1)
	g.obey(int64(math.Ceil(from)), int64(math.Ceil(to)))
	g.take.carry(g.instance, g.take.TransformBetween(to))
	g.instance.Advance(1 / g.rate)
	g.frame++
	g.keep()
}

// obey gives the cues from one step up to, but not of, another.
func (g *Game) obey(from, to int64) {
	for _, cue := range g.take.cues[g.take.before(from):g.take.before(to)] {
		g.instance.obey(cue)
	}
}

// keep saves the frame if it is the next one due. Past the budget, every other one goes.
func (g *Game) keep() {
	if g.frame != int64(len(g.kept))*g.gap {
		return
	}
	snapshot := new(Snapshot)
	g.instance.Save(snapshot)
	g.kept, g.bytes = append(g.kept, snapshot), g.bytes+snapshot.bytes()
	for g.bytes > g.budget && len(g.kept) > 1 {
		g.thin()
	}
}

func (g *Game) thin() {
	var thinned []*Snapshot
	g.bytes = 0
	for pair := range slices.Chunk(g.kept, 2) {
		thinned, g.bytes = append(thinned, pair[0]), g.bytes+pair[0].bytes()
	}
	g.kept, g.gap = thinned, 2*g.gap
}
