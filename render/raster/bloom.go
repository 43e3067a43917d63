package raster

import (
	"image"

	"github.com/fxeditor/fxeditor/internal/base/reuse"
	"github.com/fxeditor/fxeditor/internal/draw/bloom"
	"github.com/fxeditor/fxeditor/render/raster/internal/shade"
)

// A glow adds a frame's bloom.
type glow struct {
	filter bloom.Filter
	// reduced is supersampled light at the picture's own size.
	reduced [3][]float32
}

// add takes light with some samples each way for each of the picture's pixels.
func (g *glow) add(into *image.RGBA, buffers *[3]shade.Buffer, samples int, plan *bloom.Plan) {
	light := bloom.Light{Stride: buffers[0].Stride, Touched: buffers[0].Covered}
	if samples > 1 {
		light.Stride = plan.Size.X
		light.Touched = image.Rectangle{Min: light.Touched.Min.Div(samples), Max: light.Touched.Max.Add(image.Pt(samples-1, samples-1)).Div(samples)}
	}
	for i := range buffers {
		light.Planes[i] = buffers[i].Values
		if samples > 1 {
			g.reduced[i] = reuse.Resized(g.reduced[i], plan.Size.X*plan.Size.Y)
			light.Planes[i] = g.reduced[i]
			reduceLight(light.Planes[i], light.Stride, light.Touched, &buffers[i], samples)
		}
	}
	g.filter.Add(into, &light, plan)
}

// reduceLight gives each pixel of an area the mean of its block.
func reduceLight(into []float32, stride int, area image.Rectangle, from *shade.Buffer, samples int) {
	from.Cover(image.Rectangle{Min: area.Min.Mul(samples), Max: area.Max.Mul(samples)})
	share := 1 / float32(samples*samples)
	for y := area.Min.Y; y < area.Max.Y; y++ {
		means := into[y*stride+area.Min.X:][:area.Dx()]
		clear(means)
		for sample := range samples * samples {
			row := from.Values[(y*samples+sample/samples)*from.Stride+area.Min.X*samples+sample%samples:]
			for x := range means {
				means[x] += float32(row[x*samples] * share)
			}
		}
	}
}
