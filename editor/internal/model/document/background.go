package document

import (
	"sync"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/assets/project"
)

// Unsaved has the text that other open effects would save, by their files' paths as [project.Resolve] gives
// them. Any goroutine may call its functions.
type Unsaved map[string]func() []byte

// Add notes a document's unsaved edits, if it has a file and any edits.
func (u Unsaved) Add(d *Document) {
	if file, fx := d.file, d.current; d.path != "" && d.Edited() {
		u[project.Resolve(d.path)] = sync.OnceValue(func() []byte { return file.Bytes(fx) })
	}
}

// LinkToUnsaved has later readings of linked files take these texts in the place of what is on disk.
func (d *Document) LinkToUnsaved(others Unsaved) { d.unsaved = others }

// Uses reports whether the effect links to a file or extends it, at any depth.
func (d *Document) Uses(path string) bool {
	path = project.Resolve(path)
	for _, name := range d.current.LinkedFiles() {
		if project.Resolve(d.assets.DiskPath(name)) == path {
			return true
		}
	}
	return false
}

// Suspend readies the document to wait out of sight. It keeps its history, and lets go of its decoded textures
// and meshes, which are read again when they are next needed.
func (d *Document) Suspend() {
	d.EndGesture()
	d.OnChanged = nil
	d.OnRefused = nil
	d.unsaved = nil
	switch files, folder := d.assets.Root(); {
	case files != nil:
		d.assets = assets.In(files, folder)
	case d.assets.BesideEffect():
		d.assets = assets.Disk(folder)
	default:
		d.assets = assets.Unsaved(folder)
	}
}
