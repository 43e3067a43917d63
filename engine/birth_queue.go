package engine

import (
	"slices"

	"github.com/fxeditor/fxeditor/internal/base/limits"
)

// A birthQueue holds the births that the rates and bursts ask for in one step. However many they ask
// for, only a few times the capacity are made.
type birthQueue struct {
	// waitingBirths is nil until some have to wait.
	*waitingBirths
	// cost is how many particles the items would make or, with OverflowDrop, have made.
	cost int64
	// cycles counts the bursts' cycles that have had an item of their own.
	cycles float64
	// alone is set if the step has at most one item, which so has nothing to wait for.
	alone bool
}

// waitingBirths are the lists of a birthQueue, which lie in a workspace.
type waitingBirths struct {
	// items before next have been dealt with.
	items []queuedBirths
	next  int
	// streams are a ribbon's births by rate and by distance, until they are merged.
	streams []queuedBirths
}

// openQueue gives this step's queue, with its lists.
func (e *emission) openQueue() *birthQueue {
	if e.birthQueue.waitingBirths == nil {
		w := &e.spawner.sim.workspace().waiting
		*w = waitingBirths{items: w.items[:0], streams: w.streams[:0]}
		e.birthQueue.waitingBirths = w
	}
	return &e.birthQueue
}

// A queuedBirths is some births, and what the debugger is told of them.
type queuedBirths struct {
	births
	source BirthCause
	burst  int
}

// schedule adds some births to this step's queue.
func (e *emission) schedule(due *queuedBirths) {
	a := &e.birthQueue
	capacity := int64(e.state.emitter.Capacity)
	switch {
	case due.count <= 0:
	case e.state.emitter.Overflow == OverflowReplaceOldest && !a.alone:
		e.enqueue(*due)
	case a.cost < limits.StepRefills*capacity:
		a.cost += e.spawner.spawn(&due.births)
		e.recorder.trace.NoteBirths(e.store.spawned, due.source, due.burst)
	default:
		tally(&e.spawner.dropped, due.count)
	}
}

// scheduleStream is schedule for the births of a rate. Those of a ribbon with both rates wait for mergeStreams.
func (e *emission) scheduleStream(due *queuedBirths) {
	o := e.state.emitter
	if !o.Ribbon || max(o.Rate, o.MaxRate) == 0 || max(o.RatePerUnit, o.MaxRatePerUnit) == 0 {
		e.schedule(due)
	} else if due.count > 0 {
		a := e.openQueue()
		a.streams = append(a.streams, *due)
	}
}

// mergeStreams schedules a ribbon's births in order of time. One rate after the other would take the
// ribbon along the step's way twice.
func (e *emission) mergeStreams() {
	if e.birthQueue.waitingBirths == nil {
		return
	}
	streams := e.birthQueue.streams
	total := 0.0
	for _, stream := range streams {
		total += float64(stream.count)
	}
	if total > float64(e.state.emitter.Capacity) {
		// More than it holds leave no ribbon to speak of, and must not cost a turn each.
		for _, stream := range streams {
			e.schedule(&stream)
		}
		return
	}
	for len(streams) > 0 {
		earliest := 0
		for i := range streams {
			if e.spawner.lead(&streams[i].births, 0) > e.spawner.lead(&streams[earliest].births, 0) {
				earliest = i
			}
		}
		stream := &streams[earliest]
		one := streams[earliest]
		one.count = 1
		e.schedule(&one)
		stream.first += stream.gap
		stream.before++
		stream.count--
		if stream.count == 0 {
			streams = slices.Delete(streams, earliest, earliest+1)
		}
	}
}

// enqueue puts births off until it is known whether later ones replace them.
func (e *emission) enqueue(due queuedBirths) {
	a := e.openQueue()
	capacity := int64(e.state.emitter.Capacity)
	if a.next > len(a.items)/2 {
		a.items = slices.Delete(a.items, 0, a.next)
		a.next = 0
	}
	a.items = append(a.items, due)
	a.cost = a.cost + min(due.count, capacity)
	for ; ; a.next++ {
		first := &a.items[a.next]
		later := a.cost - min(first.count, capacity)
		if later < limits.StepRefills*capacity {
			return
		}
		a.cost = later
		e.spawner.skipBirths(first.count)
		e.recorder.trace.NoteBirths(e.store.spawned, first.source, first.burst)
	}
}

// spawnQueued makes the births that were put off, unless an init stops the emitter meanwhile.
func (e *emission) spawnQueued() {
	a := &e.birthQueue
	if a.waitingBirths == nil {
		return
	}
	for ; a.next < len(a.items) && !e.state.notEmitting; a.next++ {
		due := &a.items[a.next]
		e.spawner.spawn(&due.births)
		e.recorder.trace.NoteBirths(e.store.spawned, due.source, due.burst)
	}
}
