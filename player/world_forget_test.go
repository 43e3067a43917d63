package player_test

import (
	"runtime"
	"testing"
	"weak"

	"github.com/fxeditor/fxeditor/player"
	"github.com/fxeditor/fxeditor/presets"
	"github.com/fxeditor/fxeditor/render"
)

func TestAForgottenEffectPlaysOnAndIsThenCollected(t *testing.T) {
	effect, err := player.Load(presets.Files(), "campfire.fx.yaml")
	if err != nil {
		t.Fatal(err)
	}
	world := player.NewWorld()
	handle := world.Play(effect)
	alone := effect.Play()
	world.Forget(effect)
	for range 10 {
		world.Advance(1.0 / 60)
		alone.Advance(1.0 / 60)
	}
	world.Frame(render.Camera{})
	if got, want := handle.Checksum(), alone.Checksum(); got != want {
		t.Errorf("the forgotten effect has checksum %q, want %q", got, want)
	}

	held := weak.Make(effect)
	handle.Kill()
	world.Advance(1.0 / 60)
	runtime.GC()
	if held.Value() != nil {
		t.Error("the world or the stale handle still holds the effect")
	}
	if handle.Alive() || world.Count() != 0 {
		t.Error("the killed effect is alive")
	}
}
