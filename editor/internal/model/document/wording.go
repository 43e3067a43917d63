package document

import (
	"strconv"

	"github.com/fxeditor/fxeditor/internal/base/suggest"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// InWords names a setting as the inspector does: emitters[4].capacity is "smoke: Capacity".
func InWords(fx *effect.Effect, path decl.Path) string {
	if path == "" {
		return ""
	}
	outer := InWords(fx, path.Parent())
	setting, _, found := decl.Find(fx, path)
	index, isItem := path.IndexIn(path.Parent())
	switch {
	case !found:
		return outer
	case isItem && path.Parent() == "emitters" && fx.Emitters[index].Name != "":
		return suggest.Clip(fx.Emitters[index].Name)
	case isItem:
		return outer + " " + strconv.Itoa(index+1)
	case outer == "":
		return setting.Label
	}
	return outer + ": " + setting.Label
}
