package importer

import (
	"bufio"
	"errors"
	"fmt"
	"os"
	"path"
	"path/filepath"
	"slices"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/base/fserror"
	"github.com/fxeditor/fxeditor/internal/base/suggest"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/unity/pack"
)

const packageEnding = ".unitypackage"

// A Package is a .unitypackage, which holds many effects. Each can also be opened as though the package
// were a folder, as "Fire.unitypackage/Assets/Torch.prefab".
type Package struct {
	path    string
	content *pack.Package
	effects []pack.Prefab
}

// A ChoiceError is given for a package with several effects, when only one can be opened.
type ChoiceError struct {
	Package string
	// Effects are as [Package.Effects] lists them.
	Effects []string
}

func (e *ChoiceError) Error() string {
	return fmt.Sprintf("%s holds %d effects; name one, as %s", e.Package, len(e.Effects), filepath.Join(e.Package, e.Effects[0]))
}

// IsPackage reports whether a file's content is that of a package.
func IsPackage(path string) bool {
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }() // Nothing was written.
	return pack.Detect(file)
}

// SplitPackage gives the package that a path is or leads into, and the effect that it names there, if any.
func SplitPackage(path string) (file, effect string, ok bool) {
	for file = path; filepath.Dir(file) != file; file = filepath.Dir(file) {
		if _, err := os.Stat(file); err == nil {
			if effect, _ = filepath.Rel(file, path); effect == "." { // One is the start of the other.
				effect = ""
			}
			return file, filepath.ToSlash(effect), IsPackage(file)
		}
	}
	return "", "", false
}

// OpenPackage reads a package into memory. It has at least one effect.
func OpenPackage(path string) (*Package, error) {
	file, err := os.Open(path)
	if err != nil {
		return nil, fmt.Errorf("cannot open %s: %w", path, fserror.Reason(err))
	}
	defer func() { _ = file.Close() }() // Nothing was written.
	content, err := pack.Read(bufio.NewReader(file))
	if err != nil {
		return nil, fmt.Errorf("cannot import %s: %w", path, err)
	}
	p := &Package{path: path, content: content, effects: content.Effects()}
	if len(p.effects) == 0 {
		return nil, noEffectError{errors.New(path + ": no prefab in the package has a ParticleSystem")}
	}
	return p, nil
}

// Effects lists the paths of its prefabs that have particles, with "/" between folders. None leads upwards.
func (p *Package) Effects() (names []string) {
	for _, prefab := range p.effects {
		names = append(names, prefab.Path)
	}
	return names
}

// Open converts one of its effects or, for "", the only one. It reads nothing outside the package.
func (p *Package) Open(name string) (*Result, error) {
	if name == "" && len(p.effects) > 1 {
		return nil, &ChoiceError{Package: p.path, Effects: p.Effects()}
	}
	i := slices.IndexFunc(p.effects, func(prefab pack.Prefab) bool { return name == "" || prefab.Path == name })
	if i < 0 {
		return nil, fmt.Errorf("%s holds no effect called %q; one that it holds is %q", p.path, suggest.Clip(name), p.effects[0].Path)
	}
	prefab := p.effects[i]
	source := &draft.Source{Name: filepath.Join(p.path, prefab.Path), Files: assets.In(p.content.Files(), "."), Locate: p.content.Locate}
	result, err := convertData(source, prefab.Data)
	if err != nil {
		return nil, err
	}
	result.Source = p.path
	result.Name = path.Base(prefab.Path)
	return result, nil
}
