package assets

import (
	"io/fs"
	"path/filepath"
)

// Disk gives the files on disk, with relative names starting from dir.
func Disk(dir string) *Set {
	if absolute, err := filepath.Abs(dir); err == nil {
		dir = absolute
	}
	return In(nil, dir)
}

// Unsaved is [Disk] for an effect that has no file of its own, and so belongs to no project.
func Unsaved(dir string) *Set {
	s := Disk(dir)
	s.unsaved = true
	return s
}

// Filtered is [Disk], but it reads no file that check refuses. check is given the file's name in the
// effect and its path on disk, on any goroutine.
func Filtered(dir string, check func(name, path string) error) *Set {
	s := Disk(dir)
	s.check = check
	return s
}

// Root gives where names start from: the folder dir of files, or of the disk if files is nil.
func (s *Set) Root() (files fs.FS, dir string) { return s.files, s.dir }

// BesideEffect reports whether names start from the folder of an effect's own file on disk.
func (s *Set) BesideEffect() bool { return s.files == nil && !s.unsaved }

// DiskPath gives the path that a name stands for in a Set on disk.
func (s *Set) DiskPath(name string) string {
	if path := filepath.FromSlash(name); filepath.IsAbs(path) {
		return filepath.Clean(path)
	}
	return filepath.Join(s.dir, filepath.FromSlash(name))
}
