package effect

import (
	"fmt"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/decl"
)

// A total is something that is counted over the whole effect, since many lists that are each within
// their limit can together be too much.
type total int

const (
	uncounted total = iota
	allItems
	allKeys
	allFrames
	allOverrides
)

var totals = [...]struct {
	words string
	limit int
}{
	allItems:     {"bursts, forces, colliders, sub-emitters, events and other sequences", limits.EffectItems},
	allKeys:      {"curve keys and palette colours", limits.EffectKeys},
	allFrames:    {"frames in its grids, regions and sequences", limits.EffectFrames},
	allOverrides: {"overrides", limits.EffectOverrides},
}

// totalOfList gives what the items of a list of sections count towards.
func totalOfList(list decl.Path) total {
	if list.Parent() == "" {
		return uncounted
	}
	return allItems
}

// A tally keeps the totals as an effect is read or checked.
type tally struct {
	counts [len(totals)]int
	over   bool
}

// add gives a refusal when it first takes a total past its limit, and otherwise "".
func (t *tally) add(of total, more int) string {
	t.counts[of] += more
	if of == uncounted || t.over || t.counts[of] <= totals[of].limit {
		return ""
	}
	t.over = true
	return fmt.Sprintf("the effect has too many %s; the limit for all emitters together is %d", totals[of].words, totals[of].limit)
}

func tooMany(items string, count, limit int) string {
	return fmt.Sprintf("has %d %s; the limit is %d", count, items, limit)
}

// gameNames bounds the triggers that a game may fire and the events that it may hear of.
func (c *checker) gameNames() {
	triggers := map[string]bool{}
	events := map[string]bool{}
	note := func(seen map[string]bool, name, kind string, at func() decl.Path) {
		if name == "" || seen[name] {
			return
		}
		seen[name] = true
		if len(seen) == limits.GameNames+1 {
			c.path = at()
			c.fail("the effect has too many different %s; the limit is %d", kind, limits.GameNames)
		}
	}
	for i := range c.effect.Emitters {
		note(triggers, c.effect.Emitters[i].Trigger, "triggers", func() decl.Path { return EmitterPath(i).Key("trigger") })
		for n, burst := range c.effect.Emitters[i].Bursts {
			note(triggers, burst.Trigger, "triggers", func() decl.Path { return EmitterPath(i).Key("bursts").Index(n).Key("trigger") })
		}
		for n, event := range c.effect.Emitters[i].Events {
			note(events, event.Name, "event names", func() decl.Path { return EmitterPath(i).Key("events").Index(n).Key("name") })
		}
	}
}
