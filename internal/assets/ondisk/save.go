package ondisk

import (
	"fmt"
	"os"
	"path/filepath"
	"slices"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/assets/project"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/base/safefile"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Save writes edited to path atomically, as [effect.File.Bytes] gives it from opened. It refuses an effect
// that would not load again or would lose comments, and never overwrites a file from a newer release.
func Save(opened *effect.File, path string, edited *effect.Effect) error {
	file, err := opened.Rewritten("", edited)
	if err == nil && file.LostComments() {
		err = effect.ErrLosesComments
	}
	if err != nil {
		return fmt.Errorf("cannot save %s: %w", path, err)
	}
	beside, target := assets.Disk(filepath.Dir(path)), project.Resolve(path)
	if slices.ContainsFunc(edited.LinkedFiles(), func(name string) bool { return project.Resolve(beside.DiskPath(name)) == target }) {
		return fmt.Errorf("cannot save over %s: this effect links to it or extends it; choose another name", path)
	}
	if version := versionAt(opened, path); version > effect.Version {
		return fmt.Errorf("cannot save over %s: it is version %d, from a newer fxeditor; choose another name", path, version)
	}
	return safefile.Write(path, file.Bytes(file.Effect))
}

// versionAt gives the format version of the effect file at path, or 0 if there is none.
func versionAt(opened *effect.File, path string) int {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() || info.Size() > limits.FileSize {
		return 0
	}
	data, err := os.ReadFile(path)
	if err != nil {
		return 0
	}
	return opened.VersionOf(data)
}
