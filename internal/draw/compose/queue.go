package compose

// A cursor is how far one effect's frame has been drawn.
type cursor struct {
	layer int
	// depth is that of what comes next. It never falls, so the effect's own order holds.
	depth float32
	// piece is the next of those before end, and done counts its shapes that have been drawn.
	piece, end, done int
}

func (c *cursor) before(other *cursor) bool {
	if c.layer != other.layer {
		return c.layer < other.layer
	}
	if c.depth != other.depth {
		return c.depth < other.depth
	}
	return c.end < other.end
}

// A queue is a binary heap, whose first cursor is to be drawn next.
type queue []cursor

func (q queue) arrange() {
	for i := len(q)/2 - 1; i >= 0; i-- {
		q.sink(i)
	}
}

// firstChild gives the child that comes first, or 0 if there is none.
func (q queue) firstChild(of int) int {
	child := 2*of + 1
	if child >= len(q) {
		return 0
	}
	if child+1 < len(q) && q[child+1].before(&q[child]) {
		return child + 1
	}
	return child
}

func (q queue) sink(i int) {
	for child := q.firstChild(i); child > 0 && q[child].before(&q[i]); child = q.firstChild(i) {
		q[i], q[child] = q[child], q[i]
		i = child
	}
}
