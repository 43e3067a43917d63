package playback

import (
	"cmp"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/render"
)

// Frame gives what there is to draw. It is valid until this instance's next Frame.
func (in *Instance) Frame(camera render.Camera) *render.Frame {
	builder := in.extras().builder.get()
	frame := builder.Begin(camera)
	AddTo(builder, in)
	return frame
}

// AddTo puts instances of one program in a frame that is being built, with one batch for each
// emitter and mode.
func AddTo(builder *render.Builder, instances ...*Instance) {
	if len(instances) == 0 {
		return
	}
	for _, in := range instances {
		in.preview()
	}
	for _, i := range instances[0].program.drawOrder {
		appearance := &instances[0].emitters[i].appearance
		if appearance.band != nil {
			addBands(builder, i, instances)
		}
		if appearance.style != nil {
			addShapes(builder, i, instances)
		} else if appearance.mode != nil {
			for _, in := range instances {
				builder.AddMode(i, in.emitters[i].sim, appearance.mode, in.fraction)
			}
		}
	}
	if bloom := instances[0].program.effect.Glow(); bloom != nil {
		for _, in := range instances {
			builder.AddBloom(in.bloom(bloom))
		}
	}
}

// addShapes gives the instances one batch, but starts another wherever the gradient map's colours change.
func addShapes(builder *render.Builder, emitter int, instances []*Instance) {
	batch := instances[0].emitters[emitter].style
	for _, in := range instances {
		e := &in.emitters[emitter]
		style, _ := in.drawnAs(e)
		if !sameTexels(style.GradientTexels, batch.GradientTexels) {
			builder.AddQueued(emitter, batch)
			batch = style
		}
		builder.Queue(emitter, e.sim, style, in.fraction)
	}
	builder.AddQueued(emitter, batch)
}

func addBands(builder *render.Builder, emitter int, instances []*Instance) {
	var texels *render.GradientTexels
	for _, in := range instances {
		e := &in.emitters[emitter]
		_, band := in.drawnAs(e)
		if band.GradientTexels != nil {
			// Bands share a batch if their texels have one address.
			if !sameTexels(band.GradientTexels, texels) {
				texels = band.GradientTexels
			}
			band.GradientTexels = texels
		}
		if e.ribbon {
			builder.AddRibbon(emitter, e.sim, band, in.fraction)
		} else if e.beam != nil {
			beam := in.beamOf(e)
			builder.AddBeams(emitter, e.sim, band, &beam, in.fraction)
		} else {
			builder.AddTrails(emitter, e.sim, band, in.fraction)
		}
	}
}

func (in *Instance) bloom(b *effect.Bloom) render.Bloom {
	value := func(n effect.Number) float32 {
		x, _ := in.translator().ends(n)
		return float32(x)
	}
	return render.Bloom{
		Threshold: value(b.Threshold), Strength: value(b.Strength),
		Radius: value(b.Radius) * cmp.Or(in.transform.Scale, 1), Centre: in.transform.Position,
	}
}
