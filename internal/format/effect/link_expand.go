package effect

import (
	"fmt"
	"path"
	"reflect"
	"slices"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/decl"
)

// nested gives copies of another effect's rows as the members of a link, or at the top for "".
func nested(rows []Emitter, link string) []Emitter {
	rows = slices.Clone(rows)
	for i := range rows {
		rows[i].Linked = true
		rows[i].Name = FullName(link, rows[i].Name)
		if rows[i].Group == "" {
			rows[i].Group = link
		} else {
			rows[i].Group = FullName(link, rows[i].Group)
		}
	}
	return rows
}

// Links reports whether the effect has a link, or is a variant.
func (e *Effect) Links() bool {
	return e.Extends != "" || slices.ContainsFunc(e.Emitters, func(row Emitter) bool { return row.Kind == KindLink || row.Linked })
}

// Owner gives the link in this file that brings in a linked row, or -1 if the row comes by extends.
func (e *Effect) Owner(row int) int {
	for group := range e.Ancestors(row) {
		if !e.Emitters[group].Linked {
			return group
		}
	}
	return -1
}

// Glow gives the bloom that is drawn: the effect's own, or else that of the first link that has one.
func (e *Effect) Glow() *Bloom {
	if e.Bloom != nil {
		return e.Bloom
	}
	return e.LinkedBloom
}

// Expanded gives the effect with its linked rows made afresh from its links' sources, their values and
// their overrides. The result is not validated.
func (e *Effect) Expanded() (*Effect, Problems) { return e.expanded(nil) }

// expanded takes the rows of each link that has not changed from an earlier version, if it is given one.
func (e *Effect) expanded(before *Effect) (*Effect, Problems) {
	if !e.Links() && e.LinkedBloom == nil {
		return e, nil
	}
	if before != nil && !sameRanges(e.Parameters, before.Parameters) {
		before = nil
	}
	x := expansion{host: e, rows: make([]Emitter, 0, len(e.Emitters))}
	out := *e
	switch {
	case e.Base == nil:
	case before != nil && e.Base == before.Base && e.Extends == before.Extends && slices.Equal(e.Overrides, before.Overrides):
		x.rows = append(x.rows, before.Emitters[:len(e.Base.Emitters)]...)
	default:
		x.rows = append(x.rows, x.overridden(x.inherited().Emitters, "", e.Overrides, overridesKey)...)
		x.excuse(e.Base, 0)
	}
	for i := range e.Emitters {
		row := &e.Emitters[i]
		if row.Linked || len(x.rows) > limits.Emitters {
			continue
		}
		x.rows = append(x.rows, *row)
		if row.Source != nil {
			x.addMembers(row, before)
		}
	}
	out.Emitters = x.rows
	out.LinkedBloom = out.firstLinkedBloom()
	return &out, x.problems
}

// firstLinkedBloom goes by the expanded rows, since an override can switch a link at any depth off or on.
func (e *Effect) firstLinkedBloom() *Bloom {
	for i := range e.Emitters {
		if link := &e.Emitters[i]; link.Source != nil && link.Source.Bloom != nil && e.IsEnabled(i) {
			x := expansion{host: e}
			return x.bound(&Effect{Bloom: link.Source.Bloom, Parameters: link.Source.Parameters}, link.Set, "").Bloom
		}
	}
	return nil
}

// sameRanges reports whether two lists of parameters differ at most in their values, which no linked row holds.
func sameRanges(a, b []Parameter) bool {
	return slices.EqualFunc(a, b, func(p, q Parameter) bool {
		return p.Name == q.Name && p.Type == q.Type && p.Min == q.Min && p.Max == q.Max
	})
}

// addMembers follows the link that has just been added with its rows.
func (x *expansion) addMembers(link *Emitter, before *Effect) {
	at := EmitterPath(len(x.rows) - 1)
	defer x.excuse(link.Source, len(x.problems))
	old := -1
	if before != nil {
		old = before.EmitterIndex(EmitterName(link.Name))
	}
	if old < 0 || before.Emitters[old].Linked || !sameSource(link, &before.Emitters[old]) || !slices.Equal(link.Overrides, before.Emitters[old].Overrides) {
		linked := x.members(link, at)
		x.rows = append(x.rows, x.overridden(linked.Emitters, link.Name, link.Overrides, at.Key(overridesKey))...)
		return
	}
	x.rows = append(x.rows, before.Emitters[old+1:before.End(old)]...)
}

// An expansion makes an effect's linked rows.
type expansion struct {
	host     *Effect
	rows     []Emitter
	problems Problems
}

func (x *expansion) fail(at decl.Path, format string, args ...any) {
	if !x.problems.full() {
		x.problems = append(x.problems, Problem{Key: string(at), Message: fmt.Sprintf(format, args...)})
	}
}

// seenFrom gives a source with its paths as the file that names it must write them.
func seenFrom(source *Effect, file EffectFile) *Effect {
	if folder := path.Dir(string(file)); folder != "." {
		source = source.WithFiles(func(name string) string { return rebased(folder, name) })
	}
	return new(*source)
}

// base gives a variant's base. Its links are given the variant's parameters, if those have other ranges.
func (x *expansion) base() *Effect {
	base, parameters := x.host.Base, x.host.Parameters
	if !base.Links() || len(parameters) < len(base.Parameters) || sameRanges(base.Parameters, parameters[:len(base.Parameters)]) {
		return base
	}
	base, problems := decl.With(base, parametersKey, parameters[:len(base.Parameters)]).Expanded()
	for _, p := range problems {
		x.fail(parametersKey, "no longer fit %s: %s", x.host.Extends, p.Error())
	}
	return base
}

// inherited gives a variant's base, with its rows as they are before the overrides.
func (x *expansion) inherited() *Effect {
	base := seenFrom(x.base(), x.host.Extends)
	base.Emitters = nested(base.Emitters, "")
	return base
}

// members gives a link's source, with its rows as they are before the overrides. Its parameters have been
// replaced by values, or by the host's.
func (x *expansion) members(link *Emitter, at decl.Path) *Effect {
	source := seenFrom(link.Source, link.Effect)
	source = new(*x.bound(source, link.Set, at.Key(setKey)))
	source.Emitters = nested(source.Emitters, link.Name)
	return source
}

// Original gives the rows that a link brings in, or that a variant inherits for -1, without this file's overrides.
func (e *Effect) Original(link int) []Emitter {
	x := expansion{host: e}
	switch {
	case link < 0 && e.Base != nil:
		return x.inherited().Emitters
	case link >= 0 && e.Emitters[link].Source != nil:
		return x.members(&e.Emitters[link], "").Emitters
	}
	return nil
}

// Relinked gives the effect with each link's source, and a variant's base, loaded again. A variant keeps the
// settings that it has written, and takes the rest from the new base.
func (e *Effect) Relinked(load Loader) (*Effect, error) {
	file, err := ParseLinked("", new(File).Bytes(e), load)
	if err != nil {
		return nil, err
	}
	return file.Effect, nil
}

// Unpacked gives the effect with a link turned into a group of its own copies of the members, which plays
// the same. Links among those members stay links. For -1 it does the same with what a variant inherits.
func (e *Effect) Unpacked(link int) *Effect {
	out := *e
	out.Emitters = slices.Clone(e.Emitters)
	if link < 0 {
		out.Extends, out.Base, out.Overrides = "", nil, nil
	} else {
		out.Emitters[link] = asGroup(e, link)
	}
	for i := range e.Emitters {
		if !e.Emitters[i].Linked || e.Owner(i) != link {
			continue
		}
		// What lies in an inner link stays linked, and is overridden where it differs.
		inner := false
		for group := range e.Ancestors(i) {
			inner = inner || e.Emitters[group].Linked && e.Emitters[group].Kind == KindLink
		}
		out.Emitters[i].Linked = inner
	}
	kept, problems := out.Reconciled()
	if len(problems) > 0 {
		return e.Flattened()
	}
	if !decl.Equal(reflect.ValueOf(kept.Glow()), reflect.ValueOf(e.Glow())) {
		kept = decl.With(kept, "bloom", e.Glow())
	}
	return kept
}

// Flattened gives an effect that plays the same and names no other: every link is a group.
func (e *Effect) Flattened() *Effect {
	if !e.Links() {
		return e
	}
	out := *e
	out.Emitters = slices.Clone(e.Emitters)
	out.Bloom, out.LinkedBloom = e.Glow(), nil
	out.Extends, out.Base, out.Overrides = "", nil, nil
	for i := range out.Emitters {
		if out.Emitters[i].Kind == KindLink {
			out.Emitters[i] = asGroup(e, i)
		}
		out.Emitters[i].Linked = false
	}
	return &out
}

func asGroup(fx *Effect, link int) Emitter {
	group := fx.Emitters[link]
	if timing := fx.Timing(link); timing.Own {
		group.Duration, group.Loop, group.Hold = timing.Duration, timing.Loop, timing.Hold
	}
	group.Kind = KindGroup
	group.Effect, group.Source = "", nil
	group.Set, group.Overrides = nil, nil
	return group
}
