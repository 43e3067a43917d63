package document

import (
	"fmt"
	"path/filepath"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/assets/project"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// ExportsPath is the path of the effect's list of export settings.
const ExportsPath decl.Path = "exports"

// AddExport appends export settings, under a name like theirs that no others have.
func (d *Document) AddExport(x effect.Export) {
	for n, stem := 2, x.Name; d.current.ExportIndex(x.Name) >= 0; n++ {
		x.Name = fmt.Sprint(stem, " ", n)
	}
	d.Set(ExportsPath, append(slices.Clone(d.current.Exports), x))
}

// DeleteExport removes the export settings at index.
func (d *Document) DeleteExport(index int) {
	d.Set(ExportsPath, slices.Concat(d.current.Exports[:index], d.current.Exports[index+1:]))
}

// withExportsFrom makes the absolute paths, which exports have until the effect has a file, relative to its folder.
func withExportsFrom(fx *effect.Effect, folder string) *effect.Effect {
	for i, x := range fx.Exports {
		if path := filepath.FromSlash(x.Path); filepath.IsAbs(path) {
			fx = decl.With(fx, ExportsPath.Index(i).Key("path"), relative(folder, path))
		}
	}
	return fx
}

// withExportsKept has the exports that lead out of an effect's folder, as to ../sprites, lead to the
// same place from another folder of its project. The others stay beside the effect.
func withExportsKept(fx *effect.Effect, from, to string) *effect.Effect {
	if !project.Of(from).Contains(to) {
		return fx
	}
	for i, x := range fx.Exports {
		path := filepath.FromSlash(strings.ReplaceAll(x.Path, `\`, "/"))
		if path != "" && !filepath.IsAbs(path) && !filepath.IsLocal(path) {
			fx = decl.With(fx, ExportsPath.Index(i).Key("path"), relative(to, filepath.Join(from, path)))
		}
	}
	return fx
}
