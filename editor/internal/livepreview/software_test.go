package livepreview

import (
	"image"
	"image/color"
	"slices"
	"testing"
	"time"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/draw/scenery"
	"github.com/fxeditor/fxeditor/render"
)

func TestSoftwareGuideLinesAreSmoothAndAsWideAsAsked(t *testing.T) {
	opaque := color.NRGBA{200, 0, 0, 255}
	level := func(y, width float32) scenery.Line {
		return scenery.Line{From: [3]float32{-100, y}, To: [3]float32{100, y}, FromColor: opaque, ToColor: opaque, Width: width}
	}
	for name, c := range map[string]struct {
		camera render.Camera
		lines  []scenery.Line
		want   []uint8
	}{
		"on a row":          {render.Camera{Height: 6}, []scenery.Line{level(0.5, 1)}, []uint8{0, 0, 200, 0, 0, 0}},
		"between two rows":  {render.Camera{Height: 6}, []scenery.Line{level(0, 1)}, []uint8{0, 0, 100, 100, 0, 0}},
		"wide":              {render.Camera{Height: 6}, []scenery.Line{level(0, 3)}, []uint8{0, 100, 200, 200, 100, 0}},
		"two, not joined":   {render.Camera{Height: 6}, []scenery.Line{level(2.5, 1), level(-2.5, 1)}, []uint8{200, 0, 0, 0, 0, 200}},
		"behind the camera": {render.Camera{Position: engine.Vec3{Z: -1}, Target: engine.Vec3{Z: -2}}, []scenery.Line{level(0, 3)}, make([]uint8, 6)},
	} {
		picture := image.NewRGBA(image.Rect(0, 0, 6, 6))
		if err := new(softwarePainter).Draw(picture, &scenery.Scene{Frame: render.Frame{Camera: c.camera}, Behind: c.lines}); err != nil {
			t.Fatal(err)
		}
		var column []uint8
		for y := range 6 {
			column = append(column, picture.RGBAAt(2, y).R)
		}
		if !slices.Equal(column, c.want) {
			t.Errorf("%s: %v, want %v", name, column, c.want)
		}
	}
}

func TestLinesInFrontLookTheSameAtRestAndFollowAChange(t *testing.T) {
	var painter softwarePainter
	half := color.NRGBA{200, 0, 0, 128}
	for _, row := range []int{1, 1, 1, 4, 4, 4} {
		y, picture := 2.5-float32(row), image.NewRGBA(image.Rect(0, 0, 6, 6))
		painter.paint(picture, &scenery.Scene{
			Frame: render.Frame{Camera: render.Camera{Height: 6}}, Background: color.RGBA{0, 0, 100, 255},
			InFront: []scenery.Line{{From: [3]float32{-100, y}, To: [3]float32{100, y}, FromColor: half, ToColor: half, Width: 1}},
		})
		for i := range 6 * 6 {
			want := color.RGBA{0, 0, 100, 255}
			if i/6 == row {
				want = color.RGBA{100, 0, 50, 255}
			}
			if got := picture.RGBAAt(i%6, i/6); got != want {
				t.Fatalf("with the line on row %d, pixel %d is %v, want %v", row, i, got, want)
			}
		}
	}
}

func TestACoreIsLeftToTheWindowUntilPicturesAreLate(t *testing.T) {
	var allCores bool
	var got []int
	for _, took := range []int{5, 15, 20, 13, 8, 13} {
		allCores = needsEveryCore(time.Duration(took)*time.Millisecond, allCores)
		got = append(got, workersFor(4, allCores))
	}
	if want := []int{3, 3, 4, 4, 3, 3}; !slices.Equal(got, want) {
		t.Errorf("workers: %v, want %v", got, want)
	}
}

func TestStripsArePassedOnFadedAndFramed(t *testing.T) {
	solid := color.NRGBA{A: 200}
	frame := &render.Frame{Batches: []render.Batch{
		{Strip2D: []render.Vertex2D{{Position: [2]float32{-1, 0}, Color: solid}, {Position: [2]float32{0, 2}, Color: solid}}},
		{Strip3D: []render.Vertex3D{{Position: [3]float32{0, 0, 3}, Color: solid}}},
		{},
	}}
	shown := appendShown(nil, frame, []bool{false})
	fade(shown, 0.5)
	if len(shown) != 2 || shown[0].Strip2D[1].Color.A != 100 || shown[1].Strip3D[0].Color.A != 100 {
		t.Errorf("faded to %v", shown)
	}
	if frame.Batches[0].Strip2D[1].Color != solid {
		t.Error("the frame itself was faded")
	}
	var seen visibleBounds
	seen.add(frame)
	if box, _ := seen.box(); box.Min != [3]float64{-1, 0, 0} || box.Max != [3]float64{0, 2, 3} {
		t.Errorf("the box is %v", box)
	}
}
