package inputreplay

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/internal/playback/checkpoint"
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
	// saved has snapshots by frame. There is one series of them, so the key is empty.
	saved  *checkpoint.Store[struct{}, *playback.Snapshot]
	budget int
	// No frame lies between hitchFrom and hitchTo.
	hitchFrom, hitchTo int64
}

// NewGame gives a game with some frames a second.
func NewGame(program *playback.Program, rate float64) *Game {
	return newGameWithin(program, rate, gameBudget)
}

func newGameWithin(program *playback.Program, rate float64, budget int) *Game {
	halfSecond := int64(math.Ceil(rate / 2))
	saved := checkpoint.NewStore[struct{}, *playback.Snapshot](budget, halfSecond, struct{}{})
	return &Game{instance: program.Play(), rate: rate, saved: saved, budget: budget}
}

// Show gives the instance as it is in the last frame at or before a time, or nil if it gave up.
func (g *Game) Show(recording *Recording, time float64, giveUp func() bool) *playback.Instance {
	outdated := g.follow(recording)
	frame := g.frameAt(time)
	backwards := outdated || frame < g.frame
	switch snapshot, at, ok := g.saved.Nearest(struct{}{}, frame); {
	case ok && (backwards || at > g.frame):
		_ = g.instance.Restore(snapshot) // It fails only for a snapshot of another program.
		g.frame = at
	case backwards:
		g.restart()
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

// follow drops the frames that another recording would change, and reports whether the present frame is one.
func (g *Game) follow(recording *Recording) (outdated bool) {
	if recording == g.recording {
		return false
	}
	shared := float64(playback.FromStart)
	if g.recording != nil {
		shared = float64(recording.LastStepSharedWith(g.recording))
	}
	g.recording = recording
	changed := func(frame int64) bool { return g.stepsAt(frame) > shared }
	g.saved.Discard(changed)
	return changed(g.frame)
}

func (g *Game) restart() {
	in := g.instance
	in.Reset(in.Effect().Seed)
	in.Teleport(g.recording.TransformAt(0))
	g.recording.applyEvents(in, playback.FromStart, 0)
	in.Advance(0)
	g.frame = 0
	g.save()
}

func (g *Game) playFrame() {
	next := g.nextFrame()
	from, to := g.stepsAt(g.frame), g.stepsAt(next)
	g.recording.applyEvents(g.instance, int64(math.Ceil(from)), int64(math.Ceil(to)))
	g.recording.move(g.instance, g.recording.TransformBetween(to))
	g.instance.Advance(float64(next-g.frame) / g.rate)
	g.frame = next
	g.save()
}

// save keeps the present frame if one is due, and could fit.
func (g *Game) save() {
	if !g.saved.Wants(struct{}{}, g.frame) || g.instance.MemoryBytes() > g.budget/2 {
		return
	}
	snapshot := new(playback.Snapshot)
	g.instance.Save(snapshot)
	g.saved.Keep(struct{}{}, g.frame, snapshot)
}
