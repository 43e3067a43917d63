package raster_test

import (
	"fmt"
	"image"
	"image/color"
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/internal/draw/material/materialtest"
	"github.com/fxeditor/fxeditor/render"
)

// side is that of the square pictures here. It is more than any texture's, so that level 0 is read.
const side = 70

var waves, noise, slope = materialtest.Waves, materialtest.Noise, materialtest.Slope

// A sheet is one quad that fills the picture, with the texture waves and layers that change nothing.
type sheet struct {
	render.Batch
	rows *render.Rows
	own  *render.Instance
}

func newSheet() *sheet {
	s := &sheet{Batch: quads(render.Material{Texture: waves, ErosionSoftness: 0.25}, render.Instance{Size: [2]float32{side, side}, Color: opaqueWhite})}
	s.Layers = new(*s.LayersOrPlain())
	s.rows, s.own = new(render.DefaultRows()), &s.Instances[0]
	s.Values.Shared = s.rows
	return s
}

func tiling(texture *render.Texture, channel render.Channel, u, v float32) render.Layer {
	return render.Layer{Texture: texture, Channel: channel, TilingU: u, TilingV: v, WrapU: render.WrapRepeat, WrapV: render.WrapRepeat}
}

// A stageCase is drawn over nothing, so each pixel is the material's own result.
type stageCase struct {
	set  func(*sheet)
	want func(u, v float64) rgba
}

func checkStages(t *testing.T, cases map[string]stageCase) {
	for name, c := range cases {
		t.Run(name, func(t *testing.T) {
			s := newSheet()
			c.set(s)
			expectPixels(t, flat(side, side, color.RGBA{}, s.Batch), c.want)
		})
	}
}

func TestALayerIsReadWhereItsRowAndSettingsSay(t *testing.T) {
	sin, cos := math.Sincos(0.7)
	turned := func(u, v float64) (float64, float64) { return (u-0.5)*cos - (v-0.5)*sin, (u-0.5)*sin + (v-0.5)*cos }
	turning := render.Row{0.1, 0.2, float32(cos), float32(sin)}
	cases := map[string]stageCase{
		"rotation": {
			func(s *sheet) { s.Layers.Main.Rotates, s.rows[render.RowMain] = true, turning },
			func(u, v float64) rgba { u, v = turned(u, v); return clamped(waves, u+0.6, v+0.7) },
		},
		"polar": {
			func(s *sheet) {
				s.Layers.Main = tiling(nil, 0, 2, 0.5)
				s.Layers.Main.Polar, s.Layers.Main.Rotates, s.rows[render.RowMain] = true, true, turning
			},
			func(u, v float64) rgba {
				u, v = turned(u, v)
				return repeated(waves, 2*math.Atan2(u, -v)/(2*math.Pi)+0.1, math.Hypot(u, v)+0.2)
			},
		},
		"nearest": {
			func(s *sheet) { s.Texture, s.Nearest, s.Layers.Main = slope, true, tiling(nil, 0, 0.25, -0.5) },
			func(u, v float64) rgba { return pixelAt(slope.Image(), int(u*8), int(32-v*16)) },
		},
		"the level follows the tiling": {
			// A pixel spans 256·2/70 texels, whose log2 rounds to 3.
			func(s *sheet) { s.Texture, s.MaxLevel, s.Layers.Main = materialtest.Fine, 8, tiling(nil, 0, 2, 1) },
			func(u, v float64) rgba {
				return bilinear(materialtest.Fine.Level(3), 2*u, v, render.WrapRepeat, render.WrapRepeat)
			},
		},
		"the level stops at the last": {
			func(s *sheet) { s.Texture, s.MaxLevel, s.Layers.Main = materialtest.Fine, 1, tiling(nil, 0, 2, 1) },
			func(u, v float64) rgba {
				return bilinear(materialtest.Fine.Level(1), 2*u, v, render.WrapRepeat, render.WrapRepeat)
			},
		},
	}
	for i := range 9 {
		wrapU, wrapV := render.Wrap(i%3), render.Wrap(i/3)
		place := func(s *sheet) {
			s.Texture = slope
			s.Layers.Main = render.Layer{TilingU: 2.5, TilingV: -1.5, WrapU: wrapU, WrapV: wrapV}
			s.rows[render.RowMain] = render.Row{-0.7, 1.2}
		}
		read := func(part image.Rectangle, u, v float64) rgba {
			return bilinear(slope.Image().SubImage(part).(*image.RGBA), 2.5*u-0.7, 1.2-1.5*v, wrapU, wrapV)
		}
		cases[fmt.Sprint("wraps ", wrapU, wrapV)] = stageCase{place, func(u, v float64) rgba { return read(image.Rect(0, 0, 32, 32), u, v) }}
		cases[fmt.Sprint("wraps within two frames ", wrapU, wrapV)] = stageCase{
			func(s *sheet) {
				place(s)
				s.Regions = []render.Region{{Right: 0.5, Bottom: 0.5}, {Left: 0.5, Top: 0.25, Right: 1, Bottom: 0.75}}
				s.own.NextFrame, s.own.FrameMix = 1, 102
			},
			func(u, v float64) rgba {
				return read(image.Rect(0, 0, 16, 16), u, v).towards(read(image.Rect(16, 8, 32, 24), u, v), 0.4)
			},
		}
	}
	checkStages(t, cases)
}

func TestEachChannelServesAsAlphaMaskAndFlow(t *testing.T) {
	cases := map[string]stageCase{}
	for channel, value := range map[render.Channel]func(rgba) float64{
		render.ChannelAlpha: func(c rgba) float64 { return c[3] }, render.ChannelBrightness: rgba.brightness,
		render.ChannelRed: func(c rgba) float64 { return c[0] }, render.ChannelGreen: func(c rgba) float64 { return c[1] },
		render.ChannelBlue: func(c rgba) float64 { return c[2] },
	} {
		opacityFrom := func(c rgba) rgba {
			if channel >= render.ChannelRed {
				return c.times(value(c)).withAlpha(value(c))
			}
			return c.withAlpha(value(c))
		}
		cases[fmt.Sprint("alpha from ", channel)] = stageCase{
			func(s *sheet) { s.Layers.AlphaFrom = channel },
			func(u, v float64) rgba { return opacityFrom(clamped(waves, u, v)) },
		}
		cases[fmt.Sprint("detail by ", channel)] = stageCase{
			func(s *sheet) { s.Layers.Detail, s.rows[render.RowStrengths][1] = tiling(slope, channel, 1, 1), 0.7 },
			func(u, v float64) rgba {
				return clamped(waves, u, v).by(rgba{1, 1, 1, 1}.towards(opacityFrom(repeated(slope, u, v)), 0.7))
			},
		}
		cases[fmt.Sprint("mask by ", channel)] = stageCase{
			func(s *sheet) {
				s.Layers.Mask, s.rows[render.RowStrengths][2] = tiling(slope, channel, 1, 2), 0.8
				s.rows[render.RowMask][0] = 0.3
			},
			func(u, v float64) rgba {
				return clamped(waves, u, v).times(1 + 0.8*(value(repeated(slope, u+0.3, 2*v))-1))
			},
		}
		cases[fmt.Sprint("flow by ", channel)] = stageCase{
			func(s *sheet) { s.Layers.Flow, s.rows[render.RowStrengths][0] = tiling(waves, channel, 1, 1), 0.2 },
			func(u, v float64) rgba {
				bend := 0.2 * signed(value(repeated(waves, u, v)), 1)
				return clamped(waves, u+bend, v+bend)
			},
		}
	}
	checkStages(t, cases)
}

func TestEachStageFollowsItsFormula(t *testing.T) {
	detail := func(blend render.DetailBlend) func(*sheet) {
		return func(s *sheet) {
			s.Layers.Detail, s.Layers.DetailBlend = tiling(slope, render.ChannelAlpha, 1, 1), blend
			s.rows[render.RowDetail][1], s.rows[render.RowStrengths][1] = 0.4, 0.6
		}
	}
	checkStages(t, map[string]stageCase{
		"flow bends the other layers": {
			func(s *sheet) {
				s.Layers.Flow, s.Layers.Mask = tiling(waves, render.ChannelRedGreen, 1, 1), tiling(noise, render.ChannelRed, 1, 1)
				s.rows[render.RowFlow][0], s.rows[render.RowStrengths] = 0.3, render.Row{0.15, 0, 1}
			},
			func(u, v float64) rgba {
				flow := repeated(waves, u+0.3, v)
				u, v = u+0.15*signed(flow[0], flow[3]), v+0.15*signed(flow[1], flow[3])
				return clamped(waves, u, v).times(repeated(noise, u, v)[0])
			},
		},
		"mid grey is no flow": {
			func(s *sheet) {
				s.Layers.Flow = tiling(textureOf(1, color.NRGBA{127, 128, 0, 255}), render.ChannelRedGreen, 1, 1)
				s.rows[render.RowStrengths][0] = 100
			},
			func(u, v float64) rgba { return clamped(waves, u, v) },
		},
		"detail added": {detail(render.DetailAdd), func(u, v float64) rgba {
			t, d := clamped(waves, u, v), repeated(slope, u, v+0.4)
			return t.plus(d.times(0.6 * t[3])).withAlpha(t[3])
		}},
		"detail mixed": {detail(render.DetailMix), func(u, v float64) rgba {
			t, d := clamped(waves, u, v), repeated(slope, u, v+0.4)
			return t.times(1 - 0.6*d[3]).plus(d.times(0.6 * t[3])).withAlpha(t[3])
		}},
		"gradient map, before the tint": {
			func(s *sheet) { s.Layers.GradientMap, s.own.Color.G = materialtest.Ramp, 51 },
			func(u, v float64) rgba {
				t := clamped(waves, u, v)
				return clamped(materialtest.Ramp, (15*t.brightness()+0.5)/16, 0).times(t[3]).by(rgba{1, 0.2, 1, 1})
			},
		},
		"tint, intensity and glow": {
			func(s *sheet) {
				s.own.Color, s.own.Glow, s.rows[render.RowAmounts][2] = color.NRGBA{255, 102, 51, 153}, 51, 3
			},
			func(u, v float64) rgba { return clamped(waves, u, v).by(rgba{3, 3 * 0.4, 3 * 0.2, 0.8}).times(0.6) },
		},
		"soft above the lower of two planes": {
			func(s *sheet) {
				s.Layers.Soft, s.rows[render.RowAmounts][3] = true, 30
				s.rows[render.RowPlane1], s.rows[render.RowPlane2] = render.Row{0, 1, 0, 20}, render.Row{-1, 0, 0, 25}
			},
			func(u, v float64) rgba {
				x, y := (u-0.5)*side, (0.5-v)*side
				return clamped(waves, u, v).times(saturate(min(y+20, 25-x) / 30))
			},
		},
		"soft with no plane": {func(s *sheet) { s.Layers.Soft = true }, func(u, v float64) rgba { return clamped(waves, u, v) }},
		"cut-out": {
			func(s *sheet) { s.Blend, s.Layers.Cutout = render.BlendOpaque, 0.7 },
			func(u, v float64) rgba {
				switch t := clamped(waves, u, v); {
				case math.Abs(t[3]-0.7) < 0.002:
					return tooNear
				case t[3] < 0.7:
					return rgba{}
				default:
					return t.times(1 / t[3])
				}
			},
		},
		"a cut-out of 1 keeps what is solid": {
			func(s *sheet) { s.Texture, s.Blend, s.Layers.Cutout = noise, render.BlendOpaque, 1 },
			func(u, v float64) rgba { return clamped(noise, u, v) },
		},
	})
}

func TestErosionAndItsEdgeFollowTheirFormulas(t *testing.T) {
	lit := func(c rgba, value, threshold float64) rgba {
		share := 0.9 * saturate(2-2*(value-threshold)/min(0.3, threshold))
		return c.towards(rgba{1.5, 0.5, 0}.times(c[3]), share).withAlpha(c[3])
	}
	edge := func(s *sheet) { s.Layers.EdgeWidth, s.rows[render.RowEdge] = 0.3, render.Row{1.5, 0.5, 0, 0.9} }
	byLayer := func(erosion uint8, strength float32) func(*sheet) {
		return func(s *sheet) {
			edge(s)
			s.Erodes, s.own.Erosion = true, erosion
			s.Layers.Erosion, s.rows[render.RowStrengths][3] = tiling(noise, render.ChannelGreen, 1, 1), strength
			s.own.Color.B, s.rows[render.RowAmounts][2] = 0, 0.5 // Neither changes the edge.
		}
	}
	eaten := func(threshold float64) func(u, v float64) rgba {
		return func(u, v float64) rgba {
			c, value := clamped(waves, u, v).by(rgba{0.5, 0.5, 0, 1}), repeated(noise, u, v)[1]
			if threshold == 0 {
				return c
			}
			return lit(c.times(saturate((value-threshold)/min(0.25, threshold))), value, threshold)
		}
	}
	checkStages(t, map[string]stageCase{
		"by a layer":             {byLayer(51, 0.2), eaten(0.4)},
		"a low threshold":        {byLayer(0, 0.15), eaten(0.15)},
		"nothing is eaten at 0":  {byLayer(0, 0), eaten(0)},
		"only the layer's share": {func(s *sheet) { byLayer(200, 0.3)(s); s.Erodes = false }, eaten(0.3)},
		"by the texel's alpha": {
			func(s *sheet) { edge(s); s.Erodes, s.own.Erosion = true, 102 },
			func(u, v float64) rgba {
				t := clamped(waves, u, v)
				return lit(t.times(saturate((t[3]-0.4)/0.25)/t[3]), t[3], 0.4)
			},
		},
	})
}

// square gives a mesh like a quad, whose normals turn from the camera at its left to edge on at its right.
func square() *render.Mesh {
	mesh := &render.Mesh{Indices: []uint32{0, 2, 1, 1, 2, 3}}
	for _, uv := range [][2]float32{{0, 0}, {1, 0}, {0, 1}, {1, 1}} {
		mesh.Vertices = append(mesh.Vertices, render.MeshVertex{Position: [3]float32{uv[0] - 0.5, 0.5 - uv[1]}, Normal: [3]float32{uv[0], 0, uv[0] - 1}, UV: uv})
	}
	return mesh
}

func TestMeshStagesFollowTheirFormulas(t *testing.T) {
	colors := func(s *sheet) {
		s.Mesh = square()
		s.Mesh.Colors = []color.NRGBA{{255, 0, 255, 255}, {255, 255, 0, 102}, {255, 0, 255, 255}, {255, 255, 0, 102}}
	}
	colored := func(u, v float64) rgba {
		return clamped(waves, u, v).by(rgba{1, 0, 1, 1}.towards(rgba{0.4, 0.4, 0, 0.4}, u))
	}
	cases := map[string]stageCase{
		"vertex colours":       {colors, colored},
		"plain vertex colours": {func(s *sheet) { colors(s); s.Layers = nil }, colored},
		"shading": {
			func(s *sheet) { s.Mesh, s.Shading = square(), 0.5 },
			func(u, v float64) rgba { t := clamped(waves, u, v); return t.times(1 - 0.5*u).withAlpha(t[3]) },
		},
		"a quad has no fresnel": {
			func(s *sheet) { s.Layers.FresnelPower, s.rows[render.RowFresnel] = 1, render.Row{1, 1, 1, 1} },
			func(u, v float64) rgba { return clamped(waves, u, v) },
		},
	}
	for _, c := range []struct{ power, opacity float64 }{{3, 0}, {0.4, 0.8}, {12, -1}} {
		cases[fmt.Sprint("fresnel ", c)] = stageCase{
			func(s *sheet) {
				s.Mesh, s.Layers.FresnelPower = square(), float32(c.power)
				s.rows[render.RowFresnel] = render.Row{0.2, 0.5, 1.5, float32(c.opacity)}
			},
			func(u, v float64) rgba {
				t, f := clamped(waves, u, v), math.Pow(u, c.power)
				t = t.plus(rgba{0.2, 0.5, 1.5}.times(f * t[3]))
				if c.opacity >= 0 {
					return t.times(1 + c.opacity*(f-1))
				}
				return t.times(1 + c.opacity*f)
			},
		}
	}
	checkStages(t, cases)
}

func TestAStripsRowsAndErosionRunAlongIt(t *testing.T) {
	strip := func(s *sheet, lastAlpha uint8) {
		s.Instances = nil
		for i, uv := range [][2]float32{{0, 0}, {0, 1}, {1, 0}, {1, 1}} {
			tint := color.NRGBA{255, 255, 255, []uint8{255, lastAlpha}[i/2]}
			s.Strip2D = append(s.Strip2D, render.Vertex2D{Position: [2]float32{(uv[0] - 0.5) * side, (0.5 - uv[1]) * side}, UV: uv, Color: tint})
		}
	}
	checkStages(t, map[string]stageCase{
		"rows": {
			func(s *sheet) {
				strip(s, 255)
				s.Repeats = true
				s.Values.Varying = 1<<render.RowMain | 1<<render.RowFlow | 1<<render.RowAmounts
				s.Values.Records = []render.Row{{}, {}, {2: 0.5}, {1.5}, {}, {2: 1.5}}
			},
			func(u, v float64) rgba {
				t := bilinear(waves.Image(), 2.5*u, v, render.WrapRepeat, render.WrapClamp)
				return t.times(0.5 + u).withAlpha(t[3])
			},
		},
		"erosion": {
			func(s *sheet) { strip(s, 51); s.Erodes = true },
			func(u, v float64) rgba { t := clamped(waves, u, v); return t.times(saturate((t[3]-0.8*u)/0.25) / t[3]) },
		},
	})
}

func TestEachInstanceHasItsOwnRows(t *testing.T) {
	s := newSheet()
	half := render.Instance{Position: [3]float32{-side / 4.0}, Size: [2]float32{side / 2, side}, Color: opaqueWhite}
	s.Instances = []render.Instance{half, half}
	s.Instances[1].Position[0] *= -1
	s.Values.Varying, s.Values.Records = 1<<render.RowMain, []render.Row{{0, 0.2}, {0, -0.3}}
	expectPixels(t, flat(side, side, color.RGBA{}, s.Batch), func(u, v float64) rgba {
		if u < 0.5 {
			return clamped(waves, 2*u, v+0.2)
		}
		return clamped(waves, 2*u-1, v-0.3)
	})
}

// blends has the formula of each but the opaque one, for a source and a destination.
var blends = map[render.Blend]func(s, d rgba) rgba{
	render.BlendAlpha:    func(s, d rgba) rgba { return s.plus(d.times(1 - s[3])) },
	render.BlendAdditive: func(s, d rgba) rgba { return s.plus(d).withAlpha(d[3]) },
	render.BlendMultiply: func(s, d rgba) rgba { return s.by(d).plus(d.times(1 - s[3])).withAlpha(d[3]) },
	render.BlendScreen:   func(s, d rgba) rgba { return s.plus(d).plus(s.by(d).times(-1)).withAlpha(d[3]) },
	render.BlendSubtract: func(s, d rgba) rgba { return d.plus(s.times(-1)).withAlpha(d[3]) },
}

func TestASourceStopsAtWhiteAndIsThenBlended(t *testing.T) {
	under := rgba{0.2, 0.4, 0.6, 0.8}
	for mode, blend := range blends {
		t.Run(fmt.Sprint(mode), func(t *testing.T) {
			s := newSheet()
			s.Blend, s.rows[render.RowAmounts][2] = mode, 2.5
			expectPixels(t, flat(side, side, color.RGBA{51, 102, 153, 204}, s.Batch), func(u, v float64) rgba {
				c := clamped(waves, u, v)
				return blend(rgba{min(c[0]*2.5, 1), min(c[1]*2.5, 1), min(c[2]*2.5, 1), c[3]}, under)
			})
			s.Layers = nil
			expectPixels(t, flat(side, side, color.RGBA{51, 102, 153, 204}, s.Batch), func(u, v float64) rgba {
				return blend(clamped(waves, u, v), under)
			})
		})
	}
}
