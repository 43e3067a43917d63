package livepreview

import (
	"context"
	"testing"
)

func TestPicturesDoNotQueueUpForABusyWindow(t *testing.T) {
	var queue []func()
	s := &Preview{
		lifetime: context.Background(), started: make(chan struct{}), onUIThread: func(do func()) { queue = append(queue, do) },
		worker: newWorker(nil, nil), surveyor: newSurveyor(nil),
	}
	s.notifyFinished() // Before the start, nobody listens.
	close(s.started)
	for round := 1; round <= 2; round++ {
		s.notifyFinished()
		s.notifyFinished()
		if len(queue) != round {
			t.Fatalf("after %d rounds, %d functions were queued", round, len(queue))
		}
		queue[round-1]()
	}
}
