package settingsform

import (
	"slices"
	"strings"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/platform/crash"
	"github.com/fxeditor/fxeditor/editor/internal/platform/fynecompat"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A form describes the settings under root as lines. It holds what the user has opened and
// searched for, none of which is saved.
type form struct {
	settings settings
	root     decl.Path
	// also, if set, is a second root that a search looks through.
	also *otherRoot
	// w and ask serve the controls that reach beyond the settings: curves, textures and frames.
	w     *workspace.Workspace
	ask   FileAsker
	links LinkActions
	// selectionActions serve the buttons above the settings of several rows.
	selectionActions SelectionActions
	drag             *numberDrag // nil unless a number is being dragged
	// redraw has the lines rebuilt.
	redraw func()
	// control brings a line into view and gives its control of the same name, or nil.
	control func(name string) fyne.CanvasObject
	// showGroup scrolls just far enough to show a group.
	showGroup func(name string)
	// showSetting does the same for a setting, or an item of a list.
	showSetting func(path decl.Path)
	// runAsync runs work off the UI thread, and then the function that it returns on the UI thread.
	runAsync func(work func() (done func()))

	// wantsMaterial narrows the form, while its root is an emitter, to how that looks.
	wantsMaterial bool

	query  string
	closed map[string]bool // by group, where the user has chosen
	// inUse names the groups that have had a changed setting since the selection last moved.
	inUse map[string]bool
	// unfolded names the groups in which the user has asked to see the foldable settings.
	unfolded map[string]bool
	// kept are the settings that have been shown since the selection last changed, and so are not folded away.
	kept map[decl.Path]bool
	// ranged names the values that show as a range even while its ends are equal.
	ranged map[string]bool
}

// An otherRoot is the effect while an emitter is shown, or an emitter while the effect is.
type otherRoot struct {
	path  decl.Path
	title string
}

func newForm(redraw func(), shownIn *list) *form {
	// The Emitter group starts closed, because an emitter's name and position are seldom edited twice.
	return &form{
		redraw: redraw, control: shownIn.control, showGroup: shownIn.showGroup, showSetting: shownIn.showSetting,
		runAsync: inBackground, closed: map[string]bool{"Emitter": true},
		inUse: map[string]bool{}, unfolded: map[string]bool{}, kept: map[decl.Path]bool{}, ranged: map[string]bool{},
	}
}

func inBackground(work func() (done func())) {
	crash.Go("Reading a file", func() { fynecompat.Do(work()) })
}

// allLines gives every line, in view or not.
func (f *form) allLines() []line {
	wanted := search{words: strings.Fields(strings.ToLower(f.query))}
	if byName := slices.Concat(f.groupLines(wanted), f.otherLines(wanted)); len(byName) > 0 {
		return byName
	}
	wanted.inHelp = true
	return slices.Concat(f.groupLines(wanted), f.otherLines(wanted))
}

// otherLines gives what a search finds beyond the selection, under headers that say whose it is.
func (f *form) otherLines(wanted search) []line {
	if f.also == nil || wanted.isEmpty() {
		return nil
	}
	var lines []line
	for _, g := range f.groupsOf(f.also.path) {
		body := g.lines(wanted)
		if len(body) == 0 {
			continue
		}
		label := f.also.title
		if g.name != label {
			label += ": " + g.name
		}
		lines = append(lines, line{name: "group.other." + label, label: label, header: &header{open: true}})
		lines = append(lines, body...)
	}
	return lines
}

type group struct {
	name    string
	members []settingRef
	// body, if set, gives the lines in place of the members'.
	body func(wanted search) []line
	// card is set if the group is a layer of a material.
	card       *card
	startsOpen bool
}

func (g group) lines(wanted search) []line {
	if g.body != nil {
		return g.body(wanted.within(g.name))
	}
	return memberLines(g.members, wanted.within(g.name))
}

// onMaterialPage reports whether only the emitter's look is shown. A search looks through all.
func (f *form) onMaterialPage() bool {
	return f.wantsMaterial && f.root != "" && f.query == "" && !f.hasGroupRow()
}

func (f *form) groups() []group {
	if f.onMaterialPage() {
		return f.materialPage()
	}
	if f.hasSeveral() {
		return append([]group{f.selectionGroup()}, f.groupsOf(f.root)...)
	}
	return f.withLinkGroups(f.groupsOf(f.root))
}

func (f *form) groupsOf(root decl.Path) []group {
	if row := groupRowAt(f.settings, root); row != nil {
		return f.groupRowGroups(root, row.Kind)
	}
	if root == f.root && f.hasGroupRow() {
		return f.groupRowGroups(root, effect.KindGroup)
	}
	var groups []group
	for _, at := range f.fieldsOf(root) {
		if at.path == document.EmittersPath || at.path == document.ExportsPath {
			continue // They have panels of their own.
		}
		i := slices.IndexFunc(groups, func(g group) bool { return g.name == at.setting.Group })
		if i < 0 {
			i = len(groups)
			groups = append(groups, group{name: at.setting.Group})
		}
		groups[i].members = append(groups[i].members, at)
	}
	fromLast := slices.Concat(everydayGroups, commonGroups)
	slices.Reverse(fromLast) // Any other group is at -1, and so comes after them.
	slices.SortStableFunc(groups, func(a, b group) int { return slices.Index(fromLast, b.name) - slices.Index(fromLast, a.name) })
	if i := slices.IndexFunc(groups, func(g group) bool { return g.name == materialGroup }); i >= 0 {
		groups = slices.Replace(groups, i, i+1, f.materialGroups(groups[i].members[0])...)
	}
	return groups
}

func (g group) isOverridden() bool { return slices.ContainsFunc(g.members, settingRef.isOverridden) }

func (g group) isMixed() bool { return slices.ContainsFunc(g.members, settingRef.isMixed) }

func (g group) holds(path decl.Path) bool {
	return slices.ContainsFunc(g.members, func(at settingRef) bool { return path.Within(at.path) })
}

// fieldsOf gives the settings of the section or item at path, less those of another type.
func (f *form) fieldsOf(path decl.Path) []settingRef {
	section, content, ok := f.settings.find(path)
	if !ok {
		return nil
	}
	var fields []settingRef
	for s := range section.FieldsOf(content) {
		if at := path.Key(s.Key); !s.Linking && !f.settings.otherType(at) {
			fields = append(fields, f.refTo(at, s))
		}
	}
	return fields
}

var (
	// everydayGroups come first, and start open even with nothing changed in them.
	everydayGroups = []string{"Effect", "Emission", "Shape", "Particle", "Motion", "Over life", "Texture and frames"}
	// commonGroups come next, and then the rest as they are declared.
	commonGroups = []string{"Forces", "Collision", "Sub-emitters", "Rendering", materialGroup}
)

// isOpen leaves a group open when its last change is reset, or it would close under the pointer.
func (f *form) isOpen(g group) bool {
	if closed, chosen := f.closed[g.name]; chosen {
		return !closed
	}
	f.inUse[g.name] = f.inUse[g.name] || slices.ContainsFunc(g.members, settingRef.isChanged) || g.isOverridden() || g.isMixed()
	return f.inUse[g.name] || g.startsOpen || f.onMaterialPage() || slices.Contains(everydayGroups, g.name) || f.hasGroupRow()
}

func (f *form) groupLines(wanted search) []line {
	var lines []line
	showsCards := false
	for _, g := range f.groups() {
		open := f.isOpen(g) || !wanted.isEmpty()
		if g.name == materialGroup {
			showsCards = open
		} else if g.card != nil && !showsCards {
			continue
		}
		var body []line
		if open {
			body = g.lines(wanted)
			if len(body) == 0 {
				continue
			}
		}
		header := g.headerLine(open)
		if wanted.isEmpty() {
			body, header.header.fold = f.folded(g, body)
			header.header.toggle = func() {
				f.closed[g.name] = open
				f.redraw()
			}
		}
		for i := range body {
			body[i].card = g.card
		}
		lines = append(append(lines, header), body...)
	}
	return lines
}

func (g group) headerLine(open bool) line {
	ln := line{name: "group." + g.name, label: g.name, header: &header{open: open, overridden: g.isOverridden()}, card: g.card}
	if g.card != nil || g.name == materialGroup {
		ln.header.menu = g.members[0].clipboardItems
	}
	if g.card != nil {
		ln.height = cardHeaderHeight
	}
	switch {
	case open || len(g.members) == 0:
	case g.isMixed():
		ln.header.summary = "differs"
	case g.card != nil:
		ln.header.summary = g.card.summary()
	default:
		ln.header.summary = summary(g.members)
	}
	return ln
}

// expandTo gives the setting at path a row, whatever is closed or folded.
func (f *form) expandTo(path decl.Path) {
	if f.onMaterialPage() && !slices.ContainsFunc(f.groups(), func(g group) bool { return g.holds(path) }) {
		f.wantsMaterial = false
	}
	for _, g := range f.groups() {
		if g.holds(path) {
			f.closed[g.name] = false
		}
	}
	for ; path != ""; path = path.Parent() {
		f.kept[path] = true
	}
}

// memberLines gives the lines of a group. Its header stands for its section, if it has just one.
func memberLines(members []settingRef, wanted search) []line {
	sections := 0
	for _, at := range members {
		if at.setting.Kind == decl.Section {
			sections++
		}
	}
	var lines []line
	for _, at := range members {
		if sections == 1 && at.setting.Kind == decl.Section && !at.isOptional() {
			lines = append(lines, fieldLines(at, wanted.withinSetting(at.setting))...)
		} else {
			lines = append(lines, settingLines(at, wanted)...)
		}
	}
	return lines
}

func fieldLines(section settingRef, wanted search) []line {
	var lines []line
	for _, at := range section.form.fieldsOf(section.path) {
		lines = append(lines, settingLines(at, wanted)...)
	}
	return lines
}

func settingLines(at settingRef, wanted search) []line {
	wanted = wanted.withinSetting(at.setting)
	switch {
	case at.setting.Kind == decl.Section:
		return sectionLines(at, wanted)
	case at.setting.Kind == decl.List:
		return listLines(at, wanted)
	case wanted.isEmpty():
		return append(controlOf(at.setting)(at), gpuLines(at)...)
	}
	return nil
}
