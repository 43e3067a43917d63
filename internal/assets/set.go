package assets

import (
	"bytes"
	"errors"
	"fmt"
	"image"
	"image/color"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"strings"
	"sync"

	"github.com/fxeditor/fxeditor/internal/base/filestamp"
	"github.com/fxeditor/fxeditor/internal/base/fserror"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/render"
)

// A Set holds the files beside one effect. It is safe to use from any goroutine.
type Set struct {
	// files is nil for the disk.
	files fs.FS
	dir   string
	// refusal, if set, is why no file is decoded.
	refusal error
	// unsaved is set if dir is only where names start from, and not an effect's folder.
	unsaved bool
	// check, if set, may refuse a file on disk.
	check func(name, path string) error

	mu       sync.Mutex
	textures cache[render.Texture]
	meshes   cache[render.Mesh]
	sizes    cache[image.Point]
	buffers  cache[[]string]
	palettes cache[[]color.NRGBA]
	// asked has each texture and mesh that was wanted, with the state of its file the first time.
	asked map[string]filestamp.Stamp
}

// In gives the files of a file system, with names starting from its folder dir.
func In(files fs.FS, dir string) *Set {
	return &Set{
		files: files, dir: dir, asked: map[string]filestamp.Stamp{},
		textures: cache[render.Texture]{}, meshes: cache[render.Mesh]{}, sizes: cache[image.Point]{}, buffers: cache[[]string]{},
		palettes: cache[[]color.NRGBA]{},
	}
}

// emptied gives a Set of the same files that has read none of them.
func (s *Set) emptied() *Set {
	fresh := In(s.files, s.dir)
	fresh.unsaved = s.unsaved
	fresh.check = s.check
	return fresh
}

// ReadFile gives the content of a file, named as an effect names it.
func (s *Set) ReadFile(name string) ([]byte, error) {
	found, err := s.find(name)
	if err != nil {
		return nil, err
	}
	return found.read()
}

// An entry is a file that is there, and of a size fit to read.
type entry struct {
	// name is as the effect has it, and base is its name in folder.
	name, base string
	folder     fs.FS
	info       fs.FileInfo
}

func (s *Set) find(name string) (entry, error) {
	folder, base, err := s.split(name)
	if err != nil {
		return entry{}, err
	}
	info, err := fs.Stat(folder, base)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return entry{}, fmt.Errorf("cannot find %q%s", name, s.hint(name, folder, base))
	case err != nil:
		return entry{}, unreadable(name, err)
	case info.IsDir():
		return entry{}, fmt.Errorf("%q is a folder, not a file", name)
	case !info.Mode().IsRegular():
		return entry{}, fmt.Errorf("%q is not an ordinary file", name)
	case info.Size() < 0 || info.Size() > limits.TextureBytes:
		return entry{}, fmt.Errorf("%q is larger than %d MB, the most for a file that an effect uses", name, limits.TextureBytes>>20)
	}
	return entry{name: name, base: base, folder: folder, info: info}, nil
}

// split gives the folder that holds a file, and the file's name in it.
func (s *Set) split(name string) (fs.FS, string, error) {
	if s.files == nil {
		full := s.DiskPath(name)
		if s.check != nil {
			if err := s.check(name, full); err != nil {
				return nil, "", err
			}
		}
		return os.DirFS(filepath.Dir(full)), filepath.Base(full), nil
	}
	full := path.Join(s.dir, name)
	if isAbsolute(name) || strings.Contains(name, `\`) || !fs.ValidPath(full) {
		return nil, "", fmt.Errorf("%q lies outside the bundle or file system that holds the effect; export a bundle from the effect's own file", name)
	}
	folder, err := fs.Sub(s.files, path.Dir(full))
	if err != nil {
		return nil, "", unreadable(name, err)
	}
	return folder, path.Base(full), nil
}

// isAbsolute knows both Unix and Windows paths, as an effect may have been made on either.
func isAbsolute(name string) bool {
	return strings.HasPrefix(name, "/") || len(name) > 2 && name[1:3] == ":/"
}

// hint says where a missing file was looked for, or that only its letter case is wrong.
func (s *Set) hint(name string, folder fs.FS, base string) string {
	neighbours, _ := fs.ReadDir(folder, ".") // A folder that cannot be listed has no hint to give.
	for _, neighbour := range neighbours {
		if strings.EqualFold(neighbour.Name(), base) && neighbour.Name() != base {
			return fmt.Sprintf("; there is %q, and letter case matters", neighbour.Name())
		}
	}
	switch {
	case isAbsolute(name):
		return ""
	case s.files == nil:
		return " from " + s.dir
	}
	return " beside the effect"
}

func (e entry) read() ([]byte, error) {
	if e.info.Size() == 0 {
		return nil, nil // Some of the kernel's files look empty and ordinary, but block whoever reads them.
	}
	file, err := e.folder.Open(e.base)
	if err != nil {
		return nil, unreadable(e.name, err)
	}
	defer func() { _ = file.Close() }() // Nothing was written.
	// Asking for a byte more reaches the end, where a bundle compares its checksum.
	data := bytes.NewBuffer(make([]byte, 0, e.info.Size()+1+bytes.MinRead))
	if _, err := data.ReadFrom(io.LimitReader(file, e.info.Size()+1)); err != nil {
		return nil, unreadable(e.name, err)
	}
	return data.Bytes(), nil
}

func unreadable(name string, err error) error {
	return fmt.Errorf("cannot read %q: %w", name, fserror.Reason(err))
}
