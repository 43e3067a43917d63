package frameedit

import "slices"

// Each edit returns a new sequence, for the old one belongs to the document.

func everyFrame(count int) []int {
	sequence := make([]int, count)
	for i := range sequence {
		sequence[i] = i
	}
	return sequence
}

// withRun adds the frames from first to last, counting down if last is the lower.
func withRun(sequence []int, first, last int) []int {
	run := everyFrame(max(first, last) + 1)[min(first, last):]
	if last < first {
		slices.Reverse(run)
	}
	return slices.Concat(sequence, run)
}

func without(sequence []int, entry int) []int {
	return slices.Concat(sequence[:entry], sequence[entry+1:])
}

func moved(sequence []int, from, to int) []int {
	return slices.Insert(without(sequence, from), to, sequence[from])
}

func reversed(sequence []int) []int {
	sequence = slices.Clone(sequence)
	slices.Reverse(sequence)
	return sequence
}

// pingPong adds the way back, leaving out both ends so that a loop does not stutter.
func pingPong(sequence []int) []int {
	if len(sequence) < 3 {
		return slices.Clone(sequence)
	}
	return slices.Concat(sequence, reversed(sequence[1:len(sequence)-1]))
}
