package player

import (
	"io/fs"

	"github.com/fxeditor/fxeditor/internal/base/filestamp"
)

// stampedFiles is a file system that notes the state of each file before it is first read, so that
// a save during the reading still counts as a change.
type stampedFiles struct {
	files  fs.FS
	stamps map[string]filestamp.Stamp
}

func stamping(files fs.FS) *stampedFiles { return &stampedFiles{files, map[string]filestamp.Stamp{}} }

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
		s.stamps[name] = filestamp.In(s.files, name)
	}
}

func (s *stampedFiles) changed() bool {
	for name, then := range s.stamps {
		if !filestamp.In(s.files, name).Equal(then) {
			return true
		}
	}
	return false
}
