package playback

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/render"
)

// stitched gives a mesh that displacement cannot tear. At a pole, a seam or a hard edge, several vertices lie
// at one point, each with its own normal or coordinates, and so they move apart. The triangles that are added
// span those gaps, and have no area until then. The vertices are shared, and the other triangles keep their order.
func stitched(mesh *render.Mesh) *render.Mesh {
	s := stitcher{points: weld(mesh.Vertices), edges: make(map[edge]edge, len(mesh.Indices)), rim: map[uint32]uint32{}}
	var faces [][]uint32
	for t := range slices.Chunk(mesh.Indices, 3) {
		if len(t) == 3 && s.hasArea(t) {
			faces = append(faces, t)
			for _, e := range edgesOf(t) {
				s.edges[s.welded(e)] = e
			}
		}
	}
	if len(faces) == 0 {
		return mesh
	}
	for _, t := range faces {
		s.indices = append(s.indices, t...)
		for _, e := range edgesOf(t) {
			s.bridge(e)
		}
	}
	whole := *mesh
	whole.Indices = s.indices
	return &whole
}

// weld gives, for each vertex, the first one that lies at the same point.
func weld(vertices []render.MeshVertex) []uint32 {
	// Far finer than any detail, but coarse enough to forgive the rounding of a sine at a seam.
	const cellsPerExtent = 1 << 18
	var extent float64
	for _, v := range vertices {
		for _, p := range v.Position {
			extent = max(extent, math.Abs(float64(p)))
		}
	}
	first := make(map[[3]float64]uint32, len(vertices))
	points := make([]uint32, len(vertices))
	for i, v := range vertices {
		var cell [3]float64
		for axis, p := range v.Position {
			cell[axis] = math.Round(float64(p) / extent * cellsPerExtent)
		}
		point, seen := first[cell]
		if !seen {
			point = uint32(i)
			first[cell] = point
		}
		points[i] = point
	}
	return points
}

// An edge runs anticlockwise round its triangle.
type edge struct{ from, to uint32 }

func edgesOf(t []uint32) [3]edge { return [3]edge{{t[0], t[1]}, {t[1], t[2]}, {t[2], t[0]}} }

type stitcher struct {
	// points is as weld gives it.
	points []uint32
	// edges holds the triangles' edges that are not yet bridged, by their points.
	edges map[edge]edge
	// rim leads from each vertex to the next, round the gap that bridges leave at a point.
	rim     map[uint32]uint32
	indices []uint32
}

func (s *stitcher) welded(e edge) edge { return edge{s.points[e.from], s.points[e.to]} }

func (s *stitcher) hasArea(t []uint32) bool {
	a, b, c := s.points[t[0]], s.points[t[1]], s.points[t[2]]
	return a != b && b != c && c != a
}

// bridge joins an edge to that of the triangle across it, if the two do not share their vertices.
func (s *stitcher) bridge(e edge) {
	forwards := s.welded(e)
	backwards := edge{forwards.to, forwards.from}
	across, found := s.edges[backwards]
	if !found || s.edges[forwards] != e {
		return
	}
	delete(s.edges, forwards)
	delete(s.edges, backwards)
	if e.from != across.to {
		s.indices = append(s.indices, e.to, e.from, across.to)
		s.extendRim(across.to, e.from)
	}
	if e.to != across.from {
		s.indices = append(s.indices, e.to, across.to, across.from)
		s.extendRim(e.to, across.from)
	}
}

// extendRim adds a side to the gap at a point, and fills the gap with a fan once it is a closed loop.
func (s *stitcher) extendRim(from, to uint32) {
	// The bound keeps the work in step with the size of the mesh, however many vertices share a point.
	const mostSides = 256
	s.rim[from] = to
	loop := []uint32{from}
	for at := to; at != from; {
		next, found := s.rim[at]
		if !found || len(loop) == mostSides {
			return
		}
		loop = append(loop, at)
		at = next
	}
	for i, vertex := range loop {
		delete(s.rim, vertex)
		if i >= 2 {
			s.indices = append(s.indices, from, loop[i-1], vertex)
		}
	}
}
