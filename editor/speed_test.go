package editor_test

import (
	"cmp"
	"os"
	"testing"
	"time"

	"github.com/fxeditor/fxeditor/editor/internal/uitest/driver"
)

// BenchmarkWindow measures the real window at full resolution. FXEDITOR_BENCH names
// the effect, by an absolute path or as preset:NAME.
func BenchmarkWindow(b *testing.B) {
	e := driver.Start(b, driver.Build(b), cmp.Or(os.Getenv("FXEDITOR_BENCH"), "preset:campfire"))
	e.Press("shift+f")
	e.Until("full resolution", func(s driver.State) bool { return s.FullResolution && s.Playing })
	if s := e.State(); s.Popovers > 0 {
		b.Fatal("the effect did not open")
	}
	time.Sleep(2 * time.Second) // The thumbnails and the survey are made once.

	var playing driver.Cost
	for b.Loop() {
		c := e.Measure(time.Second)
		playing.Elapsed += c.Elapsed
		playing.Pictures += c.Pictures
		playing.Editor += c.Editor
		playing.BusiestThread += c.BusiestThread
		playing.Display += c.Display
	}
	pause(e)
	time.Sleep(time.Second / 2)
	paused := e.Measure(2 * time.Second)

	perFrame := func(d time.Duration) float64 { return d.Seconds() * 1000 / playing.Pictures }
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(playing.Pictures/playing.Elapsed.Seconds(), "fps")
	b.ReportMetric(perFrame(playing.Editor), "editor-ms/frame")
	b.ReportMetric(perFrame(playing.BusiestThread), "thread-ms/frame")
	b.ReportMetric(perFrame(playing.Display), "xvfb-ms/frame")
	b.ReportMetric(e.Startup.Seconds()*1000, "ms-to-window")
	b.ReportMetric(100*paused.Editor.Seconds()/paused.Elapsed.Seconds(), "paused-%core")
}
