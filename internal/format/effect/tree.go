package effect

import (
	"hash/fnv"
	"iter"
	"strings"

	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/decl"
)

// A Kind says what a row of [Effect.Emitters] is. Its values are those of the "in" tag.
type Kind string

// The values of Kind.
const (
	KindEmitter Kind = ""
	KindGroup   Kind = "group"
	KindLink    Kind = "link"
)

// Separator stands between the parts of a full name.
const Separator = "/"

// Nesting places a row in the tree. The file nests its groups, but in memory the list is flat: the members
// of a group or link follow it, so that one index serves the format, playback and the window.
type Nesting struct {
	Kind Kind
	// Group is the full name of the group or link that holds the row, or "" at the top.
	Group string
	// Linked is set if the row comes from another file, by a link or by extends. It is not saved.
	Linked bool
	// Source is the effect that a link plays, with paths from its own file. It is nil if that could not be had.
	Source *Effect
}

// NewGroup gives an empty group with every default.
func NewGroup(name string) Emitter {
	group := NewEmitter(name)
	group.Kind = KindGroup
	return group
}

// NewLink gives a link to an effect that has been read from a file. [Effect.Expanded] adds its members.
func NewLink(name string, file EffectFile, source *Effect) Emitter {
	link := NewEmitter(name)
	link.Kind = KindLink
	link.Effect = file
	link.Source = source
	return link
}

// ItemKind tells package decl which settings the row has.
func (n Nesting) ItemKind() string { return string(n.Kind) }

// IsEmitter reports whether the row has particles of its own, and so is no group or link.
func (n Nesting) IsEmitter() bool { return n.Kind == KindEmitter }

// Depth counts the groups and links that hold the row.
func (n Nesting) Depth() int {
	if n.Group == "" {
		return 0
	}
	return strings.Count(n.Group, Separator) + 1
}

// Within reports whether a group or link holds the row, at any depth.
func (n Nesting) Within(group string) bool {
	rest, ok := strings.CutPrefix(n.Group, group)
	return ok && (rest == "" || strings.HasPrefix(rest, Separator))
}

// Has reports whether a row of this kind has one of the settings that [Emitter] declares.
func (k Kind) Has(s *decl.Setting) bool { return s.IsIn(string(k)) }

// FullName gives the name that a row has within a group, or at the top for "".
func FullName(group, own string) string {
	if group == "" {
		return own
	}
	return group + Separator + own
}

// OwnName gives the name that the file has for the row: the last part of its full name.
func (e *Emitter) OwnName() string {
	if e.Group == "" {
		return e.Name
	}
	return strings.TrimPrefix(e.Name, e.Group+Separator)
}

// End gives the index after a row's last member, which for an emitter is the next.
func (e *Effect) End(row int) int {
	end := row + 1
	for !e.Emitters[row].IsEmitter() && end < len(e.Emitters) && e.Emitters[end].Within(e.Emitters[row].Name) {
		end++
	}
	return end
}

// Parent gives the index of the group or link that holds a row, or -1.
func (e *Effect) Parent(row int) int {
	for i := row - 1; i >= 0 && e.Emitters[row].Group != ""; i-- {
		if e.Emitters[i].Name == e.Emitters[row].Group && !e.Emitters[i].IsEmitter() {
			return i
		}
	}
	return -1
}

// Ancestors yields the groups and links that hold a row, innermost first.
func (e *Effect) Ancestors(row int) iter.Seq[int] {
	return func(yield func(int) bool) {
		for i := e.Parent(row); i >= 0 && yield(i); i = e.Parent(i) {
		}
	}
}

// Members yields the rows directly inside a group or link, or those at the top for -1.
func (e *Effect) Members(group int) iter.Seq[int] {
	return func(yield func(int) bool) {
		end := len(e.Emitters)
		if group >= 0 {
			end = e.End(group)
		}
		for i := group + 1; i < end && yield(i); i = e.End(i) {
		}
	}
}

// IsEnabled reports whether a row is enabled, and so are all that hold it.
func (e *Effect) IsEnabled(row int) bool {
	for group := range e.Ancestors(row) {
		if !e.Emitters[group].Enabled {
			return false
		}
	}
	return e.Emitters[row].Enabled
}

// OwnSeed gives the row's own seed: the one written, or else a hash of its own name.
func (e *Emitter) OwnSeed() int64 {
	if e.Seed != nil {
		return *e.Seed
	}
	hash := fnv.New32a()
	_, _ = hash.Write([]byte(e.OwnName())) // Writing to a hash cannot fail.
	return int64(hash.Sum32() >> 2)
}

// SeedOf gives the seed that picks a row's random choices: its own, plus a hash of its group's. A group
// whose seed comes to 0 adds nothing, and a row that moves can keep its choices by a change to its own seed.
func (e *Effect) SeedOf(row int) int64 {
	seed := e.Emitters[row].OwnSeed()
	if group := e.Parent(row); group >= 0 {
		outer := uint64(e.SeedOf(group))
		seed += int64(exact.Hash(uint32(outer)^exact.Hash(uint32(outer>>32))) >> 2)
	}
	return seed
}

// namesFor yields the full names that a name may mean within a group: a sibling first, and then outwards.
func namesFor(group string, name EmitterName) iter.Seq[EmitterName] {
	return func(yield func(EmitterName) bool) {
		for yield(EmitterName(FullName(group, string(name)))) && group != "" {
			group = group[:max(strings.LastIndex(group, Separator), 0)]
		}
	}
}

// Target gives the row that a name means in the sub-emitters of another, or -1.
func (e *Effect) Target(from int, name EmitterName) int {
	for full := range namesFor(e.Emitters[from].Group, name) {
		if row := e.EmitterIndex(full); row >= 0 {
			return row
		}
	}
	return -1
}

// NameFrom gives the shortest name by which one row's sub-emitters can mean another. It gives false if
// nearer rows hide the target under each of its names.
func (e *Effect) NameFrom(from, target int) (EmitterName, bool) {
	full := e.Emitters[target].Name
	for at := len(full); at > 0; {
		at = max(strings.LastIndex(full[:at], Separator), 0)
		name := EmitterName(strings.TrimPrefix(full[at:], Separator))
		if e.Target(from, name) == target {
			return name, true
		}
	}
	return EmitterName(full), e.Target(from, EmitterName(full)) == target
}

// nesting checks what only groups and links can get wrong.
func (c *checker) nesting() {
	for i := range c.effect.Emitters {
		row := &c.effect.Emitters[i]
		switch {
		case row.IsEmitter():
		case strings.Contains(row.OwnName(), Separator):
			c.path = EmitterPath(i).Key("name")
			c.fail("the name of a %s cannot hold %q, which parts it from its members' names", row.Kind, Separator)
		case row.Depth() == limits.NestingDepth:
			c.path = EmitterPath(i).Key("name")
			c.fail("lies within too many groups and links; the limit is %d deep", limits.NestingDepth)
		case row.Scale.X != row.Scale.Y || row.Scale.X != row.Scale.Z:
			c.path = EmitterPath(i).Key("scale")
			c.fail("must be one number for a %s, which is enlarged as a whole", row.Kind)
		case row.Hold != nil:
			c.holdWithin(EmitterPath(i).Key("hold"), row.Hold, c.effect.Timing(i).Duration)
		}
	}
}

// Timing is the span over which emitters emit, and how it repeats.
type Timing struct {
	Duration float64
	Loop     bool
	Hold     *Hold
	// Own is set if a group or link has a duration, loop or hold of its own, and does not just follow what holds it.
	Own bool
}

// Timing gives that of a group's or link's members, or the whole effect's for -1. A link has its file's.
func (e *Effect) Timing(group int) Timing {
	if group < 0 {
		return Timing{Duration: e.Duration, Loop: e.Loop, Hold: e.Hold}
	}
	row := &e.Emitters[group]
	if row.Source != nil {
		return Timing{Duration: row.Source.Duration, Loop: row.Source.Loop, Hold: row.Source.Hold, Own: true}
	}
	if row.Duration > 0 {
		return Timing{Duration: row.Duration, Loop: row.Loop, Hold: row.Hold, Own: true}
	}
	outer := e.Timing(e.Parent(group))
	outer.Own = false
	return outer
}
