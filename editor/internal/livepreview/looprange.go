package livepreview

// A Range is the stretch that play keeps to. The zero Range is none.
type Range struct{ From, To float64 }

// LoopRange gives as much of the range as lies within the Span, or none.
func (p *Preview) LoopRange() Range { return p.transport.loopRange() }

// SetLoopRange keeps play between the steps nearest to two times, in either order. Equal steps clear it.
func (p *Preview) SetLoopRange(r Range) { p.changeTransport(func(t *transport) { t.setLoop(r) }) }

// ClearLoopRange plays the whole Span again.
func (p *Preview) ClearLoopRange() { p.SetLoopRange(Range{}) }

// MarkIn starts the loop range at the playhead.
func (p *Preview) MarkIn() { p.changeTransport((*transport).markIn) }

// MarkOut ends the loop range at the playhead.
func (p *Preview) MarkOut() { p.changeTransport((*transport).markOut) }

func (t *transport) loopRange() Range {
	if to := min(t.loop.To, t.lastStep()); t.loop.From < to {
		return Range{t.loop.From, to}
	}
	return Range{}
}

func (t *transport) setLoop(r Range) {
	a, b := t.nearestStep(r.From), t.nearestStep(r.To)
	t.loop = (Range{min(a, b), max(a, b)})
	if a == b {
		t.loop = Range{}
	}
}

func (t *transport) markIn() {
	r := Range{t.nearestStep(t.time), t.loopRange().To}
	if r.To <= r.From {
		r.To = t.span.End
	}
	t.setLoop(r)
}

func (t *transport) markOut() {
	r := Range{t.loopRange().From, t.nearestStep(t.time)}
	if r.To <= r.From {
		r.From = 0
	}
	t.setLoop(r)
}
