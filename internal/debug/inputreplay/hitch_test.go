package inputreplay

import (
	"testing"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/testing/playtest"
)

func TestAHitchFreezesTheGameAndThenDropsTime(t *testing.T) {
	program, _ := bothWays(t, "")
	game, recording := NewGame(program, 30).WithHitch(1), &Recording{}
	// The stalled frame plays the 8 steps that one Advance may.
	for _, c := range []struct {
		time  float64
		steps int64
	}{{0.5, 30}, {1, 60}, {2.99, 60}, {3, 68}, {4, 128}, {2, 60}, {3.5, 98}} {
		playtest.Equal(t, "steps", game.Show(recording, c.time, neverGiveUp).Step(), c.steps)
	}
}

func TestAnInstanceFollowsARecordingFromOneQualityToAnother(t *testing.T) {
	in := playtest.Compile(t, "{loop: true, emitters: [{name: a, rate: 60}, {name: b, rate: 60, minQuality: medium}]}").Play()
	recording := &Recording{}
	for _, c := range []struct {
		quality effect.Quality
		want    int
	}{{effect.QualityLow, 60}, {effect.QualityHigh, 120}, {effect.QualityLow, 60}, {effect.QualityMedium, 120}} {
		recording = recording.AtQuality(c.quality)
		in.Follow(recording)
		for _, time := range []float64{3, 2} {
			in.Seek(time)
			playtest.Equal(t, "particles at "+string(c.quality), in.Total(), c.want)
		}
	}
}
