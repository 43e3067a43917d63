package document

import "github.com/fxeditor/fxeditor/internal/format/effect"

// Renamings gives the new full name of each row that an edit renamed or moved to another group. Such a row
// keeps its seed, which tells it from one that was added.
func Renamings(before, after *effect.Effect) map[string]string {
	gone := map[string]bool{}
	for i := range before.Emitters {
		gone[before.Emitters[i].Name] = true
	}
	type identity struct {
		seed int64
		kind effect.Kind
	}
	arrivals := map[identity][]string{}
	for i := range after.Emitters {
		if e := &after.Emitters[i]; !gone[e.Name] {
			id := identity{after.SeedOf(i), e.Kind}
			arrivals[id] = append(arrivals[id], e.Name)
		}
		delete(gone, after.Emitters[i].Name)
	}
	renamed := map[string]string{}
	for i := 0; i < len(before.Emitters) && len(gone) > 0; i++ {
		e := &before.Emitters[i]
		if id := (identity{before.SeedOf(i), e.Kind}); gone[e.Name] && len(arrivals[id]) > 0 {
			renamed[e.Name], arrivals[id] = arrivals[id][0], arrivals[id][1:]
		}
	}
	return renamed
}
