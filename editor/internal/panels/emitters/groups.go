package emitters

import (
	"fmt"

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

// HasEmitter reports whether the selected row is an emitter, and so no group or link.
func (p *Panel) HasEmitter() bool { return p.HasSelection() && p.selection().IsEmitter() }

// CanFold reports whether the selected row is a group or a link.
func (p *Panel) CanFold() bool { return p.HasSelection() && !p.selection().IsEmitter() }

// CanGroup reports whether the selected row is this file's own.
func (p *Panel) CanGroup() bool { return p.HasSelection() && !p.selection().Linked }

// CanUngroup reports whether the selected row is a group of this file's own.
func (p *Panel) CanUngroup() bool { return p.CanGroup() && p.selection().Kind == effect.KindGroup }

// Group puts the selected row in a new group, with the sub-emitters that are listed under it.
func (p *Panel) Group() { p.group(p.tree.Family(p.ws.Selected())) }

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
	name := p.selection().OwnName()
	if err := p.ws.Document().Ungroup(p.ws.Selected()); err != nil {
		p.ws.Report(workspace.Failure, "Not ungrouped: "+err.Error()+".")
		return
	}
	p.ws.Report(workspace.Notice, fmt.Sprintf("Ungrouped %s. Its members look as they did.", name))
}

// waitAsGroup gives the selected group or link a trigger, or takes it away.
func (p *Panel) waitAsGroup(trigger string) {
	p.ws.Document().Set(p.ws.SelectedPath().Key("trigger"), trigger)
	if trigger != "" && p.selection().Trigger == trigger {
		p.ws.Report(workspace.Notice, fmt.Sprintf("%s waits for %s. Fire it at the foot of the view.", p.selection().OwnName(), trigger))
	}
}
