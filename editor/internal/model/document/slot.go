package document

import "github.com/fxeditor/fxeditor/internal/format/effect"

// A Slot is a place between the rows of the emitter list.
type Slot struct {
	// Group is the row that holds the place, or -1 at the top.
	Group int
	// Index is that of the row which follows it.
	Index int
}

// LastSlot gives the place after a group's members, or after all rows for -1.
func LastSlot(fx *effect.Effect, group int) Slot {
	if group < 0 {
		return Slot{-1, len(fx.Emitters)}
	}
	return Slot{group, fx.End(group)}
}

// SlotAfter gives the first place after a row and its members where this file can have a row.
func SlotAfter(fx *effect.Effect, row int) Slot {
	if fx.Emitters[row].Linked {
		row = fx.Owner(row)
	}
	if row >= 0 {
		return Slot{fx.Parent(row), fx.End(row)}
	}
	first := Slot{Group: -1}
	for !first.IsOwn(fx) {
		first.Index++
	}
	return first
}

// IsOwn reports whether this file can have a row there: not among a link's members, nor before what a variant inherits.
func (s Slot) IsOwn(fx *effect.Effect) bool {
	if s.Group >= 0 {
		return fx.Emitters[s.Group].Kind == effect.KindGroup && !fx.Emitters[s.Group].Linked
	}
	return s.Index == len(fx.Emitters) || !fx.Emitters[s.Index].Linked
}

func (s Slot) groupName(fx *effect.Effect) string {
	if s.Group < 0 {
		return ""
	}
	return fx.Emitters[s.Group].Name
}

// FileOf names the file that brings in a linked row.
func FileOf(fx *effect.Effect, row int) effect.EffectFile {
	if link := fx.Owner(row); link >= 0 {
		return fx.Emitters[link].Effect
	}
	return fx.Extends
}
