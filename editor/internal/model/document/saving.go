package document

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/assets/project"
	"github.com/fxeditor/fxeditor/internal/base/safefile"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Saving is a save in three parts, so that editing goes on while the disk works:
// BeginSave, Write on any goroutine, and FinishSave if Write succeeded.
type Saving struct {
	from    storage
	effect  *effect.Effect
	path    string
	history []*effect.Effect
	// unpacked is where each texture of a bundle was put.
	unpacked map[string]string
	// made are those that were not there before.
	made    []string
	copier  safefile.Copier
	written *effect.File
	// allowed are the files that the effect may use unasked, and still may from its new place.
	allowed []string

	// mayLoseComments is set once the user has agreed to that, and backup is where the old text then went.
	mayLoseComments bool
	backup          string
}

// BackupEnding is added to a file's name for the copy that keeps its comments.
const BackupEnding = ".bak"

// BeginSave takes the effect as it now is, to be written to path.
func (d *Document) BeginSave(path string) *Saving {
	return &Saving{from: d.storage, effect: d.current, path: absolute(path), history: d.History(), unpacked: map[string]string{}}
}

// AllowLosingComments lets the save go ahead where it would give [effect.ErrLosesComments]. It first
// copies the old text to a new file beside the effect.
func (s *Saving) AllowLosingComments() { s.mayLoseComments = true }

// Backup gives the file that holds the old text, or "" if no comment was lost.
func (s *Saving) Backup() string { return s.backup }

// Write writes the file, with its paths leading to the same textures and effects from
// its folder. The textures of a bundle go in a folder beside it, and those of an import right
// beside it. If another program has changed the document's file, it gives
// ErrChangedOutside instead, and if it would copy files from outside a project, a [project.ConsentError].
func (s *Saving) Write() error {
	if s.path == s.from.path && s.from.changedOutside() {
		return ErrChangedOutside
	}
	return s.Overwrite()
}

// Overwrite is Write, whatever another program has done to the file.
func (s *Saving) Overwrite() (err error) {
	if err := s.from.refuseImportSource(s.path); err != nil {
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
		if err := s.unpackAll(); err != nil {
			return fmt.Errorf("cannot save %s: %w", s.path, err)
		}
	} else if s.path != s.from.path {
		s.allowed = append(s.from.allowedFiles(s.effect), s.from.consent().Files()...)
	}
	moved := s.moved(s.effect)
	s.written, err = s.from.file.Rewritten(s.path, moved, s.history...)
	if err != nil {
		return fmt.Errorf("cannot save %s: %w", s.path, err)
	}
	if s.written.LostComments() {
		if err := s.backUp(); err != nil {
			return fmt.Errorf("cannot save %s: %w", s.path, err)
		}
	}
	return ondisk.Save(s.written, s.path, moved)
}

func (s *Saving) backUp() (err error) {
	if !s.mayLoseComments {
		return effect.ErrLosesComments
	}
	s.backup, err = s.copy(s.path+BackupEnding, s.from.file.Bytes(s.from.file.Effect))
	return err
}

// copy never replaces a file, and notes a new one so that a failed save can take it away.
func (s *Saving) copy(path string, content []byte) (place string, err error) {
	place, isNew, err := s.copier.Copy(path, content)
	if isNew {
		s.made = append(s.made, place)
	}
	return place, err
}

// Remove takes away the new file that Write made, and those that it put beside it.
func (s *Saving) Remove() error {
	err := os.Remove(s.path)
	for _, path := range s.made {
		err = errors.Join(err, os.Remove(path))
	}
	if len(s.made) > 0 {
		_ = os.Remove(s.textureFolder()) // It stays if it holds anything else.
	}
	return err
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
	d.path = s.path
	d.bundle = ""
	d.saved = s.moved(s.effect)
	d.onDisk = s.written
	d.noSavedCopy = false
	if s.backup != "" {
		d.file = s.written // Or every later save would lose the same comments, and ask again.
	}
	d.Allow(s.allowed...)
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
	} else {
		fx = withExportsKept(fx, filepath.Dir(s.from.path), filepath.Dir(s.path))
	}
	return fx.Relocated(func(name string) string {
		folder := filepath.Dir(s.path)
		path := filepath.FromSlash(name)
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

// unpackAll copies out every file that the bundle, import or preset came with, since undo can bring
// any of them back.
func (s *Saving) unpackAll() error {
	names := assets.Names(s.from.file.Effect)
	if _, outside := ondisk.Partition(s.from.assets, names, s.from.consent()); len(outside) > 0 {
		return &project.ConsentError{Reads: outside}
	}
	folder := s.textureFolder()
	for _, name := range names {
		suited, data, err := s.from.assets.ReadStandalone(name)
		if err != nil {
			continue // It was missing from the bundle, and stays missing under the same name.
		}
		if err := os.MkdirAll(folder, 0o777); err != nil {
			return err
		}
		if s.unpacked[name], err = s.copy(filepath.Join(folder, filepath.Base(filepath.FromSlash(suited))), data); err != nil {
			return err
		}
	}
	return nil
}

// textureFolder passes over a link out of the project, which may have come with the bundle.
func (s *Saving) textureFolder() string {
	beside := filepath.Dir(s.path)
	if s.from.foreign != "" {
		return beside
	}
	first := filepath.Join(beside, effect.Stem(filepath.Base(s.path))+"-textures")
	folder := first
	for n := 2; isLink(folder) && !project.Of(beside).Contains(folder); n++ {
		folder = fmt.Sprintf("%s-%d", first, n)
	}
	return folder
}

func isLink(path string) bool {
	_, err := os.Readlink(path)
	return err == nil
}
