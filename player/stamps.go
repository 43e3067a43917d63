package player

import (
	"hash/crc32"
	"io"
	"io/fs"
)

// A stamp tells one state of a file from another. That of a missing file, or a folder, is zero.
type stamp struct {
	present        bool
	size, modified int64
	// sum is of the content, where the file system keeps no times.
	sum uint32
}

func stampOf(files fs.FS, name string) stamp {
	info, err := fs.Stat(files, name)
	if err != nil || !info.Mode().IsRegular() {
		return stamp{}
	}
	s := stamp{present: true, size: info.Size(), modified: info.ModTime().UnixNano()}
	if !info.ModTime().IsZero() {
		return s
	}
	// Loading is what reports a file that cannot be read.
	if file, err := files.Open(name); err == nil {
		sum := crc32.NewIEEE()
		_, _ = io.Copy(sum, file)
		_ = file.Close()
		s.sum = sum.Sum32()
	}
	return s
}

// stampedFiles is a file system that notes the state of each file before it is first read, so that
// a save during the reading still counts as a change.
type stampedFiles struct {
	files  fs.FS
	stamps map[string]stamp
}

func stamping(files fs.FS) *stampedFiles { return &stampedFiles{files, map[string]stamp{}} }

func (s *stampedFiles) Open(name string) (fs.File, error) {
	s.note(name)
	return s.files.Open(name)
}

func (s *stampedFiles) Stat(name string) (fs.FileInfo, error) {
	s.note(name)
	return fs.Stat(s.files, name)
}

func (s *stampedFiles) note(name string) {
	if _, known := s.stamps[name]; !known {
		s.stamps[name] = stampOf(s.files, name)
	}
}

func (s *stampedFiles) changed() bool {
	for name, then := range s.stamps {
		if stampOf(s.files, name) != then {
			return true
		}
	}
	return false
}
