package editor

import (
	"fmt"
	"math"
	"os"
	"path/filepath"
	"runtime"
	"slices"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"
	"golang.org/x/sys/unix"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// largeEffectText is an effect of so many emitters, each with three curves of so many keys. Every other
// emitter sets off the next.
func largeEffectText(emitters, keys int) string {
	var text strings.Builder
	text.WriteString("version: 1\nname: Crowded\nduration: 4\nloop: true\nemitters:\n")
	for i := range emitters {
		fmt.Fprintf(&text, "  - name: jet %d # A comment to keep.\n    position: {x: %d, z: %d}\n    size: 0.3\n    speed: [1, 2]\n", i, i%10-5, i/10-5)
		if i%2 == 0 {
			fmt.Fprintf(&text, "    rate: 10\n    subEmitters:\n      - {event: death, emitter: jet %d}\n", i+1)
		}
		for c, curve := range []string{"sizeOverLife", "opacityOverLife", "speedOverLife"} {
			points := make([]string, keys)
			for k := range points {
				points[k] = fmt.Sprintf("[%.3g, %.2g]", float64(k)/float64(keys-1), 0.6+0.4*math.Sin(float64(i+c)+float64(k)/3))
			}
			fmt.Fprintf(&text, "    %s: [%s]\n", curve, strings.Join(points, ", "))
		}
	}
	return text.String()
}

// A largeWindow is the whole window, with no display, open on a crowdedText.
type largeWindow struct {
	*window
	tb    testing.TB
	path  string
	turns int
}

func (c *largeWindow) must(err error) {
	if err != nil {
		c.tb.Fatal(err)
	}
}

func openLarge(tb testing.TB, emitters, keys int) *largeWindow {
	c := &largeWindow{tb: tb, path: filepath.Join(tb.TempDir(), "crowded.fx.yaml")}
	c.must(os.WriteFile(c.path, []byte(largeEffectText(emitters, keys)), 0o644))
	app := test.NewTempApp(tb)
	app.Settings().SetTheme(style.Theme())
	var err error
	c.window, err = newWindow(app.NewWindow(""), fyne.NewSize(windowWidth, windowHeight), c.load(), "")
	c.must(err)
	c.ws.Select(0)
	return c
}

func (c *largeWindow) load() *document.Document {
	loaded, err := document.Load(c.path)
	c.must(err)
	return loaded.Document
}

// edit does what the live preview does after a change, and makes sure that there was one.
func (c *largeWindow) edit(change func(*document.Document)) {
	before := c.ws.Effect()
	c.turns++
	change(c.ws.Document())
	if c.ws.Effect() == before {
		c.tb.Fatal("nothing changed")
	}
	program, _ := playback.Compile(c.ws.Effect(), c.ws.Assets())
	program.PlayWith(playback.NewCheckpoints(playback.DefaultBudget), c.ws.Recording())
}

func (c *largeWindow) moveAKey(doc *document.Document) {
	path := effect.EmitterPath(0).Key("opacityOverLife")
	curve := decl.Get[curves.Curve](doc.Effect(), path)
	curve.Keys = append([]curves.Key{{Value: 1 / float64(c.turns+1)}}, curve.Keys[1:]...)
	doc.Change(path, curve)
}

// workloads each give a piece of work that can be done again and again.
var workloads = []struct {
	name    string
	prepare func(*largeWindow) func()
}{
	{"load", func(c *largeWindow) func() {
		return func() { c.edit(func(*document.Document) { c.ws.Open(c.load()) }) }
	}},
	{"save", func(c *largeWindow) func() {
		c.edit(c.moveAKey)
		return func() {
			saving := c.ws.Document().BeginSave(c.path)
			c.must(saving.Write())
			c.ws.Document().FinishSave(saving)
		}
	}},
	{"drag-number", func(c *largeWindow) func() {
		rate := widgets.Named("inspector.rate").(fyne.Draggable)
		return func() {
			c.edit(func(*document.Document) { rate.Dragged(&fyne.DragEvent{Dragged: fyne.NewDelta(20, 0)}) })
		}
	}},
	{"drag-key", func(c *largeWindow) func() {
		c.ws.ChooseCurve(effect.EmitterPath(0).Key("opacityOverLife"))
		return func() { c.edit(c.moveAKey) }
	}},
	{"undo-redo", func(c *largeWindow) func() {
		c.edit(c.moveAKey)
		return func() { c.edit((*document.Document).Undo); c.edit((*document.Document).Redo) }
	}},
	{"rename", func(c *largeWindow) func() {
		return func() {
			c.edit(func(d *document.Document) { c.must(d.RenameEmitter(1, fmt.Sprint("spray ", c.turns))) })
		}
	}},
	{"add-delete", func(c *largeWindow) func() {
		return func() {
			c.edit(func(*document.Document) { c.emitters.Duplicate() })
			c.edit(func(*document.Document) { c.emitters.Delete() })
		}
	}},
}

// measure gives the processor time that work takes, which a busy machine hardly changes, and the bytes that it allocates.
func measure(work func()) (seconds, bytes float64) {
	runtime.LockOSThread()
	defer runtime.UnlockOSThread()
	now := func() float64 {
		var ran unix.Timespec
		_ = unix.ClockGettime(unix.CLOCK_THREAD_CPUTIME_ID, &ran) // Linux always has this clock.
		return float64(ran.Nano()) / 1e9
	}
	var before, after runtime.MemStats
	runtime.ReadMemStats(&before)
	began := now()
	work()
	took := now() - began
	runtime.ReadMemStats(&after)
	return took, float64(after.TotalAlloc - before.TotalAlloc)
}

func TestTenTimesTheEmittersAllocateAboutTenTimesAsMuch(t *testing.T) {
	for _, chore := range workloads {
		allocated := func(emitters int) float64 {
			work := chore.prepare(openLarge(t, emitters, 5))
			work() // The first time fills caches.
			_, bytes := measure(work)
			return bytes
		}
		if ratio := allocated(100) / allocated(10); ratio > 12 {
			t.Errorf("%s allocates %.1f times as much", chore.name, ratio)
		}
	}
}

// BenchmarkCrowded takes turns between 100 emitters of 50-key curves, a tenth of the emitters and a
// tenth of the keys, and compares their median times. FXEDITOR_KEEP names a file to leave the first in.
func BenchmarkCrowded(b *testing.B) {
	if path := os.Getenv("FXEDITOR_KEEP"); path != "" {
		if err := os.WriteFile(path, []byte(largeEffectText(100, 50)), 0o644); err != nil {
			b.Fatal(err)
		}
	}
	for _, chore := range workloads {
		b.Run(chore.name, func(b *testing.B) {
			works := []func(){chore.prepare(openLarge(b, 100, 50)), chore.prepare(openLarge(b, 10, 50)), chore.prepare(openLarge(b, 100, 5))}
			var times [3][]float64
			var bytes [3]float64
			for b.Loop() {
				for i, work := range works {
					took, allocated := measure(work)
					times[i], bytes[i] = append(times[i], took), allocated
				}
			}
			median := func(i int) float64 { return slices.Sorted(slices.Values(times[i]))[len(times[i])/2] }
			b.ReportMetric(0, "ns/op")
			b.ReportMetric(median(0)*1000, "ms")
			b.ReportMetric(bytes[0]/1e6, "MB")
			b.ReportMetric(median(0)/median(1), "x-time/emitters")
			b.ReportMetric(median(0)/median(2), "x-time/keys")
			b.ReportMetric(bytes[0]/bytes[1], "x-bytes/emitters")
			b.ReportMetric(bytes[0]/bytes[2], "x-bytes/keys")
		})
	}
}
