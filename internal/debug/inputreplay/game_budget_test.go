package inputreplay

import (
	"testing"
	"unsafe"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

func TestAGameWithNoParticlesStillKeepsToItsBudget(t *testing.T) {
	file, err := effect.Parse("a.fx.yaml", []byte(`{loop: true, emitters: [{name: a}, {name: b}]}`))
	if err != nil {
		t.Fatal(err)
	}
	program, _ := playback.Compile(file.Effect, assets.Disk(t.TempDir()))
	game, recording := newGameWithin(program, 30, 100_000), new(Recording)
	for _, time := range []float64{60, 7} {
		if got := game.Show(recording, time, func() bool { return false }).Step(); got != int64(60*time) {
			t.Errorf("at %v s it shows step %d", time, got)
		}
	}
	if held := game.saved.Len() * 2 * int(unsafe.Sizeof(engine.Snapshot{})); held > game.budget || held < game.budget/3 {
		t.Errorf("it holds %d bytes, with a budget of %d", held, game.budget)
	}
}
