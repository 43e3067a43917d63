package span

import "github.com/fxeditor/fxeditor/render"

// Sample fills the first count texels, at least one, from evenly spaced positions. It may spoil the rest.
func (s *Source) Sample(into *Texels, count int, u, v, du, dv int32) {
	if run := into[:count]; !s.vectorSample(into, len(run), u, v, du, dv) {
		s.portableSample(run, u, v, du, dv)
	}
}

// Blend tints a texel for each pixel of a row, which has at least one, and blends it in. It does not
// take BlendOpaque.
func Blend(row []byte, texels *Texels, tint *Tint, mode render.Blend) {
	if run := texels[:len(row)/4]; !vectorBlend(row, texels, tint, mode) {
		portableBlend(row, run, tint, mode)
	}
}
