package editor_test

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/uitest/driver"
)

const redHit = "version: 1\nemitters:\n  - name: flash\n    rate: 5\n    tint: \"#f00\"\n"

func linkAndFollow(t *testing.T, program string) {
	folder := t.TempDir()
	hit := write(t, folder, "hit.fx.yaml", redHit)
	e := driver.Start(t, program, write(t, folder, "bolt.fx.yaml", oneEmitter))
	pause(e)
	e.Press("ctrl+shift+l")
	e.Enter(hit)
	e.Find("changes.add")
	e.Enter("impact")
	e.Click("changes.scale")
	e.Enter("2")
	e.Until("a preview", func(s driver.State) bool { return len(s.Effect.Emitters) == 3 && s.Effect.Emitters[1].Scale.X.Min == 2 })
	e.Click("changes.add")
	e.Until("a link that waits", func(s driver.State) bool { return s.Popovers == 0 && s.Effect.Emitters[1].Trigger == "impact" })

	e.Click("inspector.link.open")
	e.Until("the linked file", func(s driver.State) bool { return s.Title == "hit.fx.yaml" && s.Popovers == 0 })
	setRate(e, "9", 9)
	e.Press("ctrl+b")
	e.Until("the unsaved link to follow", func(s driver.State) bool {
		return s.Title == "bolt.fx.yaml" && s.Dirty && strings.Contains(s.Message, "Followed")
	})

	e.Click("tabs.1.close")
	e.Click("answer.Save")
	e.Until("the linked file to be saved", func(s driver.State) bool {
		return len(s.Tabs) == 1 && s.Title == "bolt.fx.yaml" && s.Effect.Emitters[2].Rate.Min == 9
	})

	if err := os.Remove(hit); err != nil {
		t.Fatal(err)
	}
	e.Until("an offer to find it", func(s driver.State) bool {
		return s.Shows("inspector.link.find") && strings.Contains(s.Warnings, `cannot find "hit.fx.yaml"`)
	})
	e.Press("ctrl+z")
	e.Until("one undo to take the link away", func(s driver.State) bool { return len(s.Effect.Emitters) == 1 && !s.Dirty })
}

func saveAVariant(t *testing.T, program string) {
	folder := t.TempDir()
	e := driver.Start(t, program, write(t, folder, "hit.fx.yaml", redHit))
	pause(e)
	setRate(e, "9", 9)
	e.Press("ctrl+k")
	e.Enter("ice")
	e.Until("the variant", func(s driver.State) bool {
		return s.Title == "ice.fx.yaml" && !s.Dirty && s.Shows("inspector.link.unpack")
	})
	for name, want := range map[string]string{"hit": redHit, "ice": "version: 1\nextends: hit.fx.yaml\nname: ice\noverrides:\n  flash.rate: 9\n"} {
		if got, err := os.ReadFile(filepath.Join(folder, name+".fx.yaml")); err != nil || string(got) != want {
			t.Errorf("%s (%v) holds\n%s", name, err, got)
		}
	}
	e.Click("emitters.0")
	e.Click("inspector.rate.revert")
	e.Until("the override to go", func(s driver.State) bool { return len(s.Effect.Overrides) == 0 && !s.Shows("inspector.rate.revert") })
}
