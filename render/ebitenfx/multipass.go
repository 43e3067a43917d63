package ebitenfx

import (
	"slices"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/fxeditor/fxeditor/internal/draw/material"
	"github.com/fxeditor/fxeditor/render"
)

// multipass draws the frames that have layers, solids, a depth or bloom.
type multipass struct {
	painter    layeredPainter
	depth      depthBuffer
	distortion distortion
	bloom      bloomFilter
	// work is for distortion and then for bloom, which each need three images of about the same size.
	work [3]scratch
}

func needsPasses(frame *render.Frame, options *DrawOptions) bool {
	for i := range frame.Batches {
		if !material.IsPlain(&frame.Batches[i].Material) {
			return true
		}
	}
	return options.Depth != nil || frame.Bloom.IsOn() && !options.DisableBloom
}

func (m *multipass) draw(onto *ebiten.Image, frame *render.Frame, toPixels ebiten.GeoM, options *DrawOptions, shapes *batcher) {
	p := &m.painter
	p.begin(onto.Bounds())
	defer p.end()
	for i := range frame.Batches {
		if batch := &frame.Batches[i]; batch.HasShapes() {
			shapes.addTo(&p.drawList, batch, toPixels)
		}
	}
	if p.area.Empty() || !toPixels.IsInvertible() {
		return
	}
	toWorld := toPixels
	toWorld.Invert()
	p.prepare(toWorld)

	// A solid covers what was drawn behind it earlier, so it can be in the depth from the start. Only a
	// distortion could bring that back into sight, and so the depth is made again at each.
	for from := 0; from < len(p.batches); {
		to := from + 1
		for to < len(p.batches) && !p.batches[to].distorts() {
			to++
		}
		if from == 0 {
			m.depth.fill(p, nil, options)
		}
		if first := &p.batches[from]; first.distorts() {
			m.distortion.apply(onto, p, first, &m.work, options)
		}
		if slices.ContainsFunc(p.batches[from:to], func(b listedBatch) bool { return b.isSolid() }) {
			m.depth.fill(p, p.batches[:to], options)
		}
		for i := from; i < to; i++ {
			if batch := &p.batches[i]; hasColor(batch.Batch) {
				p.draw(batch, pass{onto: onto, blend: blends[blendOf(&batch.Material)], output: outputColor})
			}
		}
		from = to
	}
	if !options.DisableBloom {
		m.bloom.add(onto, p, frame.Bloom, toPixels, &m.work)
	}
}

// hasColor is false for a batch that only distorts.
func hasColor(batch *render.Batch) bool {
	return !material.Distorts(&batch.Material) || batch.Layers.DistortionOpacity != 0
}

// trim frees the scratch images that were not needed since it last ran, and reports whether any are left.
func (m *multipass) trim() (held bool) {
	held = m.painter.records.trim()
	for _, group := range [][]scratch{m.work[:], m.depth.images[:], m.bloom.down[:], m.bloom.up[:]} {
		for i := range group {
			held = group[i].trim() || held
		}
	}
	return held
}
