package main

import (
	"fmt"
	"io"
	"slices"
)

// rounds is odd, and enough for the median to pass over a few that another program disturbed.
const rounds = 11

// A side is one of two things compared. A round gives nanoseconds per particle or vertex.
type side struct {
	name  string
	round func() (float64, error)
}

// A target bounds a figure from above, or from below if it is a floor. The zero target is none.
type target struct {
	bound float64
	floor bool
}

func atMost(bound float64) target  { return target{bound: bound} }
func atLeast(bound float64) target { return target{bound: bound, floor: true} }

// faster is for a gain that is shown, but held to nothing.
var faster = target{floor: true}

func (t target) judge(figure float64, unit string) (wanted, verdict string) {
	wanted = "at most"
	met := figure <= t.bound
	if t.floor {
		wanted = "at least"
		met = figure >= t.bound
	}
	verdict = "**missed**"
	if met {
		verdict = "met"
	}
	return fmt.Sprintf("%s %g%s", wanted, t.bound, unit), verdict
}

// A table prints each row as it is measured.
type table struct{ rows, complaints io.Writer }

func (t table) begin() {
	_, _ = fmt.Fprint(t.rows, "| work | ours | against | ratio | target | |\n|---|---|---|---|---|---|\n")
}

func (t table) row(work, ours, against, ratio, wanted, verdict string) {
	_, _ = fmt.Fprintf(t.rows, "| %s | %s | %s | %s | %s | %s |\n", work, ours, against, ratio, wanted, verdict)
}

// compare times both sides in turn, so that a slow spell of the machine slows both, and judges the
// median of the rounds' ratios. Against a floor the ratio is of speed, and otherwise of time.
func (t table) compare(work string, ours, other side, goal target) {
	var times [2][]float64
	var ratios []float64
	for round := range rounds {
		for i, s := range [...]side{ours, other} {
			ns, err := s.round()
			if err != nil {
				_, _ = fmt.Fprintf(t.complaints, "%s is skipped: %v\n", s.name, err)
				t.row(work, "", other.name, "", "", "skipped")
				return
			}
			times[i] = append(times[i], ns)
		}
		ratios = append(ratios, times[0][round]/times[1][round])
	}
	ratio := median(ratios)
	sense := "the time"
	if goal.floor {
		ratio = 1 / ratio
		sense = "as fast"
	}
	var wanted, verdict string
	if goal.bound > 0 {
		wanted, verdict = goal.judge(ratio, "×")
	}
	t.row(work, fmt.Sprintf("%.1f ns", median(times[0])), fmt.Sprintf("%s, %.1f ns", other.name, median(times[1])),
		fmt.Sprintf("%.2f× %s", ratio, sense), wanted, verdict)
}

// count judges a figure that needs nothing to compare with.
func (t table) count(work string, figure float64, unit string, goal target) {
	wanted, verdict := goal.judge(figure, unit)
	ratio := ""
	if goal.bound > 0 {
		ratio = fmt.Sprintf("%.2f× the target", figure/goal.bound)
	}
	t.row(work, fmt.Sprintf("%.4g%s", figure, unit), "", ratio, wanted, verdict)
}

func median(figures []float64) float64 { return slices.Sorted(slices.Values(figures))[len(figures)/2] }
