package compose

import "slices"

// A run is some of a piece's shapes, counted from its first, and the draw that they go in.
type run struct {
	piece, from, to int
	draw            int32
}

// A draw becomes one batch.
type draw struct {
	kind *kind
	// shapes includes the vertices that join strips.
	runs, shapes int
}

// plan cuts the pieces into runs, from back to front, and gives each a draw.
func (c *Composer) plan() {
	c.runs = c.runs[:0]
	c.draws = c.draws[:0]
	c.grid = grid{}
	c.queue.arrange()
	for len(c.queue) > 0 {
		at := &c.queue[0]
		p := &c.pieces[at.piece]
		from := at.done
		if rival := c.queue.firstChild(0); p.byDepth {
			c.passInstances(at, p, rival)
		} else {
			at.done = p.count
		}
		c.place(run{piece: at.piece, from: from, to: at.done})
		if at.done == p.count {
			c.nextPiece(at)
		}
		c.queue.sink(0)
	}
}

// passInstances moves the first cursor on, until its piece ends or the one at rival comes before it.
func (c *Composer) passInstances(at *cursor, p *piece, rival int) {
	for at.done++; at.done < p.count; at.done++ {
		at.depth = max(at.depth, c.view.depth(&c.staged.instances[p.first+at.done].Position))
		if rival > 0 && c.queue[rival].before(at) {
			return
		}
	}
}

// nextPiece moves the first cursor on, and drops it if it has no more.
func (c *Composer) nextPiece(at *cursor) {
	at.piece++
	at.done = 0
	if at.piece < at.end {
		at.depth = max(at.depth, c.pieces[at.piece].depth)
		return
	}
	last := len(c.queue) - 1
	*at = c.queue[last]
	c.queue = c.queue[:last]
}

// place puts a run in the first draw of its kind that follows all that it must be drawn over.
func (c *Composer) place(r run) {
	p := &c.pieces[r.piece]
	k := p.kind
	touched := allCells
	if k.key.form != formData {
		touched = c.view.cellsOf(c.staged.box(k.key.form, p.first+r.from, p.first+r.to, p.radius))
	}
	index, _ := slices.BinarySearch(k.draws, c.grid.earliest(k.ordering, touched))
	if index == len(k.draws) {
		k.draws = append(k.draws, int32(len(c.draws)))
		c.draws = append(c.draws, draw{kind: k})
	}
	r.draw = k.draws[index]
	c.grid.mark(k.ordering, touched, r.draw)

	d := &c.draws[r.draw]
	if d.runs > 0 && k.key.form.isStrip() {
		d.shapes += 2
	}
	d.runs++
	d.shapes += r.to - r.from
	c.runs = append(c.runs, r)
}
