package inspector

import "testing"

func TestAHugeLateBurstIsSightedThinly(t *testing.T) {
	r := newRig(t, 400, "capacity: 1000000, lifetime: 2, speed: 1, bursts: [{time: 0.5, count: 1000000}]")
	if seen := len(sightings(r.w, r.w.Effect(), 0)); seen < 1000 || seen > 100_000 {
		t.Errorf("%d particles were kept, want enough to judge by and no more", seen)
	}
}
