package yamltext

import (
	"cmp"
	"slices"

	"gopkg.in/yaml.v3"
)

// A matching pairs the items that a list should have with those that it has.
type matching struct {
	have, want []*Value
	// origins gives, for each wanted item, the present one that it came from, or -1 if it is new.
	origins []int
	taken   []bool
}

// SetOrigins says where in the list source each item of v came from, or -1 for a new one. Splicing
// from source to v then has no need to guess.
func (v *Value) SetOrigins(source *Value, origins []int) { v.source, v.origins = source, origins }

func (v *Value) originsIn(have *Value) []int {
	switch {
	case v.source == have:
		return v.origins
	case v.open:
		return matchKeys(have, v)
	case have.Respelt != nil && len(v.Items) > 0 && have.Respelt.Items[0].Kind == v.Items[0].Kind:
		return Match(have.Respelt.Items, v.Items)
	}
	return Match(have.Items, v.Items)
}

// Match gives, for each wanted item, the index of the one that it most likely came from, or -1 if it is
// new. It tries the surest evidence first.
func Match(have, want []*Value) []int {
	m := matching{have: have, want: want, origins: make([]int, len(want)), taken: make([]bool, len(have))}
	for to := range want {
		m.origins[to] = -1
	}
	m.pairBy(func(item *Value) string {
		if name := item.Get("name"); name != nil {
			return name.Text
		}
		return ""
	})
	m.pairBy(func(item *Value) string { return item.Identity })
	for to := range min(len(have), len(want)) {
		if m.origins[to] < 0 && !m.taken[to] && have[to].Equal(want[to]) {
			m.pair(to, to)
		}
	}
	m.pairBy(func(item *Value) string { return item.inline(false) })
	if m.editedInPlace() {
		for to := range want {
			m.origins[to] = to
		}
		return m.origins
	}
	m.pairMostAlike()
	m.pairInOrder()
	return m.origins
}

// unused lists the indices below count that are no item's origin.
func unused(origins []int, count int) (indices []int) {
	used := make([]bool, count)
	for _, origin := range origins {
		if origin >= 0 {
			used[origin] = true
		}
	}
	for i := range count {
		if !used[i] {
			indices = append(indices, i)
		}
	}
	return indices
}

// unpaired lists the present and the wanted items that are left.
func (m *matching) unpaired() (froms, tos []int) {
	for to, origin := range m.origins {
		if origin < 0 {
			tos = append(tos, to)
		}
	}
	return unused(m.origins, len(m.have)), tos
}

// editedInPlace reports whether a list of values, such as a range or a curve, has had only its values changed.
func (m *matching) editedInPlace() bool {
	froms, tos := m.unpaired()
	if len(tos) == 0 || len(m.have) != len(m.want) || m.want[0].Kind == yaml.MappingNode {
		return false
	}
	// A number that equals its old neighbour has not moved.
	return m.want[0].Kind == yaml.ScalarNode || slices.Equal(froms, tos)
}

// pairMostAlike pairs first the items that have the most settings in common, and then the nearest.
func (m *matching) pairMostAlike() {
	const mostComparisons = 10_000
	froms, tos := m.unpaired()
	if len(froms)*len(tos) > mostComparisons {
		return
	}
	type candidate struct{ from, to, same, distance int }
	var candidates []candidate
	for _, to := range tos {
		for _, from := range froms {
			if same, _ := compare(m.have[from], m.want[to]); same > 0 && m.mayBeEdit(from, to) {
				candidates = append(candidates, candidate{from, to, same, max(from-to, to-from)})
			}
		}
	}
	slices.SortStableFunc(candidates, func(a, b candidate) int { return cmp.Or(b.same-a.same, a.distance-b.distance) })
	for _, c := range candidates {
		if !m.taken[c.from] && m.origins[c.to] < 0 {
			m.pair(c.from, c.to)
		}
	}
}

func (m *matching) pairInOrder() {
	froms, tos := m.unpaired()
	for _, to := range tos {
		if i := slices.IndexFunc(froms, func(from int) bool { return m.mayBeEdit(from, to) }); i >= 0 {
			m.pair(froms[i], to)
			froms = slices.Delete(froms, i, i+1)
		}
	}
}

func (m *matching) pair(from, to int) { m.origins[to], m.taken[from] = from, true }

// pairBy pairs, in order, the items left that have the same signature. The signature "" matches nothing.
func (m *matching) pairBy(signature func(*Value) string) {
	waiting := map[string][]int{}
	for from, item := range m.have {
		if m.taken[from] {
			continue
		}
		if key := signature(item); key != "" {
			waiting[key] = append(waiting[key], from)
		}
	}
	for to, item := range m.want {
		if m.origins[to] >= 0 || len(waiting) == 0 {
			continue
		}
		if key := signature(item); len(waiting[key]) > 0 {
			m.pair(waiting[key][0], to)
			waiting[key] = waiting[key][1:]
		}
	}
}

// mayBeEdit tells an item that was edited or renamed from one that took a deleted item's place.
func (m *matching) mayBeEdit(from, to int) bool {
	a, b := m.have[from], m.want[to]
	samePlace := from == to && len(m.have) == len(m.want)
	if a.Get("name") != nil {
		same, different := compare(a, b)
		return same > different || samePlace && same == different
	}
	before, after := a.Get("type"), b.Get("type")
	return before == nil || after == nil || before.Equal(after) || samePlace
}

// compare counts the written settings of a, or its items, that b has the same and that it does not.
func compare(a, b *Value) (same, different int) {
	for i, item := range a.Items[:min(len(a.Items), len(b.Items))] {
		switch {
		case item.Implied, a.Keys != nil && (a.Keys[i] == "name" || a.Keys[i] == "seed"):
		case item.Equal(b.Items[i]):
			same++
		default:
			different++
		}
	}
	return same, different
}
