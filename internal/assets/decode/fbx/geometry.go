package fbx

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/fxeditor/fxeditor/internal/assets/decode/internal/meshbuild"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/base/suggest"
)

// An arrayReader holds all the arrays of one mesh to the limit.
type arrayReader struct{ room int }

// read gives nothing for a nil record.
func (a *arrayReader) read(r *record) ([]float64, error) {
	if r == nil {
		return nil, nil
	}
	// In the text of FBX 7, an array is "*COUNT { a: NUMBERS }".
	from := r
	stated, isCounted := strings.CutPrefix(r.fields()[0], "*")
	if isCounted {
		if from = r.child("a"); from == nil {
			return nil, nil
		}
	}
	numbers, err := from.values.numbers(a.room)
	if err != nil {
		return nil, err
	}
	if isCounted && stated != strconv.Itoa(len(numbers)) {
		return nil, fmt.Errorf("%s has %d numbers, and should have %s; decimals take a point", r.name, len(numbers), suggest.Clip(stated))
	}
	a.room -= len(numbers)
	return numbers, nil
}

type geometry struct {
	positions []float64
	// corners index the positions. The last of each polygon is stored as -1 - index.
	corners              []float64
	polygons             []polygon
	normals, uvs, colors layer
}

// A polygon is the corners from start up to end. Its number counts the points and lines before it too.
type polygon struct{ number, start, end int }

func (a *arrayReader) geometry(r *record) (g *geometry, err error) {
	g = new(geometry)
	if g.positions, err = a.read(r.child("Vertices")); err != nil {
		return nil, err
	}
	if len(g.positions) > 3*limits.MeshPoints {
		return nil, meshbuild.ErrTooManyPoints
	}
	if g.corners, err = a.read(r.child("PolygonVertexIndex")); err != nil {
		return nil, err
	}
	if err := g.findPolygons(); err != nil {
		return nil, err
	}
	if g.normals, err = a.layer(r.child("LayerElementNormal"), "Normals", "NormalsIndex", 3); err != nil {
		return nil, err
	}
	if g.uvs, err = a.layer(r.child("LayerElementUV"), "UV", "UVIndex", 2); err != nil {
		return nil, err
	}
	g.colors, err = a.layer(r.child("LayerElementColor"), "Colors", "ColorIndex", 4)
	return g, err
}

func (g *geometry) findPolygons() error {
	var next polygon
	for i, index := range g.corners {
		if point := max(index, -1-index); !(point < float64(len(g.positions)/3)) || index != math.Trunc(index) {
			return fmt.Errorf("a face names vertex %v, but there are %d, counted from 0", point, len(g.positions)/3)
		}
		if index >= 0 && i < len(g.corners)-1 {
			continue
		}
		next.end = i + 1
		switch count := next.end - next.start; {
		case count > limits.FaceCorners:
			return meshbuild.ErrTooManyCorners
		case len(g.polygons) > limits.MeshTriangles:
			return meshbuild.ErrTooManyTriangles
		case count >= 3:
			g.polygons = append(g.polygons, next)
		}
		next = polygon{number: next.number + 1, start: next.end}
	}
	return nil
}

func (g *geometry) addTo(builder *meshbuild.Builder, place meshbuild.Placement) error {
	var corners []meshbuild.Corner
	for _, p := range g.polygons {
		corners = corners[:0]
		for i := p.start; i < p.end; i++ {
			point := int(max(g.corners[i], -1-g.corners[i]))
			corner, err := g.corner(site{byCorner: i, byPoint: point, byPolygon: p.number}, &place)
			if err != nil {
				return err
			}
			corners = append(corners, corner)
		}
		if err := builder.Add(place.Wind(corners)); err != nil {
			return err
		}
	}
	return nil
}

func (g *geometry) corner(at site, place *meshbuild.Placement) (corner meshbuild.Corner, err error) {
	var found [3][]float64
	for i, l := range [...]*layer{&g.normals, &g.uvs, &g.colors} {
		if found[i], err = l.value(at); err != nil {
			return corner, err
		}
	}
	var normal meshbuild.Vector
	copy(normal[:], found[0])
	corner = place.Corner(meshbuild.Vector(g.positions[3*at[byPoint]:]), normal)
	if uv := found[1]; uv != nil {
		corner.UV = [2]float32{float32(uv[0]), float32(1 - uv[1])} // FBX counts v from the bottom.
	}
	if rgba := found[2]; rgba != nil {
		corner.Color = meshbuild.Color([4]float64(rgba))
	}
	return corner, nil
}

// A mapping is what a layer has one value for.
type mapping uint8

const (
	byCorner mapping = iota
	byPoint
	byPolygon
	allSame
)

// A site is a corner's number under each mapping.
type site [allSame + 1]int

var mappings = map[string]mapping{
	"ByPolygonVertex": byCorner, "ByVertice": byPoint, "ByVertex": byPoint, "ByControlPoint": byPoint, "ByPolygon": byPolygon, "AllSame": allSame,
}

// A layer is a geometry's normals, texture coordinates or colours. The zero layer has none.
type layer struct {
	name    string
	mapping mapping
	// values has width numbers for each. indices choose among them, if there are any.
	values, indices []float64
	width           int
}

func (a *arrayReader) layer(r *record, valuesName, indicesName string, width int) (l layer, err error) {
	by, known := mappings[r.child("MappingInformationType").fields()[0]]
	if !known {
		return l, nil // It is absent, or by edge, which says nothing of a corner.
	}
	l = layer{name: valuesName, mapping: by, width: width}
	if l.values, err = a.read(r.child(valuesName)); err != nil {
		return l, err
	}
	if r.child("ReferenceInformationType").fields()[0] != "Direct" {
		l.indices, err = a.read(r.child(indicesName))
	}
	return l, err
}

// value gives nil for a corner that has none.
func (l *layer) value(at site) ([]float64, error) {
	if len(l.values) == 0 {
		return nil, nil
	}
	index := float64(at[l.mapping])
	if len(l.indices) > at[l.mapping] {
		index = l.indices[at[l.mapping]]
	} else if len(l.indices) > 0 {
		index = math.Inf(1)
	}
	switch {
	case index < 0:
		return nil, nil
	case index < float64(len(l.values)/l.width):
		return l.values[int(index)*l.width:][:l.width], nil
	}
	return nil, fmt.Errorf("%s has too few values for its faces; export it again", l.name)
}
