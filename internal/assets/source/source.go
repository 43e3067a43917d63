package source

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"path"
	"path/filepath"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/base/fserror"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Kind says where an effect was kept.
type Kind uint8

// The kinds of source.
const (
	EffectFile Kind = iota
	Bundle
	Preset
)

// A Source is an effect with the files that it names.
type Source struct {
	File   *effect.File
	Assets *assets.Set
	Kind   Kind
	// Path is absolute for a file on disk, the name that [Load] was given, or "" for a preset.
	Path string
}

// Label gives what a list of effects calls this one: a preset's own name, or else that of its file,
// which differs between copies that were saved from one effect.
func (s *Source) Label() string {
	if s.Kind == Preset {
		return s.File.Effect.Name
	}
	return effect.Stem(filepath.Base(s.Path))
}

// Load reads an effect file or a bundle from a file system.
func Load(files fs.FS, name string) (*Source, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, cannotOpen(name, err)
	}
	return Read(file, name, name, assets.In(files, path.Dir(name)))
}

// Read reads an open effect file or bundle, and closes it. Messages call it name, and location becomes
// its Path. beside has the files that an effect file may name. Bad content gives [effect.Problems].
func Read(file fs.File, name, location string, beside *assets.Set) (*Source, error) {
	defer func() { _ = file.Close() }() // Nothing was written.
	info, err := file.Stat()
	if err != nil {
		return nil, cannotOpen(name, err)
	}
	if info.IsDir() {
		return nil, cannotOpen(name, errors.New("it is a folder; name an effect (NAME.fx.yaml) or a bundle (NAME.fxpack)"))
	}

	content := bufio.NewReader(file)
	source := &Source{Assets: beside, Kind: EffectFile, Path: location}
	if isZip(content) {
		source.Kind = Bundle
		source.File, source.Assets, err = readBundle(content, name, info.Size())
	} else {
		source.File, err = readEffect(content, name, effect.NewLoader(name, beside.ReadFile))
	}
	if err != nil {
		return nil, err
	}
	return source, nil
}

func readEffect(content io.Reader, name string, load effect.Loader) (*effect.File, error) {
	// One byte past the limit is enough for Parse to refuse the file.
	text, err := io.ReadAll(io.LimitReader(content, limits.FileSize+1))
	if err != nil {
		return nil, cannotOpen(name, err)
	}
	return effect.ParseLinked(name, text, load)
}

func cannotOpen(name string, err error) error {
	return fmt.Errorf("cannot open %s: %w", name, fserror.Reason(err))
}
