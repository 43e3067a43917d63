package export

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"path"
	"reflect"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/decl"
	"github.com/fxeditor/fxeditor/internal/effect"
	"github.com/fxeditor/fxeditor/internal/safefile"
	"github.com/fxeditor/fxeditor/internal/source"
)

// assetFolder holds a bundle's files, wherever they lay before.
const assetFolder = "assets/"

// Bundle writes edited, with the comments of file and a copy of each file it uses, to path. The write
// is atomic, and the same input gives the same bytes. An effect that would not play as it stands,
// as with a missing texture, is refused with [effect.Problems].
func Bundle(path string, file *effect.File, edited *effect.Effect, files *assets.Set) error {
	if problems := append(edited.Validate(), fileProblems(edited, files)...); len(problems) > 0 {
		if edited == file.Effect {
			problems = file.Locate(problems)
		}
		return fmt.Errorf("cannot export %s:\n%w", path, problems)
	}

	var content pack
	var failures []error
	packed := edited.WithFiles(func(name string) string {
		data, err := files.ReadFile(name)
		failures = append(failures, err)
		return content.add(name, data)
	})
	content = slices.Insert(content, 0, member{source.BundledEffect, file.Bytes(packed)})
	if err := errors.Join(append(failures, content.checkSize())...); err != nil {
		return fmt.Errorf("cannot export %s: %w", path, err)
	}
	return safefile.Stream(path, content.write)
}

func fileProblems(fx *effect.Effect, files *assets.Set) (problems effect.Problems) {
	decl.Walk(fx, func(at decl.Path, _ *decl.Setting, value reflect.Value) {
		var err error
		switch name := value.Interface().(type) {
		case effect.Texture:
			_, err = files.Texture(name)
		case effect.Mesh:
			_, err = files.Mesh(name)
		}
		if err != nil {
			problems = append(problems, effect.Problem{Key: string(at), Message: err.Error()})
		}
	})
	return problems
}

type member struct {
	name string
	data []byte
}

// A pack is the content of a bundle, in order.
type pack []member

// add stores each content once, and gives its name in the bundle.
func (p *pack) add(original string, data []byte) string {
	if i := slices.IndexFunc(*p, func(m member) bool { return bytes.Equal(m.data, data) }); i >= 0 {
		return (*p)[i].name
	}
	ending := path.Ext(original)
	stem := assetFolder + strings.TrimSuffix(path.Base(original), ending)
	name := stem + ending
	// Names differ by more than letter case, so that the bundle unzips on any system.
	for n := 2; slices.ContainsFunc(*p, func(m member) bool { return strings.EqualFold(m.name, name) }); n++ {
		name = fmt.Sprintf("%s-%d%s", stem, n, ending)
	}
	*p = append(*p, member{name, data})
	return name
}

func (p pack) checkSize() error {
	// More than the two headers that a member has.
	const overhead = 1024
	var size int64
	for _, m := range p {
		size += int64(len(m.data)) + overhead
	}
	if size > source.MaxBundleSize {
		return fmt.Errorf("its files come to more than %d MB, the most for a bundle", source.MaxBundleSize>>20)
	}
	return nil
}

// write stores members as they are: images are compressed already, and what a compressor gives
// changes from one Go release to the next.
func (p pack) write(w io.Writer) error {
	const (
		zipVersion   = 20
		utf8Names    = 1 << 11
		firstZipDate = 1<<5 | 1 // 1 January 1980
	)
	archive := zip.NewWriter(w)
	for _, m := range p {
		size := uint64(len(m.data))
		header := &zip.FileHeader{
			Name: m.name, Method: zip.Store, Flags: utf8Names, CreatorVersion: zipVersion, ReaderVersion: zipVersion,
			CRC32: crc32.ChecksumIEEE(m.data), CompressedSize64: size, UncompressedSize64: size,
		}
		header.ModifiedDate = firstZipDate //nolint:staticcheck // CreateRaw does not look at Modified.
		header.SetMode(0o644)
		entry, err := archive.CreateRaw(header)
		if err != nil {
			return err
		}
		if _, err := entry.Write(m.data); err != nil {
			return err
		}
	}
	return archive.Close()
}
