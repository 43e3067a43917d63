package document

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing/fstest"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/assets/project"
	"github.com/fxeditor/fxeditor/internal/assets/source"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer"
)

// Loaded is a document fresh from the disk.
type Loaded struct {
	Document *Document
	// From is the file that was read, or "" for a preset.
	From string
	// Import is set if that is another tool's file.
	Import *importer.Result
}

// Load reads an effect, a bundle, preset:NAME or another tool's effect, on any goroutine. An import
// that needs files from outside its project gives a [project.ConsentError], and a package with several
// effects an [importer.ChoiceError].
func Load(name string) (Loaded, error) { return LoadAllowing(name, nil) }

// LoadAllowing is [Load], once the user has agreed to some files.
func LoadAllowing(name string, files []string) (Loaded, error) {
	if _, _, ok := importer.SplitPackage(name); ok {
		result, err := importer.Open(name)
		if err != nil {
			return Loaded{}, err
		}
		return imported(result)
	}
	rememberGrants(absolute(name), files)
	found, err := ondisk.Open(name)
	_, wasRead := errors.AsType[effect.Problems](err)
	if wasRead || err == nil && found.Kind == source.EffectFile && found.File.Effect.Links() {
		if doc := openLinking(absolute(name)); doc != nil {
			return Loaded{Document: doc, From: doc.path}, nil
		}
	}
	if err == nil {
		return Loaded{Document: Open(found), From: found.Path}, nil
	}
	if !wasRead {
		return Loaded{}, err
	}
	result, importErr := importer.OpenAllowing(name, project.Consent{}.With(files...).With(recallGrants(absolute(name))...))
	switch {
	case importErr == nil:
		return imported(result)
	case errors.Is(importErr, importer.ErrUnknownFormat) && !slices.Contains(importer.Endings(), strings.ToLower(filepath.Ext(name))):
		return Loaded{}, err // More likely one of ours with a fault in it.
	}
	return Loaded{}, importErr
}

// imported gives an unsaved document that holds its textures as a bundle does, until its first save.
func imported(result *importer.Result) (Loaded, error) {
	file, err := effect.Parse(result.Source, new(effect.File).Bytes(result.Effect))
	if err != nil {
		return Loaded{}, err
	}
	textures := fstest.MapFS{}
	for name, data := range result.Files {
		textures[name] = &fstest.MapFile{Data: data}
	}
	from := absolute(result.Source)
	doc := start(file.Effect, storage{
		file: file, assets: assets.In(textures, "."), title: effect.Stem(result.Name),
		bundle: from, foreign: from, noSavedCopy: true,
	})
	return Loaded{doc, from, result}, nil
}

// refuseImportSource refuses a path that leads to the file that the effect was imported from.
func (s storage) refuseImportSource(path string) error {
	foreign, _ := os.Stat(s.foreign) // A file that is not there is the same as no other.
	if there, _ := os.Stat(path); os.SameFile(foreign, there) {
		return fmt.Errorf("cannot save over %s: the effect was imported from it; choose another name", path)
	}
	return nil
}
