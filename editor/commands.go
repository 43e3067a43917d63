package editor

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/panels/emitters"
	"github.com/fxeditor/fxeditor/editor/internal/ui/command"
	"github.com/fxeditor/fxeditor/editor/internal/ui/dialog"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

const exportHelp = "Open or close the export panel: sprite sheets, animations, video, and bundles for a game."

var (
	plain, ctrl = command.Plain, command.Ctrl
	separator   command.Command
)

func keys(chords ...command.Chord) []command.Chord { return chords }

// commands lists the menus, which hold every key of the window.
func (w *window) commands() []command.Group {
	return []command.Group{w.fileCommands(), w.editCommands(), w.effectCommands(), w.emitterCommands(), w.viewCommands(), w.playbackCommands(), w.tabCommands(), w.helpCommands()}
}

func (w *window) fileCommands() command.Group {
	const once, looping = "Start an effect that plays once, such as a hit.", "Start an effect that goes on, such as a fire."
	start := func(label string, kind document.Kind, help string) command.Command {
		return command.Command{Label: label, Run: func() { w.files.NewOf(kind) }, Help: help}
	}
	return command.Group{Label: "File", Commands: []command.Command{
		{Label: "New", Keys: keys(ctrl(fyne.KeyN)), Run: w.files.New, Help: "Start an effect of the same kind as last time."},
		start("New one-shot, 3D", document.Kind{OneShot: true}, once),
		start("New one-shot, 2D", document.Kind{OneShot: true, Flat: true}, once),
		start("New looping, 3D", document.Kind{}, looping),
		start("New looping, 2D", document.Kind{Flat: true}, looping),
		separator,
		{Label: "Open…", Keys: keys(ctrl(fyne.KeyO)), Run: w.files.PickAndOpen, Help: "Open an effect or a bundle. You can also drop one on the window."},
		w.library.openFolderCommand(),
		{Label: "Recover unsaved work…", Run: w.files.Recover, Help: "Look for work that an editor left unsaved when it crashed."},
		separator,
		{Label: "Save", Keys: keys(ctrl(fyne.KeyS)), Run: w.files.Save, Help: "Save the effect. Comments and layout in its file are kept."},
		{Label: "Save as…", Keys: keys(ctrl(fyne.KeyS).Shifted()), Run: w.files.SaveAs, Help: "Save the effect to another file. It keeps its textures and links."},
		{Label: "Save as variant…", Keys: keys(ctrl(fyne.KeyK)), Run: w.files.SaveVariant,
			Help: "Save only the unsaved changes to a new file, which follows this effect in all else."},
		{Label: "Save as preset…", Run: w.presets.SaveEffect, Help: "Keep a copy of the effect in the gallery, with its textures."},
		separator,
		{Label: "Export…", Keys: keys(ctrl(fyne.KeyE).Shifted()), Run: w.exports.Toggle, Help: exportHelp},
		{Label: "Export again", Keys: keys(ctrl(fyne.KeyE)), Run: w.exports.ExportAll, Help: "Write all of the exports that are set up in the effect."},
		separator,
		{Label: "Quit", Keys: keys(ctrl(fyne.KeyQ)), Run: w.quit, Help: "Close the editor."},
	}}
}

func (w *window) editCommands() command.Group {
	doc := w.ws.Document
	return command.Group{Label: "Edit", Commands: []command.Command{
		{Label: "Undo", Keys: keys(ctrl(fyne.KeyZ)), Help: "Take back the last change, and show where it was.",
			Run: func() { doc().Undo() }, Possible: func() bool { return doc().CanUndo() }},
		{Label: "Redo", Keys: keys(ctrl(fyne.KeyZ).Shifted(), ctrl(fyne.KeyY)), Help: "Make the undone change again.",
			Run: func() { doc().Redo() }, Possible: func() bool { return doc().CanRedo() }},
		separator,
		w.selectAllCommand(),
		{Label: "Find a setting", Keys: keys(ctrl(fyne.KeyF)), Run: w.inspector.Find, Help: "Show only the settings that match what you type."},
		{Label: findAnything, Keys: keys(ctrl(fyne.KeyP)), Run: w.showPalette, Help: "Type to find any command, setting, emitter or effect."},
	}}
}

func (w *window) effectCommands() command.Group {
	group := command.Group{Label: "Effect"}
	for _, a := range []emitters.Adjustment{emitters.Scale, emitters.Retime, emitters.ShiftHue} {
		group.Commands = append(group.Commands, command.Command{Label: a.Label + "…", Help: a.Help, Run: func() { w.emitters.Adjust(a) }})
	}
	group.Commands = append(group.Commands, separator)
	group.Commands = append(group.Commands, w.addLinkCommands()...)
	group.Commands = append(group.Commands, separator, command.Command{
		Label: "Notes for the programmer…", Run: w.emitters.ShowNotes, Help: "List the parameters, triggers and events that a game needs, to copy.",
	})
	return group
}

func (w *window) emitterCommands() command.Group {
	list := w.emitters
	selected := w.emitters.HasSelection
	move := func(label string, key fyne.KeyName, by int, help string) command.Command {
		return command.Command{Label: label, Keys: keys(ctrl(key)), Help: help,
			Run: func() { list.Move(by) }, Possible: func() bool { return list.CanMove(by) }}
	}
	return command.Group{Label: "Emitter", Commands: append([]command.Command{
		{Label: "Add…", Run: list.Add, Help: "Add an emitter from a template, at the end of the list."},
		{Label: "Copy", Keys: keys(ctrl(fyne.KeyC)), Run: list.Copy, Possible: selected, Help: "Copy the emitter and its sub-emitters as YAML text, for any effect."},
		{Label: "Paste", Keys: keys(ctrl(fyne.KeyV)), Run: list.Paste, Help: "Add the emitters on the clipboard, after the selected one."},
		{Label: "Duplicate", Keys: keys(ctrl(fyne.KeyD)), Run: list.Duplicate, Possible: selected, Help: "Copy the emitter, with random choices of its own."},
		{Label: "Rename", Keys: keys(plain(fyne.KeyF2)), Run: list.Rename, Possible: selected, Help: "Rename the emitter. Its particles stay as they are."},
		{Label: "Delete", Keys: keys(plain(fyne.KeyDelete), plain(fyne.KeyBackspace)), Run: list.Delete, Possible: selected, Help: "Remove the emitter from the effect."},
		{Label: "Wait for a trigger…", Run: list.AskTrigger, Possible: selected, Help: "Have the emitter play when the game fires a trigger, and not from the start."},
		{Label: "Shift hue…", Run: w.shiftHueOfSelection, Possible: selected, Help: "Turn its colours round the colour wheel, with those of its members."},
		{Label: "Brightness…", Run: w.brightenSelection, Possible: selected, Help: emitters.BrightnessHelp},
		{Label: "Save as preset…", Run: w.presets.SaveEmitter, Possible: selected, Help: "Keep a copy of the emitter and its sub-emitters in the gallery."},
		separator,
		{Label: "Group", Keys: keys(ctrl(fyne.KeyG)), Run: list.Group, Possible: list.CanGroup, Help: "Put it in a new group, which moves, scales and retimes its members as one."},
		{Label: "Ungroup", Keys: keys(ctrl(fyne.KeyG).Shifted()), Run: list.Ungroup, Possible: list.CanUngroup, Help: "Put the group's members in its place, looking as they do now."},
		{Label: "Fold or unfold", Keys: keys(plain(fyne.KeyE)), Run: func() { w.ws.ToggleFold(w.ws.Selected()) }, Possible: list.CanFold, Help: "Hide or show its members, in the list and on the timeline."},
		move("Move up", fyne.KeyUp, -1, "Draw the emitter earlier, behind the one above it."),
		move("Move down", fyne.KeyDown, 1, "Draw the emitter later, over the one below it."),
		separator,
		{Label: "Material", Keys: keys(plain(fyne.KeyM).Shifted()), Run: w.inspector.ToggleMaterial, On: w.inspector.ShowsMaterial, Possible: list.HasEmitter,
			Help: "Show only how the emitter looks, or all its settings again."},
		{Label: "Mute", Keys: keys(plain(fyne.KeyM)), Run: func() { w.ws.ToggleMute(w.ws.Selected()) }, Possible: selected, Help: "Hide the emitter in the view, or show it again."},
		{Label: "Solo", Keys: keys(plain(fyne.KeyS)), Run: func() { w.ws.ToggleSolo(w.ws.Selected()) }, Possible: selected, Help: "Show the emitter alone, or all of them again."},
		separator,
	}, w.linkCommands()...)}
}

func (w *window) viewCommands() command.Group {
	view := w.viewport
	return command.Group{Label: "View", Commands: slices.Concat([]command.Command{
		{Label: "Frame the effect", Keys: keys(plain(fyne.KeyF)), Run: view.Camera.FrameEffect, Help: "Fit the particles in the view."},
		{Label: "Game pixels", Keys: keys(plain(fyne.Key0)), Run: view.Camera.LookAtGamePixels, Help: "Look in 2D, with one pixel of the game to each of the screen."},
		separator,
		{Label: "Front", Keys: keys(plain(fyne.Key1)), Run: view.Camera.LookFront, Help: "Look along the Z axis."},
		{Label: "Side", Keys: keys(plain(fyne.Key3)), Run: view.Camera.LookSide, Help: "Look along the X axis."},
		{Label: "Top", Keys: keys(plain(fyne.Key7)), Run: view.Camera.LookTop, Help: "Look down from above."},
		separator,
		{Label: "Use this view as the camera", Run: view.Camera.UseViewAsCamera, Help: "Set the effect's camera, which frames its pictures and exports, to this view."},
		{Label: "Look through the camera", Run: view.Camera.LookThroughCamera, Possible: view.Camera.HasCamera, Help: "Go back to the view of the effect's own camera."},
		separator,
		{Label: "Grid", Keys: keys(plain(fyne.KeyG)), Run: view.ToggleGrid, On: view.ShowsGrid, Help: "Show or hide the grid."},
		w.exportViewCommand(),
		{Label: "Overdraw", Run: view.ToggleOverdraw, On: view.ShowsOverdraw, Help: "Show how many layers are drawn over each pixel."},
		{Label: "Handles", Keys: keys(plain(fyne.KeyH)), Run: view.ToggleShapes, On: view.ShowsShapes, Help: "Show or hide the outlines and handles of the emitter's shape, colliders and forces."},
		view.VelocitiesCommand(), view.ForcesCommand(), view.DeselectParticleCommand(),
		separator,
	}, view.SceneryCommands(), []command.Command{
		separator,
		{Label: "Compare with saved (hold)", Keys: keys(plain(fyne.KeyC)), Held: w.preview.Compare, On: w.preview.Comparing, Run: func() { w.preview.Compare(!w.preview.Comparing()) },
			Help: "While the key is held, show the saved version at the same instant."},
		{Label: "Always full resolution", Keys: keys(plain(fyne.KeyF).Shifted()), Run: w.preview.ToggleFullResolution, On: w.preview.FullResolution,
			Help: "Keep a moving picture sharp, even when drawing cannot keep up."},
	})}
}

func (w *window) playbackCommands() command.Group {
	step := func(label string, chord command.Chord, by int) command.Command {
		return command.Command{Label: label, Keys: keys(chord), Run: func() { w.preview.StepBy(by) }, Help: "Pause, and go " + strings.ToLower(label) + "."}
	}
	return command.Group{Label: "Playback", Commands: append([]command.Command{
		{Label: "Play or pause", Keys: keys(plain(fyne.KeySpace)), Run: w.preview.TogglePlay, Help: "Play the effect, or hold it still."},
		{Label: "Restart", Keys: keys(plain(fyne.KeyR)), Run: w.preview.Restart, Help: "Play from the start."},
		separator,
		step("One step back", plain(fyne.KeyLeft), -1),
		step("One step on", plain(fyne.KeyRight), 1),
		step("Ten steps back", plain(fyne.KeyLeft).Shifted(), -10),
		step("Ten steps on", plain(fyne.KeyRight).Shifted(), 10),
		separator,
		{Label: "Go to the start", Keys: keys(plain(fyne.KeyHome)), Run: w.preview.GoToStart, Help: "Go to time 0."},
		{Label: "Go to the end", Keys: keys(plain(fyne.KeyEnd)), Run: w.preview.GoToEnd, Help: "Go to the end of the timeline."},
		separator,
		{Label: "Loop from here", Keys: keys(plain(fyne.KeyI)), Run: w.preview.MarkIn, Help: "Start the loop range at the playhead. This does not change the effect."},
		{Label: "Loop to here", Keys: keys(plain(fyne.KeyO)), Run: w.preview.MarkOut, Help: "End the loop range at the playhead. This does not change the effect."},
		{Label: "Clear the loop range", Keys: keys(plain(fyne.KeyX)), Run: w.preview.ClearLoopRange, Help: "Play the whole timeline again."},
		separator,
	}, w.viewport.GameCommands()...)}
}

const gestures = `Numbers: drag to change (Shift is fine, Ctrl snaps), or click to type. Sums such as 2*0.3 work. Right-click for more.

Emitters: Ctrl+click or Shift+click selects several. Drag one between rows to reorder it, onto another to group the two, or into or out of a group.

Curves: double-click adds a key, drag moves it, and Delete removes it.

View: drag orbits, middle-drag or Shift+drag pans, and the wheel zooms. Drag a handle to change it (Ctrl snaps, Escape cancels).

Timeline: drag the ruler to scrub, or with Ctrl for a loop range. Drag bars, edges and diamonds; double-click adds a burst. The wheel zooms.

The menus show every key, and the status line explains whatever is under the pointer.`

func (w *window) helpCommands() command.Group {
	tell := func(title, text string) func() { return func() { dialog.Tell(w.frame.Canvas(), title, text) } }
	return command.Group{Label: "Help", Commands: []command.Command{
		{Label: "Gestures", Keys: keys(plain(fyne.KeyF1)), Run: tell("Gestures", widgets.WithKeyNames(gestures)), Help: "How to work the controls with the mouse."},
		{Label: "About", Run: tell(appName+" "+w.version, "A particle-effect editor, and the Go runtime that plays its effects."), Help: "Show the version."},
	}}
}
