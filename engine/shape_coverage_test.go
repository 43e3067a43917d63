package engine

import "math"

// A coverage is a shape, 2 by 3 by 5 where it has a Size, and the closed form that it must fill.
type coverage struct {
	name  string
	shape Shape
	// swept shapes go round an axis as far as their Arc, which unfold leaves out.
	swept  bool
	unfold unfolding
}

func coverages() []coverage {
	two := Exactly(2)
	of := func(kind ShapeKind) Shape { return Shape{Kind: kind, Radius: two} }
	edgeOf := func(kind ShapeKind) Shape { return Shape{Kind: kind, Radius: two, Edge: true} }
	fatTorus := func(edge bool, tube float32) Shape {
		return Shape{Kind: ShapeTorus, Radius: two, TubeRadius: Exactly(tube), Edge: edge}
	}
	all := []coverage{
		{"3D sphere", of(ShapeSphere), false, unfoldBall(-1, false)},
		{"3D sphere's edge", edgeOf(ShapeSphere), false, unfoldBall(-1, true)},
		{"3D hemisphere", of(ShapeHemisphere), false, unfoldBall(0, false)},
		{"3D hemisphere's edge", edgeOf(ShapeHemisphere), false, unfoldBall(0, true)},
		{"2D sphere", of(ShapeSphere), false, unfoldSector(1, unfoldRing(0, 2))},
		{"2D sphere's edge", edgeOf(ShapeSphere), false, unfoldSector(1, unfoldRim)},
		{"2D hemisphere", of(ShapeHemisphere), false, unfoldSector(0.5, unfoldRing(0, 2))},
		{"2D hemisphere's edge", edgeOf(ShapeHemisphere), false, unfoldSector(0.5, unfoldRim)},
		{"3D box", of(ShapeBox), false, unfoldBox(2, 3, 5)},
		{"3D box's edge", edgeOf(ShapeBox), false, unfoldFaces(2, 3, 5)},
		{"2D box", of(ShapeBox), false, unfoldBox(2, 3, 0)},
		{"2D box's edge", edgeOf(ShapeBox), false, unfoldFaces(2, 3, 0)},
		{"3D rectangle", of(ShapeRectangle), false, unfoldBox(2, 0, 5)},
		{"3D rectangle's edge", edgeOf(ShapeRectangle), false, unfoldFaces(2, 0, 5)},
		{"2D rectangle", of(ShapeRectangle), false, unfoldBox(2, 3, 0)},
		{"2D rectangle's edge", edgeOf(ShapeRectangle), false, unfoldFaces(2, 3, 0)},
		{"3D cone", of(ShapeCone), true, unfoldRing(0, 2)},
		{"3D cone's edge", edgeOf(ShapeCone), true, unfoldRim},
		{"2D cone", of(ShapeCone), false, unfoldBox(4, 0, 0)},
		{"3D cylinder", of(ShapeCylinder), true, func(p sampled) ([]float64, float64) {
			return []float64{(p.x*p.x + p.z*p.z) / 4, p.y + 0.5}, 0
		}},
		{"3D cylinder's edge", edgeOf(ShapeCylinder), true, func(p sampled) ([]float64, float64) {
			return []float64{p.y + 0.5}, math.Hypot(p.x, p.z) - 2
		}},
		{"2D cylinder", of(ShapeCylinder), false, unfoldBox(4, 1, 0)},
		{"2D cylinder's edge", edgeOf(ShapeCylinder), false, func(p sampled) ([]float64, float64) {
			return []float64{(p.y + 1 + p.x/4) / 2}, math.Abs(p.x) - 2
		}},
		{"3D torus", of(ShapeTorus), true, unfoldTorus(0.25, false)},
		{"3D fat torus", fatTorus(false, 1.9), true, unfoldTorus(1.9, false)},
		{"3D fat torus's edge", fatTorus(true, 1.9), true, unfoldTorus(1.9, true)},
		{"3D closed torus", fatTorus(false, 5), true, unfoldTorus(5, false)},
		{"3D closed torus's edge", fatTorus(true, 5), true, unfoldTorus(5, true)},
		{"2D torus", of(ShapeTorus), true, unfoldRing(1.75, 2.25)},
		{"2D torus's edge", edgeOf(ShapeTorus), true, unfoldRims(1.75, 2.25)},
		{"2D closed torus", fatTorus(false, 5), true, unfoldRing(0, 7)},
		{"2D closed torus's edge", fatTorus(true, 5), true, unfoldRims(0, 7)},
	}
	for _, space := range []string{"2D ", "3D "} {
		all = append(all,
			coverage{space + "line", of(ShapeLine), false, unfoldBox(2, 0, 0)},
			coverage{space + "circle", of(ShapeCircle), true, unfoldRing(0, 2)},
			coverage{space + "circle's edge", edgeOf(ShapeCircle), true, unfoldRim},
			coverage{space + "ring", of(ShapeRing), true, unfoldRing(0.5, 2)},
			coverage{space + "ring's edge", edgeOf(ShapeRing), true, unfoldRims(0.5, 2)},
			coverage{space + "ring inside out", Shape{Kind: ShapeRing, InnerRadius: two}, true, unfoldRing(1, 2)},
			coverage{space + "ring's edge inside out", Shape{Kind: ShapeRing, InnerRadius: two, Edge: true}, true, unfoldRims(1, 2)},
		)
	}
	return all
}

// offGround gives how far a point is from the plane that round shapes lie in.
func (p sampled) offGround() float64 {
	if p.flat {
		return math.Abs(p.z)
	}
	return math.Abs(p.y)
}

func unfoldRing(inner, outer float64) unfolding {
	return func(p sampled) ([]float64, float64) {
		r, _ := p.polar()
		return []float64{(r*r - inner*inner) / (outer*outer - inner*inner)}, p.offGround()
	}
}

func unfoldRim(p sampled) ([]float64, float64) {
	r, _ := p.polar()
	return nil, math.Abs(r-2) + p.offGround()
}

// unfoldRims gives each rim a stretch in proportion to its length, and spreads points along it by
// the low digits of their angle.
func unfoldRims(inner, outer float64) unfolding {
	return func(p sampled) ([]float64, float64) {
		r, turns := p.polar()
		along := math.Mod(turns*1000, 1)
		if r < (inner+outer)/2 {
			return []float64{along * inner / (inner + outer)}, math.Abs(r-inner) + p.offGround()
		}
		return []float64{(inner + along*outer) / (inner + outer)}, math.Abs(r-outer) + p.offGround()
	}
}

func unfoldSector(arc float64, radially unfolding) unfolding {
	return func(p sampled) ([]float64, float64) {
		shares, off := radially(p)
		_, turns := p.polar()
		return append(shares, turns/arc), off
	}
}

// unfoldBall rests on Archimedes: bands of a sphere that are equally tall have equal areas.
func unfoldBall(lowest float64, edge bool) unfolding {
	return func(p sampled) ([]float64, float64) {
		r := math.Sqrt(p.x*p.x + p.y*p.y + p.z*p.z)
		shares := []float64{turnsOf(p.x, p.z), (p.y/r - lowest) / (1 - lowest)}
		if edge {
			return shares, r - 2
		}
		return append(shares, r*r*r/8), 0
	}
}

func unfoldBox(size ...float64) unfolding {
	return func(p sampled) (shares []float64, off float64) {
		for axis, at := range []float64{p.x, p.y, p.z} {
			if size[axis] > 0 {
				shares = append(shares, at/size[axis]+0.5)
			} else {
				off += math.Abs(at)
			}
		}
		return shares, off
	}
}

// unfoldFaces lays a box's faces side by side, each as wide as its share of the surface.
func unfoldFaces(size ...float64) unfolding {
	var weights []float64
	total := 0.0
	for _, side := range size {
		if side > 0 {
			weights, total = append(weights, 1/side), total+2/side
		}
	}
	return func(p sampled) ([]float64, float64) {
		shares, off := unfoldBox(size...)(p)
		before := 0.0
		for axis, weight := range weights {
			if end := shares[axis]; end == 0 || end == 1 {
				shares = append(shares[:axis], shares[axis+1:]...)
				shares[0] = (before + (end+shares[0])*weight) / total
				return shares, off
			}
			before += 2 * weight
		}
		return shares, math.Inf(1)
	}
}

// unfoldTorus sums thin shells about the axis numerically, so it shares no formula with the sampler.
func unfoldTorus(tube float64, edge bool) unfolding {
	const steps = 4000
	var swept [steps + 1]float64
	for i := range steps {
		sin, cos := math.Sincos(math.Pi * (float64(i) + 0.5) / steps)
		shell := max(2+tube*cos, 0)
		if !edge {
			shell *= sin * sin
		}
		swept[i+1] = swept[i] + shell
	}
	return func(p sampled) ([]float64, float64) {
		out := math.Hypot(p.x, p.z) - 2
		angle := math.Acos(max(-1, min(out/tube, 1)))
		share := swept[int(math.Round(angle/math.Pi*steps))] / swept[steps]
		if edge {
			return []float64{0.5 + math.Copysign(share, p.y)/2}, math.Hypot(out, p.y) - tube
		}
		return []float64{share, 0.5 + p.y/(tube*math.Sin(angle)+1e-3)/2}, 0
	}
}
