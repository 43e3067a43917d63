package export

import (
	"path/filepath"
	"strings"

	"github.com/fxeditor/fxeditor/internal/assets/source"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

var endings = map[Format]string{
	FormatSheet: ".png", FormatFrames: "", FormatGIF: ".gif", FormatAPNG: ".apng", FormatMP4: ".mp4", FormatWebM: ".webm", FormatBundle: ".fxpack",
}

// Ending gives what the format's path usually ends in, such as ".png". It is "" for a folder of frames.
func (f Format) Ending() string { return endings[f] }

// FormatOf gives the format that a path's ending names, if it names one. A path with no ending is a
// folder of frames.
func FormatOf(path string) (format Format, ok bool) {
	for format, ending := range endings {
		if strings.EqualFold(filepath.Ext(path), ending) {
			return format, true
		}
	}
	return "", false
}

// Destination gives where the settings write, for an effect that is kept at effectPath.
func (s Settings) Destination(effectPath string) string {
	path := localPath(s.Path)
	if path == "" {
		path = effect.Stem(filepath.Base(effectPath))
		if s.Name != effect.NewExport().Name {
			path += "-" + strings.NewReplacer("/", "-", `\`, "-", ":", "-").Replace(s.Name)
		}
		path += s.Format.Ending()
	}
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(filepath.Dir(effectPath), path)
}

// localPath takes either kind of slash, as an effect may have been saved on another system.
func localPath(path string) string { return filepath.FromSlash(strings.ReplaceAll(path, `\`, "/")) }

// Destination gives the file or folder that [Effect.Write] would write. A sheet has further files beside it.
func (e *Effect) Destination(settings Settings, options Options) string {
	return e.target(settings, options).path
}

// A target is one export, and where it goes.
type target struct {
	settings effect.Export
	path     string
	// chosen is set if the caller named the path, or trusts it.
	chosen bool
	// folder, if set, is one outside the project in which the effect may write.
	folder string
}

func (e *Effect) target(settings Settings, options Options) target {
	to := target{settings: settings.declared(), path: settings.Destination(e.name), chosen: options.Force}
	switch {
	case options.Path != "":
		to.path = options.Path
		to.chosen = true
	case options.Folder != "":
		// The caller chose the folder, but the effect still chooses the name.
		name := filepath.Base(filepath.Join("/", to.path))
		if settings.Path != "" {
			to.settings.Path = name
		}
		to.path = filepath.Join(options.Folder, name)
		to.folder = options.Folder
	case e.kind == source.Preset:
		to.folder = "." // A preset has no project.
	}
	return to
}
