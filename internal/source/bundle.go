package source

import (
	"archive/zip"
	"bufio"
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/effect"
)

const (
	// BundledEffect is the name of the effect file inside a bundle.
	BundledEffect = "effect.fx.yaml"
	// MaxBundleSize is the largest bundle that is read, in bytes, both packed and unpacked.
	MaxBundleSize = 1 << 30
)

// isZip looks for the first entry of an archive, or the end of an empty one.
func isZip(content *bufio.Reader) bool {
	start, _ := content.Peek(4) // A failure to read shows again when the rest is read.
	return string(start) == "PK\x03\x04" || string(start) == "PK\x05\x06"
}

// readBundle keeps the whole archive in memory, so that no file stays open behind its textures.
func readBundle(content io.Reader, name string, size int64) (*effect.File, *assets.Set, error) {
	refuse := func(format string, args ...any) (*effect.File, *assets.Set, error) {
		return nil, nil, effect.Problems{{File: name, Message: fmt.Sprintf(format, args...)}}
	}
	const damaged = "the bundle is damaged or cut short (%v); export it again"
	if size > MaxBundleSize {
		return refuse("the bundle is larger than %d MB, the most that is read", MaxBundleSize>>20)
	}
	data, err := io.ReadAll(io.LimitReader(content, MaxBundleSize))
	if err != nil {
		return nil, nil, cannotOpen(name, err)
	}
	archive, err := zip.NewReader(bytes.NewReader(data), int64(len(data)))
	if err != nil {
		return refuse(damaged, err)
	}
	if !unpacksWithin(archive, MaxBundleSize) {
		return refuse("the bundle unpacks to more than %d MB, the most that is read", MaxBundleSize>>20)
	}

	inner, err := archive.Open(BundledEffect)
	if errors.Is(err, fs.ErrNotExist) {
		return refuse("this zip archive is not a bundle: it has no %s at its top", BundledEffect)
	}
	if err != nil {
		return refuse(damaged, err)
	}
	defer func() { _ = inner.Close() }() // Nothing was written.
	file, err := readEffect(inner, name+"/"+BundledEffect)
	if _, isContent := errors.AsType[effect.Problems](err); err != nil && !isContent {
		return refuse(damaged, errors.Unwrap(err))
	}
	return file, assets.In(archive, "."), err
}

// unpacksWithin trusts the sizes that the archive declares, as archive/zip reads no further than them.
func unpacksWithin(archive *zip.Reader, room uint64) bool {
	for _, file := range archive.File {
		if file.UncompressedSize64 > room {
			return false
		}
		room -= file.UncompressedSize64
	}
	return true
}
