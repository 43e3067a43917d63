package bloom

import (
	"image"
	"math"

	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/render"
)

const (
	// MaxLevels is the most reduced levels that a plan has.
	MaxLevels = 15
	// Margin is how many texels a reduced level has beyond each edge of the picture.
	Margin = 2
	// MaxLight is the most that a channel counts for. Half floats hold it.
	MaxLight = 60000
	// deviationsInRadius is the radius over the standard deviation of the widest blur.
	deviationsInRadius = 2.5
)

// shares are how the light is divided among the blurs, from the widest. Each is half as wide as the last.
var shares = [...]float64{0.45, 0.28, 0.17, 0.1}

// A Plan is the passes that give one picture its glow. The zero Plan has none.
type Plan struct {
	// Size is the picture's.
	Size image.Point
	// Threshold is the Bloom's, and no less than 0.
	Threshold float32
	// Radius is the Bloom's in pixels, and no more than the picture's longer side.
	Radius float32
	// Levels is the number of the last reduced level. With 0 there is no glow.
	Levels int
	// Weights has each level's, from 1 to Levels. They add up to the Bloom's strength.
	Weights [MaxLevels + 1]float32
}

// NewPlan plans the glow of a picture that the camera's view fills.
func NewPlan(bloom render.Bloom, camera render.Camera, size image.Point) Plan {
	if !bloom.IsOn() || size.X <= 0 || size.Y <= 0 {
		return Plan{}
	}
	radius := radiusInPixels(bloom, camera, size)
	if longest := float64(max(size.X, size.Y)); !(radius < longest) {
		radius = longest
	}
	plan := Plan{Size: size, Threshold: max(exact.Bound(bloom.Threshold, MaxLight), 0), Radius: float32(radius)}
	deviation := radius / deviationsInRadius
	for _, share := range shares {
		plan.addBlur(float64(deviation*deviation), float64(share*float64(min(bloom.Strength, MaxLight))))
		deviation /= 2
	}
	return plan
}

// radiusInPixels treats a centre behind the camera as one equally far before it, so that the glow does
// not jump as the camera passes through. At the camera it is infinite or NaN.
func radiusInPixels(bloom render.Bloom, camera render.Camera, size image.Point) float64 {
	view := camera.ViewMatrix()
	projection := camera.ProjectionMatrix(float32(size.X) / float32(size.Y))
	centre := [4]float32{bloom.Centre.X, bloom.Centre.Y, bloom.Centre.Z, 1}
	var w, scaleSquared float64
	for column, coordinate := range centre {
		// Clip space's y and w, for each unit along one of the world's axes.
		var perY, perW float64
		for row, value := range view[4*column:][:4] {
			if row < 2 {
				perY += float64(float64(value) * float64(projection[4*row+1]))
			}
			perW += float64(float64(value) * float64(projection[4*row+3]))
		}
		if column < 3 {
			scaleSquared += float64(perY * perY)
		}
		w += float64(perW * float64(coordinate))
	}
	return float64(bloom.Radius) * math.Sqrt(scaleSquared) / math.Abs(w) * float64(size.Y) / 2
}

// addBlur divides a blur between the two levels about it, so that its variance is kept. The weights then
// change smoothly with the radius.
func (p *Plan) addBlur(variance, weight float64) {
	level := 1
	for level+1 < MaxLevels && levelVariance(level+1) <= variance {
		level++
	}
	wider := exact.Unit(float32((variance - levelVariance(level)) / (levelVariance(level+1) - levelVariance(level))))
	p.Weights[level] += float32(float32(weight) * (1 - wider))
	p.Weights[level+1] += float32(float32(weight) * wider)
	if wider > 0 {
		level++
	}
	p.Levels = max(p.Levels, level)
}

// levelVariance is that of the blur down to a level and up again, in square pixels. Each halving and its
// doubling add two square texels of the finer level.
func levelVariance(level int) float64 { return float64((int64(1)<<(2*level) - 1) / 3 * 2) }

// IsOn reports whether there is any glow.
func (p *Plan) IsOn() bool { return p.Levels > 0 }

// Reach gives how many pixels from its source the glow is exactly nothing, along either axis. It is too
// faint to see well before that.
func (p *Plan) Reach() int { return 4 * (1<<p.Levels - 1) }

// Bounds gives a level's texels, where (0, 0) is the one at the picture's top left corner. Its size is
// that of the level's texture.
func (p *Plan) Bounds(level int) image.Rectangle {
	if level == 0 {
		return image.Rectangle{Max: p.Size}
	}
	return image.Rect(0, 0, (p.Size.X-1)>>level+1, (p.Size.Y-1)>>level+1).Inset(-Margin)
}

// Taps say where a pass reads. Places are in texels from the top left corner of each texture, margin
// included, so the first texel's centre is (½, ½). For the texel whose centre is at p, the four taps are at
// p·Scale + Offset ± Spread.
type Taps struct {
	Scale, Offset, Spread float32
}

// Down gives the taps that fill a level from the one before it.
func (p *Plan) Down(level int) Taps {
	return Taps{Scale: 2, Offset: float32(-2*Margin - p.Bounds(level-1).Min.X), Spread: 0.75}
}

// Up gives the taps that add to a level, or for 0 to the picture, from the one after it.
func (p *Plan) Up(level int) Taps {
	return Taps{Scale: 0.5, Offset: float32(Margin + p.Bounds(level).Min.X/2), Spread: 0.375}
}
