package document

import (
	"bytes"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/decl"
	"github.com/fxeditor/fxeditor/internal/effect"
	"github.com/fxeditor/fxeditor/internal/safefile"
)

// Saving is a save in three parts, so that editing goes on while the disk works:
// BeginSave, Write on any goroutine, and FinishSave if Write succeeded.
type Saving struct {
	from   storage
	effect *effect.Effect
	path   string
	// unpacked is where each texture of a bundle was put.
	unpacked map[string]string
	// made are those that were not there before.
	made    []string
	written *effect.File
}

// BeginSave takes the effect as it now is, to be written to path.
func (d *Document) BeginSave(path string) *Saving {
	return &Saving{from: d.storage, effect: d.current, path: absolute(path), unpacked: map[string]string{}}
}

// Write writes the file, with its texture paths leading to the same textures from
// its folder. The textures of a bundle go in a folder beside it, and those of an import right
// beside it. If another program has changed the document's file, it gives
// ErrChangedOutside instead.
func (s *Saving) Write() error {
	if s.path == s.from.path && s.from.changedOutside() {
		return ErrChangedOutside
	}
	return s.Overwrite()
}

// Overwrite is Write, whatever another program has done to the file.
func (s *Saving) Overwrite() (err error) {
	if err := s.from.spareForeign(s.path); err != nil {
		return err
	}
	defer func() {
		if err != nil {
			for _, path := range s.made {
				_ = os.Remove(path) // The first failure is the one to report.
			}
		}
	}()
	if s.from.bundle != "" {
		var failure error
		// All that the bundle came with, since undo can bring any of them back.
		s.from.file.Effect.WithFiles(func(name string) string {
			failure = errors.Join(failure, s.unpack(name))
			return name
		})
		if failure != nil {
			return fmt.Errorf("cannot save %s: %w", s.path, failure)
		}
	}
	moved := s.moved(s.effect)
	if s.written, err = s.from.file.Rewritten(s.path, moved); err != nil {
		return fmt.Errorf("cannot save %s: %w", s.path, err)
	}
	return s.written.Save(s.path, moved)
}

// FinishSave makes the written file the document's own. Edits made since
// BeginSave stay, and count as unsaved.
func (d *Document) FinishSave(s *Saving) {
	before := d.current
	d.current = s.moved(before)
	if d.settled == before {
		d.settled = d.current
	} else {
		d.settled = s.moved(d.settled)
	}
	if s.changesFolder() {
		for _, steps := range [][]step{d.undos, d.redos} {
			for i := range steps {
				steps[i].effect = s.moved(steps[i].effect)
			}
		}
		d.assets = assets.Disk(filepath.Dir(s.path))
	}
	d.path, d.bundle, d.saved = s.path, "", s.moved(s.effect)
	d.onDisk, d.stranded = s.written, false
	d.tell(Change{Before: before})
}

func (s *Saving) changesFolder() bool {
	return s.from.path == "" || filepath.Dir(s.from.path) != filepath.Dir(s.path)
}

// moved returns fx with its paths as seen from the new file, and named after it if it is new.
func (s *Saving) moved(fx *effect.Effect) *effect.Effect {
	if !s.changesFolder() {
		return fx
	}
	if s.from.path == "" && fx.Name == unnamed {
		fx = decl.With(fx, "name", effect.Stem(filepath.Base(s.path)))
	}
	if s.from.path == "" {
		fx = withExportsFrom(fx, filepath.Dir(s.path))
	}
	return fx.WithFiles(func(name string) string {
		folder, path := filepath.Dir(s.path), filepath.FromSlash(name)
		switch {
		case s.unpacked[name] != "":
			return relative(folder, s.unpacked[name])
		case s.from.path == "" && filepath.IsAbs(path):
			return relative(folder, path)
		case s.from.path == "" || filepath.IsAbs(path):
			return name // typed just so
		default:
			return relative(folder, filepath.Join(filepath.Dir(s.from.path), path))
		}
	})
}

// unpack copies a texture out of the bundle, never over a different file.
func (s *Saving) unpack(name string) error {
	data, err := s.from.assets.ReadFile(name)
	if err != nil {
		return nil // It was missing from the bundle, and stays missing under the same name.
	}
	folder := filepath.Join(filepath.Dir(s.path), effect.Stem(filepath.Base(s.path))+"-textures")
	if s.from.foreign != "" {
		folder = filepath.Dir(s.path)
	}
	if err := os.MkdirAll(folder, 0o777); err != nil {
		return err
	}
	base := filepath.Base(filepath.FromSlash(name))
	path := filepath.Join(folder, base)
	for n := 2; ; n++ {
		there, err := os.ReadFile(path)
		if errors.Is(err, fs.ErrNotExist) {
			there, err = data, safefile.Write(path, data)
			s.made = append(s.made, path)
		}
		if err != nil {
			return err
		}
		if bytes.Equal(there, data) {
			s.unpacked[name] = path
			return nil
		}
		path = filepath.Join(folder, fmt.Sprintf("%s-%d%s", effect.Stem(base), n, filepath.Ext(base)))
	}
}
