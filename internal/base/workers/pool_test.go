package workers

import (
	"runtime"
	"strings"
	"sync"
	"sync/atomic"
	"testing"

	"github.com/fxeditor/fxeditor/internal/base/panics"
)

type jobFunc func(share int)

func (f jobFunc) Do(share int) { f(share) }

func withSize(t *testing.T, size int) {
	before := SetSize(size)
	t.Cleanup(func() { SetSize(before) })
}

// meeting gives a job that ends only if that many goroutines are in it at once.
func meeting(size int, then func()) Job {
	var arrived sync.WaitGroup
	arrived.Add(size)
	return jobFunc(func(int) {
		arrived.Done()
		arrived.Wait()
		then()
	})
}

func TestEachShareIsDoneOnceWhoeverCallsAndHoweverNested(t *testing.T) {
	const callers, rounds, shares = 3, 20, 7
	for _, size := range []int{1, 2, 5} {
		withSize(t, size)
		var done [callers][shares][shares]int
		var all sync.WaitGroup
		for caller := range callers {
			all.Go(func() {
				for range rounds {
					Run(jobFunc(func(outer int) {
						Run(jobFunc(func(inner int) { done[caller][outer][inner]++ }), shares)
					}), shares)
				}
			})
		}
		all.Wait()
		for i := range callers * shares * shares {
			if got := done[i/shares/shares][i/shares%shares][i%shares]; got != rounds {
				t.Fatalf("size %d: a share was done %d times in %d rounds", size, got, rounds)
			}
		}
	}
}

func TestAsManyWorkAtOnceAsWereAskedFor(t *testing.T) {
	for _, size := range []int{5, 2, 1} {
		withSize(t, size)
		Run(meeting(size, func() {}), size)
		var inside atomic.Int64
		Run(jobFunc(func(int) {
			if now := inside.Add(1); now > int64(size) {
				t.Errorf("%d at work, of %d", now, size)
			}
			runtime.Gosched()
			inside.Add(-1)
		}), 40)
	}
}

func TestAPanicReachesTheCallerAndThePoolWorksOn(t *testing.T) {
	withSize(t, 3)
	caught := panics.Catch(func() { Run(meeting(3, func() { panic("spilt") }), 3) })
	if caught == nil || caught.Cause != "spilt" || !strings.Contains(string(caught.Stack), "workers.(*pool).claim") {
		t.Errorf("caught %v", caught)
	}
	if again := panics.Catch(func() { Run(meeting(3, func() {}), 3) }); again != nil {
		t.Errorf("the next job panicked too: %v", again)
	}
}

func TestOnlyLargeWorkIsShared(t *testing.T) {
	for _, c := range []struct{ size, particles, want int }{
		{4, Large - 1, 1}, {4, Large, 4}, {1, 1 << 20, 1}, {2, 1 << 20, 16},
	} {
		withSize(t, c.size)
		if Shares(c.particles) != c.want {
			t.Errorf("%+v: got %d shares", c, Shares(c.particles))
		}
	}
}

func TestSpansMeetOnTheGrainAndCoverEverything(t *testing.T) {
	for _, count := range []int{0, 1, 64, 65, 1000} {
		reached := 0
		for share := range 5 {
			from, to := Span(share, 5, count, 64)
			if from != reached || to < from || to%64 != 0 && to != count {
				t.Errorf("share %d of %d things is %d to %d, after %d", share, count, from, to, reached)
			}
			reached = to
		}
		if reached != count {
			t.Errorf("reached %d of %d", reached, count)
		}
	}
}
