package export

import (
	"bytes"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"unicode"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/effect"
	"github.com/fxeditor/fxeditor/internal/export/internal/film"
	"github.com/fxeditor/fxeditor/internal/source"
)

// ErrNotChosen is in the refusal of a target that the user could choose, but an effect may not. An
// effect's own path must end as its format does, have no hidden name in it, and replace only what an
// export wrote. A bundle's must also stay in the bundle's folder.
var ErrNotChosen = errors.New("an effect cannot choose that by itself")

func (o Origin) checkTarget(settings effect.Export, to Target) error {
	if to.Chosen {
		return nil
	}
	saved, ending := savedPath(settings), endings[settings.Format]
	ends := func(ending string) bool { return strings.EqualFold(filepath.Ext(to.Path), ending) }
	hidden := func(name string) bool { return strings.HasPrefix(name, ".") && name != "." && name != ".." }
	var fault string
	switch {
	case strings.ContainsFunc(saved+filepath.Base(to.Path), unicode.IsControl):
		return fmt.Errorf("cannot write %q: its name has a control character, and %w", to.Path, ErrNotChosen)
	case ending != "" && !ends(ending) && (settings.Format != "apng" || !ends(".png")):
		fault = "it does not end in " + ending
	case slices.ContainsFunc(strings.Split(filepath.ToSlash(saved), "/"), hidden):
		fault = "it is hidden, or in a hidden folder"
	case o.Bundled && saved != "" && !filepath.IsLocal(saved):
		fault = "it lies outside the bundle's folder"
	default:
		return nil
	}
	return fmt.Errorf("cannot write %s: %s, and %w", to.Path, fault, ErrNotChosen)
}

// guard gives the test of each file that an export would replace or remove.
func (o Origin) guard(to Target) func(path string, old fs.FileInfo) error {
	itself, _ := os.Stat(o.Path) // A file that is not there is the same as no other.
	var used []fs.FileInfo
	for use := range assets.Uses(o.Effect) {
		if info, ok := o.Assets.Stat(use.Name); ok {
			used = append(used, info)
		}
	}
	return func(path string, old fs.FileInfo) error {
		same := func(info fs.FileInfo) bool { return os.SameFile(info, old) }
		switch {
		case same(itself):
			return errors.New("it is the effect itself; choose another name")
		case slices.ContainsFunc(used, same):
			return errors.New("it is a file which the effect uses; choose another name")
		case !to.Chosen && !wasExported(path):
			return fmt.Errorf("that would replace a file which no export wrote, and %w", ErrNotChosen)
		}
		return nil
	}
}

// markPlaces has, for the start of each kind of file, the words that an export leaves in it and where.
// The place matters, since a paint program copies the words into what an artist makes of an export.
var markPlaces = []struct {
	signature, words string
	at               int
}{
	{"\x89PNG", film.PNGMark, 41},
	{"\x89PNG", film.PNGMark, 61}, // animated
	{"GIF89a", film.Mark, 803},
	{"PK", source.BundledEffect, 30},
}

func wasExported(path string) bool {
	// An MP4 has its mark after a table of its frames.
	const reach = 4 << 20
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()                 // Nothing was written.
	start, _ := io.ReadAll(io.LimitReader(file, reach)) // What cannot be read has no mark.
	placed := false
	for _, mark := range markPlaces {
		if bytes.HasPrefix(start, []byte(mark.signature)) {
			if placed = true; bytes.HasPrefix(start[min(mark.at, len(start)):], []byte(mark.words)) {
				return true
			}
		}
	}
	return !placed && bytes.Contains(start, []byte(film.Mark))
}
