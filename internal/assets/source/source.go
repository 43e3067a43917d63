package source

import (
	"bufio"
	"errors"
	"fmt"
	"io"
	"io/fs"
	"os"
	"path"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/assets/catalogue"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/base/safefile"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// PresetPrefix starts an argument that names a preset.
const PresetPrefix = "preset:"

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
	// Path is absolute from [Open], the name given from [Load], and "" for a preset.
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

// Open reads an effect file or a bundle from disk, or preset:NAME. Content tells the first two
// apart, not the name. Bad content gives [effect.Problems].
func Open(arg string) (*Source, error) {
	if name, ok := strings.CutPrefix(arg, PresetPrefix); ok {
		return openPreset(strings.ToLower(name))
	}
	absolute, err := filepath.Abs(arg)
	if err != nil {
		return nil, cannotOpen(arg, err)
	}
	file, err := os.Open(arg)
	if errors.Is(err, fs.ErrNotExist) {
		if meant, ok := namesake(arg); ok {
			return nil, fmt.Errorf("%w; did you mean %q?", cannotOpen(arg, err), meant)
		}
	}
	if err != nil {
		return nil, cannotOpen(arg, err)
	}
	return read(file, arg, absolute, assets.Disk(filepath.Dir(absolute)))
}

// namesake finds the effect that a name without its ending or prefix may stand for.
func namesake(name string) (string, bool) {
	for _, ending := range []string{".fx.yaml", ".fxpack"} {
		if _, err := os.Stat(name + ending); err == nil {
			return name + ending, true
		}
	}
	name = strings.ToLower(name)
	return PresetPrefix + name, slices.Contains(catalogue.Names(), name)
}

// Load reads an effect file or a bundle from a file system.
func Load(files fs.FS, name string) (*Source, error) {
	file, err := files.Open(name)
	if err != nil {
		return nil, cannotOpen(name, err)
	}
	return read(file, name, name, assets.In(files, path.Dir(name)))
}

func openPreset(name string) (*Source, error) {
	text, err := catalogue.Read(name)
	if err != nil {
		return nil, err
	}
	file, err := effect.Parse(PresetPrefix+name, text)
	if err != nil {
		return nil, err
	}
	return &Source{File: file, Assets: assets.Unsaved("."), Kind: Preset}, nil
}

// read takes in an open file, which messages call name, and closes it.
func read(file fs.File, name, location string, beside *assets.Set) (*Source, error) {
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
		source.File, err = readEffect(content, name)
	}
	if err != nil {
		return nil, err
	}
	return source, nil
}

func readEffect(content io.Reader, name string) (*effect.File, error) {
	// One byte past the limit is enough for Parse to refuse the file.
	text, err := io.ReadAll(io.LimitReader(content, limits.FileSize+1))
	if err != nil {
		return nil, cannotOpen(name, err)
	}
	return effect.Parse(name, text)
}

func cannotOpen(name string, err error) error {
	return fmt.Errorf("cannot open %s: %w", name, safefile.Reason(err))
}
