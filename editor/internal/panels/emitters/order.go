package emitters

import "github.com/fxeditor/fxeditor/internal/format/effect"

// A Line is an emitter's index, and how many others it stands under in the list.
type Line struct{ Emitter, Depth int }

// Lines gives the emitters in the order that the list shows them.
func Lines(fx *effect.Effect) (lines []Line) {
	t := newTree(fx)
	for _, i := range t.lines {
		lines = append(lines, Line{i, t.branches[i].depth})
	}
	return lines
}
