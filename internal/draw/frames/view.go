package frames

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/draw/still"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/render"
)

// A planePoint is a place in the plane through the origin that faces the camera: right and up, in world units.
type planePoint [2]float64

// A region is a rectangle in that plane.
type region struct{ low, high planePoint }

var nowhere = region{planePoint{math.Inf(1), math.Inf(1)}, planePoint{math.Inf(-1), math.Inf(-1)}}

func around(middle, size planePoint) (w region) {
	for i := range middle {
		half := float64(size[i] / 2)
		w.low[i], w.high[i] = middle[i]-half, middle[i]+half
	}
	return w
}

func (w region) size() planePoint { return planePoint{w.high[0] - w.low[0], w.high[1] - w.low[1]} }
func (w region) middle() planePoint {
	return planePoint{(w.low[0] + w.high[0]) / 2, (w.low[1] + w.high[1]) / 2}
}

func (w region) with(other region) region {
	for i := range w.low {
		w.low[i], w.high[i] = min(w.low[i], other.low[i]), max(w.high[i], other.high[i])
	}
	return w
}

func (w region) within(other region) region {
	for i := range w.low {
		w.low[i], w.high[i] = max(w.low[i], other.low[i]), min(w.high[i], other.high[i])
	}
	return w
}

func (w region) scaled(by float64) region {
	return around(w.middle(), planePoint{w.size()[0] * by, w.size()[1] * by})
}

func (w region) padded(by float64) region {
	return region{planePoint{w.low[0] - by, w.low[1] - by}, planePoint{w.high[0] + by, w.high[1] + by}}
}

func (w region) rectangle() effect.Rectangle {
	return effect.Rectangle{X: w.middle()[0], Y: w.middle()[1], Width: w.size()[0], Height: w.size()[1]}
}

// A view is the camera that an effect is seen from. Framing only crops its picture, so that the
// perspective stays as it is.
type view struct {
	camera          render.Camera
	eye, projection [16]float32
	// origin is where the world's origin lies in the camera's square picture, which runs from −1
	// to 1, and scale how much of that a world unit takes there.
	origin planePoint
	scale  float64
}

func newView(program *playback.Program, inputs *inputreplay.Recording) view {
	camera, _ := still.CameraForRecording(program, program.Effect().Seed, inputs, 1) // A camera that holds only the start is widened by the probes.
	v := view{camera: camera, eye: camera.ViewMatrix(), projection: camera.ProjectionMatrix(1)}
	origin, depth := v.project([3]float32{})
	if depth <= 0 {
		origin, depth = v.project([3]float32{camera.Target.X, camera.Target.Y, camera.Target.Z})
	}
	v.origin, v.scale = origin, float64(v.projection[5])/max(depth, 1e-9)
	return v
}

// row gives one coordinate of a point that has been through a matrix.
func row(m *[16]float32, i int, p [3]float32) float32 {
	return float32(m[i]*p[0]) + float32(m[4+i]*p[1]) + float32(m[8+i]*p[2]) + m[12+i]
}

func (v *view) project(point [3]float32) (at planePoint, depth float64) {
	seen := [3]float32{row(&v.eye, 0, point), row(&v.eye, 1, point), row(&v.eye, 2, point)}
	depth = float64(row(&v.projection, 3, seen))
	return planePoint{float64(row(&v.projection, 0, seen)) / depth, float64(row(&v.projection, 1, seen)) / depth}, depth
}

// planePointOf gives where a point appears, if it is in front of the camera.
func (v *view) planePointOf(point [3]float32) (planePoint, bool) {
	at, depth := v.project(point)
	return v.inPlane(at), depth > 0 && math.Abs(at[0])+math.Abs(at[1]) < math.MaxFloat32
}

func (v *view) inPlane(at planePoint) planePoint {
	return planePoint{(at[0] - v.origin[0]) / v.scale, (at[1] - v.origin[1]) / v.scale}
}

// glowRadius gives a bloom's radius as it appears in the plane.
func (v *view) glowRadius(bloom render.Bloom) float64 {
	_, depth := v.project([3]float32{bloom.Centre.X, bloom.Centre.Y, bloom.Centre.Z})
	if depth <= 0 {
		return float64(bloom.Radius)
	}
	return float64(bloom.Radius) * float64(v.projection[5]) / depth / v.scale
}

// whole gives what the camera sees in a square picture.
func (v *view) whole() region {
	return region{v.inPlane(planePoint{-1, -1}), v.inPlane(planePoint{1, 1})}
}

// through gives the camera whose picture is a region.
func (v *view) through(w region) render.Camera {
	camera := v.camera
	camera.Projection = v.projection
	for axis := range 2 {
		middle, half := float64(w.middle()[axis]*v.scale)+v.origin[axis], w.size()[axis]*v.scale/2
		for column := 0; column < 16; column += 4 {
			shifted := float64(v.projection[column+axis]) - float64(middle*float64(v.projection[column+3]))
			camera.Projection[column+axis] = float32(shifted / half)
		}
	}
	return camera
}
