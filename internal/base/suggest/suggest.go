// Package suggest finds the word that was probably meant.
package suggest

import (
	"fmt"
	"strings"
)

// Few is the most words that a hint lists.
const Few = 12

// Hint asks whether the known word nearest to typed was meant. If none is near, it lists a few too.
func Hint(typed string, known []string) string {
	if len(known) == 0 {
		return "there are none to choose from"
	}
	best, near := Nearest(typed, known)
	switch {
	case near:
		return fmt.Sprintf("did you mean %q?", best)
	case len(known) <= Few:
		return "the known ones are " + strings.Join(known, ", ")
	}
	return fmt.Sprintf("the nearest known one is %q", best)
}

// Nearest gives the known word most like typed, and whether the two differ by no more than a slip.
func Nearest(typed string, known []string) (best string, near bool) {
	word := []rune(strings.ToLower(Clip(typed)))
	least := -1
	for _, candidate := range known {
		if d := distance(word, []rune(strings.ToLower(candidate))); least < 0 || d < least {
			best, least = candidate, d
		}
	}
	// Any letter is one change from any other, so something of the word must be left.
	return best, least >= 0 && least <= max(len(word)/3, 1) && least < len(word)
}

// Clip shortens what was typed to a length fit for a message.
func Clip(typed string) string {
	const longest = 60
	if runes := []rune(typed); len(runes) > longest {
		return string(runes[:longest]) + "…"
	}
	return typed
}

// distance counts the insertions, deletions, changes and swaps of neighbours from a to b.
func distance(a, b []rune) int {
	before := make([]int, len(b)+1)
	previous := make([]int, len(b)+1)
	row := make([]int, len(b)+1)
	for j := range previous {
		previous[j] = j
	}
	for i := range a {
		row[0] = i + 1
		for j := range b {
			change := previous[j]
			if a[i] != b[j] {
				change++
			}
			row[j+1] = min(change, previous[j+1]+1, row[j]+1)
			if i > 0 && j > 0 && a[i] == b[j-1] && a[i-1] == b[j] {
				row[j+1] = min(row[j+1], before[j-1]+1)
			}
		}
		before, previous, row = previous, row, before
	}
	return previous[len(b)]
}
