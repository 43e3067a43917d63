package assetlinks

import (
	"path"
	"path/filepath"
	"reflect"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// IsMissing reports whether name is that of a file, and there is none.
func IsMissing(files *assets.Set, name string) bool { return isFile(name) && !files.Has(name) }

func isFile(name string) bool { return name != "" && !strings.HasPrefix(name, effect.BuiltinPrefix) }

// Relinked mends fx, given that the missing file lost is now at found. Another missing file is looked
// for where the same move would have put it, and then beside found. others counts those that turn up.
func Relinked(fx *effect.Effect, files *assets.Set, lost, found string) (mended *effect.Effect, others int) {
	if !IsMissing(files, lost) || !isFile(found) || !files.Has(found) {
		return fx, 0
	}
	moved := map[string]string{lost: found}
	for _, name := range Named(fx) {
		if name == lost || files.Has(name) {
			continue
		}
		places := []string{path.Base(name)}
		if fromLost, err := filepath.Rel(path.Dir(lost), name); err == nil {
			places = []string{filepath.ToSlash(fromLost), path.Base(name)}
		}
		for _, place := range places {
			if there := path.Join(path.Dir(found), place); files.Has(there) {
				moved[name] = there
				break
			}
		}
	}
	return fx.WithFiles(func(name string) string {
		if there, ok := moved[name]; ok {
			return there
		}
		return name
	}), len(moved) - 1
}

// RelinkedLike mends an older version of an effect: a file that it misses is taken from where the
// newer version has one of that name.
func RelinkedLike(older, newer *effect.Effect, files *assets.Set) *effect.Effect {
	for _, lost := range Named(older) {
		for _, found := range Named(newer) {
			if path.Base(found) == path.Base(lost) {
				older, _ = Relinked(older, files, lost, found)
			}
		}
	}
	return older
}

// StillBroken names the linked effects that miss a file which fx replaces by an override. They stay broken
// for all else that uses them.
func StillBroken(fx *effect.Effect, files *assets.Set) (linked []string) {
	for i := range fx.Emitters {
		if !fx.Emitters[i].Linked {
			continue
		}
		decl.Walk(&fx.Emitters[i], func(at decl.Path, _ *decl.Setting, value reflect.Value) {
			if value.Type() != reflect.TypeFor[effect.Texture]() && value.Type() != reflect.TypeFor[effect.Mesh]() {
				return
			}
			at = effect.EmitterPath(i).Key(string(at))
			inherited, ok := fx.Inherited(at)
			if !ok || !IsMissing(files, inherited.String()) || IsMissing(files, value.String()) {
				return
			}
			file := fx.Extends
			if link := fx.Owner(i); link >= 0 {
				file = fx.Emitters[link].Effect
			}
			if name := path.Base(string(file)); !slices.Contains(linked, name) {
				linked = append(linked, name)
			}
		})
	}
	return linked
}
