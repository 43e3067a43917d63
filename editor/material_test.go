package editor_test

import (
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/uitest/driver"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func buildAShield(t *testing.T, program string) {
	e := driver.Start(t, program, write(t, t.TempDir(), "shield.fx.yaml", oneEmitter))
	pause(e)
	expect := func(what string, is func(shell *effect.Emitter) bool) {
		t.Helper()
		e.Until(what, func(s driver.State) bool { return s.Selected == 1 && is(&s.Effect.Emitters[1]) })
	}
	e.Click("emitters.add")
	e.Click("menu.Shell")
	expect("a shell", func(shell *effect.Emitter) bool { return shell.Material.Fresnel != nil })
	e.Press("shift+m")

	e.Click("inspector.tint")
	e.Click("color.intensity")
	e.Enter("4")
	expect("the intensity to change", func(shell *effect.Emitter) bool { return shell.Material.Intensity.Max == 4 })
	e.Click("color.bloom")
	e.Until("a bloom", func(s driver.State) bool { return s.Effect.Bloom != nil })
	dismiss(e)

	e.Click("inspector.material.erosion.add")
	expect("erosion and its curve", func(shell *effect.Emitter) bool {
		return shell.Material.Erosion != nil && !shell.Render.ErosionOverLife.IsZero()
	})
	text := e.State().Text
	e.Click("inspector.material.erosion.alone")
	e.Click("viewport.badge")
	e.Until("the badge to end it, with no edit", func(s driver.State) bool { return !s.Shows("viewport.badge") && s.Text == text })

	e.Click("inspector.material.erosion.remove")
	expect("the layer to go", func(shell *effect.Emitter) bool { return shell.Material.Erosion == nil })
	e.Press("ctrl+z")
	e.Until("undo to bring it back", func(s driver.State) bool { return s.Text == text })

	e.Click("inspector.material.erosion.alone")
	e.Find("viewport.badge")
	e.Click("emitters.0")
	e.Until("another selection to end it", func(s driver.State) bool { return !s.Shows("viewport.badge") })
}
