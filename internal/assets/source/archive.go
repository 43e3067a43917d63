package source

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"slices"
	"strings"
	"unicode"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/base/suggest"
)

var (
	errTooLarge       = fmt.Errorf("the bundle is larger than %d MB, the most for a bundle", limits.BundleBytes>>20)
	errUnpacksTooFar  = fmt.Errorf("the bundle unpacks to more than %d MB, the most for a bundle", limits.BundleBytes>>20)
	errTooManyEntries = fmt.Errorf("the bundle has more than %d entries, the most for a bundle", limits.BundleEntries)
)

func damaged(cause error) error {
	return fmt.Errorf("the bundle is damaged or cut short (%w); export it again", cause)
}

// readArchive keeps the whole archive in memory, so that no file stays open behind its textures.
// size is what the file system says, which for a pipe is 0.
func readArchive(content io.Reader, size int64) (*zip.Reader, error) {
	if size > limits.BundleBytes {
		return nil, errTooLarge
	}
	buffer := bytes.NewBuffer(make([]byte, 0, max(size, 0)+bytes.MinRead))
	if _, err := io.CopyN(buffer, content, limits.BundleBytes); !errors.Is(err, io.EOF) {
		if err != nil {
			return nil, damaged(err)
		}
		if more, _ := content.Read(make([]byte, 1)); more > 0 {
			return nil, errTooLarge
		}
	}
	// The library makes room for every entry that it meets, whatever count the archive gives.
	const entrySignature = "PK\x01\x02"
	if bytes.Count(buffer.Bytes(), []byte(entrySignature)) > limits.BundleEntries {
		return nil, errTooManyEntries
	}
	archive, err := zip.NewReader(bytes.NewReader(buffer.Bytes()), int64(buffer.Len()))
	// Whether the library looks at names depends on a game's GODEBUG.
	if err != nil && !errors.Is(err, zip.ErrInsecurePath) {
		return nil, damaged(err)
	}
	return archive, checkEntries(archive.File)
}

// checkEntries refuses what would unzip outside its folder, or differently from one system to the next.
// It goes by the sizes that the archive declares, as the library reads no further than them.
func checkEntries(entries []*zip.File) error {
	room := uint64(limits.BundleBytes)
	seen := make(map[string]string, len(entries))
	for _, entry := range entries {
		if len(entry.Name) > limits.BundleNameBytes {
			return fmt.Errorf("the entry %q has a name of more than %d bytes, the most in a bundle", suggest.Clip(entry.Name), limits.BundleNameBytes)
		}
		// Some Windows programs write backslashes, which the library reads as slashes.
		name := strings.ReplaceAll(entry.Name, `\`, "/")
		folded := strings.ToLower(path.Clean(name))
		switch duplicate, taken := seen[folded]; {
		case !isInside(name) || slices.Contains(strings.Split(name, "/"), ".."):
			return fmt.Errorf("the entry %q is not a plain name inside the bundle", entry.Name)
		case entry.Mode().Type()&^fs.ModeDir != 0:
			return fmt.Errorf("the entry %q is a link or a device; a bundle holds only ordinary files", entry.Name)
		case taken:
			return fmt.Errorf("the entries %q and %q have the same name; in a bundle, names differ by more than letter case", duplicate, entry.Name)
		case entry.UncompressedSize64 > room:
			return errUnpacksTooFar
		}
		seen[folded] = entry.Name
		room -= entry.UncompressedSize64
	}
	return nil
}

// isInside holds on every system: a colon names a drive or a stream on Windows.
func isInside(name string) bool {
	return fs.ValidPath(path.Clean(name)) && !strings.ContainsAny(name, `:\`) && !strings.ContainsFunc(name, unicode.IsControl)
}
