package editor_test

import (
	"fmt"
	"image"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/uitest/driver"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func arrangeEmitters(t *testing.T, program string) {
	e := driver.Start(t, program, write(t, t.TempDir(), "sparks.fx.yaml", oneEmitter))
	pause(e)
	expect := func(selected int, want ...string) {
		e.Until(fmt.Sprintf("emitters %q with %d selected", want, selected), func(s driver.State) bool {
			var names []string
			for _, emitter := range s.Effect.Emitters {
				names = append(names, emitter.Name)
			}
			return slices.Equal(names, want) && s.Selected == selected
		})
	}

	e.Click("emitters.add")
	e.Click("menu.Plain")
	expect(1, "sparks", "emitter")
	e.Press("F2")
	e.Enter("smoke")
	expect(1, "sparks", "smoke")
	e.Press("ctrl+d")
	expect(2, "sparks", "smoke", "smoke 2")

	e.Press("F2")
	e.Enter("sparks")
	e.Until("a taken name to be refused", func(s driver.State) bool { return strings.Contains(s.Message, "another emitter is called") })

	e.Drag(e.Centre("emitters.0"), e.Centre("emitters.2").Add(image.Pt(0, 10)), "a press to select", func(s driver.State) bool { return s.Selected == 0 })
	expect(2, "smoke", "smoke 2", "sparks")
	e.Click("menubar.Emitter")
	e.Click("menu.Move up")
	expect(1, "smoke", "sparks", "smoke 2")
	e.Press("Delete")
	expect(1, "smoke", "smoke 2")
	e.Press("ctrl+z")
	expect(1, "smoke", "sparks", "smoke 2")

	e.Click("emitters.0.mute")
	e.Until("mute to hide one", func(s driver.State) bool { return slices.Equal(s.Shown, []bool{false, true, true}) })
	e.Press("s")
	e.Until("solo to hide the rest", func(s driver.State) bool { return slices.Equal(s.Shown, []bool{false, true, false}) })

	e.Press("ctrl+c")
	e.Until("the copy to be reported", func(s driver.State) bool { return s.Message == "Copied sparks." })
	e.Press("ctrl+v")
	expect(2, "smoke", "sparks", "sparks 2", "smoke 2")
}

func groupByDragging(t *testing.T, program string) {
	const text = "version: 1\nemitters: [{name: a, rate: 5}, {name: b, rate: 5}, {name: c, rate: 5}]\n"
	e := driver.Start(t, program, write(t, t.TempDir(), "three.fx.yaml", text))
	pause(e)
	expect := func(want ...string) {
		e.Until(fmt.Sprintf("the rows %q", want), func(s driver.State) bool {
			return slices.EqualFunc(s.Effect.Emitters, want, func(row effect.Emitter, name string) bool { return row.Name == name })
		})
	}
	drag := func(from string, to image.Point, promise string) {
		e.Drag(e.Centre(from), to, "the status line to say "+promise, func(s driver.State) bool { return s.Help == promise })
	}

	drag("emitters.2", e.Centre("emitters.0"), "Group c with a.")
	expect("group", "group/a", "group/c", "b")
	drag("emitters.3", e.Centre("emitters.0"), "Put b in group.")
	expect("group", "group/a", "group/c", "group/b")
	drag("emitters.1", e.Centre("emitters.3").Add(image.Pt(0, 26)), "Take a out of group.")
	expect("group", "group/c", "group/b", "a")

	e.Click("emitters.0.mute")
	e.Until("mute to hide the members", func(s driver.State) bool { return slices.Equal(s.Shown, []bool{false, false, false, true}) })
	e.Click("emitters.0.fold")
	e.Until("the members to fold away", func(s driver.State) bool { return !s.Shows("emitters.1") && !s.Shows("timeline.tracks.group/c") })
	e.Click("emitters.0")
	e.Press("ctrl+shift+g")
	expect("c", "b", "a")
	e.Press("ctrl+g")
	expect("group", "group/c", "b", "a")
}
