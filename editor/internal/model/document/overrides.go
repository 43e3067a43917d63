package document

import (
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// linkState is what is worked out once for each version of an effect with links.
type linkState struct {
	of *effect.Effect
	// inherited has the same rows, and nothing overridden. It is nil if there are no links.
	inherited *effect.Effect
	stale     effect.Problems
}

func (d *Document) derived() linkState {
	if fx := d.current; d.linkState.of != fx {
		d.linkState = linkState{of: fx}
		if fx.Links() {
			d.linkState = linkState{of: fx, inherited: withoutOverrides(fx), stale: fx.Stale()}
		}
	}
	return d.linkState
}

func withoutOverrides(fx *effect.Effect) *effect.Effect {
	bare := *fx
	if fx.Base != nil {
		bare = *effect.NewVariant(fx.Base, fx.Extends)
		bare.Parameters = slices.Concat(bare.Parameters, fx.Parameters[len(bare.Parameters):])
	}
	bare.Overrides = nil
	bare.Emitters = slices.Clone(fx.Emitters)
	for i := range bare.Emitters {
		bare.Emitters[i].Overrides = nil
	}
	expanded, _ := bare.Expanded() // Arguments that no longer fit do nothing here either.
	return expanded
}

// Overridden reports whether this file changes a setting, section or whole row that comes from another.
func (d *Document) Overridden(path decl.Path) bool {
	fx, inherited := d.current, d.derived().inherited
	if inherited == nil {
		return false
	}
	row, inRow := EmitterIndex(path)
	if inRow && (row >= len(fx.Emitters) || !fx.Emitters[row].Linked) || !inRow && (fx.Base == nil || path == "") {
		return false
	}
	_, now, has := decl.Find(fx, path)
	_, original, had := decl.Find(inherited, path)
	return has && had && !decl.Equal(now, original)
}

// Revert gives an overridden setting, section or row the other file's value, as one undo step.
func (d *Document) Revert(path decl.Path) {
	if d.Overridden(path) {
		_, original, _ := decl.Find(d.derived().inherited, path)
		d.Replace(path, decl.WithValue(d.current, path, original))
		d.EndGesture()
	}
}

// RevertAll drops the overrides of a link, as one undo step. For [Base] it reverts the variant's other settings
// too, apart from its name and exports.
func (d *Document) RevertAll(link int) { d.adopt(OverridesPath(link), d.reverted(link)) }

// CanRevertAll reports whether [Document.RevertAll] would change anything.
func (d *Document) CanRevertAll(link int) bool {
	if len(decl.Get[effect.Overrides](d.current, OverridesPath(link))) > 0 {
		return true
	}
	return link == Base && !effect.Same(d.reverted(link), d.current)
}

func (d *Document) reverted(link int) *effect.Effect {
	fx := d.current
	if link == Base && fx.Base != nil {
		fx = new(*d.derived().inherited)
		fx.Name, fx.Exports, fx.Emitters = d.current.Name, d.current.Exports, d.current.Emitters
	}
	reverted, _ := decl.With(fx, OverridesPath(link), effect.Overrides(nil)).Expanded() // Nothing is added that could fail.
	return reverted
}

// OverridesPath gives the overrides of a link, or of [Base].
func OverridesPath(link int) decl.Path { return LinkedFilePath(link).Parent().Key("overrides") }

// An Override is one of a link's or a variant's, as the window lists it.
type Override struct {
	effect.Override
	// Path is its own, and Target that of the setting which it changes, or "" if there is none.
	Path, Target decl.Path
	// Label names that setting as the inspector does.
	Label string
	// Stale says why it does nothing, or is "".
	Stale string
}

// Overrides lists those of a link, or of [Base].
func (d *Document) Overrides(link int) (all []Override) {
	fx := d.current
	for _, o := range decl.Get[effect.Overrides](fx, OverridesPath(link)) {
		listed := Override{Override: o, Path: OverridesPath(link).Key(o.Key), Label: o.Key}
		listed.Stale = d.StaleAt(listed.Path)
		if row, name := overriddenRow(fx, link, o.Key); row >= 0 && listed.Stale == "" {
			listed.Target = effect.EmitterPath(row).Key(o.Key[len(name)+1:])
			listed.Label = name + strings.TrimPrefix(InWords(fx, listed.Target), InWords(fx, effect.EmitterPath(row)))
		}
		all = append(all, listed)
	}
	return all
}

// overriddenRow finds the row that a key starts with, and its name in the other file. The longest name wins.
func overriddenRow(fx *effect.Effect, link int, key string) (row int, name string) {
	row, prefix := -1, ""
	if link != Base {
		prefix = fx.Emitters[link].Name + effect.Separator
	}
	for i := range fx.Emitters {
		own, within := strings.CutPrefix(fx.Emitters[i].Name, prefix)
		if within && fx.Emitters[i].Linked && len(own) > len(name) && strings.HasPrefix(key, own+".") {
			row, name = i, own
		}
	}
	return row, name
}

// StaleAt says why the override or argument at path does nothing, or gives "".
func (d *Document) StaleAt(path decl.Path) string {
	for _, p := range d.derived().stale {
		if decl.Path(p.Key) == path {
			return p.Message
		}
	}
	return ""
}

// DropOverride removes one of the overrides of a link or of [Base], as one undo step.
func (d *Document) DropOverride(link int, key string) {
	path := OverridesPath(link)
	kept := slices.DeleteFunc(slices.Clone(decl.Get[effect.Overrides](d.current, path)), func(o effect.Override) bool { return o.Key == key })
	d.Set(path, kept)
}

// RetargetOverride has a stale override change the same setting of another row, as one undo step.
func (d *Document) RetargetOverride(link int, key, row string) {
	path := OverridesPath(link)
	all := slices.Clone(decl.Get[effect.Overrides](d.current, path))
	_, setting, _ := strings.Cut(key, ".")
	moved := row + "." + setting
	all = slices.DeleteFunc(all, func(o effect.Override) bool { return o.Key == moved && o.Key != key })
	for i := range all {
		if all[i].Key == key {
			all[i].Key = moved
		}
	}
	d.Set(path, all)
}
