package effekseer

import (
	"fmt"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// namesInNote is how many nodes a line of the report names before it counts the rest.
const namesInNote = 4

// A loss is one kind of thing that did not carry over, with the nodes that it befell.
type loss struct {
	draft.Note
	nodes []*node
}

// note reports a setting of a node. Notes with the same words share a line.
func (c *conversion) note(n *node, verdict draft.Verdict, setting, format string, args ...any) {
	note := draft.Note{Verdict: verdict, Setting: setting, Why: fmt.Sprintf(format, args...)}
	i := slices.IndexFunc(c.losses, func(l loss) bool { return l.Note == note })
	switch {
	case i < 0 && len(c.losses) <= limits.ImportNotes:
		c.losses = append(c.losses, loss{note, []*node{n}})
	case i >= 0 && !slices.Contains(c.losses[i].nodes, n):
		c.losses[i].nodes = append(c.losses[i].nodes, n)
	}
}

// noteUnread reports what nothing has read, by the first two names of its path.
func (c *conversion) noteUnread(n *node) {
	for _, group := range n.List() {
		if group.Name == "Children" {
			continue
		}
		for _, path := range group.Unread() {
			first, _, _ := strings.Cut(path, "/")
			if strings.Contains(path, "DynamicEquation") {
				c.note(n, draft.LeftOut, "DynamicEquation", "the values written beside the equations are used")
			} else {
				c.note(n, draft.LeftOut, group.Name+"/"+first, "it has no counterpart")
			}
		}
	}
}

func (c *conversion) writeReport() {
	for _, l := range c.losses {
		var all []string
		for _, n := range l.nodes {
			if name := n.finalName(); !slices.Contains(all, name) {
				all = append(all, name)
			}
		}
		names := strings.Join(all[:min(len(all), namesInNote)], ", ")
		if more := len(all) - namesInNote; more > 0 {
			names += fmt.Sprintf(" and %d more", more)
		}
		c.draft.Note(l.Verdict, names+": "+editorLabel(l.Setting), "%s", l.Why)
	}
}
