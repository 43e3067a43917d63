package still

import (
	"image"
	"math"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/draw/extent"
	"github.com/fxeditor/fxeditor/render"
)

// triangleWork is about how many samples cost as much as setting up a triangle, and rowWork a row of one.
const triangleWork, rowWork = 50, 10

// These are what a sample costs, in plain ones: layeredWork with any layers, and textureWork more for each
// further texture. passWork is for each of the picture's samples, in a pass of bloom or distortion.
const layeredWork, textureWork, passWork = 5, 4, 8

// Work estimates what drawing a frame takes, in plain samples covered. It takes each shape to face the
// camera, and so errs on the high side.
func Work(frame *render.Frame, samples image.Point) (work float64) {
	v := newViewpoint(frame.Camera, samples)
	pass := float64(passWork * v.width * v.height)
	if frame.Bloom.IsOn() {
		work += pass
	}
	for i := range frame.Batches {
		b := &frame.Batches[i]
		draws := 1.0
		if frame.Bloom.IsOn() {
			draws++
		}
		if Distorts(&b.Material) {
			draws++
			work += pass
		}
		v.sampleWork = sampleWork(b.Layers)
		work += float64(draws * v.batchWork(b))
	}
	return work
}

func sampleWork(l *render.Layers) float64 {
	if l == nil {
		return 1
	}
	work := float64(layeredWork)
	for _, texture := range [...]*render.Texture{l.Flow.Texture, l.Detail.Texture, l.GradientMap, l.Mask.Texture, l.Erosion.Texture, l.Distortion.Texture} {
		if texture != nil {
			work += textureWork
		}
	}
	return work
}

func (v *Viewpoint) batchWork(b *render.Batch) (work float64) {
	if len(b.Instances) > 0 {
		unit, reach := unitShape(b.Mesh), extent.OfBatch(b).Reach()
		corner := float64(reach.Length())
		// A ring, a depth or a displacement may make the shape larger than its mesh.
		if grown := corner / float64(extent.Of(b.Mesh, b.Pivot).Reach().Length()); grown > 1 {
			unit.area *= grown * grown
			unit.span *= grown
		}
		for j := range b.Instances {
			p := &b.Instances[j]
			width, height := math.Abs(float64(p.Size[0])), math.Abs(float64(p.Size[1]))
			long := max(width, height)
			if b.Mesh != nil {
				height = long // Its depth is its width.
			}
			work += v.work(vector(p.Position), float64(corner*long), shape{unit.triangles, unit.layers, unit.area * width * height, unit.span * long})
		}
	}
	for j := 2; j < len(b.Strip2D)+len(b.Strip3D); j++ {
		first := stripPoint(b, j-2)
		s := triangle(first, stripPoint(b, j-1), stripPoint(b, j))
		work += v.work(first, s.span, s)
	}
	return work
}

// FrameWork gives what building a frame and scanning it take, in steps of one plain particle.
func FrameWork(frame *render.Frame) (work float64) {
	const each, eachOfStrip = 8, 32
	for i := range frame.Batches {
		b := &frame.Batches[i]
		work += float64(each*(len(b.Instances)+len(b.Values.Records)) + eachOfStrip*(len(b.Strip2D)+len(b.Strip3D)))
		if b.Mesh != nil {
			work += float64(each * len(b.Mesh.Vertices))
		}
	}
	return work
}

// A shape is some triangles: how deep they can lie, and the sums of their areas and longest sides.
type shape struct{ triangles, layers, area, span float64 }

func triangle(a, b, c engine.Vec3) shape {
	side, other := b.Sub(a), c.Sub(a)
	return shape{1, 1, float64(side.Cross(other).Length() / 2), float64(max(side.Length(), other.Length(), c.Sub(b).Length()))}
}

func unitShape(mesh *render.Mesh) (all shape) {
	if mesh == nil {
		return shape{2, 1, 1, 1}
	}
	corner := func(i int) engine.Vec3 { return vector(mesh.Vertices[mesh.Indices[i]].Position) }
	for i := 0; i+2 < len(mesh.Indices); i += 3 {
		one := triangle(corner(i), corner(i+1), corner(i+2))
		all = shape{all.triangles + 1, all.layers + 1, all.area + one.area, all.span + one.span}
	}
	return all
}

func stripPoint(b *render.Batch, i int) engine.Vec3 {
	if len(b.Strip2D) > 0 {
		return engine.Vec3{X: b.Strip2D[i].Position[0], Y: b.Strip2D[i].Position[1]}
	}
	return vector(b.Strip3D[i].Position)
}

// A Viewpoint tells what a camera has in its picture.
type Viewpoint struct {
	view, projection [16]float32
	width, height    float64
	// sampleWork is that of the batch being counted.
	sampleWork float64
}

// ViewpointOf gives that of a picture which is aspect times as wide as it is high.
func ViewpointOf(camera render.Camera, aspect float32) Viewpoint {
	return Viewpoint{view: camera.ViewMatrix(), projection: camera.ProjectionMatrix(aspect)}
}

func newViewpoint(camera render.Camera, samples image.Point) Viewpoint {
	v := ViewpointOf(camera, float32(samples.X)/float32(samples.Y))
	v.width, v.height = float64(samples.X), float64(samples.Y)
	return v
}

func (v *Viewpoint) along(axis int, at engine.Vec3) float64 {
	return float64(at.Dot(engine.Vec3{X: v.view[axis], Y: v.view[4+axis], Z: v.view[8+axis]}) + v.view[12+axis])
}

// depth gives what perspective divides by, at a distance beyond a point.
func (v *Viewpoint) depth(at engine.Vec3, beyond float64) float64 {
	return float64(float64(v.projection[11])*(v.along(2, at)-beyond)) + float64(v.projection[15])
}

// Holds reports whether any of a sphere may be in the picture.
func (v *Viewpoint) Holds(at engine.Vec3, reach float64) bool {
	p := &v.projection
	depth := v.depth(at, reach)
	return depth > 0 && (math.Abs(v.along(0, at))-reach)*float64(p[0]) <= depth && (math.Abs(v.along(1, at))-reach)*float64(p[5]) <= depth
}

// work gives that of a shape which lies within reach of a point.
func (v *Viewpoint) work(at engine.Vec3, reach float64, s shape) float64 {
	if !v.Holds(at, reach) {
		return float64(s.triangles * triangleWork)
	}
	covered := s.layers * v.width * v.height
	rows := s.layers * v.height
	if depth := v.depth(at, -reach); depth > 0 {
		// Not min, which would let a size that is not finite through.
		scale := float64(v.projection[5]) * v.height / 2 / depth
		if area := s.area * scale * scale; area < covered {
			covered = area
		}
		if span := s.span * scale; span < rows {
			rows = span
		}
	}
	return float64(s.triangles*triangleWork) + float64(rows*rowWork) + float64(covered*v.sampleWork)
}
