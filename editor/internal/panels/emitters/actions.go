package emitters

import (
	"cmp"
	"fmt"
	"slices"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/multiedit"
	"github.com/fxeditor/fxeditor/editor/internal/model/templates"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// HasSelection reports whether an emitter is selected. Most actions need one.
func (p *Panel) HasSelection() bool { return p.ws.Selected() != workspace.WholeEffect }

// Add offers the templates. The one chosen is appended and selected.
func (p *Panel) Add() {
	items := []widgets.MenuItem{
		{Label: "Plain", Help: "A stream of white dots, to build on.", Action: func() { p.ws.SelectAndSeek(p.ws.Document().AddEmitter()) }},
		{},
	}
	for _, template := range templates.For(p.ws.Effect()) {
		items = append(items, widgets.MenuItem{Label: template.Label, Help: template.Help, Action: func() { p.paste(document.EmittersPath, template.Text) }})
	}
	if p.MoreToAdd != nil {
		items = append(append(items, widgets.MenuItem{}), p.MoreToAdd()...)
	}
	widgets.ShowMenuBelow(p.add, items)
}

// Copy puts the selected rows on the clipboard, with those that they set off.
func (p *Panel) Copy() {
	fyne.CurrentApp().Clipboard().SetContent(p.ws.Document().CopyEmitters(p.ws.SelectedRows()...))
	p.ws.Report(workspace.Notice, fmt.Sprintf("Copied %s.", p.selectionName()))
}

// Paste adds the emitters on the clipboard after the selected one, or else at the end.
func (p *Panel) Paste() {
	p.paste(cmp.Or(p.ws.SelectedPath(), document.EmittersPath), fyne.CurrentApp().Clipboard().Content())
}

func (p *Panel) paste(at decl.Path, text string) {
	before := len(p.ws.Effect().Emitters)
	first, err := p.ws.Document().Paste(at, text)
	if err != nil {
		p.ws.Report(workspace.Failure, "No emitter added: "+err.Error())
		return
	}
	index, _ := document.EmitterIndex(first)
	p.ws.SelectAndSeek(index)
	// Sub-emitters that came along stay unselected, so that a template opens on its main emitter alone.
	rows := multiedit.Rows{}
	for i := range len(p.ws.Effect().Emitters) - before {
		rows = append(rows, index+i)
	}
	if len(rows) > 1 {
		p.ws.SelectRows(rows.Independent(p.ws.Effect().Graph())...)
	}
}

// Duplicate copies the selected rows and selects the copies.
func (p *Panel) Duplicate() {
	p.ws.SelectRows(p.ws.Document().DuplicateEmitters(p.ws.SelectedRows()...)...)
}

// Rename lets the user type a new name for the selected emitter.
func (p *Panel) Rename() {
	p.revealSelected()
	p.rows[p.ws.Selected()].beginRenaming()
}

// Delete removes the selected row, or disables one that comes from another file.
func (p *Panel) Delete() {
	if p.ws.HasSeveral() {
		p.deleteSeveral()
		return
	}
	fx, index := p.ws.Effect(), p.ws.Selected()
	e := &fx.Emitters[index]
	p.ws.Document().DeleteEmitter(index)
	switch {
	case e.Linked:
		p.ws.Report(workspace.Notice, fmt.Sprintf("%s comes from %s, so it is disabled here by an override.", e.OwnName(), document.FileOf(fx, index)))
	case p.ws.Effect() == fx: // The refusal has been reported.
	case e.Kind == effect.KindGroup:
		p.ws.Report(workspace.Notice, fmt.Sprintf("Deleted %s and its members. Undo brings them back.", e.OwnName()))
	default:
		p.ws.Report(workspace.Notice, fmt.Sprintf("Deleted %s. Undo brings it back.", e.OwnName()))
	}
}

// CanMove reports whether the selected emitter can be drawn later (1) or earlier (-1).
func (p *Panel) CanMove(direction int) bool {
	return slices.ContainsFunc(p.ws.SelectedRows(), func(row int) bool { return p.passed(row, direction) >= 0 })
}

// Move has the selected emitter drawn later (1) or earlier (-1).
func (p *Panel) Move(direction int) {
	if p.ws.HasSeveral() {
		p.moveSeveral(direction)
	} else if p.CanMove(direction) {
		p.move(p.ws.Selected(), p.tree.Neighbour(p.ws.Selected(), direction))
	}
}

// move reports the change in the status line, because a child's row does not move.
func (p *Panel) move(from, to int) {
	emitters, side := p.ws.Effect().Emitters, "over"
	if to < from {
		side = "behind"
	}
	p.ws.Select(p.ws.Document().MoveEmitter(from, to))
	p.ws.Report(workspace.Notice, fmt.Sprintf("%s is now drawn %s %s.", emitters[from].OwnName(), side, emitters[to].OwnName()))
}
