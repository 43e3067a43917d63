package export

import (
	"archive/zip"
	"crypto/sha256"
	"errors"
	"fmt"
	"hash/crc32"
	"io"
	"path/filepath"
	"reflect"
	"regexp"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/export/internal/output"
	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/assets/source"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// assetFolder holds a bundle's files, wherever they lay before.
const assetFolder = "assets/"

// writeBundle writes the effect, with its comments, all that it links and a copy of each file that it uses.
func (e *Effect) writeBundle(path string, out *output.Transaction) (Report, error) {
	content, err := e.pack()
	if err != nil {
		return Report{}, fmt.Errorf("cannot export %s:\n%w", path, err)
	}
	if err := out.Write(filepath.Clean(path), content.write); err != nil {
		return Report{}, err
	}
	files, err := out.Commit()
	return Report{Files: files}, err
}

// pack takes only files that decode, so an effect cannot carry off some other file by naming it.
func (e *Effect) pack() (pack, error) {
	if problems := fileProblems(e.file.Effect, e.files.For(e.file.Effect)); len(problems) > 0 {
		return nil, e.locate(problems)
	}
	content := newPacker()
	var failures []error
	names := map[string]string{}
	packed := e.file.Effect.Flattened().WithFiles(func(name string) string {
		if names[name] == "" {
			suited, data, err := e.files.ReadStandalone(name)
			names[name], failures = content.add(suited, data), append(failures, err)
		}
		return names[name]
	})
	// Longer names may take its text past what opens.
	rewritten, err := e.file.Rewritten(source.BundledEffect, packed)
	if err := errors.Join(append(failures, err)...); err != nil {
		return nil, err
	}
	return slices.Insert(content.members, 0, member{source.BundledEffect, rewritten.Bytes(packed)}), nil
}

func fileProblems(fx *effect.Effect, files *assets.Set) (problems effect.Problems) {
	decl.Walk(fx, func(at decl.Path, _ *decl.Setting, value reflect.Value) {
		var err error
		switch name := value.Interface().(type) {
		case effect.Texture:
			_, err = files.Texture(name)
		case effect.Mesh:
			_, err = files.Mesh(name)
		case effect.PaletteFile:
			_, err = files.Palette(name)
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

// A packer gathers the files of a bundle.
type packer struct {
	members pack
	byHash  map[[sha256.Size]byte]string
	// taken has the members' names, and lastNumber the number last tried for each wanted name. Both
	// ignore letter case, so that the bundle unzips on any system.
	taken      map[string]bool
	lastNumber map[string]int
}

func newPacker() *packer {
	return &packer{byHash: map[[sha256.Size]byte]string{}, taken: map[string]bool{}, lastNumber: map[string]int{}}
}

// add stores each content once, and gives its name in the bundle.
func (p *packer) add(original string, data []byte) string {
	hash := sha256.Sum256(data)
	if name, stored := p.byHash[hash]; stored {
		return name
	}
	stem, ending := assetFolder+assets.PlainStem(original), plainEnding.FindString(original)
	name := stem + ending
	for wanted := foldCase(name); p.taken[foldCase(name)]; {
		p.lastNumber[wanted] = max(p.lastNumber[wanted], 1) + 1
		name = fmt.Sprintf("%s-%d%s", stem, p.lastNumber[wanted], ending)
	}
	p.members = append(p.members, member{name, data})
	p.byHash[hash] = name
	p.taken[foldCase(name)] = true
	return name
}

// foldCase goes through upper case, which joins letters such as the two Greek sigmas.
func foldCase(name string) string { return strings.ToLower(strings.ToUpper(name)) }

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
