package settingsform

import (
	"path"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// LinkActions are what the form of a link or a variant asks of the window. Each is given the link's index, or
// [document.Base].
type LinkActions struct{ Open, PickFile, ShiftHue func(link int) }

// SetLinkActions gives the form's buttons their work.
func (s *Selection) SetLinkActions(actions LinkActions) { s.form.links = actions }

// A linkForm gives the lines of one link, or of what a variant extends.
type linkForm struct {
	*form
	doc  *document.Document
	link int
	// file is the setting that names the linked file.
	file settingRef
}

// withLinkGroups adds to the groups of a link, of a variant, or of a row that comes from another file.
func (f *form) withLinkGroups(groups []group) []group {
	s, ofEffect := f.settings.(effectSettings)
	if !ofEffect {
		return groups
	}
	fx, row := s.doc.Effect(), rowAt(s, f.root)
	index, _ := document.EmitterIndex(f.root)
	formOf := func(link int) linkForm {
		return linkForm{f, s.doc, link, f.refAt(document.LinkedFilePath(link))}
	}
	switch {
	case f.root == "" && fx.Extends != "":
		l := formOf(document.Base)
		return slices.Concat([]group{openGroup("Variant", l.fileLines), openGroup("Overrides", l.overrideLines)}, groups)
	case row != nil && row.Linked:
		l := formOf(fx.Owner(index))
		return slices.Concat([]group{openGroup("From "+l.fileName(), l.memberLines)}, groups)
	case row != nil && row.Kind == effect.KindLink:
		l, own := formOf(index), groups[0]
		groups[0].body = func(wanted search) []line {
			return append(memberLines(own.members, wanted), unlessSearching(l.fileLines)(wanted)...)
		}
		return append(groups, openGroup("Its parameters", l.argumentLines), openGroup("Overrides", l.overrideLines))
	}
	return groups
}

func openGroup(name string, lines func() []line) group {
	return group{name: name, body: unlessSearching(lines), startsOpen: true}
}

func unlessSearching(lines func() []line) func(search) []line {
	return func(wanted search) []line {
		if !wanted.isEmpty() {
			return nil
		}
		return lines()
	}
}

func (l linkForm) fileName() string { return path.Base(l.file.value().String()) }

func (l linkForm) source() *effect.Effect { return document.LinkedSource(l.doc.Effect(), l.link) }

// button gives a cell that tests find as "link." + name.
func (l linkForm) button(name, text, help string, tapped func()) cell {
	at := l.file
	at.name = "link." + name
	c := buttonCell(at, text, func(*widgets.Button) { tapped() })
	c.help = help
	return c
}

func (l linkForm) openButton() cell {
	return l.button("open", "Open", "Edit "+l.fileName()+" itself, for every effect that uses it. This effect waits as it is, until you go back.",
		func() { l.links.Open(l.link) })
}

// buttons gives a line of them, with no label.
func buttons(name string, at decl.Path, cells ...cell) line {
	return line{name: name, path: at, bare: true, cells: func() []cell { return cells }}
}

func (l linkForm) fileLines() []line {
	label := "File"
	if l.link == document.Base {
		label = "Extends"
	}
	pick := l.button("file", l.fileName(), l.file.value().String()+". Click to use another file; the overrides stay.", func() { l.links.PickFile(l.link) })
	open := l.openButton()
	open.width, open.share = 48, 0
	lines := []line{{name: "link.file", path: l.file.path, label: label, help: l.file.help(), cells: func() []cell { return []cell{pick, open} }}}
	if why := l.doc.FileFault(l.link); why != "" {
		lines = append(lines, l.faultLines(why)...)
	}
	if l.source() == nil {
		return lines
	}
	hue := l.button("hue", "Shift hue…", "Turn its colours round the colour wheel. Only the colours are overridden.", func() { l.links.ShiftHue(l.link) })
	return append(lines, buttons("link.actions", l.file.path, hue, l.unpackButton()))
}

func (l linkForm) unpackButton() cell {
	text, help := "Unpack into a copy", "Turn the link into a group of this effect's own, which no longer follows "
	if l.link == document.Base {
		text, help = "Detach", "Make this an effect of its own, which no longer follows "
	}
	name := l.fileName()
	return l.button("unpack", text, help+name+".", func() {
		if l.doc.Unpack(l.link) {
			l.w.Report(workspace.Notice, "This is now a copy, and no longer follows "+name+". Undo takes that back.")
		}
	})
}

func (l linkForm) faultLines(why string) []line {
	meanwhile := "Until that is put right it plays nothing, and keeps its overrides."
	if l.source() != nil {
		meanwhile = "It plays here as it last did, but a game cannot load it."
	}
	find := l.button("find", "Find the file…", "Choose the file that it should use. Other links to the same file follow.", func() { l.links.PickFile(l.link) })
	drop := l.button("remove", "Remove the link", "Delete the link and its overrides.", func() { l.doc.DeleteEmitter(l.link) })
	if l.link == document.Base {
		drop = l.button("remove", "Drop it", "Keep only this file's own emitters and settings, and drop its overrides.", func() { l.doc.Unpack(l.link) })
	}
	offers := []cell{find}
	if l.link != document.Base || l.source() == nil { // Detach keeps more.
		offers = append(offers, drop)
	}
	return append(warningLines("link.fault", l.file.path, "Broken link: "+strings.TrimSuffix(why, "?")+". "+meanwhile), buttons("link.offers", l.file.path, offers...))
}

// memberLines head the form of a row that comes from the linked file.
func (l linkForm) memberLines() []line {
	row := l.root
	revert := l.button("revert", "Revert all", "Give every setting of this row the value that it has in "+l.fileName()+".", func() { l.doc.Revert(row) })
	return []line{buttons("link.member", "", l.openButton(), revert.dimmedUnless(l.doc.Overridden(row)))}
}

// warningLines wraps a warning to the inspector's usual width. Its help has all of it.
func warningLines(name string, at decl.Path, text string) (lines []line) {
	const width, height = 300, 18
	for word := range strings.FieldsSeq(text) {
		if last := len(lines) - 1; last >= 0 && widgets.TextWidth(lines[last].label+" "+word) <= width {
			lines[last].label += " " + word
			continue
		}
		name += "+"
		lines = append(lines, line{name: name, path: at, label: word, help: text, height: height, warning: true})
	}
	return lines
}
