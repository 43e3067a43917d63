package export

import (
	"cmp"
	"io/fs"
	"path/filepath"
	"strings"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/assets/source"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// An Effect is an effect with the textures and meshes that it names, ready to export. Any goroutine may use it.
type Effect struct {
	file  *effect.File
	files *assets.Set
	// path is the absolute path of the effect's own file, or "" if it has none.
	path string
	// name is what exports with no path of their own are named after, and put beside.
	name string
	kind source.Kind
}

// Open reads an effect file or a bundle from disk, or a built-in preset named as "preset:campfire".
func Open(name string) (*Effect, error) {
	opened, err := ondisk.Open(name)
	if err != nil {
		return nil, err
	}
	return &Effect{
		file: opened.File, files: opened.Assets, path: opened.Path, name: strings.TrimPrefix(name, ondisk.PresetPrefix), kind: opened.Kind,
	}, nil
}

// A Draft is an effect that is not on disk as it stands, such as one with unsaved edits.
type Draft struct {
	// Text is what the effect's file would hold.
	Text []byte
	// Name, if set, is what messages call the text, when they give a line of it.
	Name string
	// Path is the effect's own file, if it has one. It is not read, but the effect's textures, meshes, links and
	// exports are found from its folder, and the effect belongs to that folder's project.
	Path string
	// Folder is where the textures and meshes of an effect with no Path are found from. Such an effect
	// belongs to no project, so each file on disk needs [Options.AllowOutside].
	Folder string
	// Files, if set, holds the textures and meshes in place of the disk, as a bundle does.
	Files fs.FS
}

// Parse reads and validates a draft.
func Parse(draft Draft) (*Effect, error) {
	var err error
	e := &Effect{files: assets.Unsaved(draft.Folder), name: cmp.Or(draft.Path, "effect")}
	if draft.Path != "" {
		e.path, err = filepath.Abs(draft.Path)
		if err != nil {
			return nil, err
		}
		e.files = assets.Disk(filepath.Dir(e.path))
	}
	if draft.Files != nil {
		e.files = assets.In(draft.Files, ".")
		e.kind = source.Bundle
	}
	e.file, err = effect.ParseLinked(draft.Name, draft.Text, effect.NewLoader(cmp.Or(draft.Path, draft.Name), e.files.ReadFile))
	if err != nil {
		return nil, err
	}
	return e, nil
}

// Saved gives the export settings that are saved in the effect, in order, for the caller to keep.
func (e *Effect) Saved() []Settings {
	saved := make([]Settings, len(e.file.Effect.Exports))
	for i, x := range e.file.Effect.Exports {
		saved[i] = settingsOf(x)
	}
	return saved
}

// locate gives problems their lines, unless the text has no name for them to be looked up in.
func (e *Effect) locate(problems effect.Problems) effect.Problems {
	if e.file.Name == "" {
		return problems
	}
	return e.file.Locate(problems)
}
