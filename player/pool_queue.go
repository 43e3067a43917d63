package player

// An instanceQueue is a linked list of a pool's instances, oldest first. An instance is in at most one.
type instanceQueue struct{ first, last *Instance }

// A queueLink is an instance's place in a queue. The zero queueLink is in none.
type queueLink struct {
	queue          *instanceQueue
	previous, next *Instance
}

// push moves an instance to the end of the queue, unless it is in it already.
func (q *instanceQueue) push(in *Instance) {
	if in.pooled.queue == q {
		return
	}
	dequeue(in)
	in.pooled.queueLink = queueLink{queue: q, previous: q.last}
	if q.last == nil {
		q.first = in
	} else {
		q.last.pooled.next = in
	}
	q.last = in
}

// dequeue takes an instance out of whichever queue it is in.
func dequeue(in *Instance) {
	link := in.pooled.queueLink
	if link.queue == nil {
		return
	}
	if link.previous == nil {
		link.queue.first = link.next
	} else {
		link.previous.pooled.next = link.next
	}
	if link.next == nil {
		link.queue.last = link.previous
	} else {
		link.next.pooled.previous = link.previous
	}
	in.pooled.queueLink = queueLink{}
}
