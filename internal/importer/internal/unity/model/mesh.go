package model

import (
	"fmt"
	"slices"
)

// A Mesh is in Unity's left-handed axes, where a triangle is clockwise as seen from outside.
type Mesh struct {
	Vertices []Vertex
	Indices  []uint32
	// HasColors is set if the vertices' colours count.
	HasColors bool
}

// A Vertex has its UV from the texture's bottom left.
type Vertex struct {
	Position, Normal [3]float64
	UV               [2]float64
	Color            [4]float64
}

// OBJ gives the mesh's file, with Z mirrored.
func (m *Mesh) OBJ() (file []byte) {
	for _, v := range m.Vertices {
		file = fmt.Appendf(file, "v %.6g %.6g %.6g", v.Position[0], v.Position[1], 0-v.Position[2])
		if m.HasColors {
			file = fmt.Appendf(file, " %.3g %.3g %.3g %.3g", v.Color[0], v.Color[1], v.Color[2], v.Color[3])
		}
		file = fmt.Appendf(file, "\nvt %.6g %.6g\nvn %.4g %.4g %.4g\n", v.UV[0], v.UV[1], v.Normal[0], v.Normal[1], 0-v.Normal[2])
	}
	for corners := range slices.Chunk(m.Indices[:len(m.Indices)/3*3], 3) {
		file = fmt.Appendf(file, "f %[1]d/%[1]d/%[1]d %[2]d/%[2]d/%[2]d %[3]d/%[3]d/%[3]d\n", corners[0]+1, corners[2]+1, corners[1]+1)
	}
	return file
}
