package emitters

import (
	"fmt"

	"github.com/fxeditor/fxeditor/editor/internal/workspace"
)

// HasSelection reports whether an emitter is selected. All actions but Add need one.
func (p *Panel) HasSelection() bool { return p.ws.Selected() != workspace.WholeEffect }

// Add appends an emitter and selects it.
func (p *Panel) Add() { p.ws.Select(p.ws.Document().AddEmitter()) }

// Duplicate copies the selected emitter and selects the copy.
func (p *Panel) Duplicate() { p.ws.Select(p.ws.Document().DuplicateEmitter(p.ws.Selected())) }

// Rename lets the user type a new name for the selected emitter.
func (p *Panel) Rename() { p.rows[p.ws.Selected()+1].beginRenaming() }

// Delete removes the selected emitter.
func (p *Panel) Delete() {
	name := p.ws.Effect().Emitters[p.ws.Selected()].Name
	p.ws.Document().DeleteEmitter(p.ws.Selected())
	p.ws.Report(workspace.Notice, fmt.Sprintf("Deleted %s. Undo brings it back.", name))
}

// CanMove reports whether the selected emitter can go that many places down the list.
func (p *Panel) CanMove(by int) bool {
	to := p.ws.Selected() + by
	return p.HasSelection() && by != 0 && to >= 0 && to < len(p.ws.Effect().Emitters)
}

// Move takes the selected emitter down the list, or up it if by is negative.
func (p *Panel) Move(by int) {
	if from := p.ws.Selected(); p.CanMove(by) {
		p.ws.Document().MoveEmitter(from, from+by)
		p.ws.Select(from + by)
	}
}
