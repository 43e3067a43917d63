package document

import (
	"fmt"
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// AsOneStep makes all that edit does one undo step, or takes it all back if edit fails.
func (d *Document) AsOneStep(edit func() error) error {
	d.EndGesture()
	d.inOneStep = true
	err := func() error {
		defer func() { d.inOneStep = false }()
		return edit()
	}()
	if err != nil {
		d.CancelGesture()
	}
	d.EndGesture()
	return err
}

// DuplicateEmitters puts a copy of each row and its members after it, and returns the copies' indices in the
// order given. Copies set off each other where their originals do. Each has a seed of its own, or its particles
// would hide behind the first's. No row may be inside another.
func (d *Document) DuplicateEmitters(rows ...int) []int {
	fx := d.current
	list, twins := listOf(fx, 0), listOf(fx, len(fx.Emitters))
	copied := func(row int) bool {
		return slices.ContainsFunc(rows, func(first int) bool { return row >= first && row < fx.End(first) })
	}

	for _, index := range slices.Sorted(slices.Values(rows)) {
		twin := twins[index:fx.End(index)]
		for _, row := range twin {
			for i, target := range row.targets {
				if original := target - len(twins); !copied(original) {
					row.targets[i] = original
				}
			}
		}
		if twin[0].Linked {
			twin.reconcile(fx.Parameters)
		}
		list.reseed(twin)
		// Its place is found by the id of the row that follows, since earlier copies shift the indices.
		slot, at := SlotAfter(fx, index), len(list)
		if slot.Index < len(twins) {
			at = list.indexOf(slot.Index)
		}
		list = list.with(slot.groupName(fx), at, twin)
	}
	copies := make([]int, len(rows))
	for i, row := range rows {
		copies[i] = list.indexOf(len(twins) + row)
	}
	if _, err := d.setRows(copies[0], list); d.refuse(err) {
		return rows
	}
	return copies
}

// DeleteEmitters removes rows, their members and the sub-emitters that set them off, as one undo step. A row
// that comes from another file is disabled instead.
func (d *Document) DeleteEmitters(rows ...int) {
	d.refuse(d.AsOneStep(func() error {
		var own []int
		for _, row := range rows {
			if d.current.Emitters[row].Linked {
				d.Change(effect.EmitterPath(row).Key("enabled"), false)
			} else {
				own = append(own, row)
			}
		}
		if len(own) == 0 {
			return nil
		}
		list := listOf(d.current, 0)
		list, _ = list.without(list.branches(d.current, own), 0)
		_, err := d.setRows(own[0], list)
		return err
	}))
}

// AddSharedSubEmitter is [Document.AddSubEmitter] for several emitters, which all set off the one child. child is
// named as the first of them would name it.
func (d *Document) AddSharedSubEmitter(parents []int, child effect.EmitterName) {
	before := d.current
	indexOf := func(row int) int { return d.current.EmitterIndex(effect.EmitterName(before.Emitters[row].Name)) }
	d.refuse(d.AsOneStep(func() error {
		d.AddSubEmitter(parents[0], child)
		if d.current == before { // The refusal has been reported.
			return nil
		}
		first := indexOf(parents[0])
		subs := d.current.Emitters[first].SubEmitters
		target := d.current.Target(first, subs[len(subs)-1].Emitter)
		for _, row := range parents[1:] {
			name, named := d.current.NameFrom(indexOf(row), target)
			if !named || !slices.Contains(PossibleChildren(d.current, indexOf(row)), name) {
				return fmt.Errorf("%s cannot set off %s", before.Emitters[row].Name, d.current.Emitters[target].Name)
			}
			d.AddSubEmitter(indexOf(row), name)
		}
		return nil
	}))
}

// PasteEach is [Document.Paste] at each of several settings, as one undo step. If one fails, none changes.
func (d *Document) PasteEach(paths []decl.Path, text string) error {
	return d.AsOneStep(func() error {
		for _, path := range slices.Backward(paths) { // Undo shows the last that changed.
			if _, err := d.Paste(path, text); err != nil {
				return err
			}
		}
		return nil
	})
}

// RevertEach is [Document.Revert] for several settings, as one undo step.
func (d *Document) RevertEach(paths []decl.Path) {
	d.refuse(d.AsOneStep(func() error {
		for _, path := range slices.Backward(paths) {
			d.Revert(path)
		}
		return nil
	}))
}
