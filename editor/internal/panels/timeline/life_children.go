package timeline

import (
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// rolesOf gives the rows as their tracks show them. One that plays for its parent's life keeps to no loop or hold,
// and ends with the parent that lives longest.
func rolesOf(fx *effect.Effect, graph *effect.Graph) []effect.Role {
	roles := fx.Roles(graph)
	for i := range roles {
		role := &roles[i]
		if !role.IsEmitter() || !graph.PlaysPerParent(i) {
			continue
		}
		oldest := finestStep
		for _, link := range graph.Parents(i) {
			if parent := &roles[link.Parent]; link.Event == effect.OnLife {
				oldest = max(oldest, fx.Most(parent.Lifetime)/parent.Pace*role.Pace)
			}
		}
		role.Schedule = effect.Schedule{Pace: role.Pace, Timing: effect.Timing{Duration: min(oldest, latestTime)}, Carrier: -1}
	}
	return roles
}

// firstParentAt gives when the first parent that a row plays for is born, or 0 if that is not known.
func (t *tracks) firstParentAt(graph *effect.Graph, index int) float64 {
	first := -1
	for _, link := range graph.Parents(index) {
		sample := slices.IndexFunc(t.counts(link.Parent), func(count int) bool { return count > 0 })
		if link.Event == effect.OnLife && sample >= 0 && (first < 0 || sample < first) {
			first = sample
		}
	}
	return float64(max(first, 0)) * t.preview.Survey().Interval
}
