package projectindex

import (
	"path/filepath"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/assets/decode"
	"github.com/fxeditor/fxeditor/internal/assets/palette"
	"github.com/fxeditor/fxeditor/internal/assets/project"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Kind says what a file holds.
type Kind uint8

// The kinds of file that are listed.
const (
	Effect Kind = iota + 1
	Texture
	Mesh
	Palette
)

// KindOf goes by a file's ending. It gives 0 for one that is not listed.
func KindOf(name string) Kind {
	switch ending := strings.ToLower(filepath.Ext(name)); {
	case project.IsEffectName(name):
		return Effect
	case slices.Contains(decode.ImageEndings, ending):
		return Texture
	case slices.Contains(decode.MeshEndings, ending):
		return Mesh
	case slices.Contains(palette.TextEndings, ending):
		return Palette
	}
	return 0
}

// A File is one of the project's. It is immutable: when it or a file that it needs changes, another takes its place.
type File struct {
	// Path is absolute. Name is from the project's folder, with "/" between folders.
	Path, Name string
	Kind       Kind
	// Description and Tags are an effect's own.
	Description, Tags string
	// Uses has the paths of the files that an effect's own text names.
	Uses []string
	// Missing names the files that it needs and that are not there.
	Missing []string
	// Error is the first reason why it does not load, or "".
	Error string
}

// Label is an effect's name without its ending, and any other file's with it.
func (f *File) Label() string {
	if f.Kind == Effect {
		return effect.Stem(filepath.Base(f.Path))
	}
	return filepath.Base(f.Path)
}

// A Listing is the project at one moment. It is immutable.
type Listing struct {
	// Root is the project's folder, or "" if there is no project.
	Root string
	// Files are in the order of their paths.
	Files []*File
	// Partial is set if the folder is too large to list whole.
	Partial bool
}

// Effects lists the files that are effects.
func (l *Listing) Effects() []*File {
	return slices.DeleteFunc(slices.Clone(l.Files), func(f *File) bool { return f.Kind != Effect })
}

// A User is an effect that uses a file.
type User struct {
	*File
	// Through is the linked or extended effect by which it does, or nil if it names the file itself.
	Through *File
}

// Users lists the effects that use a file, or any in a folder. Those that name it themselves come first.
func (l *Listing) Users(path string) (users []User) {
	folder := path + string(filepath.Separator)
	found := map[string]*File{}
	for _, f := range l.Files {
		if slices.ContainsFunc(f.Uses, func(used string) bool { return used == path || strings.HasPrefix(used, folder) }) {
			users = append(users, User{File: f})
			found[f.Path] = f
		}
	}
	for known := 0; known < len(users); {
		known = len(users)
		for _, f := range l.Files {
			if at := slices.IndexFunc(f.Uses, func(used string) bool { return found[used] != nil }); at >= 0 && found[f.Path] == nil {
				users = append(users, User{f, found[f.Uses[at]]})
				found[f.Path] = f
			}
		}
	}
	return users
}
