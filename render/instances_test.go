package render

import (
	"image"
	"image/color"
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/draw/texels"
)

func TestOrdersAndEqualDepthsStayOldestFirst(t *testing.T) {
	depths := []float32{1, -2, 0, 1, -2, 0}
	born := 0
	sim := emitted(t, engine.Options{}, engine.Transform{}, len(depths), func(p engine.Particle, _ *engine.EmitContext) {
		p.SetPosition(vec(float32(born), 0, depths[born]))
		born++
	})
	for _, c := range []struct {
		order   DrawOrder
		cameraZ float32
		want    []float32
	}{
		{OrderOldestFirst, 5, []float32{0, 1, 2, 3, 4, 5}}, {OrderYoungestFirst, 5, []float32{5, 4, 3, 2, 1, 0}},
		{OrderFarthestFirst, 5, []float32{1, 4, 2, 5, 0, 3}}, {OrderFarthestFirst, -5, []float32{0, 3, 2, 5, 1, 4}},
	} {
		var got []float32
		for _, in := range built(Camera{Position: engine.Vec3{Z: c.cameraZ}}, sim, Style{Order: c.order}, 1).Instances {
			got = append(got, in.Position[0])
		}
		if !slices.Equal(got, c.want) {
			t.Errorf("order %d from z = %v gives %v, want %v", c.order, c.cameraZ, got, c.want)
		}
	}
}

func TestFramesMixAtTheMomentShown(t *testing.T) {
	for name, c := range map[string]struct {
		loop        bool
		steps       int
		fraction    float64
		frame, next uint16
		mix         uint8
	}{
		"on a step":                 {steps: 1, fraction: 1, frame: 2, next: 0, mix: 102},
		"between steps":             {steps: 2, fraction: 0.5, frame: 2, next: 0, mix: 153},
		"just before a new one":     {steps: 3, fraction: 0.25, frame: 2, next: 0, mix: 230},
		"the last is held":          {steps: 7, fraction: 1, frame: 1, next: 2, mix: 0},
		"a loop fades to its first": {loop: true, steps: 7, fraction: 1, frame: 1, next: 2, mix: 204},
	} {
		sim := emitted(t, engine.Options{
			Lifetime: engine.Exactly(9), Frames: make([]Region, 3), FrameSequence: []int{2, 0, 1}, FrameDuration: engine.Exactly(1), FrameLoop: c.loop,
		}, engine.Transform{}, 1, nil)
		for range c.steps {
			sim.Step(0.4)
		}
		got := built(Camera{}, sim, Style{BlendsFrames: true}, c.fraction).Instances[0]
		if got.Frame != c.frame || got.NextFrame != c.next || max(got.FrameMix, c.mix)-min(got.FrameMix, c.mix) > 1 {
			t.Errorf("%s: %d into %d by %d, want %d into %d by %d", name, got.Frame, got.NextFrame, got.FrameMix, c.frame, c.next, c.mix)
		}
	}
}

func TestErosionAndGlowFollowLife(t *testing.T) {
	sim := emitted(t, engine.Options{Lifetime: engine.Exactly(2)}, engine.Transform{}, 1, nil)
	sim.Step(0.8)
	style := Style{ErosionOverLife: curves.Even(curves.Linear, 0, 1).Bake(), GlowOverLife: curves.Even(curves.Linear, 1, 0).Bake()}
	if got := built(Camera{}, sim, style, 0.5).Instances[0]; got.Erosion != 51 || got.Glow != 204 {
		t.Errorf("a fifth through life, erosion is %d and glow %d", got.Erosion, got.Glow)
	}
}

func TestWarmBuilderAllocatesNothingAndJoinsOneEmittersSimulations(t *testing.T) {
	const count = 3 * blockSize / 2
	sim := emitted(t, engine.Options{Speed: engine.Between(1, 2), FrameSequence: []int{0, 1}}, engine.Transform{}, count, nil)
	sim.Step(0.1)
	fade := curves.Even(curves.Linear, 0, 1).Bake()
	styles := []Style{
		{}, {Facing: FaceAlongVelocity, Order: OrderFarthestFirst}, {BlendsFrames: true, ErosionOverLife: fade, GlowOverLife: fade},
		{Facing: FaceInPlane, Mesh: &Mesh{}, SpinAxis: [2]engine.Vec3{{}, vec(1, 1, 1)}, Order: OrderYoungestFirst},
	}
	var b Builder
	var frame *Frame
	allocations := testing.AllocsPerRun(3, func() {
		frame = b.Begin(Camera{})
		for i := range styles {
			b.Add(i, sim, &styles[i], 0.5)
			b.Add(i, sim, &styles[i], 0.5)
		}
	})
	if allocations != 0 || len(frame.Batches) != len(styles) || len(frame.Batches[3].Instances) != 2*count {
		t.Errorf("%v allocations for %d batches", allocations, len(frame.Batches))
	}
}

func TestLevelsAverageDownToOneTexel(t *testing.T) {
	picture := image.NewRGBA(image.Rect(0, 0, 5, 2))
	picture.SetRGBA(0, 0, color.RGBA{A: 200})
	picture.SetRGBA(4, 1, color.RGBA{A: 60})
	texture := NewTexture(picture)
	for level, want := range map[int][]uint8{1: {0, 0, 0, 50, 0, 0, 0, 10}, 2: {0, 0, 0, 26}, 9: {0, 0, 0, 26}} {
		if got := texture.Level(level).Pix; !slices.Equal(got, want) {
			t.Errorf("level %d is %v, want %v", level, got, want)
		}
	}
}

func TestNoFrameBleedsIntoAnotherAtAnyLevelUsed(t *testing.T) {
	for _, c := range []struct{ cell, columns, leastLevels int }{{16, 4, 3}, {96, 4, 5}, {33, 3, 2}, {25, 5, 2}, {7, 9, 0}, {100, 7, 4}, {43, 6, 3}, {66, 3, 3}, {50, 6, 3}, {90, 5, 3}} {
		picture := image.NewRGBA(image.Rect(0, 0, c.cell*c.columns, 128))
		for i := range picture.Pix {
			picture.Pix[i] = uint8(i / 4 % picture.Rect.Dx() / c.cell % 2 * 255)
		}
		var regions []Region
		for column := range c.columns {
			regions = append(regions, Region{Left: float32(column) / float32(c.columns), Right: float32(column+1) / float32(c.columns), Bottom: 1})
		}
		texture := NewTexture(picture)
		levels := texels.MaxLevel(texture.Image().Rect.Size(), regions)
		if levels < c.leastLevels {
			t.Errorf("%v: only %d levels", c, levels)
		}
		for level := range levels + 1 {
			copied := texture.Level(level)
			for column, region := range regions {
				inner := texels.Inside(region, copied.Rect.Dx(), copied.Rect.Dy())
				if level == 0 && inner != image.Rect(column*c.cell, 0, (column+1)*c.cell, 128) {
					t.Errorf("%v: frame %d has the texels %v", c, column, inner)
				}
				for x := inner.Min.X; x < inner.Max.X; x++ {
					if got := copied.RGBAAt(x, 0).A; got != uint8(column%2*255) {
						t.Errorf("%v: at level %d, frame %d has %d in column %d", c, level, column, got, x)
					}
				}
			}
		}
	}
}
