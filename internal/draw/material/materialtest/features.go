package materialtest

import (
	"fmt"
	"math"

	"github.com/fxeditor/fxeditor/render"
)

// A draft is a batch that is being given its material.
type draft struct {
	*render.Batch
	rows *render.Rows
}

// A feature turns one thing on.
type feature struct {
	name  string
	apply func(draft)
}

// build gives a shape's batch with a layered material that has some features.
func build(s shape, features ...feature) render.Batch {
	batch := s.batch()
	if batch.Values.Shared == nil {
		batch.Values.Shared = new(render.DefaultRows())
	}
	batch.Material = render.Material{Texture: Waves, ErosionSoftness: 0.2}
	batch.Layers = new(*batch.LayersOrPlain())
	for _, f := range features {
		f.apply(draft{&batch, batch.Values.Shared})
	}
	return batch
}

func tiled(texture *render.Texture, channel render.Channel, u, v float32) render.Layer {
	return render.Layer{Texture: texture, Channel: channel, TilingU: u, TilingV: v, WrapU: render.WrapRepeat, WrapV: render.WrapRepeat}
}

func placed(u, v float32, radians float64) render.Row {
	sin, cos := math.Sincos(radians)
	return render.Row{u, v, float32(cos), float32(sin)}
}

var channelNames = [...]string{"alpha", "brightness", "red", "green", "blue", "red and green"}

var (
	scrolling = feature{"tiling and offset", func(d draft) {
		d.Layers.Main = tiled(nil, 0, 2, 1.5)
		d.rows[render.RowMain] = placed(0.3, -7.2, 0)
	}}
	rotation = feature{"rotation", func(d draft) {
		d.Texture, d.Layers.Main.Rotates = Slope, true
		d.rows[render.RowMain] = placed(0.1, 0, 0.6)
	}}
	polar = feature{"polar", func(d draft) {
		d.Layers.Main = tiled(nil, 0, 2, 1)
		d.Layers.Main.Polar, d.Layers.Main.Rotates = true, true
		d.rows[render.RowMain] = placed(0, 0.2, 1)
	}}
	frames = feature{"frames", func(d draft) {
		d.Regions = []render.Region{{Right: 0.5, Bottom: 0.5}, {Left: 0.5, Right: 1, Bottom: 0.5}, {Top: 0.5, Right: 0.5, Bottom: 1}}
		for i := range d.Instances {
			d.Instances[i].Frame, d.Instances[i].NextFrame, d.Instances[i].FrameMix = uint16(i), uint16((i+1)%3), uint8(100*i)
		}
	}}
	levels = feature{"levels", func(d draft) {
		d.Texture, d.MaxLevel = Fine, 5
		d.Layers.Detail = tiled(Fine, render.ChannelAlpha, 2, 3)
		d.Layers.Detail.MaxLevel = 2
		d.rows[render.RowStrengths][1] = 0.7
	}}
	nearest     = feature{"nearest", func(d draft) { d.Nearest = true }}
	gradientMap = feature{"gradient map", func(d draft) { d.Layers.GradientMap = Ramp }}
	ownTexels   = feature{"gradient map with the batch's own texels", func(d draft) {
		d.Layers.GradientMap, d.GradientTexels = blankRamp, (*render.GradientTexels)(wideRamp.Image().Pix)
	}}
	ownErosion = feature{"erosion by alpha", func(d draft) { d.Erodes = true }}
	erosion    = feature{"erosion layer", func(d draft) {
		d.Layers.Erosion = tiled(Noise, render.ChannelBrightness, 1, 2)
		d.rows[render.RowErosion] = placed(0.4, 0.1, 0)
		d.rows[render.RowStrengths][3] = 0.25
	}}
	litEdge = feature{"lit edge", func(d draft) {
		d.Layers.EdgeWidth = 0.3
		d.rows[render.RowEdge] = render.Row{2, 0.8, 0.1, 0.9}
	}}
	intensity = feature{"intensity", func(d draft) { d.rows[render.RowAmounts][2] = 1.8 }}
	soft      = feature{"soft", func(d draft) {
		d.Layers.Soft = true
		d.rows[render.RowAmounts][3] = 0.8
		d.rows[render.RowPlane1], d.rows[render.RowPlane2] = render.Row{0, 1, 0, 1}, render.Row{-0.6, -0.8, 0, 1.5}
	}}
	displacement = feature{"displacement", func(d draft) {
		d.Layers.Displace = tiled(Noise, render.ChannelGreen, 1, 1)
		d.rows[render.RowDisplace] = placed(0.2, 0.1, 0)
		d.rows[render.RowAmounts][0] = 0.15
	}}
	sizeZ = feature{"size z", func(d draft) {
		d.HasDepth = len(d.Instances) > 0
		d.rows[render.RowShape][0] = 0.7
	}}
	shading      = feature{"shading", func(d draft) { d.Shading = 0.7 }}
	culling      = feature{"culling", func(d draft) { d.CullsBackFaces = true }}
	vertexColors = feature{"vertex colours", func(d draft) {
		if d.Mesh == sphere {
			d.Mesh = coloredSphere()
		}
	}}
	repeats = feature{"repeats", func(d draft) {
		d.Repeats = true
		for i := range d.Strip2D {
			d.Strip2D[i].UV[0] *= 2.5
		}
	}}
	// These two come after all others.
	plain   = feature{"plain", func(d draft) { d.Layers = nil }}
	varying = feature{"varying rows", vary}
)

func wrap(u, v render.Wrap) feature {
	names := [...]string{"clamp", "repeat", "mirror"}
	return feature{"wrap " + names[u] + " and " + names[v], func(d draft) {
		d.Texture = Slope
		d.Layers.Main = render.Layer{TilingU: 2.3, TilingV: -1.8, WrapU: u, WrapV: v}
		d.rows[render.RowMain] = placed(-0.6, 1.4, 0)
	}}
}

func alphaFrom(channel render.Channel) feature {
	return feature{"alpha from " + channelNames[channel], func(d draft) { d.Layers.AlphaFrom = channel }}
}

func flow(channel render.Channel) feature {
	return feature{"flow by " + channelNames[channel], func(d draft) {
		d.Layers.Flow = tiled(Waves, channel, 1, 2)
		d.rows[render.RowFlow] = placed(0.25, 0.5, 0)
		d.rows[render.RowStrengths][0] = 0.1
	}}
}

func detail(blend render.DetailBlend, channel render.Channel) feature {
	return feature{"detail " + [...]string{"multiplied", "added", "mixed"}[blend] + " by " + channelNames[channel], func(d draft) {
		d.Layers.Detail, d.Layers.DetailBlend = tiled(Slope, channel, 1.5, 2), blend
		d.Layers.Detail.WrapU, d.Layers.Detail.WrapV, d.Layers.Detail.Rotates = render.WrapMirror, render.WrapMirror, true
		d.rows[render.RowDetail] = placed(0.1, 0.7, -0.4)
		d.rows[render.RowStrengths][1] = 0.8
	}}
}

func mask(channel render.Channel) feature {
	return feature{"mask by " + channelNames[channel], func(d draft) {
		d.Layers.Mask = render.Layer{Texture: Slope, Channel: channel, TilingU: 1.2, TilingV: 1}
		d.rows[render.RowStrengths][2] = 0.9
	}}
}

func fresnel(opacity float32) feature {
	return feature{fmt.Sprint("fresnel of opacity ", opacity), func(d draft) {
		d.Layers.FresnelPower = 1.7
		d.rows[render.RowFresnel] = render.Row{0.3, 0.9, 1.2, opacity}
	}}
}

func distortion(channel render.Channel, opacity float32) feature {
	return feature{"distortion by " + channelNames[channel], func(d draft) {
		d.Layers.Distortion, d.Layers.DistortionOpacity = tiled(Waves, channel, 2, 1), opacity
		d.rows[render.RowAmounts][1] = 0.06
	}}
}

var mirroredDistortion = feature{"mirrored", func(d draft) { d.rows[render.RowShape][2] = 1 }}

func blend(b render.Blend) feature {
	return feature{"blend " + [...]string{"alpha", "additive", "multiply", "screen", "subtract", "opaque"}[b], func(d draft) { d.Blend = b }}
}

var (
	depthTested = feature{"depth tested", func(d draft) { d.DepthTested = true }}
	solid       = feature{"solid", func(d draft) { d.Blend, d.DepthTested = render.BlendOpaque, true }}
)

// vary gives each record its own value of most rows.
func vary(d draft) {
	records := len(d.Instances) + (len(d.Strip2D)+len(d.Strip3D))/2
	steps := render.Rows{
		render.RowMain: {0.4, -0.3}, render.RowFlow: {0.2}, render.RowDetail: {0, 0.5}, render.RowErosion: {-0.3},
		render.RowDisplace: {0.3}, render.RowStrengths: {0.05, -0.3, -0.4, 0.1}, render.RowAmounts: {0.05, 0.02, -0.3, 0.3},
		render.RowEdge: {-0.5, 0.4}, render.RowFresnel: {0.5}, render.RowPlane1: {3: -0.3}, render.RowShape: {0.4, -0.2},
		render.RowRing: {0.1}, render.RowOuterColor: {0, -0.5},
	}
	for record := range records {
		for id, step := range steps {
			if step == (render.Row{}) {
				continue
			}
			row := d.rows[id]
			for part := range row {
				row[part] += step[part] * float32(record) / float32(records)
			}
			d.Values.Varying |= 1 << id
			d.Values.Records = append(d.Values.Records, row)
		}
	}
}
