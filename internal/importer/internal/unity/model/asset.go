package model

import (
	"encoding/binary"
	"encoding/hex"
	"errors"
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/importer/internal/unity/serial"
)

var (
	errLayout  = errors.New("its vertices are compressed, or laid out in a way that is not read; export it as FBX")
	errDamaged = errors.New("its vertices and triangles do not agree")
)

// FromAsset gives the mesh of a Mesh object, as Unity 5 and later save one.
func FromAsset(fields *serial.Node) (*Mesh, error) {
	vertices, err := readVertexData(fields.Get("m_VertexData"))
	if err != nil {
		return nil, err
	}
	buffer, err := hex.DecodeString(fields.Get("m_IndexBuffer").Text())
	if err != nil {
		return nil, errDamaged
	}
	width := 2
	if fields.Get("m_IndexFormat").Bool() {
		width = 4
	}
	for _, part := range fields.Get("m_SubMeshes").Items() {
		first, count := part.Get("firstByte").Int(), part.Get("indexCount").Int()
		switch {
		case part.Get("topology").Int() != 0:
			return nil, errLayout
		case first < 0 || count < 0 || first+count*width > len(buffer) || len(vertices.Indices)+count > 3*limits.MeshTriangles:
			return nil, errDamaged
		}
		for raw := range slices.Chunk(buffer[first:first+count*width], width) {
			var wide [4]byte
			copy(wide[:], raw)
			index := int(binary.LittleEndian.Uint32(wide[:])) + part.Get("baseVertex").Int()
			if index < 0 || index >= len(vertices.Vertices) {
				return nil, errDamaged
			}
			vertices.Indices = append(vertices.Indices, uint32(index))
		}
	}
	return vertices, nil
}

// A channel is one attribute of the vertices.
type channel struct{ stream, offset, width, dimension int }

func readVertexData(data *serial.Node) (*Mesh, error) {
	const oldChannels, streamAlignment = 8, 16
	raw, err := hex.DecodeString(data.Get("_typelessdata").Text())
	count := data.Get("m_VertexCount").Int()
	listed := data.Get("m_Channels").Items()
	if err != nil || count <= 0 || count > limits.MeshPoints || len(listed) < oldChannels {
		return nil, errLayout
	}
	// Unity 2018 put the tangent before the colour, and added channels.
	colorAt, uvAt := 3, 4
	if len(listed) == oldChannels {
		colorAt, uvAt = 2, 3
	}
	var channels []channel
	var strides, starts [4]int
	for _, entry := range listed {
		c := channel{entry.Get("stream").Int(), entry.Get("offset").Int(), formatWidth(entry.Get("format").Int()), entry.Get("dimension").Int() & 0xf}
		if c.stream < 0 || c.stream >= len(strides) || c.offset < 0 || c.offset > math.MaxUint8 {
			return nil, errLayout
		}
		if c.dimension > 0 {
			strides[c.stream] = max(strides[c.stream], c.offset+c.width*c.dimension)
		}
		channels = append(channels, c)
	}
	end := 0
	for stream, stride := range strides {
		if stride > 0 {
			starts[stream] = (end + streamAlignment - 1) / streamAlignment * streamAlignment
			end = starts[stream] + stride*count
		}
	}
	if end > len(raw) || channels[0].dimension == 0 {
		return nil, errLayout
	}
	m := &Mesh{Vertices: make([]Vertex, count), HasColors: channels[colorAt].dimension > 0}
	for i := range m.Vertices {
		v := &m.Vertices[i]
		for at, into := range map[int][]float64{0: v.Position[:], 1: v.Normal[:], colorAt: v.Color[:], uvAt: v.UV[:]} {
			c := channels[at]
			for part := range min(c.dimension, len(into)) {
				into[part] = component(raw[starts[c.stream]+i*strides[c.stream]+c.offset+part*c.width:][:c.width])
			}
		}
	}
	return m, nil
}

// formatWidth gives the bytes of a float, a half, or a share of 255.
func formatWidth(format int) int {
	switch format {
	case 0:
		return 4
	case 1:
		return 2
	}
	return 1
}

func component(raw []byte) float64 {
	switch len(raw) {
	case 4:
		return float64(math.Float32frombits(binary.LittleEndian.Uint32(raw)))
	case 2:
		// A half's bits, moved into a float's places, are out by the difference of their exponents' biases.
		half := uint32(binary.LittleEndian.Uint16(raw))
		return math.Ldexp(float64(math.Float32frombits(half&0x8000<<16|half&0x7fff<<13)), 127-15)
	}
	return float64(raw[0]) / 255
}
