package settingsform

import (
	"slices"

	"fyne.io/fyne/v2"
)

// GroupNames lists the groups of the selection's settings, in their order, whatever a search or the material page hides.
func (s *Selection) GroupNames() (names []string) {
	all := *s.form
	all.wantsMaterial = false
	for _, g := range all.groups() {
		if g.card == nil && (len(g.members) > 0 || len(g.lines(search{})) > 0) {
			names = append(names, g.name)
		}
	}
	return names
}

// JumpTo opens a group, and scrolls its header as near to the top as it goes.
func (s *Selection) JumpTo(name string) {
	s.form.wantsMaterial = false
	s.form.closed[name] = false
	s.EndSearch()
	if i := s.list.headerOf(name); i >= 0 {
		s.list.scroll.ScrollToOffset(fyne.NewPos(0, s.list.tops[i]))
		s.list.arrange()
	}
	s.jumpedTo = name // Any sooner, CurrentGroup would find it out of view and forget it.
	s.OnUpdated()
}

// CurrentGroup names the group that was jumped to while its header is in view, and otherwise the topmost in view.
func (s *Selection) CurrentGroup() (name string) {
	l := s.list
	top := l.scroll.Offset.Y
	if i := l.headerOf(s.jumpedTo); i >= 0 && l.tops[i] >= top && l.tops[i] < top+l.scroll.Size().Height {
		return s.jumpedTo
	}
	s.jumpedTo = ""
	for i, ln := range l.lines {
		if l.tops[i] > top+groupGap {
			break
		}
		if ln.header != nil && ln.card == nil {
			name = ln.label
		}
	}
	return name
}

// OnScrolled adds to what happens when the user scrolls.
func (s *Selection) OnScrolled(notify func()) {
	before := s.list.scroll.OnScrolled
	s.list.scroll.OnScrolled = func(offset fyne.Position) {
		before(offset)
		notify()
	}
}

func (l *list) headerOf(group string) int {
	return slices.IndexFunc(l.lines, func(ln line) bool { return ln.name == "group."+group })
}
