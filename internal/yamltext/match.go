package yamltext

import "gopkg.in/yaml.v3"

// A matching pairs the items that a list should have with those that it has.
type matching struct {
	have, want []*Value
	// origins gives, for each wanted item, the present one that it came from, or -1 if it is new.
	origins []int
	taken   []bool
}

// matchItems gives the origins of the wanted items, trying the surest signs first.
func matchItems(have, want []*Value) []int {
	m := matching{have: have, want: want, origins: make([]int, len(want)), taken: make([]bool, len(have))}
	for to := range want {
		m.origins[to] = -1
	}
	m.pairBy(func(item *Value) string {
		if name := item.get("name"); name != nil {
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
	m.pairBy(func(item *Value) string {
		if item.Kind == yaml.ScalarNode {
			return ""
		}
		return item.inline(false)
	})
	for to := range want {
		// Starting at its own place finds most items at once.
		for n := 0; n < len(have) && m.origins[to] < 0; n++ {
			if from := (to + n) % len(have); !m.taken[from] && have[from].Kind == want[to].Kind && mostlyAlike(have[from], want[to]) {
				m.pair(from, to)
			}
		}
	}
	return m.origins
}

func (m *matching) pair(from, to int) { m.origins[to], m.taken[from] = from, true }

// pairBy pairs, in order, the items left that have the same sign. The sign "" matches nothing.
func (m *matching) pairBy(sign func(*Value) string) {
	waiting := map[string][]int{}
	for from, item := range m.have {
		if m.taken[from] {
			continue
		}
		if key := sign(item); key != "" {
			waiting[key] = append(waiting[key], from)
		}
	}
	for to, item := range m.want {
		if m.origins[to] >= 0 || len(waiting) == 0 {
			continue
		}
		if key := sign(item); len(waiting[key]) > 0 {
			m.pair(waiting[key][0], to)
			waiting[key] = waiting[key][1:]
		}
	}
}

// mostlyAlike tells an item that was edited or renamed from one that took a deleted item's place.
func mostlyAlike(a, b *Value) bool {
	if a.get("name") == nil || len(a.Items) != len(b.Items) {
		return true
	}
	same, different := 0, 0
	for i, item := range a.Items {
		switch {
		case a.Keys[i] == "name" || a.Keys[i] == "seed" || item.Implied:
		case item.Equal(b.Items[i]):
			same++
		default:
			different++
		}
	}
	return same > different
}
