package export

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"

	"github.com/fxeditor/fxeditor/internal/effect"
)

// endings gives what each format's path usually ends in. Frames go in a folder.
var endings = map[string]string{
	"sheet": ".png", "frames": "", "gif": ".gif", "apng": ".apng", "mp4": ".mp4", "webm": ".webm", "fxpack": ".fxpack",
}

// FormatOf gives the format that a path's ending names, if it names one. A path with no ending is a
// folder of frames.
func FormatOf(path string) (format string, ok bool) {
	for format, ending := range endings {
		if strings.EqualFold(filepath.Ext(path), ending) {
			return format, true
		}
	}
	return "", false
}

// Destination gives where settings write, for an effect that is kept at effectPath.
func Destination(settings effect.Export, effectPath string) string {
	path := filepath.FromSlash(strings.ReplaceAll(settings.Path, `\`, "/"))
	if path == "" {
		path = Stem(effectPath)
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

// Stem gives the name of an effect's file without its folder and endings.
func Stem(effectPath string) string {
	name := filepath.Base(effectPath)
	return strings.TrimSuffix(strings.TrimSuffix(name, filepath.Ext(name)), ".fx")
}

// CheckDestination refuses a path that is the effect's own file, or a file that the effect uses.
func CheckDestination(path string, fx *effect.Effect, effectPath string) (err error) {
	if sameFile(path, effectPath) {
		return fmt.Errorf("cannot export over %s, the effect itself; choose another name", path)
	}
	fx.WithFiles(func(name string) string {
		if sameFile(path, filepath.Join(filepath.Dir(effectPath), filepath.FromSlash(name))) {
			err = fmt.Errorf("cannot export over %s, which the effect uses; choose another name", path)
		}
		return name
	})
	return err
}

func sameFile(a, b string) bool {
	first, err := os.Stat(a)
	second, alsoErr := os.Stat(b)
	return err == nil && alsoErr == nil && os.SameFile(first, second)
}
