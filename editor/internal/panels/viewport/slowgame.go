package viewport

import (
	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/editor/internal/ui/command"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// hitchRate is the frame rate round a hitch, unless another is being simulated.
const hitchRate = 60

// qualityCommands gives a switch for each quality below the usual one.
func (g *gameMode) qualityCommands() (commands []command.Command) {
	for _, quality := range []effect.Quality{effect.QualityLow, effect.QualityMedium} {
		commands = append(commands, command.Command{
			Label: "Play at " + string(quality) + " quality", Help: "Leave out the emitters whose Least quality is higher, as a game does. Choose it again for high quality.",
			On:  func() bool { return g.workspace.Recording().Quality() == quality },
			Run: func() { g.toggleQuality(quality) },
		})
	}
	return commands
}

func (g *gameMode) toggleQuality(quality effect.Quality) {
	recording := g.workspace.Recording()
	if recording.Quality() == quality {
		quality = effect.QualityHigh
	}
	g.workspace.SetRecording(recording.AtQuality(quality))
}

func (g *gameMode) hitchCommand() command.Command {
	return command.Command{
		Label: "Two-second hitch here", Help: "Stall a simulated game at the playhead, and see it drop the lost time. Choose it again to stop.",
		On: func() bool { return g.preview.GameTiming().Hitches }, Run: g.toggleHitch,
	}
}

func (g *gameMode) toggleHitch() {
	game := g.preview.GameTiming()
	switch game.Rate {
	case 0:
		game = livepreview.GameTiming{Rate: hitchRate, Interpolates: g.workspace.Effect().Interpolate}
	case hitchRate:
		game.Rate = 0
	}
	game.Hitches = !game.Hitches
	game.HitchTime = g.preview.Time()
	g.preview.SetGameTiming(game)
}
