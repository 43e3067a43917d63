package shade

import (
	"image"
	"math"

	"github.com/fxeditor/fxeditor/internal/base/reuse"
	"github.com/fxeditor/fxeditor/render"
)

// A Target is a picture, and the buffers that go with it. Those are off until they are started.
type Target struct {
	Picture *image.RGBA
	// Light is red, green and blue with no limit at white.
	Light [3]Buffer
	// solids has the depth of the nearest, and shifts the sums of a batch's distortion, right and up.
	solids Buffer
	shifts [2]Buffer
	// While HasShifts, pixels give only their shifts.
	HasLight, HasSolids, HasShifts bool

	// scene is nil if there is none. sceneColumns has its column for each of the picture's.
	scene        *render.DepthMap
	sceneColumns []int
	// distorted has the new colours of the pixels that the shifts cover.
	distorted []uint32
}

// Reset takes a picture whose stride is whole pixels, and the scene's depth or nil. A depth map with too few
// distances counts as none.
func (t *Target) Reset(picture *image.RGBA, scene *render.DepthMap) {
	t.Picture = picture
	t.HasLight, t.HasSolids, t.HasShifts = false, false, false
	width := picture.Rect.Dx()
	t.scene = nil
	if scene != nil && scene.Size.X > 0 && scene.Size.Y > 0 && len(scene.Distances)/scene.Size.X >= scene.Size.Y {
		t.scene = scene
		t.sceneColumns = reuse.Resized(t.sceneColumns, width)
		for x := range t.sceneColumns {
			t.sceneColumns[x] = stretched(x, width, scene.Size.X)
		}
	}
}

// stretched gives which of some cells holds the centre of one of some pixels.
func stretched(pixel, pixels, cells int) int {
	return int((2*int64(pixel) + 1) * int64(cells) / (2 * int64(pixels)))
}

// HasScene reports whether there is a scene's depth to test against.
func (t *Target) HasScene() bool { return t.scene != nil }

// StartLight has what is drawn from now on go to Light too.
func (t *Target) StartLight() {
	t.HasLight = true
	for i := range t.Light {
		t.Light[i].Reset(t.Picture.Rect.Size(), 0)
	}
}

// StartSolids has DepthTested pixels tested from now on.
func (t *Target) StartSolids() {
	t.HasSolids = true
	t.solids.Reset(t.Picture.Rect.Size(), float32(math.Inf(1)))
}

// StartShifts has shifts summed, and nothing drawn, until [Target.FinishShifts].
func (t *Target) StartShifts() {
	t.HasShifts = true
	for i := range t.shifts {
		t.shifts[i].Reset(t.Picture.Rect.Size(), 0)
	}
}

// Cover readies the buffers that are on for drawing within a rectangle.
func (t *Target) Cover(area image.Rectangle) {
	if t.HasSolids {
		t.solids.Cover(area)
	}
	switch {
	case t.HasShifts:
		t.shifts[0].Cover(area)
		t.shifts[1].Cover(area)
		t.distorted = reuse.Resized(t.distorted, t.shifts[0].Covered.Dx()*t.shifts[0].Covered.Dy())
	case t.HasLight:
		for i := range t.Light {
			t.Light[i].Cover(area)
		}
	}
}

// readScene fills in the scene's depth along a row, from one pixel on.
func (t *Target) readScene(into []float32, x, y int) {
	size := t.scene.Size
	row := t.scene.Distances[stretched(y, t.Picture.Rect.Dy(), size.Y)*size.X:][:size.X]
	if size.X == len(t.sceneColumns) {
		copy(into, row[x:])
		return
	}
	for i, column := range t.sceneColumns[x:][:len(into)] {
		into[i] = row[column]
	}
}

func (t *Target) pixels(x, y, count int) []byte {
	return t.Picture.Pix[y*t.Picture.Stride+4*x:][:4*count]
}
