package livepreview

import (
	"context"
	"testing"
)

func TestPicturesDoNotQueueUpForABusyWindow(t *testing.T) {
	var queue []func()
	s := &Preview{
		life: context.Background(), started: make(chan struct{}), onUIThread: func(do func()) { queue = append(queue, do) },
		worker: newWorker(nil, nil), surveyor: newSurveyor(nil),
	}
	s.announce() // Before the start, nobody listens.
	close(s.started)
	for round := 1; round <= 2; round++ {
		s.announce()
		s.announce()
		if len(queue) != round {
			t.Fatalf("after %d rounds, %d functions were queued", round, len(queue))
		}
		queue[round-1]()
	}
}
