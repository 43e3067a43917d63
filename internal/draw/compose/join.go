package compose

import "github.com/fxeditor/fxeditor/render"

// inPlace reports whether a draw can use its shapes where they are staged.
func (d *draw) inPlace() bool { return d.runs == 1 }

func (d *draw) rows() int { return d.kind.key.form.records(d.shapes) * d.kind.varying.Len() }

// join makes a batch of each draw.
func (c *Composer) join() {
	var counts [forms]int
	rows := 0
	for i := range c.draws {
		if d := &c.draws[i]; !d.inPlace() {
			counts[d.kind.key.form] += d.shapes
			rows += d.rows()
		}
	}
	c.joined.reserve(counts, rows)
	for i := range c.draws {
		d := &c.draws[i]
		c.frame.Batches = append(c.frame.Batches, d.kind.template)
		if d.inPlace() {
			continue
		}
		batch := &c.frame.Batches[i]
		c.joined.lendRoom(batch, d.kind.key.form, d.shapes)
		if d.kind.hasRows {
			batch.Values = render.Values{Shared: &d.kind.shared, Varying: d.kind.varying, Records: takeRoom(&c.joined.rows, d.rows())}
		}
	}
	for _, r := range c.runs {
		p := &c.pieces[r.piece]
		batch := &c.frame.Batches[r.draw]
		if c.draws[r.draw].inPlace() {
			c.staged.lend(batch, p.kind.key.form, p.first+r.from, p.first+r.to)
			batch.Values = c.valuesOf(r)
			continue
		}
		c.staged.copyTo(batch, p.kind.key.form, p.first+r.from, p.first+r.to)
		if batch.Values.Varying != 0 {
			c.copyRecords(&batch.Values, r)
		}
	}
}

// valuesOf gives those of a run, where they are staged.
func (c *Composer) valuesOf(r run) (values render.Values) {
	p := &c.pieces[r.piece]
	if p.shared >= 0 {
		f, stride := p.kind.key.form, p.varying.Len()
		from, to := p.firstRow+f.records(r.from)*stride, p.firstRow+f.records(r.to)*stride
		values = render.Values{Shared: &c.shared[p.shared], Varying: p.varying, Records: c.staged.rows[from:to:to]}
	}
	return values
}

// copyRecords appends a run's records to those of a batch, in which more rows may vary.
func (c *Composer) copyRecords(to *render.Values, r run) {
	own := c.valuesOf(r)
	f := c.pieces[r.piece].kind.key.form
	if f.isStrip() && len(to.Records) > 0 {
		appendRecord(to, &own, 0) // For the pair that joins the strips.
	}
	if own.Varying == to.Varying {
		to.Records = append(to.Records, own.Records...)
		return
	}
	for record := range f.records(r.to - r.from) {
		appendRecord(to, &own, record)
	}
}

func appendRecord(to, from *render.Values, record int) {
	for id := range render.RecordRowCount {
		if to.Varying.Has(id) {
			to.Records = append(to.Records, *from.Row(record, id))
		}
	}
}
