package material

import (
	"image"
	"testing"

	"github.com/fxeditor/fxeditor/render"
)

func TestAVariantReadsOnlyTheRowsOfWhatIsOn(t *testing.T) {
	on := render.Layer{Texture: render.NewTexture(image.NewRGBA(image.Rect(0, 0, 1, 1)))}
	const always = 1<<render.RowMain | 1<<render.RowAmounts
	for name, c := range map[string]struct {
		layers render.Layers
		mesh   *render.Mesh
		want   render.RowSet
	}{
		"nothing":              {want: always},
		"a mask":               {layers: render.Layers{Mask: on}, want: always | 1<<render.RowMask | 1<<render.RowStrengths},
		"an edge, not eroding": {layers: render.Layers{EdgeWidth: 1}, want: always},
		"fresnel on a quad":    {layers: render.Layers{FresnelPower: 1}, want: always},
		"fresnel on a mesh":    {layers: render.Layers{FresnelPower: 1}, mesh: &render.Mesh{}, want: always | 1<<render.RowFresnel},
		"displacement":         {layers: render.Layers{Displace: on}, mesh: &render.Mesh{}, want: always},
	} {
		batch := render.Batch{Material: render.Material{Layers: &c.layers}, Mesh: c.mesh}
		if got := LayerVariantOf(&batch, false).Rows(); got != c.want {
			t.Errorf("%s: %b, want %b", name, got, c.want)
		}
	}
}
