package emitters

import (
	"errors"
	"fmt"
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/model/emittertree"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// selectionName is what a message calls the selection.
func (p *Panel) selectionName() string {
	if p.ws.HasSeveral() {
		return fmt.Sprintf("%d rows", len(p.ws.SelectedRows()))
	}
	return p.selection().OwnName()
}

// families gives the selected rows with the sub-emitters that are listed under them, the main row first.
func (p *Panel) families() (rows []int) {
	for _, row := range p.ws.SelectedRows() {
		rows = append(rows, p.tree.Family(row)...)
	}
	return rows
}

// forEachSelected edits each selected row in drawing order, or from the last if direction is 1, as one undo step.
// It goes by name, since an edit may move the rest.
func (p *Panel) forEachSelected(direction int, edit func(index int) error) error {
	fx, rows := p.ws.Effect(), slices.Sorted(slices.Values(p.ws.SelectedRows()))
	if direction > 0 {
		slices.Reverse(rows)
	}
	return p.ws.Document().AsOneStep(func() error {
		for _, row := range rows {
			index := p.ws.Effect().EmitterIndex(effect.EmitterName(fx.Emitters[row].Name))
			if index < 0 {
				return errors.New(fx.Emitters[row].Name + " is gone")
			}
			if err := edit(index); err != nil {
				return err
			}
		}
		return nil
	})
}

// passed gives the row that the one at index passes to move a step, or -1. Selected rows keep their order.
func (p *Panel) passed(index, direction int) int {
	if other := p.ws.Tree().Neighbour(index, direction); other >= 0 && !p.ws.IsSelected(other) {
		return other
	}
	return -1
}

func (p *Panel) moveSeveral(direction int) {
	_ = p.forEachSelected(direction, func(index int) error { // The document reports a refusal.
		if other := p.passed(index, direction); other >= 0 {
			p.ws.Document().MoveEmitter(index, other)
		}
		return nil
	})
	p.revealSelected()
}

func (p *Panel) deleteSeveral() {
	fx, rows := p.ws.Effect(), p.ws.SelectedRows()
	p.ws.Document().DeleteEmitters(rows...)
	own := len(slices.DeleteFunc(slices.Clone(rows), func(row int) bool { return fx.Emitters[row].Linked }))
	switch {
	case p.ws.Effect() == fx:
	case own == len(rows):
		p.ws.Report(workspace.Notice, fmt.Sprintf("Deleted %d rows. Undo brings them back.", own))
	default:
		p.ws.Report(workspace.Notice, fmt.Sprintf("Deleted %d, and disabled the %d from another file by overrides.", own, len(rows)-own))
	}
}

// dropAt is [emittertree.Tree.DropAt] for all the selected rows.
func (p *Panel) dropAt(index int, lines float64) emittertree.Drop {
	if !p.ws.HasSeveral() {
		return p.tree.DropAt(index, lines)
	}
	return p.tree.DropSeveralAt(p.ws.SelectedRows(), lines)
}
