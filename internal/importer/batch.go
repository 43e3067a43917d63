package importer

import (
	"path/filepath"
	"sync"

	"github.com/fxeditor/fxeditor/internal/assets/project"
	"github.com/fxeditor/fxeditor/internal/importer/internal/unity/guids"
)

// A Batch opens many files, and indexes each Unity project only once. The zero Batch is ready to use,
// on one goroutine.
type Batch struct {
	// Outside has the files beyond a source's project that the user has allowed.
	Outside project.Consent

	indexes map[project.Project]*guids.Index
}

// IsCache reports whether a folder is one that another tool fills by itself, such as a Unity project's Library.
func IsCache(folder string) bool { return guids.IsGenerated(folder) }

// locator finds files by guid in the project that a folder is in. With no Unity project, only the folder and those below it are searched.
func (b *Batch) locator(folder string) func(guid string) (string, error) {
	folder = project.Resolve(folder)
	index := sync.OnceValue(func() *guids.Index {
		within := project.Of(folder)
		if within.Root() != folder && !guids.InProject(folder) {
			within = project.Folder(folder)
		}
		if b.indexes == nil {
			b.indexes = map[project.Project]*guids.Index{}
		}
		if b.indexes[within] == nil {
			b.indexes[within] = guids.Of(within)
		}
		return b.indexes[within]
	})
	return func(guid string) (string, error) { return index().Find(guid, folder+string(filepath.Separator)) }
}
