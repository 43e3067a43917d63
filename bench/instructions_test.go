package main

import (
	"slices"
	"strings"
	"testing"
)

func TestAPhaseCountsTheInstructionsOfItsOwnThread(t *testing.T) {
	const listing = `----------------
IN: main.work
0x00001000:  91000400  add      x0, x0, #1
0x00001004:  f100281f  cmp      x0, #0xa
0x00001008:  54ffffc1  b.ne     #0x1000

`
	const work = "Trace 0: 0x7f0000000100 [0000000001009331/0000000000001000/00000001/00000200] main.work\n"
	const end = "Trace 0: 0x7f0000000200 [0000000001009331/0000000000002000/00000001/00000200] main.endPhase\n"
	elsewhere := strings.Replace(work, "Trace 0", "Trace 1", 1)
	phases, err := countPhases(strings.NewReader(listing + work + end + work + elsewhere + work + end + listing + work + end + work))
	if want := []int{6, 3}; err != nil || !slices.Equal(phases, want) {
		t.Errorf("counted %v (%v), want %v", phases, err, want)
	}
}
