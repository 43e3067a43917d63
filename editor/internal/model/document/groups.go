package document

import (
	"errors"
	"fmt"
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/model/transform"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// MoveEmitters puts rows at a place, with their members, and returns the new index of the first that was given.
// They keep their random choices, and go on setting off and being set off by the same rows.
func (d *Document) MoveEmitters(rows []int, to Slot) (int, error) {
	if err := d.canMove(rows, to); err != nil {
		return rows[0], err
	}
	list := listOf(d.current, 0)
	branches := list.branches(d.current, rows)
	list, at := list.without(branches, to.Index)
	list = list.with(to.groupName(d.current), at, branches...)
	return d.setRows(list.indexOf(rows[0]), list)
}

// Group puts rows in a new group, where the first of them stands, and returns the group's index.
func (d *Document) Group(rows ...int) (int, error) {
	fx := d.current
	place := Slot{fx.Parent(rows[0]), rows[0]}
	if err := d.canMove(rows, place); err != nil {
		return rows[0], err
	}
	list := listOf(fx, 0)
	group := listedRow{Emitter: effect.NewGroup("group"), id: len(list)}
	if place.Group >= 0 { // With the seed of what holds it, its members need no new ones.
		group.seed = fx.SeedOf(place.Group)
	}
	branches := list.branches(fx, rows)
	list, at := list.without(branches, place.Index)
	list = list.with(place.groupName(fx), at, rowList{group})
	return d.setRows(at, list.with(list[at].Name, at+1, branches...))
}

// Ungroup puts a group's members in its place, with its settings worked into theirs. It refuses if they could
// not look the same.
func (d *Document) Ungroup(index int) error {
	if err := d.ownRow(index); err != nil {
		return err
	}
	if d.current.Emitters[index].Kind != effect.KindGroup {
		return errors.New("only a group can be ungrouped")
	}
	fx, err := transform.HandDown(d.current, index)
	if err != nil {
		return err
	}
	list := listOf(fx, 0)
	members := list.branches(fx, slices.Collect(fx.Members(index)))
	list, _ = list.without(list.branches(fx, []int{index}), index)
	_, err = d.setRows(index, list.with(fx.Emitters[index].Group, index, members...))
	return err
}

// ownRow says why a row that comes from another file cannot be rearranged.
func (d *Document) ownRow(index int) error {
	if e := &d.current.Emitters[index]; e.Linked {
		return fmt.Errorf("%s comes from %s; change it there, or unpack it", e.OwnName(), FileOf(d.current, index))
	}
	return nil
}

func (d *Document) canMove(rows []int, to Slot) error {
	for _, row := range rows {
		if err := d.ownRow(row); err != nil {
			return err
		}
		if to.Group >= row && to.Group < d.current.End(row) {
			return fmt.Errorf("%s cannot go inside itself", d.current.Emitters[row].OwnName())
		}
	}
	if !to.IsOwn(d.current) {
		return errors.New("nothing can go among the emitters of another file")
	}
	return nil
}
