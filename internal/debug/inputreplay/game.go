package inputreplay

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/internal/playback"
)

// gameBudget is the most memory that a Game keeps for going back, in bytes.
const gameBudget = 64 << 20

// A Game plays a recording as a game with a steady frame rate would. Once a frame it gives the inputs
// that have come and where the effect now is, and then calls Advance.
type Game struct {
	instance  *playback.Instance
	rate      float64
	recording *Recording
	frame     int64
	// kept holds every gap-th frame from 0.
	kept []*playback.Snapshot
	gap  int64
	// bytes is the size of kept.
	bytes, budget int
}

// NewGame gives a game with some frames a second.
func NewGame(p *playback.Program, rate float64) *Game {
	return &Game{instance: p.Play(), rate: rate, gap: int64(math.Ceil(rate / 2)), budget: gameBudget}
}

// Show gives the instance as it is in the last frame at or before a time, or nil if it gave up.
func (g *Game) Show(recording *Recording, time float64, giveUp func() bool) *playback.Instance {
	g.follow(recording)
	frame := int64(math.Floor(float64(max(time, 0)*g.rate) + playback.StepTolerance))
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

// stepsAt gives the time of a frame, in the recording's steps.
func (g *Game) stepsAt(frame int64) float64 {
	return g.instance.Program().InSteps(float64(frame) / g.rate)
}

// follow forgets the frames that another recording would change.
func (g *Game) follow(recording *Recording) {
	if recording == g.recording {
		return
	}
	shared := float64(playback.FromStart)
	if g.recording != nil {
		shared = float64(recording.LastStepSharedWith(g.recording))
	}
	for len(g.kept) > 0 && g.stepsAt(int64(len(g.kept)-1)*g.gap) > shared {
		g.bytes -= g.kept[len(g.kept)-1].Bytes()
		g.kept = slices.Delete(g.kept, len(g.kept)-1, len(g.kept))
	}
	g.recording = recording
	if len(g.kept) == 0 {
		g.begin()
	} else if g.stepsAt(g.frame) > shared {
		g.restore(int64(len(g.kept) - 1))
	}
}

func (g *Game) restore(index int64) {
	_ = g.instance.Restore(g.kept[index]) // It fails only for a snapshot of another program.
	g.frame = index * g.gap
}

func (g *Game) begin() {
	in := g.instance
	in.Reset(in.Effect().Seed)
	in.Teleport(g.recording.TransformAt(0))
	g.recording.applyEvents(g.instance, playback.FromStart, 0)
	in.Advance(0)
	g.frame = 0
	g.keep()
}

func (g *Game) playFrame() {
	from, to := g.stepsAt(g.frame), g.stepsAt(g.frame+1)
	g.recording.applyEvents(g.instance, int64(math.Ceil(from)), int64(math.Ceil(to)))
	g.recording.move(g.instance, g.recording.TransformBetween(to))
	g.instance.Advance(1 / g.rate)
	g.frame++
	g.keep()
}

// keep saves the frame if it is the next one due. Past the budget, every other one goes.
func (g *Game) keep() {
	if g.frame != int64(len(g.kept))*g.gap {
		return
	}
	snapshot := new(playback.Snapshot)
	g.instance.Save(snapshot)
	g.kept, g.bytes = append(g.kept, snapshot), g.bytes+snapshot.Bytes()
	for g.bytes > g.budget && len(g.kept) > 1 {
		g.thin()
	}
}

func (g *Game) thin() {
	var thinned []*playback.Snapshot
	g.bytes = 0
	for pair := range slices.Chunk(g.kept, 2) {
		thinned, g.bytes = append(thinned, pair[0]), g.bytes+pair[0].Bytes()
	}
	g.kept, g.gap = thinned, 2*g.gap
}
