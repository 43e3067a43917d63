package engine

import (
	"math"
	"slices"
	"sort"

	"github.com/fxeditor/fxeditor/internal/base/exact"
)

// A Surface is the places of a ShapeMesh. It never changes, so simulations may share one.
type Surface struct {
	positions, normals []Vec3
	// triangles is empty if births fall on the vertices. areas has the running total of theirs.
	triangles [][3]uint32
	areas     []float64
}

// NewSurface gives some triangles to be covered evenly. Each has three indices, anticlockwise as seen from outside.
// Without a normal for every position, each triangle has its own. One with a wrong index or no area is left out, and
// if that is all of them, births fall on the positions.
func NewSurface(positions, normals []Vec3, indices []uint32) *Surface {
	s := &Surface{positions: make([]Vec3, len(positions)), normals: make([]Vec3, len(positions))}
	for i, p := range positions {
		s.positions[i] = p.bound(largest)
		if len(normals) == len(positions) {
			s.normals[i] = normals[i].bound(largest).Unit()
		}
	}
	var total float64
	for ; len(indices) >= 3; indices = indices[3:] {
		corners := [3]uint32(indices)
		if uint64(slices.Max(corners[:])) >= uint64(len(positions)) {
			continue
		}
		if _, area := s.face(corners); area > 0 {
			total += area
			s.triangles = append(s.triangles, corners)
			s.areas = append(s.areas, total)
		}
	}
	return s
}

// Vertices gives the surface's vertices alone, each as likely as the next. Those in one place count once, and
// face the mean of their ways.
func (s *Surface) Vertices() *Surface {
	normals := slices.Clone(s.normals)
	for _, corners := range s.triangles {
		for _, corner := range corners {
			if s.normals[corner] == (Vec3{}) {
				normal, _ := s.face(corners)
				normals[corner] = normals[corner].Add(normal)
			}
		}
	}
	// The two sides of a seam often differ by rounding.
	var reach float32
	for _, p := range s.positions {
		reach = max(reach, p.Length())
	}
	cell := max(float64(reach)/(1<<16), math.SmallestNonzeroFloat32)
	vertices := new(Surface)
	places := map[[3]int32]int{}
	for i, p := range s.positions {
		var key [3]int32
		for axis, value := range p.axes() {
			key[axis] = int32(math.Round(float64(value) / cell))
		}
		place, known := places[key]
		if !known {
			place = len(vertices.positions)
			places[key] = place
			vertices.positions = append(vertices.positions, p)
			vertices.normals = append(vertices.normals, Vec3{})
		}
		vertices.normals[place] = vertices.normals[place].Add(normals[i].Unit())
	}
	return vertices
}

// face gives a triangle's normal, and twice its area. In float32 neither a tiny nor a huge one would have any.
func (s *Surface) face(corners [3]uint32) (normal Vec3, area float64) {
	a, b := s.positions[corners[1]].Sub(s.positions[corners[0]]), s.positions[corners[2]].Sub(s.positions[corners[0]])
	minor := func(p, q, r, t float32) float64 {
		return float64(float64(p)*float64(q)) - float64(float64(r)*float64(t))
	}
	x, y, z := minor(a.Y, b.Z, a.Z, b.Y), minor(a.Z, b.X, a.X, b.Z), minor(a.X, b.Y, a.Y, b.X)
	area = math.Sqrt(float64(x*x) + float64(y*y) + float64(z*z))
	if area == 0 {
		return Vec3{}, 0
	}
	return Vec3{float32(x / area), float32(y / area), float32(z / area)}, area
}

const (
	chooseTriangle     choice = 81
	chooseTriangleFine choice = 82
	chooseTriangleKept choice = 83
)

// onSurface gives a place on the mesh, and its normal there.
func (s *sampler) onSurface() (position, direction Vec3) {
	mesh := s.Surface
	if mesh == nil || len(mesh.positions) == 0 {
		return Vec3{}, up
	}
	size := s.rng.pickAxes(&s.Size, chooseExtentX, s.serial)
	if s.Size[0] == s.Size[1] && s.Size[0] == s.Size[2] {
		size.Y, size.Z = size.X, size.X
	}
	var normal Vec3
	if len(mesh.triangles) == 0 {
		vertex := min(int(s.fineShare(s.serial)*float64(len(mesh.positions))), len(mesh.positions)-1)
		position, normal = mesh.positions[vertex], mesh.normals[vertex]
	} else {
		position, normal = s.inTriangle(s.triangle(size))
	}
	position = position.times(size).bound(farthest)
	normal = normal.times(areaFactors(size))
	if s.flat {
		position.Z, normal.Z = 0, 0
	}
	// What is left of a normal that points out of the plane, or of two opposite ones, is only rounding.
	if normal.Length() < 1e-5 {
		return position, up
	}
	return position, normal.Unit()
}

// areaFactors gives what a stretch multiplies the area that faces each axis by, as shares of the greatest.
func areaFactors(size Vec3) Vec3 {
	factors := Vec3{float32(size.Y * size.Z), float32(size.X * size.Z), float32(size.X * size.Y)}
	greatest := max(factors.X, factors.Y, factors.Z)
	if greatest == 0 {
		return noStretch
	}
	return factors.over(Vec3{greatest, greatest, greatest})
}

// fineShare is uniform with 48 bits, since 24 are too few to share out evenly over a large mesh.
func (s *sampler) fineShare(serial uint32) float64 {
	return float64(s.rng.uniform(chooseTriangle, serial)) + float64(float64(s.rng.uniform(chooseTriangleFine, serial))/(1<<24))
}

// triangle picks one by its area at a size, or in 2D by that of its shadow. The areas are known only at size 1,
// so it tries again as often as a triangle has lost area to the others.
func (s *sampler) triangle(size Vec3) (corners [3]uint32) {
	const tries = 24
	mesh := s.Surface
	if s.flat {
		size.Z = 0
	}
	factors := areaFactors(size)
	serial := s.serial
	for range tries {
		area := float64(s.fineShare(serial) * mesh.areas[len(mesh.areas)-1])
		corners = mesh.triangles[min(sort.SearchFloat64s(mesh.areas, area), len(mesh.areas)-1)]
		if factors == noStretch {
			break
		}
		if normal, _ := mesh.face(corners); s.rng.uniform(chooseTriangleKept, serial) < normal.times(factors).Length() {
			break
		}
		serial = exact.Hash(serial + 1)
	}
	return corners
}

func (s *sampler) inTriangle(corners [3]uint32) (position, normal Vec3) {
	u, v := s.uniform(choosePlaceA), s.uniform(choosePlaceB)
	if u+v > 1 {
		u, v = 1-u, 1-v
	}
	mix := func(values []Vec3) Vec3 {
		first := values[corners[0]]
		return first.Add(values[corners[1]].Sub(first).Scale(u)).Add(values[corners[2]].Sub(first).Scale(v))
	}
	normal = mix(s.Surface.normals)
	if normal == (Vec3{}) {
		normal, _ = s.Surface.face(corners)
	}
	return mix(s.Surface.positions), normal
}
