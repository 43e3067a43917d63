package model

import "math"

// The IDs of Unity's own meshes.
const (
	Cube     = 10202
	Cylinder = 10206
	Sphere   = 10207
	Capsule  = 10208
	Plane    = 10209
	Quad     = 10210
)

// Builtin gives one of Unity's own meshes that fxeditor has no like of, with its name, or nil.
func Builtin(id int64) (name string, m *Mesh) {
	m = new(Mesh)
	switch id {
	case Quad:
		m.addGrid(1, 1, func(u, v float64) Vertex {
			return Vertex{Position: [3]float64{u - 0.5, v - 0.5, 0}, Normal: [3]float64{0, 0, -1}, UV: [2]float64{u, v}}
		})
		return "quad", m
	case Plane:
		m.addGrid(1, 1, func(u, v float64) Vertex {
			return Vertex{Position: [3]float64{5 - 10*u, 0, 5 - 10*v}, Normal: [3]float64{0, 1, 0}, UV: [2]float64{u, v}}
		})
		return "plane", m
	case Cylinder:
		m.addGrid(sides, 1, func(u, v float64) Vertex { return turned(u, v, 0.5, 2*v-1, 0) })
		m.addGrid(sides, 1, func(u, v float64) Vertex { return turned(u, 0, v/2, -1, -math.Pi/2) })
		m.addGrid(sides, 1, func(u, v float64) Vertex { return turned(u, 1, (1-v)/2, 1, math.Pi/2) })
		return "cylinder", m
	case Capsule:
		const rows = 17 // The middle one is the straight part.
		m.addGrid(sides, rows, func(u, v float64) Vertex {
			row, centre := math.Round(v*rows), -0.5
			if v > 0.5 {
				row--
				centre = 0.5
			}
			latitude := (row/(rows-1) - 0.5) * math.Pi
			y := centre + math.Sin(latitude)/2
			return turned(u, (y+1)/2, math.Cos(latitude)/2, y, latitude)
		})
		return "capsule", m
	}
	return "", nil
}

const sides = 20

// turned gives a vertex a share u of the way round Y, whose normal rises at an angle.
func turned(u, v, radius, y, rise float64) Vertex {
	sin, cos := math.Sincos(2 * math.Pi * u)
	return Vertex{
		Position: [3]float64{radius * cos, y, radius * sin},
		Normal:   [3]float64{math.Cos(rise) * cos, math.Sin(rise), math.Cos(rise) * sin},
		UV:       [2]float64{u, v},
	}
}

// addGrid adds a surface whose outside is the one from which u runs right and v up.
func (m *Mesh) addGrid(columns, rows int, at func(u, v float64) Vertex) {
	first, stride := uint32(len(m.Vertices)), uint32(columns+1)
	for row := range rows + 1 {
		for column := range columns + 1 {
			m.Vertices = append(m.Vertices, at(float64(column)/float64(columns), float64(row)/float64(rows)))
			if corner := first + uint32(row)*stride + uint32(column); row < rows && column < columns {
				m.Indices = append(m.Indices, corner, corner+stride, corner+stride+1, corner, corner+stride+1, corner+1)
			}
		}
	}
}
