package schema

import (
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

const (
	rowsPath decl.Path = "emitters"
	linkPath decl.Path = "emitters.effect"

	// A group's members are no setting of it, as the list in memory is flat.
	membersHelp = "The emitters, groups and links that it holds. An item with this key is a group."
)

// rowOf gives "emitters" with the keys that one kind of item has.
func rowOf(kind effect.Kind) key {
	return key{Setting: *decl.Of[effect.Effect]().Field(string(rowsPath)), path: rowsPath, kind: kind}
}

// rows gives the list of emitters. As in the reader, an item's keys say which kind it is.
func (d *definitions) rows(k key) *schema {
	item := d.define("item", nil)
	group := d.section(rowOf(effect.KindGroup))
	group.Properties["emitters"] = described(listOf(item, int(k.Max)), membersHelp)
	d.define("item", &schema{
		If:   &schema{Required: []string{"effect"}},
		Then: d.define("link", d.section(rowOf(effect.KindLink))),
		Else: &schema{
			If:   &schema{Required: []string{"emitters"}},
			Then: d.define("group", group),
			Else: d.define("emitter", d.section(k)),
		},
	})
	return listOf(item, int(k.Max))
}

func (d *definitions) arguments(k key) *schema {
	return &schema{Type: "object", PatternProperties: properties{".": anyOf(d.number(k), d.color(k), d.vector(k))}}
}

// overrides leaves the values open: their types depend on the other file.
func (*definitions) overrides(key) *schema {
	s := object(nil)
	s.PatternProperties = properties{`.\..`: {Description: "An emitter's name, a dot and one of its keys."}}
	return s
}

// nestingGroups gives the reference's tables for groups and links: what both have, and what only one does.
func nestingGroups() []group {
	both, groups, links := group{heading: "Groups and links"}, group{heading: "Groups only"}, group{heading: "Links only"}
	groups.rows = []string{row("`emitters`", "list", "required", "up to "+figure(limits.Emitters)+" items", membersHelp)}
	for _, k := range rowOf(effect.KindGroup).fields() {
		if effect.KindLink.Has(&k.Setting) {
			both.rows = append(both.rows, k.rows(k.Key)...)
		} else {
			groups.rows = append(groups.rows, k.rows(k.Key)...)
		}
	}
	for _, k := range rowOf(effect.KindLink).fields() {
		if !effect.KindGroup.Has(&k.Setting) {
			links.rows = append(links.rows, k.rows(k.Key)...)
		}
	}
	return []group{both, groups, links}
}
