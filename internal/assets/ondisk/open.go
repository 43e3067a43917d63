package ondisk

import (
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/assets/catalogue"
	"github.com/fxeditor/fxeditor/internal/assets/source"
	"github.com/fxeditor/fxeditor/internal/base/fserror"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// PresetPrefix starts an argument that names a preset.
const PresetPrefix = "preset:"

// Open reads an effect file or a bundle from disk, or preset:NAME. Content tells the first two
// apart, not the name. Bad content gives [effect.Problems].
func Open(arg string) (*source.Source, error) {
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
	return source.Read(file, arg, absolute, assets.Disk(filepath.Dir(absolute)))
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

func openPreset(name string) (*source.Source, error) {
	text, err := catalogue.Read(name)
	if err != nil {
		return nil, err
	}
	file, err := effect.Parse(PresetPrefix+name, text)
	if err != nil {
		return nil, err
	}
	return &source.Source{File: file, Assets: assets.Unsaved("."), Kind: source.Preset}, nil
}

func cannotOpen(name string, err error) error {
	return fmt.Errorf("cannot open %s: %w", name, fserror.Reason(err))
}
