package flat

import (
	"bytes"
	"errors"
	"io/fs"
	"time"
)

var errNotBundled = errors.New("only a bundle (.fxpack) carries the files that an effect names")

// A singleFile is a file system of one file in memory. It is also that file's fs.FileInfo.
type singleFile struct {
	name string
	data []byte
}

func (f singleFile) Open(name string) (fs.File, error) {
	if name != f.name {
		return nil, &fs.PathError{Op: "open", Path: name, Err: errNotBundled}
	}
	return openFile{bytes.NewReader(f.data), f}, nil
}

func (f singleFile) Name() string     { return f.name }
func (f singleFile) Size() int64      { return int64(len(f.data)) }
func (singleFile) Mode() fs.FileMode  { return 0o444 }
func (singleFile) ModTime() time.Time { return time.Time{} }
func (singleFile) IsDir() bool        { return false }
func (singleFile) Sys() any           { return nil }

type openFile struct {
	*bytes.Reader
	info singleFile
}

func (f openFile) Stat() (fs.FileInfo, error) { return f.info, nil }
func (openFile) Close() error                 { return nil }
