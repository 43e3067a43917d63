package filestamp

import (
	"hash/crc32"
	"io"
	"io/fs"
	"os"
)

// A Stamp is the state of a file at one time. The zero Stamp is that of a missing file.
type Stamp struct {
	_              [0]func() // Compare with Equal, not ==.
	exists         bool
	size, modified int64
	// checksum is of the content, and is set only by [In].
	checksum uint32
	// identity is set only by [OnDisk].
	identity fs.FileInfo
}

// Of gives the stamp of a file that has been described already, or of a missing one if info is nil.
func Of(info fs.FileInfo) Stamp {
	if info == nil {
		return Stamp{}
	}
	return Stamp{exists: true, size: info.Size(), modified: info.ModTime().UnixNano()}
}

// In stamps an ordinary file of a file system; anything else counts as missing. If the file system keeps
// no times, it reads the file for a checksum.
func In(files fs.FS, name string) Stamp {
	info, err := fs.Stat(files, name)
	if err != nil || !info.Mode().IsRegular() {
		return Stamp{}
	}
	s := Of(info)
	if !info.ModTime().IsZero() {
		return s
	}
	// Whoever loads the file reports that it cannot be read.
	if file, err := files.Open(name); err == nil {
		sum := crc32.NewIEEE()
		_, _ = io.Copy(sum, file)
		_ = file.Close()
		s.checksum = sum.Sum32()
	}
	return s
}

// OnDisk stamps the file at path. Another file that is renamed over it differs, even with the same size and time.
func OnDisk(path string) Stamp {
	info, _ := os.Stat(path) // nil with an error
	s := Of(info)
	s.identity = info
	return s
}

// Exists reports whether there was a file.
func (s Stamp) Exists() bool { return s.exists }

// Size gives the file's length in bytes.
func (s Stamp) Size() int64 { return s.size }

// Equal reports whether two stamps, taken in the same way, show no change.
func (s Stamp) Equal(other Stamp) bool {
	return s.exists == other.exists && s.size == other.size && s.modified == other.modified && s.checksum == other.checksum &&
		(s.identity == nil || os.SameFile(s.identity, other.identity))
}
