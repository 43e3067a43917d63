package document

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// EmittersPath is the path of the effect's list of emitters.
const EmittersPath decl.Path = "emitters"

// EmitterIndex returns which emitter path lies within, if any.
func EmitterIndex(path decl.Path) (index int, ok bool) { return path.IndexIn(EmittersPath) }

// starterEmitter returns an emitter that shows something at once.
func starterEmitter(name string) effect.Emitter {
	e := effect.NewEmitter(name)
	e.Rate = effect.Constant(30)
	e.SmoothEmission = true
	e.Shape.Type = effect.ShapeCone
	e.Shape.Radius = effect.Constant(0.1)
	e.Speed = effect.Number{Min: 1, Max: 2}
	e.Lifetime = effect.Number{Min: 1, Max: 1.5}
	e.Size.X = effect.Constant(0.25)
	e.OpacityOverLife = curves.Even(curves.Linear, 1, 0)
	return e
}

// AddEmitter appends an emitter, and returns its index or, if the effect has no room, the index before.
func (d *Document) AddEmitter() int {
	index, err := d.InsertEmitters(LastSlot(d.current, -1), []effect.Emitter{starterEmitter("emitter")})
	if d.refuse(err) {
		return len(d.current.Emitters) - 1
	}
	return index
}

// InsertEmitters puts rows at a place, as one undo step, and returns the index of the first. They are listed as
// an effect of their own would list them; a link needs its source, but not its members.
func (d *Document) InsertEmitters(at Slot, rows []effect.Emitter) (int, error) {
	if err := d.canMove(nil, at); err != nil {
		return at.Index, err
	}
	return d.setRows(at.Index, d.withInserted(at, rows))
}

// withInserted gives new rows names of their own. They keep their particles, unless another row has the same.
func (d *Document) withInserted(at Slot, rows []effect.Emitter) rowList {
	list, added := listOf(d.current, 0), &effect.Effect{Emitters: rows}
	branches := listOf(added, len(list)).branches(added, slices.Collect(added.Members(-1)))
	for _, branch := range branches {
		list.reseed(branch)
	}
	return list.with(at.groupName(d.current), at.Index, branches...)
}

// DuplicateEmitter is [Document.DuplicateEmitters] for one row.
func (d *Document) DuplicateEmitter(index int) int { return d.DuplicateEmitters(index)[0] }

// DeleteEmitter is [Document.DeleteEmitters] for one row.
func (d *Document) DeleteEmitter(index int) { d.DeleteEmitters(index) }

// MoveEmitter changes the order of drawing, so that the row at from passes the one at to. It returns the row's index.
func (d *Document) MoveEmitter(from, to int) int {
	place := Slot{d.current.Parent(to), to}
	if to > from {
		place.Index = d.current.End(to)
	}
	index, err := d.MoveEmitters([]int{from}, place)
	if d.refuse(err) {
		return from
	}
	return index
}

// RenameEmitter changes a row's own name. It writes the seed out, since the default seed comes from the name and
// the particles must stay as they are.
func (d *Document) RenameEmitter(index int, name string) error {
	row, list := &d.current.Emitters[index], listOf(d.current, 0)
	name = strings.TrimSpace(name)
	switch {
	case name == row.OwnName():
		return nil
	case row.Linked:
		return d.ownRow(index)
	case name == "":
		return errors.New("an emitter needs a name")
	case list.has(effect.FullName(row.Group, name)):
		return fmt.Errorf("another emitter is called %q", name)
	}
	copy(list[index:], list[index:d.current.End(index)].renamed(row.Group, name))
	_, err := d.setRows(index, list)
	if errors.As(err, new(effect.Problem)) {
		d.refuse(err)
		return nil
	}
	return err
}

// setRows makes a list the effect's, as one undo step that reveals the row at changed. It returns changed, or why not.
func (d *Document) setRows(changed int, list rowList) (int, error) {
	emitters, err := list.emitters()
	if err != nil {
		return changed, err
	}
	tell := d.OnRefused
	d.OnRefused = func(why effect.Problem) { err = why }
	d.Replace(effect.EmitterPath(changed), decl.With(d.current, EmittersPath, emitters))
	d.OnRefused = tell
	d.EndGesture()
	return changed, err
}

// refuse tells OnRefused of an error, and reports whether there was one.
func (d *Document) refuse(err error) bool {
	if err != nil && d.OnRefused != nil {
		why := effect.Problem{Message: err.Error()}
		errors.As(err, &why)
		d.OnRefused(why)
	}
	return err != nil
}

// freeName returns name, or else the first of "name 2", "name 3"… not yet taken.
func freeName(name string, taken func(string) bool) string {
	stem := strings.TrimSpace(strings.TrimRight(name, "0123456789"))
	for n := 2; taken(name); n++ {
		name = strings.TrimSpace(fmt.Sprintf("%s %d", stem, n))
	}
	return name
}
