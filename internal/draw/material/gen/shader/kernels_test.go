package shader

import (
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/render"
)

func TestAStageHasAKernelForEachChoiceAndLikeStagesShareThem(t *testing.T) {
	scale := func(name string, layer *render.Layer, row render.RowID) Stage {
		return Stage{Name: name + ": scale it", When: IsSet(&layer.Texture), Fragment: func(f *Fragment) {
			green := If(Is(&layer.Channel, render.ChannelGreen), f.Sampled.G.Mul(Setting(&layer.TilingU)), f.Value)
			f.Value = If(Is(&layer.Channel, render.ChannelRed), green.Add(Row(row)[2]), green)
		}}
	}
	kernels := CompileLayers(func(m *render.Material) []Stage {
		return []Stage{scale("mask", &m.Layers.Mask, render.RowMask), scale("flow", &m.Layers.Flow, render.RowFlow)}
	}, none).Kernels()

	// No channel is both red and green, and one that is neither changes nothing.
	const want = "// mask: scale it if v[0] { if v[1] { scaleIt1(f, &rows[3], 0, count) } else { if v[2] { scaleIt2(f, settings[0], 0, count) } else { } } } " +
		"// flow: scale it if v[3] { if v[4] { scaleIt1(f, &rows[1], 0, count) } else { if v[5] { scaleIt2(f, settings[1], 0, count) } else { } } }"
	if got := strings.Join(strings.Fields(kernels.Calls), " "); got != want || len(kernels.All) != 2 {
		t.Errorf("%d kernels, called by\n%s\nwant 2, called by\n%s", len(kernels.All), got, want)
	}
}
