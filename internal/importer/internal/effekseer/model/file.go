package model

import (
	"encoding/binary"
	"errors"
	"fmt"
	"image/color"
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/internal/base/limits"
)

const newestVersion = 6

var errCutShort = errors.New("the file is cut short")

// words is what is left of a file of 32-bit values.
type words struct {
	data  []byte
	short bool
}

func (w *words) take(count int) []byte {
	if count < 0 || count > len(w.data)/4 {
		w.short = true
		return nil
	}
	taken := w.data[:4*count]
	w.data = w.data[4*count:]
	return taken
}

func (w *words) integer() int {
	if taken := w.take(1); taken != nil {
		return int(int32(binary.LittleEndian.Uint32(taken)))
	}
	return 0
}

// Read gives the first frame of an .efkmodel, and how many frames it has.
func Read(data []byte) (mesh *Mesh, frames int, err error) {
	w := &words{data: data}
	version := w.integer()
	if version < 0 || version > newestVersion {
		return nil, 0, fmt.Errorf("it is not an .efkmodel of version 0 to %d", newestVersion)
	}
	if version == 2 || version >= 5 {
		w.take(1) // The scale is already in the positions.
	}
	w.take(1) // The count of copies, from before instancing.
	frames = 1
	if version >= 5 {
		frames = w.integer()
	}
	mesh = &Mesh{}
	if err := mesh.readVertices(w, version); err != nil {
		return nil, 0, err
	}
	if err := mesh.readTriangles(w); err != nil {
		return nil, 0, err
	}
	if err := mesh.check(); err != nil {
		return nil, 0, err
	}
	return mesh, frames, nil
}

func (m *Mesh) readVertices(w *words, version int) error {
	// Position, normal, binormal, tangent and UV; then a second UV and a colour.
	size := 14
	if version >= 1 {
		size++
	}
	if version >= 6 {
		size += 2
	}
	count := w.integer()
	if count > limits.MeshPoints {
		return ErrTooManyVertices
	}
	for record := range slices.Chunk(w.take(max(count, -1)*size), 4*size) {
		at := func(i int) float64 { return float64(math.Float32frombits(binary.LittleEndian.Uint32(record[4*i:]))) }
		v := Vertex{Position: Vector{at(0), at(1), at(2)}, Normal: Vector{at(3), at(4), at(5)}.unit(), UV: [2]float64{at(12), at(13)}, Color: White}
		if c := record[len(record)-4:]; version >= 1 {
			v.Color = color.NRGBA{R: c[0], G: c[1], B: c[2], A: c[3]}
		}
		m.Vertices = append(m.Vertices, v)
	}
	if w.short {
		return errCutShort
	}
	return nil
}

func (m *Mesh) readTriangles(w *words) error {
	count := w.integer()
	if count > limits.MeshTriangles {
		return ErrTooManyTriangles
	}
	indices := &words{data: w.take(3 * max(count, -1))}
	if w.short {
		return errCutShort
	}
	m.Triangles = make([][3]int, count)
	for i := range m.Triangles {
		for corner := range 3 {
			index := indices.integer()
			if index < 0 || index >= len(m.Vertices) {
				return fmt.Errorf("triangle %d names vertex %d, but there are %d", i, index, len(m.Vertices))
			}
			m.Triangles[i][corner] = index
		}
	}
	m.Reverse() // Effekseer's fronts run clockwise.
	return nil
}
