package emitters

import (
	"fmt"
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// selection gives the selected row, or nil.
func (p *Panel) selection() *effect.Emitter {
	if !p.HasSelection() {
		return nil
	}
	return &p.ws.Effect().Emitters[p.ws.Selected()]
}

// HasEmitter reports whether the selected rows are emitters, and so no groups or links.
func (p *Panel) HasEmitter() bool { return p.allSelected((*effect.Emitter).IsEmitter) }

// CanFold reports whether the selected row is a group or a link.
func (p *Panel) CanFold() bool { return p.HasSelection() && !p.selection().IsEmitter() }

// CanGroup reports whether the selected rows are this file's own.
func (p *Panel) CanGroup() bool {
	return p.allSelected(func(e *effect.Emitter) bool { return !e.Linked })
}

func (p *Panel) allSelected(are func(*effect.Emitter) bool) bool {
	return p.HasSelection() && !slices.ContainsFunc(p.ws.SelectedRows(), func(row int) bool { return !are(&p.ws.Effect().Emitters[row]) })
}

// CanUngroup reports whether the selected rows are groups of this file's own.
func (p *Panel) CanUngroup() bool {
	return p.allSelected(func(e *effect.Emitter) bool { return !e.Linked && e.Kind == effect.KindGroup })
}

// Group puts the selected rows in a new group, with the sub-emitters that are listed under them.
func (p *Panel) Group() { p.group(p.families()) }

func (p *Panel) group(rows []int) {
	index, err := p.ws.Document().Group(rows...)
	if err != nil {
		p.ws.Report(workspace.Failure, "Not grouped: "+err.Error()+".")
		return
	}
	p.ws.Select(index)
	p.ws.Report(workspace.Notice, fmt.Sprintf("Grouped as %q. Drag emitters into it; F2 renames it.", p.selection().OwnName()))
}

// Ungroup puts the selected group's members in its place.
func (p *Panel) Ungroup() {
	name := p.selectionName()
	if err := p.forEachSelected(1, p.ws.Document().Ungroup); err != nil {
		p.ws.Report(workspace.Failure, "Not ungrouped: "+err.Error()+".")
		return
	}
	p.ws.Report(workspace.Notice, fmt.Sprintf("Ungrouped %s. Its members look as they did.", name))
}

// waitAsGroup gives the group or link at index a trigger, or takes it away.
func (p *Panel) waitAsGroup(index int, trigger string) {
	p.ws.Document().Set(effect.EmitterPath(index).Key("trigger"), trigger)
	if row := &p.ws.Effect().Emitters[index]; trigger != "" && row.Trigger == trigger {
		p.ws.Report(workspace.Notice, fmt.Sprintf("%s waits for %s. Fire it at the foot of the view.", row.OwnName(), trigger))
	}
}
