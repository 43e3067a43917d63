package engine

import (
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/internal/base/kernel"
)

func TestSlidingKeepsEachSurvivorsValuesInOrder(t *testing.T) {
	const capacity, births = 40_000, 203
	defer SetWorkers(SetWorkers(1))
	for _, workers := range []int{1, 3} {
		SetWorkers(workers)
		s := &start(t, Options{Capacity: capacity}).store
		var want []uint32
		next := uint32(0)
		add := func(count int) {
			for slot := s.extend(count, capacity); slot < s.length; slot++ {
				next++
				want = append(want, next)
				s.own(serial)[slot] = next
				s.setBits(width, slot, 0)
			}
		}
		add(9000)
		slides, returns := 0, 0
		for step := range 300 {
			dead := s.dead[:kernel.Words(s.length)]
			clear(dead)
			kept := want[:0]
			for slot, id := range want {
				if slot < 7*births && (slot+step)%7 == 0 {
					dead.Set(slot)
				} else {
					kept = append(kept, id)
				}
			}
			want = kept
			before := s.slid
			s.remove(dead, births, allAttributes)
			if s.slid > before {
				slides++
			}
			before = s.slid
			add(births + 90) // The store grows now and then.
			if s.slid < before {
				returns++
			}
			if step == 20 {
				s.setBits(width, 5, math.MaxUint32) // A column that is made while the others have slid.
			}
			for a := range s.owned.each {
				if length := len(s.header(a).values()); length != s.reach() || length < wholeGroups(s.length) {
					t.Fatalf("step %d: a column has %d values, with a reach of %d for %d particles", step, length, s.reach(), s.length)
				}
			}
			for slot, id := range want {
				if got := s.bits(serial, slot); got != id {
					t.Fatalf("step %d, %d workers: slot %d has %d, not %d", step, workers, slot, got, id)
				}
			}
		}
		if slides < 100 || returns < 5 {
			t.Errorf("the columns slid %d times and came back %d: too few to tell", slides, returns)
		}
	}
}
