package particledebug

import (
	"testing"
	"testing/fstest"
	"testing/synctest"

	"fyne.io/fyne/v2/test"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/internal/assets/source"
	"github.com/fxeditor/fxeditor/internal/debug/particlehistory"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

func TestMain(m *testing.M) {
	test.NewApp()
	m.Run()
}

func TestTheSelectionOutlastsEditsAndTheLatestHistoryWins(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		text := `{fixedTimeStep: 0.125, emitters: [{name: a, ` + single + `speed: 1}, {name: b}]}`
		from, err := source.Load(fstest.MapFS{"a.fx.yaml": {Data: []byte(text)}}, "a.fx.yaml")
		if err != nil {
			t.Fatal(err)
		}
		w, finished := workspace.New(document.Open(from)), make(chan func(), 10)
		s := New(w, livepreview.New(w), func() {})
		s.onUIThread = func(do func()) { finished <- do }

		s.choose(particleRef{"a", 0})
		synctest.Wait()
		stale := <-finished
		w.Document().Set("emitters[0].lifetime", effect.Constant(0.5))
		w.Document().Set("emitters[0].name", "renamed")
		for synctest.Wait(); len(finished) > 0; {
			(<-finished)()
		}
		stale()
		if s.selected != (particleRef{"renamed", 0}) || s.history.Died != 6 {
			t.Errorf("%v dies in step %d, want renamed #0 in step 6", s.selected, s.history.Died)
		}

		fx := *w.Effect()
		fx.Emitters = fx.Emitters[1:]
		w.Document().Replace("emitters", &fx)
		if s.HasSelection() {
			t.Errorf("%v outlasts its emitter", s.selected)
		}
	})
}

func TestFollowingAParentLeadsToItsSubEmitterWhileItLives(t *testing.T) {
	for _, link := range []string{"event: birth", "event: death", "event: path, rate: 1", "event: life"} {
		synctest.Test(t, func(t *testing.T) {
			births := map[string]string{"event: life": ", bursts: [{count: 1}]"}[link]
			text := `{fixedTimeStep: 0.125, duration: 4, emitters: [{name: other}, {name: child` + births + `}, {name: parent, ` + single +
				`speed: 1, subEmitters: [{emitter: other}, {emitter: child, ` + link + `}]}]}`
			from, err := source.Load(fstest.MapFS{"a.fx.yaml": {Data: []byte(text)}}, "a.fx.yaml")
			if err != nil {
				t.Fatal(err)
			}
			w := workspace.New(document.Open(from))
			s := New(w, livepreview.New(w), func() {})
			s.onUIThread = func(func()) {}

			s.pick(particleRef{"child", 0})
			if w.Selected() != 1 {
				t.Errorf("%s: emitter %d is selected, not the particle's", link, w.Selected())
			}
			// A preview that has not started has no span to search.
			program, _ := playback.Compile(w.Effect(), w.Assets())
			child, _ := particlehistory.Of(t.Context(), program, w.Recording(), 1, 0, 4)
			parent, _ := particlehistory.Of(t.Context(), program, w.Recording(), 2, 0, 4)
			s.history = &child
			s.chooseParent()
			synctest.Wait()
			step := stepWithParent(&child, 0)
			if w.Selected() != 2 || w.RevealedPath() != "emitters[2].subEmitters[1]" || step < parent.Born || step >= parent.Died {
				t.Errorf("%s: went to %q in step %d, for a life of steps %d to %d", link, w.RevealedPath(), step, parent.Born, parent.Died)
			}
		})
	}
}

func TestComparingShowsTheSavedVersionsHistory(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		text := `{fixedTimeStep: 0.125, emitters: [{name: a, ` + single + `speed: 1}]}`
		from, err := source.Load(fstest.MapFS{"a.fx.yaml": {Data: []byte(text)}}, "a.fx.yaml")
		if err != nil {
			t.Fatal(err)
		}
		w, finished := workspace.New(document.Open(from)), make(chan func(), 10)
		s := New(w, livepreview.New(w), func() {})
		s.onUIThread = func(do func()) { finished <- do }
		s.choose(particleRef{"a", 0})
		w.Document().Set("emitters[0].lifetime", effect.Constant(0.5))
		for _, c := range []struct {
			comparing bool
			died      int64
		}{{true, 18}, {false, 6}} {
			s.preview.Compare(c.comparing)
			for synctest.Wait(); len(finished) > 0; {
				(<-finished)()
			}
			if s.history.Died != c.died {
				t.Errorf("comparing %v: it dies in step %d, want %d", c.comparing, s.history.Died, c.died)
			}
		}
	})
}
