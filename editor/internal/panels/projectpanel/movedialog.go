package projectpanel

import (
	"errors"
	"fmt"
	"path"
	"path/filepath"
	"regexp"
	"strings"
	"unicode"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/assets/project"
)

// ending is the part of an item's name that a rename keeps.
func (it *item) ending() string {
	switch {
	case it.file == nil:
		return ""
	case it.isEffect():
		return it.name[len(it.name)-len(project.EffectEnding):]
	}
	return path.Ext(it.name)
}

var windowsDevice = regexp.MustCompile(`(?i)^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)`)

// newName joins what was typed. It refuses a name that the panel would not list, or that some system of a team could not hold.
func newName(folder, stem, ending string) (string, error) {
	stem = strings.TrimSuffix(strings.TrimSpace(stem), ending)
	if stem == "" {
		return "", errors.New("it needs a name")
	}
	name := path.Join(strings.TrimSpace(strings.ReplaceAll(folder, `\`, "/")), strings.ReplaceAll(stem, `\`, "/")+ending)
	for part := range strings.SplitSeq(name, "/") {
		switch {
		case part == "" || part == "..":
			return "", errors.New("the folder must be inside the project, as hits/fire")
		case strings.Trim(part, ". ") != part:
			return "", errors.New("a name cannot start or end with a dot or a space")
		case strings.ContainsAny(part, `<>:"|?*`) || strings.ContainsFunc(part, unicode.IsControl):
			return "", errors.New(`a name cannot have any of < > : " | ? *`)
		case windowsDevice.MatchString(part) || part == "node_modules":
			return "", fmt.Errorf("the name %s is reserved", part)
		}
	}
	return name, nil
}

// askToMove asks for an item's new name and folder, and offers folder.
func (p *Panel) askToMove(it *item, folder string) {
	const width, edge, line, labelWidth = 480, 16, 26, 56
	root := p.index.Listing().Root
	heading := widgets.NewText("", style.Text)
	heading.TextSize, heading.TextStyle.Bold = 13, true
	name := widgets.NewTextField("", "Its new name. The ending stays.", nil)
	name.SetText(strings.TrimSuffix(path.Base(it.name), it.ending()))
	place := widgets.NewTextField("The project's own folder", "Its folder within the project, as hits/fire. A new one is made if need be.", nil)
	if folder != "." {
		place.SetText(folder)
	}
	note := widgets.NewText("No effect uses it.", style.TextDim)
	if len(p.index.Listing().Users(it.path)) > 0 {
		note.Text = p.usage(it) + " All of them follow, or nothing changes."
	}
	var modal *widgets.Popover
	move := func() {
		widgets.CanvasOf(p.Content).Unfocus() // What is being typed counts.
		to, err := newName(place.Text(), name.Text(), it.ending())
		if err != nil {
			widgets.SetText(note, "Not yet: "+err.Error()+".", style.Error)
			return
		}
		modal.Close()
		if to != it.name {
			p.renamed = to
			p.window.Move(it.path, filepath.Join(root, filepath.FromSlash(to)))
		}
	}
	cancel := widgets.NewButton("Cancel", "Leave it as it is.", func() { modal.Close() })
	confirm := widgets.NewButton("Apply", "Change the files on disk. To take that back, rename it again.", move)
	confirm.Style = widgets.Primary
	for _, field := range []*widgets.TextField{name, place} {
		field.OnEntered = func(string) { move() }
		field.OnCancelled = cancel.OnTapped
	}
	widgets.Name(name, "move.name")
	widgets.Name(place, "move.folder")
	widgets.Name(cancel, "answer.Cancel")
	widgets.Name(confirm, "answer.Apply")
	nameLabel, placeLabel := widgets.NewText("Name", style.TextDim), widgets.NewText("Folder", style.TextDim)
	ending := widgets.NewText(it.ending(), style.TextDim)

	size := fyne.NewSize(width, 186)
	modal = widgets.ShowModal(widgets.CanvasOf(p.Content), widgets.Arranged(size, func(size fyne.Size) {
		const inner, fieldWidth = width - 2*edge, width - 2*edge - labelWidth
		widgets.Place(heading, edge, edge-4, inner, style.RowHeight)
		widgets.SetText(heading, widgets.ShortenMiddle("Rename or move "+path.Base(it.name), inner-2*edge, heading.TextSize), style.Text)
		endingWidth := widgets.TextWidth(it.ending()) + style.Gap
		widgets.Place(nameLabel, edge, 46, labelWidth, style.RowHeight)
		widgets.Place(name, edge+labelWidth, 46, fieldWidth-endingWidth, style.RowHeight)
		widgets.Place(ending, width-edge-endingWidth+style.Gap, 46, endingWidth, style.RowHeight)
		widgets.Place(placeLabel, edge, 76, labelWidth, style.RowHeight)
		widgets.Place(place, edge+labelWidth, 76, fieldWidth, style.RowHeight)
		widgets.Place(note, edge, 108, inner, style.RowHeight)
		widgets.Place(cancel, width-edge-160, size.Height-edge-line, 76, line)
		widgets.Place(confirm, width-edge-76, size.Height-edge-line, 76, line)
	}, heading, nameLabel, name, ending, placeLabel, place, note, cancel, confirm), size)
	modal.OnKey = func(key fyne.KeyName) {
		if key == fyne.KeyReturn || key == fyne.KeyEnter {
			move()
		}
	}
	name.BeginTyping()
}
