package render

import (
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/exact"
)

// Bloom is the glow round a frame's brightest light. The zero Bloom is none.
//
// The frame is drawn a second time, alone, over black, with no limit at white. There BlendScreen adds,
// BlendMultiply's source stops at 1, and nothing is distorted. Of each pixel's colour c, with a
// brightness b, c·max(b − Threshold, 0)/b is blurred, multiplied by Strength and added to the picture,
// whose alpha it leaves alone. So nothing that the game has drawn glows, and what it hides gives no glow.
type Bloom struct {
	// Threshold is the brightness above which light glows. White is 1.
	Threshold float32
	// Strength is how much of that light is spread.
	Strength float32
	// Radius is about how far the glow reaches, in world units, as they appear at Centre.
	Radius float32
	Centre engine.Vec3
}

// IsOn reports whether there is any glow.
func (b Bloom) IsOn() bool { return b.Strength > 0 && b.Radius > 0 }

// AddBloom gives the frame a glow. A frame has only one, so after several calls it is their mean, as
// large as they appear on average. One whose Centre is behind the camera counts only if all are.
func (b *Builder) AddBloom(bloom Bloom) {
	distance := b.view.distance(bloom.Centre)
	mean := &b.frame.Bloom
	if b.blooms == 0 {
		*mean = bloom
	}
	if !(distance > 0) {
		return
	}
	b.blooms++
	share := 1 / float32(b.blooms)
	mean.Threshold = exact.Lerp(mean.Threshold, bloom.Threshold, share)
	mean.Strength = exact.Lerp(mean.Strength, bloom.Strength, share)
	mean.Radius = exact.Lerp(mean.Radius, float32(bloom.Radius*(b.view.distance(mean.Centre)/distance)), share)
}

// distance gives what perspective divides a length at a point by.
func (v *view) distance(at engine.Vec3) float32 {
	if !v.perspective {
		return 1
	}
	return v.eye.Sub(at).Dot(v.back)
}
