package player

import (
	"math/rand/v2"
	"reflect"
	"testing"
	"testing/fstest"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/internal/testing/randomeffect"
	"github.com/fxeditor/fxeditor/render"
)

// The editor leaves out the settings of other types of shape, force and the like. This finds
// them by their declarations, so that a new one is covered too.
func TestNoSettingThatTheEditorHidesStaysActive(t *testing.T) {
	play := func(fx *effect.Effect) (state string, alive int) {
		program, problems := playback.Compile(fx, assets.In(fstest.MapFS{}, "."))
		problems = append(problems, fx.Validate()...)
		if len(problems) > 0 {
			t.Fatal(problems)
		}
		in := effectOf(program).Play(Seed(1))
		for range 3 {
			in.Advance(0.2)
			state = state + in.Checksum() + picture(in.Frame(render.Camera{}))
			alive = alive + in.Count()
		}
		return state, alive
	}
	const enough = 8
	hidden, tried := map[*decl.Setting]bool{}, map[*decl.Setting]int{}
	for seed := range uint64(150) {
		fx := randomeffect.Effect(rand.New(rand.NewPCG(seed, 5)))
		for i := range fx.Parameters { // Invented ones all run from 0 to 1.
			if p := &fx.Parameters[i]; decl.OtherType(fx, decl.Path("parameters").Index(i).Key("min")) {
				p.Min = 0.4
				p.Max = 0.6
			}
		}
		want, alive := play(fx)
		decl.Walk(fx, func(path decl.Path, s *decl.Setting, value reflect.Value) {
			if !decl.OtherType(fx, path) {
				return
			}
			hidden[s] = true
			if s.IsDefault(value) || alive == 0 || tried[s] == enough {
				return
			}
			tried[s]++
			if got, _ := play(decl.WithValue(fx, path, s.Default())); got != want {
				t.Errorf("seed %d: %s is hidden, but resetting it changes the effect", seed, path)
			}
		})
	}
	for s := range hidden {
		if tried[s] == 0 {
			t.Errorf("%s (%s) was never tried", s.Key, s.Help)
		}
	}
}
