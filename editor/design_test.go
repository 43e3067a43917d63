package editor_test

import (
	"encoding/json"
	"errors"
	"fmt"
	"image"
	"os"
	"path/filepath"
	"reflect"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/editor/internal/uitest/driver"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func designAndExport(t *testing.T, program string) {
	e := start(t, program)
	e.Click("gallery.explosion")
	preset := e.Until("the preset to open", func(s driver.State) bool { return s.Title == "explosion" && s.Playing }).Effect
	pause(e)

	index := slices.IndexFunc(preset.Emitters, func(em effect.Emitter) bool {
		return em.Frames.Count() > 5 && len(em.SizeOverLife.X.Keys) > 1 && len(em.OpacityOverLife.Keys) > 1
	})
	if index < 0 {
		t.Fatal("the preset has no emitter with frames and both curves")
	}
	emitter := func(s driver.State) effect.Emitter { return s.Effect.Emitters[index] }
	e.Click(fmt.Sprint("emitters.", index))
	e.Until("the emitter to be selected", func(s driver.State) bool { return s.Selected == index })

	setRate(e, "11*5", 55)
	find(e, "over life", "sizeOverLife")
	dragAKey(e, "sizeOverLife", func(s driver.State) []curves.Key { return emitter(s).SizeOverLife.X.Keys })
	dragAKey(e, "opacityOverLife", func(s driver.State) []curves.Key { return emitter(s).OpacityOverLife.Keys })

	find(e, "bursts", "bursts")
	bursts, add := len(preset.Emitters[index].Bursts), "inspector.bursts.add"
	if bursts == 0 {
		add = "inspector.bursts.start"
	}
	e.Click(add)
	e.Until("a burst to be added", func(s driver.State) bool { return len(emitter(s).Bursts) == bursts+1 })

	find(e, "sequence", "frameSequence")
	e.Click("inspector.frameSequence")
	for _, control := range []string{"clear", "sheet.5", "sheet.0", "sheet.2", "sheet.3"} {
		e.Click("frames." + control)
	}
	e.Until("the sequence to be built", func(s driver.State) bool { return slices.Equal(emitter(s).FrameSequence, []int{5, 0, 2, 3}) })
	dismiss(e)

	scrubBackwards(t, e)

	e.Press("ctrl+z")
	designed := e.Until("undo to take back the last frame", func(s driver.State) bool { return slices.Equal(emitter(s).FrameSequence, []int{5, 0, 2}) })

	e.Press("ctrl+s")
	e.Enter("blast")
	e.Until("the effect to be saved", func(s driver.State) bool { return s.Title == "blast.fx.yaml" && !s.Dirty })
	e.Click("menubar.export")
	e.Click("export.chooser")
	e.Click("menu.Remove")
	e.Until("the preset's own export to go", func(s driver.State) bool { return len(s.Effect.Exports) == 0 })
	e.Click("export.start.fxpack")
	e.Click("export.browse")
	e.Enter("game")
	e.Until("the bundle to have a place", func(s driver.State) bool {
		return len(s.Effect.Exports) == 1 && s.Effect.Exports[0].Path == "game.fxpack"
	})
	e.Click("export.ship")
	e.Until("the bundle to be written", func(s driver.State) bool { return s.Message == "Exported game.fxpack." })

	saved := filepath.Join(e.Folder, "blast.fx.yaml")
	if text, err := os.ReadFile(saved); err != nil || string(text) != designed.Text {
		t.Errorf("the saved file (%v) holds\n%s\nwant\n%s", err, text, designed.Text)
	}
	played := strings.TrimSpace(driver.Output(t, "go", "run", "./testdata/checksum", filepath.Join(e.Folder, "game.fxpack")))
	if dumped := checksum(t, program, saved); played != dumped || played == checksum(t, program, "preset:explosion") {
		t.Errorf("a game gets checksum %q; want the saved file's, %q, which must not be the preset's", played, dumped)
	}

	frameASheet(e)
	repeatTheExports(t, e, program, saved)
}

// frameASheet adds a small sprite sheet, and drags its rectangle and pivot in the view.
func frameASheet(e *driver.Editor) {
	sheet := func(s driver.State) effect.Export { return s.Effect.Exports[len(s.Effect.Exports)-1] }
	e.Click("export.add")
	e.Click("menu.Sprite sheet")
	e.Click("export.play")
	for _, typed := range [][2]string{{"fps", "4"}, {"size.width", "32"}} {
		e.Click("export." + typed[0])
		e.Enter(typed[1])
	}
	e.Until("the frames to show", func(s driver.State) bool { return sheet(s).Size.Width == 32 && s.Shows("export.picture") })
	drag := func(part, what string, expected func(effect.Export) bool) {
		from := e.Centre("viewport.export." + part)
		e.Drag(from, from.Add(image.Pt(30, 0)), what, func(s driver.State) bool { return expected(sheet(s)) })
	}
	drag("pivot", "the pivot to move right", func(x effect.Export) bool { return x.Pivot.X.Min > 0 })
	drag("left", "the rectangle to be set by hand", func(x effect.Export) bool { return x.Rectangle != nil })
	e.Click("export.automatic")
	e.Until("Fit to drop the rectangle", func(s driver.State) bool { return sheet(s).Rectangle == nil })
	e.Press("ctrl+z")
	e.Until("undo to bring it back", func(s driver.State) bool { return sheet(s).Rectangle != nil })
}

// repeatTheExports checks that Ctrl+E and the command write the same bytes.
func repeatTheExports(t *testing.T, e *driver.Editor, program, saved string) {
	t.Helper()
	e.Press("ctrl+s")
	e.Until("the exports to be saved", func(s driver.State) bool { return !s.Dirty })
	e.Press("ctrl+e")
	e.Until("both exports to be written", func(s driver.State) bool { return strings.Contains(s.Message, "blast-sheet.png") })
	readExports := func() (files [][]byte) {
		for _, name := range []string{"game.fxpack", "blast-sheet.png", "blast-sheet.json"} {
			path := filepath.Join(e.Folder, name)
			data, err := os.ReadFile(path)
			if err := errors.Join(err, os.Remove(path)); err != nil {
				t.Fatal(err)
			}
			files = append(files, data)
		}
		return files
	}
	fromWindow := readExports()
	driver.Output(t, program, "export", saved)
	if !reflect.DeepEqual(readExports(), fromWindow) {
		t.Error("the command's files differ from the window's")
	}
}

// find narrows the inspector, which is longer than the window, to the settings that match query.
func find(e *driver.Editor, query, expected string) {
	e.Press("ctrl+f")
	e.Enter(query)
	e.Until("the search to narrow the settings", func(s driver.State) bool {
		return s.Shows("inspector."+expected+".label") && !s.Shows("inspector.rate")
	})
}

// dragAKey drags a curve's second key towards the middle of the plot, and checks
// that the whole drag is one undo step.
func dragAKey(e *driver.Editor, setting string, curve func(driver.State) []curves.Key) {
	before := curve(e.State())
	e.Click("inspector." + setting)
	e.Until(setting+" to be in the curve panel", func(s driver.State) bool { return strings.HasSuffix(s.Curve, setting) })
	from, by := e.Centre("curve.plot.key1"), image.Pt(0, 40)
	if from.Y > e.Centre("curve.plot").Y {
		by.Y = -by.Y
	}
	moved := func(s driver.State) bool {
		return len(curve(s)) == len(before) && float64(by.Y)*(curve(s)[1].Value-before[1].Value) < 0
	}
	e.Drag(from, from.Add(by), "a key of "+setting+" to follow the pointer", moved)
	e.Press("ctrl+z")
	e.Until("one undo to take back the drag", func(s driver.State) bool { return reflect.DeepEqual(curve(s), before) })
	e.Press("ctrl+shift+z")
	e.Until("redo to make the drag again", moved)
}

func scrubBackwards(t *testing.T, e *driver.Editor) {
	t.Helper()
	e.Press("Home")
	e.Until("Home to go to the start", func(s driver.State) bool { return s.Time == 0 })
	e.Press("End")
	end := e.Until("End to go to the end", func(s driver.State) bool { return s.Time > 0 })
	ruler, middle := e.Find("timeline.ruler"), e.Centre("timeline.ruler")
	quarter := image.Pt(ruler.Dx()/4, 0)
	e.Drag(middle.Add(quarter), middle.Sub(quarter), "the playhead to go back to a quarter of the way", func(s driver.State) bool {
		return s.Time > 0.2*end.Time && s.Time < 0.3*end.Time && s.Particles > 0
	})
	if e.State().Text != end.Text {
		t.Error("scrubbing changed the effect")
	}
}

// checksum gives what dump prints for the moment that testdata/checksum plays to.
func checksum(t *testing.T, program, file string) string {
	t.Helper()
	var dump struct {
		Checksum string
		Emitters []struct{ Count int }
	}
	if err := json.Unmarshal([]byte(driver.Output(t, program, "dump", file, "--time", "1.5", "--summary")), &dump); err != nil {
		t.Fatal(err)
	}
	if !slices.ContainsFunc(dump.Emitters, func(e struct{ Count int }) bool { return e.Count > 0 }) {
		t.Fatalf("%s has no particles to sum", file)
	}
	return dump.Checksum
}
