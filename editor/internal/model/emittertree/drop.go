package emittertree

import (
	"fmt"
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A DropKind is what letting go of a dragged row would do.
type DropKind int

// The kinds of drop.
const (
	Nowhere DropKind = iota // nothing
	Between                 // moves it to a place between two lines
	Into                    // makes it the last member of a group
	Onto                    // puts it in a new group with another row
)

// A Drop is where a dragged row would go.
type Drop struct {
	Kind DropKind
	// Rows are those that would move, the dragged one first, and Slot is where to.
	Rows []int
	Slot document.Slot
	// Target is the row that it is dropped into or onto.
	Target int
	// Line is the one that it would stand above, and Depth its indent there.
	Line, Depth int
	// Words say what would happen, or why nothing would.
	Words string
}

// edgeShare is how much of a line, at its top and at its bottom, means beside its row and not on it.
const edgeShare = 0.28

// DropAt says what would come of dropping the row at index so many lines down the list.
func (t Tree) DropAt(index int, lines float64) Drop {
	if e := &t.fx.Emitters[index]; e.Linked {
		return Drop{Words: fmt.Sprintf("%s comes from %s, and can be moved only there.", e.OwnName(), document.FileOf(t.fx, index))}
	}
	if lines >= float64(len(t.Order)) {
		return t.between(index, Drop{Slot: document.LastSlot(t.fx, -1), Line: len(t.Order)}, -1)
	}
	line, share := math.Modf(max(lines, 0))
	target := t.Order[int(line)]
	switch row, node := &t.fx.Emitters[target], t.Nodes[target]; {
	case node.Line >= t.Nodes[index].Line && node.Line < t.LineAfter(index):
		return Drop{}
	case share < edgeShare:
		return t.beside(index, target, false)
	case share > 1-edgeShare && row.Kind == effect.KindGroup && t.LineAfter(target) > node.Line+1:
		return t.between(index, Drop{Slot: document.Slot{Group: target, Index: target + 1}, Line: node.Line + 1, Depth: node.Depth + 1}, target)
	case share > 1-edgeShare:
		return t.beside(index, target, true)
	case row.Linked:
		return t.amongLinked(target)
	case row.Kind == effect.KindGroup:
		return Drop{Kind: Into, Rows: t.Family(index), Slot: document.LastSlot(t.fx, target), Target: target, Words: t.say("Put %s in %s.", index, target)}
	}
	return Drop{Kind: Onto, Rows: slices.Concat(t.Family(target), t.Family(index)), Target: target, Words: t.say("Group %s with %s.", index, target)}
}

// DropSeveralAt is [Tree.DropAt] for several rows, which land together in the order that they have.
func (t Tree) DropSeveralAt(rows []int, lines float64) Drop {
	var moved []int
	for _, row := range rows {
		if t.fx.Emitters[row].Linked {
			return t.DropAt(row, lines)
		}
		if line := t.Nodes[row].Line; lines >= float64(line) && lines < float64(t.LineAfter(row)) {
			return Drop{}
		}
		moved = append(moved, t.Family(row)...)
	}
	// A place that means no move for one row may still gather the rest.
	var drop Drop
	for i := 0; i < len(rows) && drop.Kind == Nowhere; i++ {
		drop = t.DropAt(rows[i], lines)
	}
	switch drop.Kind {
	case Nowhere:
		return drop
	case Between:
		drop.Words = fmt.Sprintf("Move %d rows here. What is lower in the list is drawn on top.", len(rows))
	case Into:
		drop.Words = fmt.Sprintf("Put %d rows in %s.", len(rows), t.fx.Emitters[drop.Target].OwnName())
	case Onto:
		drop.Words = fmt.Sprintf("Group %d rows with %s.", len(rows), t.fx.Emitters[drop.Target].OwnName())
		moved = slices.Concat(t.Family(drop.Target), moved)
	}
	drop.Rows = moved
	return drop
}

// beside gives the drop before or after a row. Only a parent's own children go among its children.
func (t Tree) beside(index, target int, after bool) Drop {
	for t.isChild(target) && t.Nodes[target].Parent != t.Nodes[index].Parent {
		target, after = t.Nodes[target].Parent, true
	}
	if t.fx.Emitters[target].Linked && after && document.SlotAfter(t.fx, target).Index == t.fx.End(target) && t.fx.Owner(target) >= 0 {
		target = t.fx.Owner(target) // Below a link's last member is after the link.
	}
	node := t.Nodes[target]
	drop := Drop{Slot: document.Slot{Group: t.fx.Parent(target), Index: target}, Line: node.Line, Depth: node.Depth}
	if after {
		drop.Slot.Index, drop.Line = t.fx.End(target), t.LineAfter(target)
	}
	if !drop.Slot.IsOwn(t.fx) {
		return t.amongLinked(target)
	}
	return t.between(index, drop, node.Parent)
}

// between finishes a drop at a place that is listed under parent.
func (t Tree) between(index int, drop Drop, parent int) Drop {
	from := t.fx.Parent(index)
	drop.Kind, drop.Rows = Between, t.Family(index)
	switch to := drop.Slot.Group; {
	case !drop.Slot.IsOwn(t.fx):
		return t.amongLinked(drop.Slot.Index)
	case to != from && (to < 0 || t.fx.Emitters[index].Within(t.fx.Emitters[to].Name)):
		drop.Words = t.say("Take %s out of %s.", index, from)
	case to != from:
		drop.Words = t.say("Put %s in %s.", index, to)
	case parent != t.Nodes[index].Parent:
		return Drop{Words: t.say("%s is listed under %s, which sets it off. Move up and Move down change when it is drawn.", index, t.Nodes[index].Parent)}
	case drop.Line == t.Nodes[index].Line || drop.Line == t.LineAfter(index):
		return Drop{}
	default:
		drop.Rows = drop.Rows[:1]
		drop.Words = "Move " + t.fx.Emitters[index].OwnName() + " here. What is lower in the list is drawn on top."
	}
	return drop
}

func (t Tree) amongLinked(row int) Drop {
	return Drop{Words: fmt.Sprintf("These emitters come from %s, so nothing can go among them.", document.FileOf(t.fx, row))}
}

func (t Tree) say(format string, first, second int) string {
	return fmt.Sprintf(format, t.fx.Emitters[first].OwnName(), t.fx.Emitters[second].OwnName())
}
