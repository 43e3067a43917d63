package settingsform

import "github.com/fxeditor/fxeditor/internal/playback"

// gpuLines says, under an emitter's gpu setting that is on, where a game will run it and why.
func gpuLines(at settingRef) []line {
	s, ofEffect := at.settings.(effectSettings)
	if !ofEffect || at.setting.Key != "gpu" || !at.value().Bool() {
		return nil
	}
	emitter, found := at.path.Parent().IndexIn("emitters")
	if !found {
		return nil
	}
	say := func(name, label, text, help string) line {
		caption := captionCell(at.named(name), text)
		caption.help = help
		return at.nextLine(name, label, caption)
	}
	obstacle := playback.CPUOnly(s.doc.Effect(), emitter)
	if obstacle == "" {
		return []line{say("runsOn", "Runs on", "the GPU, in a game", "The editor and export always use the CPU.")}
	}
	help := "A GPU cannot run " + obstacle + ", so this emitter stays on the CPU."
	return []line{say("runsOn", "Runs on", "the CPU", help), say("obstacle", "Because of", obstacle, help)}
}
