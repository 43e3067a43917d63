package shade

import (
	"bytes"
	"image"
	"math"
	"math/rand/v2"
	"runtime"
	"slices"
	"testing"
	"time"
	"weak"

	"github.com/fxeditor/fxeditor/internal/draw/material"
	"github.com/fxeditor/fxeditor/internal/draw/material/materialtest"
	"github.com/fxeditor/fxeditor/render"
	"github.com/fxeditor/fxeditor/render/raster/internal/columns"
	"github.com/fxeditor/fxeditor/render/raster/internal/span"
)

// drawSpans shades random spans of random triangles, in each of a scene's batches. Some have wild planes.
func drawSpans(scene *materialtest.Scene, seed uint64) *Target {
	rng := rand.New(rand.NewPCG(seed, 2))
	wild := seed%4 == 0
	plane := func(origin, pace float32) columns.Plane {
		if wild && rng.IntN(10) == 0 {
			origin = []float32{0, -1e30, float32(math.NaN()), float32(math.Inf(1))}[rng.IntN(4)]
		}
		return columns.Plane{Across: pace * (rng.Float32() - 0.5), Down: pace * (rng.Float32() - 0.5), Origin: origin * (0.5 + rng.Float32())}
	}
	planes := func() [4]columns.Plane {
		return [...]columns.Plane{plane(0.7, 0.01), plane(0.7, 0.01), plane(0.7, 0.01), plane(0.7, 0.01)}
	}
	target, picture := new(Target), image.NewRGBA(image.Rect(0, 0, 37, 6))
	target.Reset(picture, scene.Depth)
	target.StartLight()
	target.StartSolids()
	shader := NewShader(target)
	draw := func(p *Program) {
		target.Cover(picture.Rect)
		for i := range 6 {
			shape := &Shape{Program: p, Instance: i % max(len(p.Batch.Instances), 1), Triangle: columns.Triangle{
				InverseW: plane(1, 0.01), U: plane(0.5, 0.1), V: plane(0.5, 0.1), Tint: planes(),
				Facing: plane(0.3, 0.05), Depth: plane(5, 0.1), Heights: [2]columns.Plane{plane(1, 0.05), plane(1, 0.05)},
			}}
			for range p.Interpolated.Len() {
				shape.Rows = append(shape.Rows, columns.RowPlanes{Parts: planes()})
			}
			shader.Begin(shape)
			for y := range 6 {
				x := rng.IntN(37)
				shader.Add(x, y, 1+rng.IntN(37-x))
			}
		}
		shader.Flush()
	}
	for i := range scene.Frame.Batches {
		p := new(Program)
		p.Load(&scene.Frame.Batches[i])
		draw(p)
		if material.Distorts(&p.Batch.Material) {
			target.StartShifts()
			draw(p)
			shader.Distort(0, 6)
			target.FinishShifts()
		}
	}
	shader.BlendLight(3, 2, []uint32{rng.Uint32(), rng.Uint32(), rng.Uint32()}, &span.Tint{9000, 20000, 30000, 15000}, render.BlendAlpha)
	return target
}

func sameBits(a, b float32) bool {
	return math.Float32bits(a) == math.Float32bits(b) || math.IsNaN(float64(a)) && math.IsNaN(float64(b))
}

// The light, depths and shifts are floats, so they show a difference that rounding to bytes would hide.
func TestKernelsGiveTheBitsOfTheirPortableTwins(t *testing.T) {
	if !vectorised {
		t.Skip("there are only the twins")
	}
	defer func() { vectorised = true }()
	scenes := materialtest.Scenes()
	for seed := range uint64(300) {
		scenes = append(scenes, materialtest.Random(seed))
	}
	for i := range scenes {
		vectorised = true
		got := drawSpans(&scenes[i], uint64(i))
		vectorised = false
		want := drawSpans(&scenes[i], uint64(i))
		same := bytes.Equal(got.Picture.Pix, want.Picture.Pix)
		floats := func(t *Target) []float32 {
			return slices.Concat(t.Light[0].Values, t.Light[1].Values, t.Light[2].Values, t.solids.Values, t.shifts[0].Values, t.shifts[1].Values)
		}
		if !same || !slices.EqualFunc(floats(got), floats(want), sameBits) {
			t.Errorf("they differ on %s", scenes[i].Name)
		}
	}
}

func TestABufferKeepsWhatItCoveredAndBlanksTheRest(t *testing.T) {
	b := Buffer{Values: slices.Repeat([]float32{9}, 100)}
	b.Reset(image.Pt(4, 3), 1)
	b.Cover(image.Rect(1, 1, 2, 2))
	b.from(1, 1)[0] = 5
	b.Cover(image.Rect(0, 0, 3, 1))
	for y, want := range [][]float32{{1, 1, 1, 9}, {1, 5, 1, 9}, {9, 9, 9, 9}} {
		if got := b.from(0, y)[:4]; !slices.Equal(got, want) {
			t.Errorf("row %d is %v, want %v", y, got, want)
		}
	}
}

func TestAChainIsForgottenWithItsTexture(t *testing.T) {
	texture := render.NewTexture(image.NewRGBA(image.Rect(0, 0, 4, 4)))
	if long := chainOf(texture, 2); chainOf(texture, 1) != long {
		t.Error("a chain that was long enough was made again")
	}
	key := weak.Make(texture)
	for range 1000 {
		runtime.GC()
		chains.Lock()
		_, kept := chains.byTexture[key]
		chains.Unlock()
		if !kept {
			return
		}
		time.Sleep(10 * time.Millisecond)
	}
	t.Error("it is still kept")
}

func TestATextureTooWideToReachAcrossIsReadAtASmallerLevel(t *testing.T) {
	chain := chainOf(render.NewTexture(image.NewRGBA(image.Rect(0, 0, 4*span.Widest, 1))), 3)
	for level, want := range []int{span.Widest, span.Widest, span.Widest, span.Widest / 2} {
		if got := chain.levels[level].size.X; got != want {
			t.Errorf("level %d is %d wide, want %d", level, got, want)
		}
	}
}
