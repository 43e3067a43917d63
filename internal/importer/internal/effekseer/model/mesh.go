package model

import (
	"errors"
	"fmt"
	"image/color"
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/internal/base/limits"
)

// The refusals of a mesh that is over a limit.
var (
	ErrTooManyTriangles = fmt.Errorf("it has more than %d triangles, the most for a mesh", limits.MeshTriangles)
	ErrTooManyVertices  = fmt.Errorf("it has more than %d vertices, the most for a mesh", limits.MeshPoints)
)

// White is the colour of a vertex that has none.
var White = color.NRGBA{R: 255, G: 255, B: 255, A: 255}

// A Mesh is triangles that run anticlockwise as seen from their front.
type Mesh struct {
	Vertices  []Vertex
	Triangles [][3]int
}

// A Vertex has its UV from the texture's top left.
type Vertex struct {
	Position, Normal Vector
	UV               [2]float64
	Color            color.NRGBA
}

// Reverse makes the back of each triangle its front.
func (m *Mesh) Reverse() {
	for i := range m.Triangles {
		slices.Reverse(m.Triangles[i][:])
	}
}

// OBJ gives the mesh as a Wavefront file, with any colours after the positions.
func (m *Mesh) OBJ() (obj []byte) {
	colored := slices.ContainsFunc(m.Vertices, func(v Vertex) bool { return v.Color != White })
	short := func(x float64) float32 { return float32(math.Round(x*1e5)/1e5) + 0 }
	for _, v := range m.Vertices {
		obj = fmt.Appendf(obj, "v %g %g %g", short(v.Position[0]), short(v.Position[1]), short(v.Position[2]))
		if colored {
			for _, part := range [...]uint8{v.Color.R, v.Color.G, v.Color.B, v.Color.A} {
				obj = fmt.Appendf(obj, " %.3g", float64(part)/255)
			}
		}
		obj = fmt.Appendf(obj, "\nvt %g %g\nvn %g %g %g\n", short(v.UV[0]), short(1-v.UV[1]), short(v.Normal[0]), short(v.Normal[1]), short(v.Normal[2]))
	}
	for _, t := range m.Triangles {
		obj = fmt.Appendf(obj, "f %[1]d/%[1]d/%[1]d %[2]d/%[2]d/%[2]d %[3]d/%[3]d/%[3]d\n", t[0]+1, t[1]+1, t[2]+1)
	}
	return obj
}

// grid adds a sheet of vertices. Its front is the side from which columns run right and rows up.
func (m *Mesh) grid(columns, rows int, at func(u, v float64) Vector) {
	for row := range rows {
		for column := range columns {
			u, v := float64(column)/float64(columns-1), float64(row)/float64(rows-1)
			here := len(m.Vertices)
			m.Vertices = append(m.Vertices, Vertex{Position: at(u, v), UV: [2]float64{u, 1 - v}})
			if below := here - columns; row > 0 && column > 0 {
				m.Triangles = append(m.Triangles, [3]int{below - 1, below, here}, [3]int{below - 1, here, here - 1})
			}
		}
	}
}

// smooth gives each vertex the mean normal of the triangles that meet at its place, across seams too.
func (m *Mesh) smooth() {
	place := func(i int) Vector {
		p := m.Vertices[i].Position.scaled(1024)
		return Vector{math.Round(p[0]), math.Round(p[1]), math.Round(p[2])}
	}
	sums := map[Vector]Vector{}
	for _, t := range m.Triangles {
		a, b, c := place(t[0]), place(t[1]), place(t[2])
		if a == b || b == c || c == a {
			continue
		}
		origin := m.Vertices[t[0]].Position
		normal := m.Vertices[t[1]].Position.minus(origin).cross(m.Vertices[t[2]].Position.minus(origin)).unit()
		for _, at := range [...]Vector{a, b, c} {
			sums[at] = sums[at].plus(normal)
		}
	}
	for i := range m.Vertices {
		m.Vertices[i].Normal = sums[place(i)].unit()
	}
}

// check refuses what a mesh's file cannot hold.
func (m *Mesh) check() error {
	if len(m.Triangles) == 0 {
		return errors.New("it has no triangles")
	}
	for i, v := range m.Vertices {
		for _, x := range [...]float64{v.Position[0], v.Position[1], v.Position[2], v.UV[0], v.UV[1]} {
			if !(math.Abs(x) <= 1e8) {
				return fmt.Errorf("vertex %d holds %v, which is not a number from -1e8 to 1e8", i, x)
			}
		}
	}
	return nil
}
