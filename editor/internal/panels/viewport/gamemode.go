package viewport

import (
	"fmt"
	"math"
	"time"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/platform/fynecompat"
	"github.com/fxeditor/fxeditor/editor/internal/ui/command"
)

// A gameMode makes the preview play as a game would: at a fixed frame rate, or with hit-stop.
type gameMode struct {
	workspace *workspace.Workspace
	preview   *livepreview.Preview
	changed   func()
	hitStop   hitStop
}

func (g *gameMode) toggleHitStop() {
	g.hitStop.on = !g.hitStop.on
	g.changed()
}

func (g *gameMode) stopAtHits() {
	stop, ok := g.hitStop.passed(g.workspace.Recording().Events(), g.preview.Step(), g.preview.Playing())
	if !ok {
		return
	}
	// A simulated game shows the trigger only from its next frame.
	at := float64(stop) * g.preview.Span().Step
	if rate := float64(g.preview.GameTiming().Rate); rate > 0 {
		at = math.Ceil(at*rate) / rate
	}
	g.preview.ScrubFreely(at)
	frozen := g.preview.Time()
	time.AfterFunc(hitStopLength, func() {
		fynecompat.Do(func() {
			if g.preview.Time() == frozen { // Otherwise the user has moved the playhead meanwhile.
				g.preview.Play()
			}
		})
	})
}

// commands gives the switches that simulate a game.
func (g *gameMode) commands() (commands []command.Command) {
	for _, rate := range []int{15, 20, 30, 144} {
		commands = append(commands, command.Command{
			Label: fmt.Sprintf("Simulate a game at %d fps", rate), Help: "Show exactly the frames of a game at this rate. Choose it again to stop.",
			On: func() bool { return g.preview.GameTiming().Rate == rate }, Run: func() { g.toggleGame(rate) },
		})
	}
	commands = append(commands, command.Command{
		Label: "With interpolation", Help: "Let the simulated game draw between steps. The effect's own Interpolate setting stays as it is.",
		On: func() bool { return g.preview.GameTiming().Interpolates }, Possible: func() bool { return g.preview.GameTiming().Rate > 0 },
		Run: func() {
			g.preview.SetGameTiming(livepreview.GameTiming{Rate: g.preview.GameTiming().Rate, Interpolates: !g.preview.GameTiming().Interpolates})
		},
	}, command.Command{
		Label: "Hit-stop at triggers", Help: "In play, freeze for a moment just after each trigger that you fired, as a game does with a time scale of 0.",
		On: func() bool { return g.hitStop.on }, Run: g.toggleHitStop,
	}, g.hitchCommand(), command.Command{})
	return append(commands, g.qualityCommands()...)
}

func (g *gameMode) toggleGame(rate int) {
	game := g.preview.GameTiming()
	if game.Rate == 0 {
		game.Interpolates = g.workspace.Effect().Interpolate
	}
	if game.Rate == rate {
		rate = 0
	}
	game.Rate = rate
	g.preview.SetGameTiming(game)
}
