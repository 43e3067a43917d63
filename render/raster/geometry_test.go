package raster_test

import (
	"bytes"
	"fmt"
	"hash/crc32"
	"image"
	"image/color"
	"math"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/render"
	"github.com/fxeditor/fxeditor/render/raster"
)

func TestQuadsLieWhereTheirInstancesSay(t *testing.T) {
	for name, c := range map[string]struct {
		quad     render.Instance
		pivot    engine.Vec3
		oriented bool
		want     []uint8
	}{
		"upright":           {quad: render.Instance{Size: [2]float32{2, 2}}, want: []uint8{1, 2, 3, 4}},
		"mirrored":          {quad: render.Instance{Size: [2]float32{-2, 2}}, want: []uint8{2, 1, 4, 3}},
		"anticlockwise":     {quad: render.Instance{Size: [2]float32{2, 2}, Rotation: math.Pi / 2}, want: []uint8{2, 4, 1, 3}},
		"about Z":           {quad: render.Instance{Size: [2]float32{2, 2}, Rotation: math.Pi / 2}, oriented: true, want: []uint8{2, 4, 1, 3}},
		"about X":           {quad: render.Instance{Size: [2]float32{2, 2}, Rotation: math.Pi, Axis: render.Axis{math.MaxInt16, 0}}, oriented: true, want: []uint8{3, 4, 1, 2}},
		"on its foot":       {quad: render.Instance{Size: [2]float32{2, 2}}, pivot: engine.Vec3{Y: -0.5}, want: []uint8{3, 4, 0, 0}},
		"top and left edge": {quad: render.Instance{Size: [2]float32{1, 1}}, want: []uint8{1, 0, 0, 0}},
	} {
		c.quad.Color = opaqueWhite
		batch := quads(render.Material{Texture: redTexture(2, 1, 2, 3, 4), Nearest: true}, c.quad)
		batch.Pivot, batch.Oriented = c.pivot, c.oriented
		if got := reds(flat(2, 2, color.RGBA{}, batch)); !slices.Equal(got, c.want) {
			t.Errorf("%s: %v, want %v", name, got, c.want)
		}
	}
}

func TestSharedEdgesHaveNoGapAndNoDoubleHit(t *testing.T) {
	random := rand.New(rand.NewPCG(1, 1))
	for round := range 200 {
		// A fan that covers the picture. Half have their edges through pixel centres, and half are cut.
		hub, rim := [3]float32{0.5, 0.5}, []float32{64, 1e4}[round/2%2]
		mesh := &render.Mesh{Vertices: []render.MeshVertex{{Position: hub}}}
		for i, to := range [][2]float32{{1, 0}, {1, 1}, {0, 1}, {-1, 1}, {-1, 0}, {-1, -1}, {0, -1}, {1, -1}} {
			at := [3]float32{hub[0] + to[0]*rim, hub[1] + to[1]*rim}
			at[i%2] += float32(round%2) * random.Float32() * rim / 2
			mesh.Vertices = append(mesh.Vertices, render.MeshVertex{Position: at})
			mesh.Indices = append(mesh.Indices, 0, uint32(i+1), uint32((i+1)%8+1))
		}
		batch := quads(render.Material{Texture: redTexture(1, 10), Blend: render.BlendAdditive}, render.Instance{Size: [2]float32{1, 1}, Color: opaqueWhite})
		batch.Mesh = mesh
		if got := reds(flat(40, 40, color.RGBA{}, batch)); slices.Min(got) != 10 || slices.Max(got) != 10 {
			t.Fatalf("round %d: from %d to %d, want 10", round, slices.Min(got), slices.Max(got))
		}
	}
}

func TestMeshesAreCulledAndShaded(t *testing.T) {
	normal := [3]float32{0.8, 0, 0.6}
	vertices := []render.MeshVertex{{Position: [3]float32{-1, -1}, Normal: normal}, {Position: [3]float32{1, -1}, Normal: normal}, {Position: [3]float32{0, 1}, Normal: normal}}
	for name, c := range map[string]struct {
		indices []uint32
		width   float32
		culls   bool
		shading float32
		want    uint8
	}{
		"front":          {[]uint32{0, 1, 2}, 1, true, 0, 200},
		"back":           {[]uint32{0, 2, 1}, 1, true, 0, 0},
		"back, kept":     {[]uint32{0, 2, 1}, 1, false, 0, 200},
		"mirrored front": {[]uint32{0, 1, 2}, -1, true, 0, 200},
		"half shaded":    {[]uint32{0, 1, 2}, 1, true, 0.5, 160},
		"no such vertex": {[]uint32{0, 1, 3}, 1, false, 0, 0},
	} {
		batch := quads(render.Material{Texture: redTexture(1, 200), CullsBackFaces: c.culls, Shading: c.shading}, render.Instance{Size: [2]float32{c.width, 1}, Color: opaqueWhite})
		batch.Mesh = &render.Mesh{Vertices: vertices, Indices: c.indices}
		if got := flat(1, 1, color.RGBA{}, batch).Pix[0]; got != c.want {
			t.Errorf("%s: %d, want %d", name, got, c.want)
		}
	}
}

func TestAFloorThatPassesTheCameraIsSeenInPerspective(t *testing.T) {
	// A unit below an eye that sees 90°, the row y below the middle of 16 shows the floor 8/y ahead.
	// The floor runs from 20 behind to 20 ahead, and is red in step with that.
	var strip []render.Vertex3D
	for _, at := range [][3]float32{{-99, -1, 20}, {99, -1, 20}, {-99, -1, -20}, {99, -1, -20}} {
		strip = append(strip, render.Vertex3D{Position: at, Color: color.NRGBA{R: uint8(100 - 5*at[2]), A: 255}})
	}
	picture := image.NewRGBA(image.Rect(0, 0, 1, 16))
	new(raster.Renderer).Draw(picture, &render.Frame{
		Camera:  render.Camera{Target: engine.Vec3{Z: -1}, FieldOfView: math.Pi / 2},
		Batches: []render.Batch{{Material: render.Material{Texture: white}, Strip3D: strip}},
	})
	if got, want := reds(picture), []uint8{8: 180, 127, 116, 111, 109, 107, 106, 105}; !slices.Equal(got, want) {
		t.Errorf("%v, want %v", got, want)
	}
}

func TestWildQuadsDrawWhatTheyShould(t *testing.T) {
	nan, inf := float32(math.NaN()), float32(math.Inf(1))
	for name, c := range map[string]struct {
		quad render.Instance
		want uint8
	}{
		"huge":          {render.Instance{Size: [2]float32{1e30, 1e30}}, 255},
		"huge, turned":  {render.Instance{Size: [2]float32{1e9, 1e9}, Rotation: 1}, 255},
		"endless":       {render.Instance{Size: [2]float32{inf, 1}}, 0},
		"of no size":    {render.Instance{}, 0},
		"nowhere":       {render.Instance{Size: [2]float32{9, 9}, Position: [3]float32{nan}}, 0},
		"turned by NaN": {render.Instance{Size: [2]float32{9, 9}, Rotation: nan}, 0},
		"far aside":     {render.Instance{Size: [2]float32{9, 9}, Position: [3]float32{1e30}}, 0},
		"at the eye":    {render.Instance{Size: [2]float32{9, 9}, Position: [3]float32{2: 5}}, 0},
		"behind":        {render.Instance{Size: [2]float32{9, 9}, Position: [3]float32{2: 6}}, 0},
	} {
		c.quad.Color = opaqueWhite
		picture := image.NewRGBA(image.Rect(0, 0, 300, 20))
		new(raster.Renderer).Draw(picture, &render.Frame{Batches: []render.Batch{quads(render.Material{Texture: white}, c.quad)}})
		if low, high := slices.Min(picture.Pix), slices.Max(picture.Pix); low != c.want || high != c.want {
			t.Errorf("%s: from %d to %d, want %d", name, low, high, c.want)
		}
	}
}

// medley gives a frame with every kind of batch. One number in so many is wild.
func medley(wildOneIn int) *render.Frame {
	random := rand.New(rand.NewPCG(5, 6))
	number := func() float32 {
		if random.IntN(wildOneIn) == 0 {
			return []float32{0, 1e-40, 1e9, -3e38, float32(math.NaN()), float32(math.Inf(-1))}[random.IntN(6)]
		}
		return float32(random.IntN(4000)-2000) / 1000
	}
	tint := func() color.NRGBA {
		bits := random.Uint32()
		return color.NRGBA{uint8(bits), uint8(bits >> 8), uint8(bits >> 16), uint8(bits >> 26)}
	}
	point := func() [3]float32 { return [3]float32{number(), number(), number()} }
	texels, mesh := make([]color.NRGBA, 32*32), &render.Mesh{Indices: []uint32{0, 1, 2, 2, 1, 3}}
	for i := range texels {
		texels[i] = tint()
		texels[i].A *= 4
	}
	for range 4 {
		mesh.Vertices = append(mesh.Vertices, render.MeshVertex{Position: point(), Normal: point(), UV: [2]float32{number(), number()}})
	}
	frame, texture := &render.Frame{Camera: render.Camera{Position: engine.Vec3{X: 1, Y: 1, Z: 3}}}, textureOf(32, texels...)
	for i := range 96 {
		batch := render.Batch{Regions: halves, Oriented: i%2 == 0, Material: render.Material{
			Texture: texture, Blend: render.Blend(random.IntN(4)), Nearest: i%7 == 0, MaxLevel: 3, Repeats: i%2 == 0, Erodes: i%5 == 0, ErosionSoftness: 0.2, Shading: 0.5,
		}}
		if i%3 == 1 {
			batch.Mesh = mesh
		}
		for range 60 {
			if i%3 == 2 {
				batch.Strip3D = append(batch.Strip3D, render.Vertex3D{Position: point(), UV: [2]float32{number(), number()}, Color: tint()})
				continue
			}
			batch.Instances = append(batch.Instances, render.Instance{
				Position: point(), Size: [2]float32{number() / 2, number() / 2}, Rotation: number(), Color: tint(),
				NextFrame: 1, FrameMix: tint().R &^ 127, Erosion: tint().A, Glow: tint().A, Axis: render.Axis{9000, -20000},
			})
		}
		frame.Batches = append(frame.Batches, batch)
	}
	return frame
}

// The sums guard against change, and against a CPU that differs.
func TestPinnedPicturesAreTheSameForAnyNumberOfWorkers(t *testing.T) {
	for wildOneIn, want := range map[int]string{1e9: "79f48b0f", 30: "7b666b1c"} {
		frame, renderer := medley(wildOneIn), new(raster.Renderer)
		for _, renderer.Workers = range []int{1, 2, 7} {
			picture := image.NewRGBA(image.Rect(0, 0, 24, 36))
			renderer.Draw(picture, frame)
			if got := fmt.Sprintf("%08x", crc32.ChecksumIEEE(picture.Pix)); got != want {
				t.Errorf("%d workers, one in %d wild: %s, want %s", renderer.Workers, wildOneIn, got, want)
			}
		}
	}
}

func TestDrawingKeepsToAPartOfAPicture(t *testing.T) {
	frame := &render.Frame{Batches: []render.Batch{quads(render.Material{Texture: white}, render.Instance{Size: [2]float32{99, 99}, Color: opaqueWhite})}}
	for _, supersample := range []int{1, 2} {
		picture := image.NewRGBA(image.Rect(0, 0, 3, 3))
		(&raster.Renderer{Supersample: supersample}).Draw(picture.SubImage(image.Rect(1, 1, 2, 3)).(*image.RGBA), frame)
		if got := reds(picture); !bytes.Equal(got, []uint8{4: 255, 7: 255, 0}) {
			t.Errorf("supersampled %d times: %v", supersample, got)
		}
	}
}

func TestSupersamplingGivesTheShareOfAPixelThatIsCovered(t *testing.T) {
	picture := &image.RGBA{Pix: []uint8{40, 0, 0, 255}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}
	quarter := render.Instance{Position: [3]float32{0.375}, Size: [2]float32{0.25, 1}, Color: color.NRGBA{R: 200, A: 255}}
	(&raster.Renderer{Supersample: 4}).Draw(picture, &render.Frame{Camera: render.Camera{Height: 1}, Batches: []render.Batch{quads(render.Material{Texture: white}, quarter)}})
	if got, want := picture.RGBAAt(0, 0), (color.RGBA{R: 80, A: 255}); got != want {
		t.Errorf("%v, want %v", got, want)
	}
}

func TestAWarmWorkerAllocatesNothing(t *testing.T) {
	frame := medley(1e9)
	picture := image.NewRGBA(image.Rect(0, 0, 10, 20))
	renderer := raster.Renderer{Workers: 1, Supersample: 2}
	if count := testing.AllocsPerRun(2, func() { renderer.Draw(picture, frame) }); count > 0 {
		t.Errorf("%v allocations", count)
	}
}
