package unity

import (
	"cmp"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// arrange lists the systems' rows in the order of drawing, within groups for the GameObjects that hold them.
// Where that order runs across the hierarchy, a GameObject has a group for each stretch of it.
func (c *conversion) arrange() {
	systems := slices.DeleteFunc(slices.Clone(c.systems), func(s *system) bool { return len(s.rows) == 0 })
	slices.SortStableFunc(systems, compareDrawing)
	fx := c.draft.Effect
	taken := names{}
	paths := groupPaths(systems)
	for i, s := range systems {
		for _, row := range s.rows {
			// A group must not take the name of a row beside it.
			taken[effect.FullName(strings.Join(paths[i], effect.Separator), row.Name)] = true
		}
	}
	rowOf := map[effect.EmitterName]int{}
	var open, fullNames []string
	for i, s := range systems {
		shared := sharedGroups(open, paths[i])
		open = paths[i]
		fullNames = fullNames[:shared]
		for _, name := range open[shared:] {
			group := effect.NewGroup(taken.unique(effect.FullName(lastOf(fullNames), name)))
			group.Group = lastOf(fullNames)
			fx.Emitters = append(fx.Emitters, group)
			fullNames = append(fullNames, group.Name)
		}
		for _, row := range s.rows {
			rowOf[effect.EmitterName(row.Name)] = len(fx.Emitters)
			row.Name = effect.FullName(lastOf(fullNames), row.Name)
			row.Group = strings.TrimSuffix(effect.FullName(lastOf(fullNames), row.Group), effect.Separator)
			fx.Emitters = append(fx.Emitters, row)
		}
	}
	renameTargets(fx, rowOf)
}

// compareDrawing goes by sorting layer, order in the layer, render queue, and sorting fudge.
func compareDrawing(a, b *system) int {
	x, y := a.drawOrder(), b.drawOrder()
	return cmp.Or(cmp.Compare(x[0], y[0]), cmp.Compare(x[1], y[1]), cmp.Compare(a.queueOffset, b.queueOffset), cmp.Compare(x[2], y[2]))
}

// groupPaths gives each system's groups, without those that would hold it alone.
func groupPaths(systems []*system) [][]string {
	paths := make([][]string, len(systems))
	for i, s := range systems {
		depth := 0
		if i > 0 {
			depth = sharedGroups(s.groups, systems[i-1].groups)
		}
		if i+1 < len(systems) {
			depth = max(depth, sharedGroups(s.groups, systems[i+1].groups))
		}
		paths[i] = s.groups[:depth]
	}
	return paths
}

func sharedGroups(a, b []string) (count int) {
	for count < min(len(a), len(b)) && a[count] == b[count] {
		count++
	}
	return count
}

func lastOf(fullNames []string) string {
	if len(fullNames) == 0 {
		return ""
	}
	return fullNames[len(fullNames)-1]
}

// renameTargets points each sub-emitter at the place that its target now has.
func renameTargets(fx *effect.Effect, rowOf map[effect.EmitterName]int) {
	for i := range fx.Emitters {
		e := &fx.Emitters[i]
		e.SubEmitters = slices.Clone(e.SubEmitters)
		for j, sub := range e.SubEmitters {
			if target, ok := rowOf[sub.Emitter]; ok {
				e.SubEmitters[j].Emitter, _ = fx.NameFrom(i, target) // Systems' names are unique, so none hides another.
			}
		}
	}
}
