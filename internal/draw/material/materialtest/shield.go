package materialtest

import (
	"image/color"

	"github.com/fxeditor/fxeditor/render"
)

// Shield gives a frame for benchmarks: three smooth spheres that fill most of a square picture, both
// sides of each with most stages on, then a ring that distorts, and bloom.
func Shield() render.Frame {
	mesh := Sphere(48, 24)
	frame := render.Frame{Camera: deepCamera, Bloom: render.Bloom{Threshold: 1, Strength: 0.6, Radius: 0.5}}
	large := feature{"large textures", func(d draft) {
		d.Texture, d.MaxLevel = Fine, 8
		for _, layer := range []*render.Layer{&d.Layers.Flow, &d.Layers.Detail, &d.Layers.Erosion} {
			layer.Texture, layer.MaxLevel = Fine, 8
		}
	}}
	for _, size := range []float32{2.9, 3.1, 3.3} {
		batch := build(spheres, scrolling, flow(render.ChannelRedGreen), detail(render.DetailMultiply, render.ChannelAlpha),
			erosion, litEdge, gradientMap, fresnel(0.7), intensity, soft, blend(render.BlendAdditive), large)
		batch.Mesh = mesh
		batch.Instances = []render.Instance{{Size: [2]float32{size, size}, Color: color.NRGBA{90, 180, 255, 150}}}
		frame.Batches = append(frame.Batches, batch)
	}
	wave := build(rings, distortion(render.ChannelRedGreen, 0))
	wave.Instances = []render.Instance{{Size: [2]float32{3.5, 3.5}, Color: color.NRGBA{255, 255, 255, 255}}}
	frame.Batches = append(frame.Batches, wave)
	return frame
}
