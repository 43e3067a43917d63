package transform

import (
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A treatment is how a stretch changes a row.
type treatment int

const (
	bySetting treatment = iota // each length and time is multiplied
	asWhole                    // a group or link gets another scale and speed, and its members stay as they are
	untouched
)

// treatmentsOfRows changes a link as a whole, so that it needs no overrides and goes on following its file.
func (st *stretch) treatmentsOfRows() []treatment {
	all := make([]treatment, len(st.fx.Emitters))
	for i := range all {
		switch e, holder := &st.fx.Emitters[i], st.graph.Holder(i); {
		case st.only != nil && !slices.Contains(st.only, i), st.only == nil && holder >= 0 && all[holder] != bySetting:
			all[i] = untouched
		case e.Kind == effect.KindLink, e.Kind == effect.KindGroup && st.only != nil:
			all[i] = asWhole
		}
	}
	return all
}

func (st *stretch) treatmentAt(path decl.Path) treatment {
	if row, ok := path.IndexIn("emitters"); ok {
		return st.treatments[row]
	}
	if st.only != nil {
		return untouched
	}
	return bySetting
}

func takesParentSize(l effect.Link) bool { return l.InheritSize }

// carrierTakesSize reports whether a row plays only for parents that multiply its group's sizes by their own.
func (st *stretch) carrierTakesSize(row int) bool {
	for group := range st.fx.Ancestors(row) {
		if parents := st.graph.Parents(group); len(parents) > 0 {
			return len(st.graph.Parents(row)) == 0 && !slices.ContainsFunc(parents, func(l effect.Link) bool { return !l.InheritSize })
		}
	}
	return false
}
