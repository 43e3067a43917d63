package effect

import (
	"reflect"
	"slices"
	"strconv"

	"gopkg.in/yaml.v3"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/yamltext"
)

const emittersKey, effectKey = "emitters", "effect"

// mergedValueAt is valueAt that also looks in the maps that are merged into a mapping.
func mergedValueAt(node *yaml.Node, key string) *yaml.Node {
	node = resolve(node)
	if own := valueAt(node, key); own != nil {
		return resolve(own)
	}
	for i := 0; node.Kind == yaml.MappingNode && i < len(node.Content); i += 2 {
		if !yamltext.IsMerge(resolve(node.Content[i])) {
			continue
		}
		merged := []*yaml.Node{resolve(node.Content[i+1])}
		if merged[0].Kind == yaml.SequenceNode {
			merged = merged[0].Content
		}
		for _, from := range merged {
			if found := mergedValueAt(from, key); found != nil {
				return found
			}
		}
	}
	return nil
}

func kindOf(item *yaml.Node) Kind {
	switch {
	case mergedValueAt(item, effectKey) != nil:
		return KindLink
	case mergedValueAt(item, emittersKey) != nil:
		return KindGroup
	}
	return KindEmitter
}

// rows appends the items of a list of emitters, each group and link followed by its members. Until the
// effect is expanded, a link's members only hold their places. key is the list's path as the file nests it.
func (r *reader) rows(list *yaml.Node, group string, key decl.Path, rows *[]Emitter) {
	if list.Kind != yaml.SequenceNode {
		r.fail(list, "must be a list, with a dash before each item, not %s", describe(list))
		return
	}
	if !r.fits(list, "items", limits.Emitters, uncounted) {
		return
	}
	outer := r.path
	defer func() { r.path = outer }()
	for i, item := range list.Content {
		r.path = EmitterPath(len(*rows))
		r.row = openRow{path: r.path, key: key.Index(i), kind: kindOf(item)}
		r.places[r.path] = place{item.Line, item.Column}
		row, members := r.readRow(resolve(item), group)
		*rows = append(*rows, row)
		if row.Source != nil {
			*rows = append(*rows, nested(row.Source.Emitters, row.Name)...)
			r.count(item, allItems, itemsIn(row.Source.Emitters))
		}
		if len(*rows) > limits.Emitters {
			r.fail(item, "brings the effect to %d emitters, groups and links; the limit is %d, those of linked files included", len(*rows), limits.Emitters)
			r.tally.over = true
		}
		if members != nil && !yamltext.IsNull(members) && !r.stopped() {
			r.path = r.path.Key(emittersKey)
			r.rows(members, row.Name, key.Index(i).Key(emittersKey), rows)
		}
		if r.stopped() {
			return
		}
	}
}

func (r *reader) readRow(item *yaml.Node, group string) (row Emitter, members *yaml.Node) {
	row = decl.New[Emitter]()
	row.Kind = r.row.kind
	row.Group = group
	section := sectionOf(row.Kind)
	if row.Kind == KindGroup {
		members = mergedValueAt(item, emittersKey)
		r.section(item, section, reflect.ValueOf(&row).Elem(), emittersKey)
	} else {
		r.section(item, section, reflect.ValueOf(&row).Elem())
	}
	row.Name = FullName(group, row.Name)
	if row.Kind == KindLink {
		r.path = r.path.Key(effectKey)
		row.Source = r.linked(mergedValueAt(item, effectKey), row.Effect)
		r.path = r.path.Parent()
	}
	return row, members
}

// itemsIn counts the bursts, forces and the like of some rows, so that too many are refused before they are gone through.
func itemsIn(rows []Emitter) (count int) {
	for _, s := range sectionOf(KindEmitter).Fields {
		for i := 0; s.Kind == decl.List && i < len(rows); i++ {
			count += s.In(reflect.ValueOf(&rows[i]).Elem()).Len()
		}
	}
	return count
}

// sections is filled once the declarations have been read.
var sections = map[Kind]*decl.Setting{}

func init() {
	for _, kind := range []Kind{KindEmitter, KindGroup, KindLink} {
		section := *decl.Of[Emitter]()
		section.Fields = slices.DeleteFunc(slices.Clone(section.Fields), func(s *decl.Setting) bool { return !kind.Has(s) })
		sections[kind] = &section
	}
}

// sectionOf gives the declaration of a row, with only the settings that its kind has.
func sectionOf(kind Kind) *decl.Setting { return sections[kind] }

// writeRows nests the rows that an effect's own file holds.
func writeRows(rows []Emitter) *yamltext.Value {
	fx := Effect{Emitters: rows}
	var write func(group int) *yamltext.Value
	write = func(group int) *yamltext.Value {
		list := yamltext.List()
		list.Block = true
		for i := range fx.Members(group) {
			if rows[i].Linked {
				continue
			}
			item := writeRow(rows[i])
			if rows[i].Kind == KindGroup {
				item.Add(emittersKey, write(i), false)
			}
			list.Items = append(list.Items, item)
		}
		return list
	}
	return write(-1)
}

// writeRow gives a row's own settings, without any members.
func writeRow(row Emitter) *yamltext.Value {
	item := yamltext.Map()
	// The editor keeps a row's seed through a change of name.
	item.Identity = strconv.FormatInt(row.OwnSeed(), 10)
	item.Block = true
	row.Name = row.OwnName()
	return writeFields(item, sectionOf(row.Kind), reflect.ValueOf(row))
}

// FileKey gives a setting's path as the file nests it. For a row that comes from another file it gives the
// path of the link, or "extends", and false.
func (e *Effect) FileKey(path decl.Path) (key decl.Path, own bool) {
	row, ok := path.IndexIn(emittersKey)
	if !ok || row >= len(e.Emitters) {
		return path, true
	}
	if e.Emitters[row].Linked {
		link := e.Owner(row)
		if link < 0 {
			return extendsKey, false
		}
		key, _ = e.FileKey(EmitterPath(link))
		return key, false
	}
	group := e.Parent(row)
	if group >= 0 {
		key, _ = e.FileKey(EmitterPath(group))
	}
	index := 0
	for member := range e.Members(group) {
		if member < row && !e.Emitters[member].Linked {
			index++
		}
	}
	return key.Key(emittersKey).Index(index) + path[len(EmitterPath(row)):], true
}
