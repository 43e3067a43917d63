package effect

import (
	"slices"
	"testing"
)

// linked gives emitters named a, b, c and so on, each setting off those whose letters are listed for it.
func linked(children ...string) *Graph {
	fx := &Effect{Emitters: make([]Emitter, len(children))}
	for i, names := range children {
		e := &fx.Emitters[i]
		e.Name = string(rune('a' + i))
		for _, name := range names {
			e.SubEmitters = append(e.SubEmitters, SubEmitter{Emitter: EmitterName(name)})
		}
	}
	return fx.Graph()
}

func TestTheGraphFollowsSubEmitters(t *testing.T) {
	g := linked("", "a", "bd", "", "")
	cycle := linked("b", "a", "")
	for name, c := range map[string]struct{ got, want []int }{
		"parents step first": {g.Order(), []int{2, 1, 0, 3, 4}},
		"upstream":           {g.Upstream(0), []int{0, 1, 2}},
		"downstream":         {g.Downstream(1), []int{0, 1}},
		"connected":          {g.Connected(0), []int{0, 1, 2, 3}},
		"round a cycle":      {cycle.Downstream(0), []int{0, 1}},
		"a cycle's order":    {cycle.Order(), []int{1, 0, 2}},
	} {
		if !slices.Equal(c.got, c.want) {
			t.Errorf("%s: got %v, want %v", name, c.got, c.want)
		}
	}
}

func TestALinkKeepsItsPathPastAnUnknownName(t *testing.T) {
	links := linked("zb", "").Parents(1)
	if len(links) != 1 || links[0].Path() != "emitters[0].subEmitters[1]" {
		t.Errorf("got %+v", links)
	}
}
