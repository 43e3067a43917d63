package player

import (
	"bytes"
	"errors"
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"testing/fstest"
	"time"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/render"
)

const watchedName = "fx/test.fx.yaml"

// A studio is an artist's folder and a game that watches it. Its files have no times.
type studio struct {
	*Watcher
	t      testing.TB
	folder fstest.MapFS
	effect *Effect
}

func newStudio(t testing.TB, text string) *studio {
	t.Helper()
	s := &studio{t: t, folder: fstest.MapFS{watchedName: {Data: []byte(text)}, "fx/dot.png": {Data: pngOfWidth(t, 2)}}}
	s.Watcher = NewWatcher(s.folder)
	s.Interval = 0
	var err error
	s.effect, err = s.Load(watchedName)
	if err != nil {
		t.Fatal(err)
	}
	return s
}

func (s *studio) save(name, content string) {
	s.t.Helper()
	s.folder[name] = &fstest.MapFile{Data: []byte(content)}
	if reloaded, err := s.Poll(); err != nil || len(reloaded) != 1 || reloaded[0] != watchedName {
		s.t.Fatalf("Poll = %v, %v; want the effect reloaded", reloaded, err)
	}
}

func pngOfWidth(t testing.TB, width int) []byte {
	t.Helper()
	var encoded bytes.Buffer
	if err := png.Encode(&encoded, image.NewGray(image.Rect(0, 0, width, 1))); err != nil {
		t.Fatal(err)
	}
	return encoded.Bytes()
}

func TestAReloadedInstanceIsAsIfItHadPlayedTheNewEffectAllAlong(t *testing.T) {
	saved := strings.NewReplacer("to: 80", "to: 55", "value: 0.5", "value: 0.7", "lifetime: 0.3", "lifetime: 0.6").Replace(busy)
	for name, play := range map[string]func(*Instance){
		"left alone, with the new default": func(in *Instance) { run(in, 1.5) },
		"not yet begun":                    func(in *Instance) { in.Trigger("pop") },
		"between steps":                    func(in *Instance) { run(in, 1); in.Advance(0.7 * step) },
		"set to the old default":           func(in *Instance) { in.SetNumber("heat", 0.5); run(in, 1) },
		"set every way": func(in *Instance) {
			in.SetColor("hue", color.NRGBA{R: 200, A: 255})
			in.SetPoint("lure", engine.Vec3{X: 4})
			in.SetTint(color.NRGBA{R: 90, G: 90, A: 255})
			in.SetDensity(2)
			in.Listen(EventBirth)
			run(in, 1)
		},
		"released, then stopped": func(in *Instance) { run(in, 1.2); in.Release(); run(in, 0.5); in.Stop(); run(in, 0.2) },
		"released":               func(in *Instance) { run(in, 1.2); in.Release(); run(in, 1.4) },
		"killed":                 func(in *Instance) { run(in, 1); in.Kill(); run(in, 0.1) },
		"stopped and restarted":  func(in *Instance) { run(in, 1); in.Stop(); in.Release(); in.Restart(); run(in, 2.5) },
	} {
		t.Run(name, func(t *testing.T) {
			s := newStudio(t, busy)
			got, want := s.effect.Play(At(3, 1, 0), Seed(9)), load(t, saved).Play(At(3, 1, 0), Seed(9))
			play(got)
			play(want)
			s.save(watchedName, saved)
			got.Advance(0.5 * step)
			want.Advance(0.5 * step)
			equal(t, "events", len(run(got, 0.1)), len(run(want, 0.1)))
			equal(t, "time", got.Time(), want.Time())
			equal(t, "checksum", got.Checksum(), want.Checksum())
			equal(t, "quads", len(drawn(got.Frame(render.Camera{}))), want.Count())
		})
	}
}

func TestAReloadReachesAPoolsPlayingAndSpareInstances(t *testing.T) {
	s := newStudio(t, "emitters: [{name: a, rate: 0, bursts: [{count: 2}], lifetime: 5}]")
	pool := s.effect.NewPool(4)
	pool.Play()
	pool.Play()
	pool.Clear()
	pool.Play()
	pool.Advance(step)
	s.save(watchedName, "emitters: [{name: a, rate: 0, bursts: [{count: 7}], lifetime: 5}]")
	equal(t, "quads while paused", len(drawn(pool.Frame(render.Camera{}))), 7)
	pool.Play()
	pool.Advance(step)
	frame := pool.Frame(render.Camera{})
	equal(t, "quads", len(drawn(frame)), 14)
	equal(t, "batches", len(frame.Batches), 1)
}

func TestAReloadThatEndsAnInstanceStillTellsOfItsFinish(t *testing.T) {
	s := newStudio(t, "duration: 0.1\nloop: false\nemitters: [{name: a, rate: 0, bursts: [{count: 2}], lifetime: 5}]")
	in := s.effect.Play()
	run(in, 1)
	s.save(watchedName, "duration: 0.1\nloop: false\nemitters: [{name: a, rate: 0, bursts: [{count: 2}], lifetime: 0.2}]")
	equal(t, "finishes", len(ofKind(EventFinish, run(in, 0.1))), 1)
}

func TestABrokenSaveKeepsTheOldEffectAndSaysWhyOnce(t *testing.T) {
	const textured = "emitters: [{name: a, rate: 60, texture: dot.png}]"
	for name, c := range map[string]struct{ file, content, why string }{
		"a misspelt key":    {watchedName, "emitters: [{name: a, rtae: 5}]", "rtae"},
		"cut short":         {watchedName, "emitters: [{name: a, ra", watchedName},
		"emptied":           {watchedName, "", watchedName},
		"a missing texture": {watchedName, "emitters: [{name: a, texture: gone.png}]", "gone.png"},
		"a damaged texture": {"fx/dot.png", "not a picture", "dot.png"},
	} {
		t.Run(name, func(t *testing.T) {
			s := newStudio(t, textured)
			in, good := s.effect.Play(), s.folder[c.file].Data
			run(in, 0.25)
			s.folder[c.file] = &fstest.MapFile{Data: []byte(c.content)}
			reloaded, err := s.Poll()
			if _, ok := errors.AsType[*LoadError](err); !ok || len(reloaded) > 0 || !strings.Contains(err.Error(), c.why) {
				t.Fatalf("Poll = %v, %v; want problems that name %s", reloaded, err, c.why)
			}
			reloaded, err = s.Poll()
			if err != nil || len(reloaded) > 0 {
				t.Fatalf("a second Poll = %v, %v; want nothing", reloaded, err)
			}
			run(in, 0.25)
			equal(t, "particles", in.Count(), 30)
			s.save(c.file, string(good))
		})
	}
}

func TestATextureIsReloadedWhenRepaintedOrWhenItArrivesLate(t *testing.T) {
	s := newStudio(t, "emitters: [{name: a, rate: 60, texture: dot.png}]")
	in := s.effect.Play()
	run(in, 0.1)
	width := func() int { return in.Frame(render.Camera{}).Batches[0].Texture.Image().Rect.Dx() }
	s.save("fx/dot.png", string(pngOfWidth(t, 5)))
	equal(t, "repainted width", width(), 5)

	s.folder[watchedName].Data = []byte("emitters: [{name: a, rate: 60, texture: late.png}]")
	if _, err := s.Poll(); err == nil {
		t.Fatal("a missing texture gave no error")
	}
	s.save("fx/late.png", string(pngOfWidth(t, 9)))
	equal(t, "late width", width(), 9)
}

func TestAWatcherSeesASaveOnDiskButNoMoreOftenThanItsInterval(t *testing.T) {
	folder := t.TempDir()
	save := func(name string, second int64) {
		file, when := filepath.Join(folder, "a.fx.yaml"), time.Unix(second, 0)
		if err := errors.Join(os.WriteFile(file, []byte("name: "+name+"\nemitters: [{name: a}]"), 0o600), os.Chtimes(file, when, when)); err != nil {
			t.Fatal(err)
		}
	}
	save("one", 1000)
	watcher := NewWatcher(os.DirFS(folder))
	watcher.Interval = time.Hour
	fx, err := watcher.Load("a.fx.yaml")
	if err != nil {
		t.Fatal(err)
	}
	for i, name := range []string{"two", "six"} {
		save(name, int64(2000+i))
		if _, err := watcher.Poll(); err != nil {
			t.Fatal(err)
		}
		equal(t, "name", fx.Name(), "two")
	}
}
