package player_test

import (
	"testing"
	"testing/fstest"

	"github.com/fxeditor/fxeditor/player"
)

func TestTheZeroWorldPlaysAtFullSpeed(t *testing.T) {
	text := "emitters: [{name: drops, rate: 60}]"
	effect, err := player.Load(fstest.MapFS{"a.fx.yaml": {Data: []byte(text)}}, "a.fx.yaml")
	if err != nil {
		t.Fatal(err)
	}
	var world player.World
	handle := world.Play(effect)
	world.Advance(0.1)
	if got := handle.Count(); got != 6 {
		t.Errorf("%d particles after 0.1 s at 60 a second, want 6", got)
	}
}
