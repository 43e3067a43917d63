package schema

import (
	_ "embed"
	"fmt"
	"strings"

	"github.com/fxeditor/fxeditor/internal/assets/builtin"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

//go:embed opening.md
var opening string

// A group is the rows under one heading.
type group struct {
	heading string
	rows    []string
}

// Page gives the reference in Markdown: the types of value, and a table for each group of keys.
func Page() string {
	top := groupsOf(root())
	inEmitter := groupsOf(rowOf(effect.KindEmitter))
	inGroup := nestingGroups()
	version := row("`version`", "constant", fmt.Sprintf("`%d`", effect.Version), "", versionHelp)
	top[0].rows = append([]string{version}, top[0].rows...)

	text := strings.NewReplacer(
		"$EFFECT", links(top), "$EMITTER", links(inEmitter), "$GROUP", links(inGroup),
		"$EASINGS", inCode(easings()), "$TEXTURES", textureList(), "$MESHES", inCode(builtinMeshes()),
	).Replace(opening)
	return text + tables("At the top of the file", top) + tables("In an emitter", inEmitter) + tables("In a group or link", inGroup)
}

func groupsOf(section key) (groups []group) {
	for _, k := range section.fields() {
		if len(groups) == 0 || groups[len(groups)-1].heading != k.Group {
			groups = append(groups, group{heading: k.Group})
		}
		last := &groups[len(groups)-1]
		last.rows = append(last.rows, k.rows(k.Key)...)
	}
	return groups
}

func links(groups []group) string {
	var all []string
	for _, g := range groups {
		all = append(all, fmt.Sprintf("[%s](#%s)", g.heading, strings.ReplaceAll(strings.ToLower(g.heading), " ", "-")))
	}
	return strings.Join(all, " · ")
}

func tables(title string, groups []group) string {
	text := "\n## " + title + "\n"
	for _, g := range groups {
		text += "\n### " + g.heading + "\n\n" + row("key", "type", "default", "range", "what it does") + "|---|---|---|---|---|\n" + strings.Join(g.rows, "")
	}
	return text
}

func row(cells ...string) string { return "| " + strings.Join(cells, " | ") + " |\n" }

// rows gives the key's own row, and those of the keys within it.
func (k key) rows(name string) []string {
	help := k.Help
	if when := k.When(); when != "" {
		help += " *Only if* " + when + "."
	}
	rows := []string{row("`"+name+"`", k.typeInWords(), k.defaultInWords(), k.bounds()+inCode(k.Choices), help)}
	if k.path == rowsPath {
		return rows
	}
	if k.Kind == decl.List {
		name += "[]"
	}
	for _, field := range k.fields() {
		rows = append(rows, field.rows(name+"."+field.Key)...)
	}
	return rows
}

func (k key) typeInWords() string {
	switch {
	case k.Kind == decl.List:
		return "list"
	case k.Kind == decl.Section:
		return "map"
	case len(k.Choices) > 0:
		return "choice"
	}
	name := k.valueType().name
	if k.Single && !k.Unbound {
		name = "single " + name
	} else if k.Single {
		name = "fixed " + name
	} else if k.Unbound && name == "vector" {
		name = "unbound " + name
	}
	if k.Unit != "" {
		name += ", " + k.Unit
	}
	return name
}

func (k key) defaultInWords() string {
	if text := k.defaultText(); text != "" {
		return "`" + text + "`"
	}
	if k.required() {
		return "required"
	}
	return ""
}

func inCode(words []string) string { return strings.Join(wrapped("`", words, "`"), ", ") }

func textureList() string {
	var all []string
	for _, name := range builtin.Names() {
		grid := ""
		if columns, rows := builtin.Grid(name); columns*rows > 1 {
			grid = fmt.Sprintf(" (%d×%d frames)", columns, rows)
		}
		all = append(all, "`"+name+"`"+grid)
	}
	return strings.Join(all, ", ")
}
