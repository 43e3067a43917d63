package editor_test

import (
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/uitest/driver"
)

// TestWindow runs the real program, built once, for each story.
func TestWindow(t *testing.T) {
	program := driver.Build(t)
	for _, story := range []struct {
		name string
		run  func(t *testing.T, program string)
	}{
		{"an effect designed through OpenGL plays the same in a game", func(t *testing.T, program string) {
			t.Setenv("FXEDITOR_OPENGL", "1")
			// Freed memory is unmapped at once, so that a driver which reads it crashes every time.
			t.Setenv("MALLOC_MMAP_THRESHOLD_", "32768")
			designAndExport(t, program)
		}},
		{"bad files are explained and the document stays", openBadFiles},
		{"a bad file on the command line opens a preset", startOnABadFile},
		{"unsaved work is asked about", leaveUnsavedWork},
		{"work is recovered after a kill", recoverAfterAKill},
		{"three tabs outlive a kill, and a restart", keepTabs},
		{"emitters are arranged in their list", arrangeEmitters},
		{"several emitters are darkened and delayed", darkenAndDelaySeveral},
		{"a drag groups emitters", groupByDragging},
		{"a project's effects are opened, linked and renamed", workInAProject},
		{"a linked effect is added, opened and followed", linkAndFollow},
		{"a variant is saved, and reverted", saveAVariant},
		{"a shield is built from layers with no YAML", buildAShield},
		{"a press outside a popover lands", pressPastPopovers},
		{"pixel art is made, and shown in the view", makePixelArt},
		{"a setting is found, and a colour is sampled and kept", findAndPickColours},
		{"scenery is shown, and is no part of the effect", tryScenery},
		{"the window fits the screen at any scale", openAtLargeScales},
		{"a display that does not answer is explained", startOnADeadDisplay},
	} {
		t.Run(story.name, func(t *testing.T) { story.run(t, program) })
	}
}

// start opens the editor, sees its preset play, and pauses it to spare the processor.
func start(t *testing.T, program string) *driver.Editor {
	t.Helper()
	e := driver.Start(t, program)
	e.Until("a preset to play", func(s driver.State) bool { return s.Playing && s.Particles > 0 && !s.Dirty })
	pause(e)
	return e
}

func pause(e *driver.Editor) {
	if e.State().Playing { // A restored tab may be paused already.
		e.Press("space")
	}
	e.Until("Space to pause", func(s driver.State) bool { return !s.Playing })
}

func setRate(e *driver.Editor, typed string, want float64) {
	e.Click("inspector.rate")
	e.Enter(typed)
	e.Until("the rate to change", func(s driver.State) bool { return s.Dirty && s.Effect.Emitters[s.Selected].Rate.Min == want })
}

func dismiss(e *driver.Editor) {
	e.Press("Escape")
	e.Until("Escape to close what is open", func(s driver.State) bool { return s.Popovers == 0 })
}
