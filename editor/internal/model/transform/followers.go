package transform

import (
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// growsWithParent reports whether the setting at path is a length in a parent's frame, which the parent's size
// enlarges already. Forces, colliders, points and marks along a way are not in that frame.
func (st *stretch) growsWithParent(path decl.Path) bool {
	row, ok := path.IndexIn("emitters")
	if !ok || st.only != nil {
		return false
	}
	links := st.graph.Parents(row)
	apart := func(l effect.Link) bool { return !l.Follow || !l.InheritSize }
	outside := func(key string) bool { return path.Within(effect.EmitterPath(row).Key(key)) }
	return len(links) > 0 && !slices.ContainsFunc(links, apart) &&
		!slices.ContainsFunc([]string{"forces", "colliders", "arrive", "render", "material", "ratePerUnit", "subEmitters"}, outside)
}
