package editor_test

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"time"

	"github.com/fxeditor/fxeditor/editor/internal/uitest/driver"
	"github.com/fxeditor/fxeditor/internal/assets/catalogue"
)

func renameFromPanel(e *driver.Editor, item, name string) {
	e.MoveTo(e.Centre("project.item." + item))
	e.Perform("click", "3")
	e.Click("menu.Rename or move…")
	e.Find("move.name")
	e.Enter(name)
}

func workInAProject(t *testing.T, program string) {
	folder := t.TempDir()
	write(t, folder, "bolt.fx.yaml", oneEmitter)
	write(t, folder, "hit.fx.yaml", redHit)
	e := driver.Start(t, program)
	pause(e)
	e.Press("ctrl+shift+o")
	e.Enter(folder)
	e.Click("project.item.bolt.fx.yaml")
	e.Until("the clicked effect", func(s driver.State) bool { return s.Title == "bolt.fx.yaml" })
	e.Drag(e.Centre("project.item.hit.fx.yaml"), e.Centre("emitters.0").Add(driver.Screen.Max.Div(4)), "the drag's help",
		func(s driver.State) bool { return strings.HasPrefix(s.Help, "Drop it on the view") })
	e.Until("a link", func(s driver.State) bool { return strings.Contains(s.Text, "effect: hit.fx.yaml") })

	ice := write(t, folder, "ice.fx.yaml", "# cold\nextends:   hit.fx.yaml # base\n")
	e.Until("the new file among the users", func(s driver.State) bool {
		e.MoveTo(e.Centre("project.item.hit.fx.yaml"))
		return strings.Contains(s.Help, "Used by 1 effect")
	})
	renameFromPanel(e, "hit.fx.yaml", "impact")
	e.Until("the unsaved link to follow", func(s driver.State) bool { return s.Dirty && strings.Contains(s.Text, "effect: impact.fx.yaml") })
	if text, err := os.ReadFile(ice); string(text) != "# cold\nextends:   impact.fx.yaml # base\n" {
		t.Errorf("the variant (%v) holds\n%s", err, text)
	}

	renameFromPanel(e, "bolt.fx.yaml", "spells/ray")
	e.Until("the open effect to follow", func(s driver.State) bool {
		return s.Title == "ray.fx.yaml" && s.Dirty && !s.Busy && s.Popovers == 0 && strings.Contains(s.Text, "effect: ../impact.fx.yaml")
	})
	e.Press("ctrl+s")
	e.Until("a save with no question", func(s driver.State) bool { return !s.Dirty && s.Popovers == 0 })
	if _, err := os.Stat(filepath.Join(folder, "bolt.fx.yaml")); err == nil {
		t.Error("the effect was saved under its old name")
	}
}

// BenchmarkProject compares a project of 400 effects with an empty one, by the time to the first picture. It also compares
// the time that the window takes to answer while that project's panel scrolls with the same for the presets.
func BenchmarkProject(b *testing.B) {
	program, empty, full := driver.Build(b), b.TempDir(), b.TempDir()
	presets := catalogue.Names()
	for i := range 400 {
		text, err := catalogue.Read(presets[i%len(presets)])
		if err == nil {
			err = os.WriteFile(filepath.Join(full, fmt.Sprintf("%03d.fx.yaml", i)), text, 0o644)
		}
		if err != nil {
			b.Fatal(err)
		}
	}
	e := driver.Start(b, program, empty)
	starts := map[string][]time.Duration{}
	for b.Loop() {
		for _, folder := range []string{empty, full} {
			e.Crash(folder)
			starts[folder] = append(starts[folder], e.Startup)
		}
	}
	e.Find("project.item.000.fx.yaml")
	scroll := func(over string) (answers []time.Duration) {
		e.MoveTo(e.Centre(over))
		for i := range 120 {
			e.Perform("click", "--repeat", "3", "--delay", "5", []string{"5", "5", "4"}[i/10%3])
			asked := time.Now()
			e.State()
			answers = append(answers, time.Since(asked))
		}
		return answers
	}
	inProject := scroll("project.item.000.fx.yaml")
	e.Click("library.presets")
	inPresets := scroll("gallery.campfire")

	median := func(all []time.Duration) float64 { return slices.Sorted(slices.Values(all))[len(all)/2].Seconds() }
	b.ReportMetric(0, "ns/op")
	b.ReportMetric(median(starts[full])/median(starts[empty]), "start-ratio")
	b.ReportMetric(median(inProject)/median(inPresets), "scroll-ratio")
	b.ReportMetric(slices.Max(inProject).Seconds()/slices.Max(inPresets).Seconds(), "slowest-scroll-ratio")
	b.ReportMetric(slices.Max(inProject).Seconds()*1000, "slowest-scroll-ms")
}
