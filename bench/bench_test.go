package main

import (
	"errors"
	"math"
	"strings"
	"testing"
)

func taking(name string, times ...float64) side {
	round := -1
	return side{name, func() (float64, error) {
		round++
		return times[round%len(times)], nil
	}}
}

func TestARowJudgesTheMedianRatio(t *testing.T) {
	absent := side{"peer", func() (float64, error) { return 0, errors.New("not installed") }}
	for _, c := range []struct {
		name        string
		ours, other side
		goal        target
		want        string
	}{
		{"at the bound", taking("", 3), taking("peer", 2), atMost(1.5), "3.0 ns | peer, 2.0 ns | 1.50× the time | at most 1.5× | met |"},
		{"too slow", taking("", 4), taking("peer", 2), atMost(1.5), "2.00× the time | at most 1.5× | **missed** |"},
		{"fast enough", taking("", 2), taking("peer", 10), atLeast(4), "5.00× as fast | at least 4× | met |"},
		{"not fast enough", taking("", 5), taking("peer", 10), atLeast(4), "2.00× as fast | at least 4× | **missed** |"},
		{"disturbed rounds", taking("", 2, 2, 90), taking("peer", 2), atMost(1.5), "1.00× the time | at most 1.5× | met |"},
		{"no target", taking("", 1), taking("peer", 80), faster, "80.00× as fast |  |  |"},
		{"an absent peer", taking("", 1), absent, atLeast(4), "skipped |\n"},
	} {
		var rows, complaints strings.Builder
		table{&rows, &complaints}.compare("work", c.ours, c.other, c.goal)
		if !strings.Contains(rows.String(), c.want) {
			t.Errorf("%s: the row is %q, without %q", c.name, rows.String(), c.want)
		}
	}
}

func TestAPeerAnswersEachRoundOrSaysWhyNot(t *testing.T) {
	working := startPeer(250, "sh", "-c", `while read -r line; do echo banner; echo "$LIVE"; done`)
	defer working.stop()
	if ns, err := working.round(); ns != 250 || err != nil {
		t.Errorf("a working peer gave %v, %v", ns, err)
	}
	broken := startPeer(1, "sh", "-c", "echo npm is not installed >&2; exit 1")
	if _, err := broken.round(); err == nil || !strings.Contains(err.Error(), "npm is not installed") {
		t.Errorf("a broken peer gave %v", err)
	}
}

func TestTheWorkloadsAreAsLargeAsTheTableSays(t *testing.T) {
	steady, _ := play(load("steady-100k", 0.1))
	modules, _ := play(load("modules-100k", 0.1))
	trails, _ := play(load("trails-10k", 0.01))
	for _, c := range []struct {
		name      string
		got, want int
	}{
		{"steady particles", steady.particles(), 10_000},
		{"particles with modules", modules.particles(), 10_000},
		{"pooled particles", playPooled(load("steady-100k", 0.001), 20).particles(), 2000},
		{"vertices of 100 trails", trails.vertices(), 100 * 16 * 2},
	} {
		// A trail's head may add a point to those kept.
		if math.Abs(float64(c.got)/float64(c.want)-1) > 0.07 {
			t.Errorf("%s: %d, not about %d", c.name, c.got, c.want)
		}
	}
}
