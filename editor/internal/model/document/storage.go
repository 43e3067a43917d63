package document

import (
	"path/filepath"
	"strings"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/assets/project"
	"github.com/fxeditor/fxeditor/internal/assets/source"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// The endings of the two kinds of file.
const (
	EffectEnding = ".fx.yaml"
	BundleEnding = ".fxpack"
)

// unnamed is a new effect's name until its first save.
const unnamed = "Untitled"

// storage is where a Document came from and where it is saved.
type storage struct {
	// file is the text first opened. Every save is spliced from it, so an edit
	// that is saved, undone and saved again leaves no trace.
	file   *effect.File
	assets *assets.Set
	// path is absolute, or "" until the effect has a file of its own.
	path string
	// title stands in for the file's name until then.
	title string
	// bundle is the bundle or imported file that was opened, until its textures are written out.
	bundle string
	// foreign is the other tool's file that the effect was imported from, if it was.
	foreign string
	saved   *effect.Effect
	// onDisk is what the file at path held when it was last read or written.
	onDisk *effect.File
	// noSavedCopy is set while the file at path is gone or broken, or an import has yet to be saved.
	noSavedCopy bool
	// allowed has the files outside the project that the user has picked or agreed to since it was opened.
	allowed project.Consent
	// links has the files that it links to or extends, or once did, by their paths. The map is never changed.
	links map[string]linkedFile
	// unsaved stands in for the linked files that are being edited in other tabs. The map is never changed.
	unsaved Unsaved
}

// New returns an untitled effect with one emitter.
func New() *Document { return Kind{}.New() }

// Kind is what sort of effect to start. The zero Kind loops, in 3D.
type Kind struct{ OneShot, Flat bool }

// New returns an untitled effect of this kind, with one emitter.
func (k Kind) New() *Document {
	const oneShotDuration = 2
	fx := effect.New()
	fx.Name = unnamed
	fx.Loop = !k.OneShot
	fx.Emitters = []effect.Emitter{starterEmitter("emitter")}
	if k.OneShot {
		fx.Duration = oneShotDuration
	}
	if k.Flat {
		fx.Dimensions = 2
	}
	return start(fx, storage{file: &effect.File{}, assets: assets.Unsaved(""), title: "untitled"})
}

// Open returns the effect of from. A preset or a bundle has no file to be saved
// to until it is given one.
func Open(from *source.Source) *Document {
	s := storage{file: from.File, assets: from.Assets}
	switch from.Kind {
	case source.EffectFile:
		s.path = from.Path
		s.onDisk = from.File
	case source.Bundle:
		s.title = filepath.Base(from.Path)
		s.bundle = from.Path
		s.file = Flattened(from).File // There are no files beside it for links to follow.
	case source.Preset:
		s.title = strings.TrimPrefix(from.File.Name, ondisk.PresetPrefix)
	}
	return start(s.file.Effect, s)
}

func start(fx *effect.Effect, s storage) *Document {
	s.saved = fx
	return &Document{current: fx, settled: fx, storage: s}
}

// Path returns the file that the effect is saved to, or "" if it has none yet.
func (d *Document) Path() string { return d.path }

// HasFile reports whether the effect has a file, which is there and can be read.
func (d *Document) HasFile() bool { return d.path != "" && !d.noSavedCopy }

// File returns the text that the effect was opened from.
func (d *Document) File() *effect.File { return d.file }

// Assets returns where the effect's textures come from.
func (d *Document) Assets() *assets.Set { return d.assets }

// Bundled reports whether the effect is still inside the bundle or import it was opened from,
// where it cannot use files on the disk.
func (d *Document) Bundled() bool { return d.bundle != "" }

// Dirty reports whether closing the document would lose anything.
func (d *Document) Dirty() bool { return d.noSavedCopy || d.Edited() }

// Title returns what the window calls the document.
func (d *Document) Title() string {
	if d.path == "" {
		return d.title
	}
	return filepath.Base(d.path)
}

// Stem returns the title without its ending, to suggest names for new files.
func (d *Document) Stem() string { return effect.Stem(d.Title()) }

// Relative returns a file's path as the effect should store it: relative to the
// effect's file, or absolute while there is none. Saving makes those relative.
func (d *Document) Relative(absolutePath string) string {
	if d.path == "" {
		return filepath.ToSlash(absolutePath)
	}
	return relative(filepath.Dir(d.path), absolutePath)
}

func relative(folder, path string) string {
	// A file on another drive has no relative path.
	if shorter, err := filepath.Rel(folder, path); err == nil {
		path = shorter
	}
	return filepath.ToSlash(path)
}

func absolute(path string) string {
	if whole, err := filepath.Abs(path); err == nil {
		return whole
	}
	return path
}
