package export

import (
	"archive/zip"
	"bytes"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/decl"
	"github.com/fxeditor/fxeditor/internal/effect"
	"github.com/fxeditor/fxeditor/internal/export/internal/film"
	"github.com/fxeditor/fxeditor/internal/source"
)

// assetFolder holds a bundle's files, wherever they lay before.
const assetFolder = "assets/"

// Bundle writes edited, with the comments of file and a copy of each file it uses, to a path that the
// user chose. The write is atomic, and the same input gives the same bytes. An effect that would not
// play as it stands, as with a missing texture, is refused with [effect.Problems].
func Bundle(path string, file *effect.File, edited *effect.Effect, files *assets.Set) error {
	_, err := Origin{File: file, Effect: edited, Assets: files}.writeBundle(path, new(film.Output))
	return err
}

// pack takes only files that decode, so an effect cannot carry off some other file by naming it.
func (o Origin) pack() (pack, error) {
	if problems := append(o.Effect.Validate(), fileProblems(o.Effect, o.Assets.For(o.Effect))...); len(problems) > 0 {
		return nil, o.locate(problems)
	}
	var content pack
	var failures []error
	names := map[string]string{}
	packed := o.Effect.WithFiles(func(name string) string {
		if names[name] == "" {
			data, err := o.Assets.ReadFile(name)
			names[name], failures = content.add(name, data), append(failures, err)
		}
		return names[name]
	})
	// Longer names may take its text past what opens.
	rewritten, err := o.File.Rewritten(source.BundledEffect, packed)
	if err := errors.Join(append(failures, err)...); err != nil {
		return nil, err
	}
	return slices.Insert(content, 0, member{source.BundledEffect, rewritten.Bytes(packed)}), nil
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

var plainEnding = regexp.MustCompile(`\.\w{1,8}$`)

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
	stem, ending := assetFolder+assets.PlainStem(original), plainEnding.FindString(original)
	name := stem + ending
	// Names differ by more than letter case, so that the bundle unzips on any system.
	for n := 2; slices.ContainsFunc(*p, func(m member) bool { return strings.EqualFold(m.name, name) }); n++ {
		name = fmt.Sprintf("%s-%d%s", stem, n, ending)
	}
	*p = append(*p, member{name, data})
	return name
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
