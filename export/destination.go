package export

import (
	"path/filepath"
	"strings"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// endings gives what each format's path usually ends in. Frames go in a folder.
var endings = map[effect.ExportFormat]string{
	effect.FormatSheet: ".png", effect.FormatFrames: "", effect.FormatGIF: ".gif", effect.FormatAPNG: ".apng", effect.FormatMP4: ".mp4", effect.FormatWebM: ".webm", effect.FormatBundle: ".fxpack",
}

// FormatOf gives the format that a path's ending names, if it names one. A path with no ending is a
// folder of frames.
func FormatOf(path string) (format effect.ExportFormat, ok bool) {
	for format, ending := range endings {
		if strings.EqualFold(filepath.Ext(path), ending) {
			return format, true
		}
	}
	return "", false
}

// Destination gives where settings write, for an effect that is kept at effectPath.
func Destination(settings effect.Export, effectPath string) string {
	path := savedPath(settings)
	if path == "" {
		path = effect.Stem(filepath.Base(effectPath))
		if settings.Name != effect.NewExport().Name {
			path += "-" + strings.NewReplacer("/", "-", `\`, "-", ":", "-").Replace(settings.Name)
		}
		path += endings[settings.Format]
	}
	if filepath.IsAbs(path) {
		return path
	}
	return filepath.Join(filepath.Dir(effectPath), path)
}

func savedPath(settings effect.Export) string {
	return filepath.FromSlash(strings.ReplaceAll(settings.Path, `\`, "/"))
}
