package inputreplay

import (
	"testing"

	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/internal/testing/playtest"
)

func TestSeekingThroughFlipsEqualsPlaying(t *testing.T) {
	program := playtest.Compile(t, `{version: 1, loop: true, prewarm: 0.5, emitters: [{name: hand, position: {x: 1}, emitters: [
  {name: a, rate: 30, velocity: {x: [1, 2]}, gravity: {x: 1}, forces: [{type: turbulence}]}, {name: b, space: local, rate: 9, velocity: {x: 1}}]}]}`)
	recording := new(Recording).WithFlip(playback.FromStart, true).WithFlip(30, false).WithFlip(50, true)
	sought := program.PlayWith(playback.NewCheckpoints(playback.DefaultBudget), recording)
	for _, step := range []int{90, 31, 45, 0, 60, 30} {
		played := program.Play()
		played.SetFlip(true)
		for i := range step {
			played.SetFlip(i < 30 || i >= 50)
			played.Advance(1.0 / 60)
		}
		sought.Seek(float64(step) / 60)
		playtest.Equal(t, "checksum", sought.Checksum(), played.Checksum())
	}
}
