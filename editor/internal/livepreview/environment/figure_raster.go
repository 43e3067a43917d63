package environment

import (
	"image"

	"github.com/fxeditor/fxeditor/engine"
)

// A figureRasteriser draws the figure with a depth buffer, and with several samples to a pixel.
type figureRasteriser struct {
	corners []sample
	places  []place
	// samples cover area, which is in pixels, with perPixel of them each way to a pixel.
	samples  []sample
	area     image.Rectangle
	perPixel int
}

// A sample is what is seen at a point of the picture. Its distance is infinite if that is nothing.
type sample struct{ distance, light, rim float32 }

// A place is a vertex in the picture, unless it is clipped for being too near the eye.
type place struct {
	x, y    float32
	clipped bool
}

func (f *figureRasteriser) draw(into *image.RGBA, distances []float32, view lens, feet engine.Vec3, colors *palette) {
	mesh := figureMesh()
	f.area = f.project(mesh, view, feet).Intersect(into.Rect)
	if f.area.Empty() {
		return
	}
	// A figure that fills the view would cost too much at the finer rate.
	const largeArea = 1 << 17
	f.perPixel = 3
	if f.area.Dx()*f.area.Dy() > largeArea {
		f.perPixel = 2
	}
	f.samples = resized(f.samples, f.area.Dx()*f.area.Dy()*f.perPixel*f.perPixel)
	for i := range f.samples {
		f.samples[i].distance = infinity
	}
	for i, p := range f.places {
		f.places[i].x, f.places[i].y = (p.x-float32(f.area.Min.X))*float32(f.perPixel), (p.y-float32(f.area.Min.Y))*float32(f.perPixel)
	}
	for _, q := range mesh.quads {
		f.fill(q[0], q[1], q[2])
		f.fill(q[0], q[2], q[3])
	}
	f.resolve(into, distances, colors)
}

// project places the vertices in the picture, and gives the pixels that they reach.
func (f *figureRasteriser) project(mesh *quadMesh, view lens, feet engine.Vec3) image.Rectangle {
	f.corners, f.places = resized(f.corners, len(mesh.vertices)), resized(f.places, len(mesh.vertices))
	left, top, right, bottom := 1<<30, 1<<30, -1<<30, -1<<30
	for i, v := range mesh.vertices {
		x, y, distance := view.project(v.position.Add(feet))
		const farOff = 1e6 // pixels
		f.places[i] = place{x, y, !(abs(x)+abs(y) < farOff) || !view.flat && distance < view.distance/100}
		edgeOn := 1 - abs(v.normal.Dot(view.forward))
		f.corners[i] = sample{distance, v.light, edgeOn * edgeOn}
		if !f.places[i].clipped {
			left, top, right, bottom = min(left, int(x)), min(top, int(y)), max(right, int(x)), max(bottom, int(y))
		}
	}
	return image.Rectangle{image.Pt(left, top), image.Pt(right+1, bottom+1)}
}

// fill draws a triangle, if it faces the camera. It is small, so its values are mixed without perspective.
func (f *figureRasteriser) fill(i, j, k int32) {
	a, b, c := f.places[i], f.places[j], f.places[k]
	area := (b.x-a.x)*(c.y-a.y) - (b.y-a.y)*(c.x-a.x)
	if area >= 0 || a.clipped || b.clipped || c.clipped {
		return
	}
	width, height := f.area.Dx()*f.perPixel, f.area.Dy()*f.perPixel
	left, right := max(min(int(a.x), int(b.x), int(c.x)), 0), min(max(int(a.x), int(b.x), int(c.x)), width-1)
	top, bottom := max(min(int(a.y), int(b.y), int(c.y)), 0), min(max(int(a.y), int(b.y), int(c.y)), height-1)
	p, q, r := f.corners[i], f.corners[j], f.corners[k]
	perArea := 1 / area
	for y := top; y <= bottom; y++ {
		for x := left; x <= right; x++ {
			dx, dy := float32(x)+0.5-a.x, float32(y)+0.5-a.y
			u, v := (dx*(c.y-a.y)-dy*(c.x-a.x))*perArea, (dy*(b.x-a.x)-dx*(b.y-a.y))*perArea
			const overlap = 1e-4 // so that rounding leaves no pinholes along an edge
			if u < -overlap || v < -overlap || u+v > 1+overlap {
				continue
			}
			w := 1 - u - v
			if s, distance := &f.samples[y*width+x], w*p.distance+u*q.distance+v*r.distance; distance < s.distance {
				*s = sample{distance, w*p.light + u*q.light + v*r.light, w*p.rim + u*q.rim + v*r.rim}
			}
		}
	}
}

// resolve blends the mean of each pixel's samples. A pixel that is half covered takes the figure's distance.
func (f *figureRasteriser) resolve(into *image.RGBA, distances []float32, colors *palette) {
	n, width := f.perPixel, f.area.Dx()*f.perPixel
	for y := range f.area.Dy() {
		for x := range f.area.Dx() {
			var sum sample
			var count float32
			for row := range n {
				for _, s := range f.samples[(y*n+row)*width+x*n:][:n] {
					if s.distance < infinity {
						sum = sample{sum.distance + s.distance, sum.light + s.light, sum.rim + s.rim}
						count++
					}
				}
			}
			if count == 0 {
				continue
			}
			at, cover := f.area.Min.Add(image.Pt(x, y)), count/float32(n*n)
			pixel := into.Pix[into.PixOffset(at.X, at.Y):][:4]
			body := colors.shade.mix(colors.lit, sum.light/count).plus(colors.rim.times(sum.rim / count))
			rgbOf(pixel).mix(body, cover).store(pixel, 0.5)
			if cover >= 0.5 {
				distances[at.Y*into.Rect.Dx()+at.X] = sum.distance / count
			}
		}
	}
}
