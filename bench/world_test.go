package main

import "testing"

func TestALevelsCameraSeesOneRowInTenOrAll(t *testing.T) {
	for _, seesAll := range []bool{false, true} {
		rows := map[int]bool{}
		for _, batch := range newLevel(50, seesAll, true).settled(0).frame().Batches {
			for _, quad := range batch.Instances {
				rows[int(quad.Position[1]/farAway+0.5)] = true
			}
		}
		if want := map[bool]int{false: 1, true: levelRows}[seesAll]; len(rows) != want {
			t.Errorf("%d rows are drawn, want %d", len(rows), want)
		}
	}
}
