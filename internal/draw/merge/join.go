package merge

import (
	"cmp"
	"slices"

	"github.com/fxeditor/fxeditor/render"
)

// joined gives one batch with the instances of several, in memory of its own. They are of one emitter.
func joined(batches []render.Batch) render.Batch {
	all := batches[0]
	all.Instances = nil
	all.Values.Records = nil
	for i := range batches {
		all.Values.Varying |= differences(&batches[0].Values, &batches[i].Values)
	}
	for i := range batches {
		b := &batches[i]
		all.Instances = append(all.Instances, b.Instances...)
		for record := 0; record < len(b.Instances) && all.Values.Varying != 0; record++ {
			for id := range render.RecordRowCount {
				if all.Values.Varying.Has(id) {
					all.Values.Records = append(all.Values.Records, *b.Values.Row(record, id))
				}
			}
		}
	}
	return all
}

// differences gives the rows that two batches cannot share.
func differences(a, b *render.Values) render.RowSet {
	rows := a.Varying | b.Varying
	for id := range render.RowCount {
		if *a.Row(0, id) != *b.Row(0, id) {
			rows |= 1 << id
		}
	}
	return rows
}

// farthestFirst gives a batch with its instances, and their records, in that order.
func farthestFirst(batch render.Batch, camera render.Camera) render.Batch {
	view := camera.ViewMatrix()
	viewZ := func(i int) float32 {
		p := &batch.Instances[i].Position
		return float32(view[2]*p[0]) + float32(view[6]*p[1]) + float32(view[10]*p[2]) + view[14]
	}
	order := make([]int, len(batch.Instances))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(viewZ(a), viewZ(b)) })

	sorted, stride := batch, batch.Values.Varying.Len()
	sorted.Instances = make([]render.Instance, 0, len(order))
	sorted.Values.Records = make([]render.Row, 0, len(order)*stride)
	for _, i := range order {
		sorted.Instances = append(sorted.Instances, batch.Instances[i])
		sorted.Values.Records = append(sorted.Values.Records, batch.Values.Records[i*stride:][:stride]...)
	}
	return sorted
}
