package decode

import (
	"errors"
	"fmt"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/base/suggest"
	"github.com/fxeditor/fxeditor/render"
)

const maxOBJNumber = 1e9

// unusedOBJWords start the statements that say nothing of a mesh's faces.
var unusedOBJWords = strings.Fields(`o g s mg l p vp mtllib usemtl maplib usemap lod bevel c_interp d_interp shadow_obj trace_obj
	cstype deg bmat step curv curv2 surf parm trim hole scrv sp end con ctech stech`)

type objReader struct {
	positions, uvs, normals []engine.Vec3
	mesh                    render.Mesh
	// places finds a vertex that the mesh already has.
	places map[render.MeshVertex]uint32
}

// Mesh reads the faces of a Wavefront OBJ file, at the file's own scale, and ignores its
// materials. A face without normals is flat, and one without texture coordinates takes the
// texture's middle.
func Mesh(file []byte) (*render.Mesh, error) {
	text, err := objText(file)
	if err != nil {
		return nil, err
	}
	o := objReader{places: map[render.MeshVertex]uint32{}}
	var words []string
	number, start := 0, 0
	// The last, empty line ends a statement that the file leaves open.
	for line := range strings.SplitSeq(text+"\n", "\n") {
		number++
		if len(words) == 0 {
			start = number
		}
		line, _, _ = strings.Cut(line, "#")
		line, continues := strings.CutSuffix(strings.TrimSpace(line), `\`)
		for word := range strings.FieldsSeq(line) {
			// One too many is enough to refuse a face by.
			if len(words) <= limits.FaceCorners+1 {
				words = append(words, word)
			}
		}
		if continues || len(words) == 0 {
			continue
		}
		if err := o.statement(words[0], words[1:]); err != nil {
			return nil, fmt.Errorf("line %d: %w", start, err)
		}
		words = words[:0]
	}
	if len(o.mesh.Indices) == 0 {
		return nil, errors.New(`it has no faces; export the mesh as polygons, which are "f" lines`)
	}
	return &render.Mesh{Vertices: o.mesh.Vertices, Indices: o.mesh.Indices}, nil
}

func (o *objReader) statement(keyword string, words []string) error {
	keyword = strings.ToLower(keyword)
	switch {
	case keyword == "v":
		return addOBJPoint(&o.positions, keyword, words, 3)
	case keyword == "vt":
		return addOBJPoint(&o.uvs, keyword, words, 1)
	case keyword == "vn":
		return addOBJPoint(&o.normals, keyword, words, 3)
	case keyword == "f" || keyword == "fo":
		return o.face(words)
	case slices.Contains(unusedOBJWords, keyword):
		return nil
	}
	return fmt.Errorf("%q starts no line of an OBJ file; export the mesh as Wavefront OBJ", suggest.Clip(keyword))
}

// addOBJPoint ignores what follows the third number: a weight or a colour.
func addOBJPoint(list *[]engine.Vec3, keyword string, words []string, least int) error {
	if len(*list) == limits.MeshPoints {
		return fmt.Errorf("there are more than %d %q lines, the most for a mesh", limits.MeshPoints, keyword)
	}
	var parts [3]float32
	for i, word := range words[:min(len(words), len(parts))] {
		x, err := strconv.ParseFloat(word, 64)
		switch {
		case strings.Contains(word, ","):
			return fmt.Errorf("%q is not a number; decimals take a point, and spaces go between numbers", suggest.Clip(word))
		case keyword == "vn" && math.IsNaN(x), keyword == "vn" && strings.HasPrefix(word, "-nan"):
			x = 0 // Exporters write that for a face of no area.
		case err != nil || !(math.Abs(x) <= maxOBJNumber):
			return fmt.Errorf("%q is not a number from -1e9 to 1e9", suggest.Clip(word))
		}
		parts[i] = float32(x)
	}
	if len(words) < least {
		return fmt.Errorf("%q has %d numbers, and needs %d", keyword, len(words), least)
	}
	*list = append(*list, engine.Vec3{X: parts[0], Y: parts[1], Z: parts[2]})
	return nil
}

func (o *objReader) face(words []string) error {
	switch {
	case len(words) < 3:
		return fmt.Errorf("a face needs 3 corners or more, not %d", len(words))
	case len(words) > limits.FaceCorners:
		return fmt.Errorf("a face has more than %d corners; export the mesh as triangles", limits.FaceCorners)
	case len(o.mesh.Indices)/3+len(words)-2 > limits.MeshTriangles:
		return fmt.Errorf("there are more than %d triangles, the most for a mesh", limits.MeshTriangles)
	}
	corners, outline := make([]render.MeshVertex, len(words)), make([]engine.Vec3, len(words))
	for i, word := range words {
		var err error
		corners[i], err = o.corner(word)
		if err != nil {
			return err
		}
		outline[i] = fromArray(corners[i].Position)
	}
	normal := polygonNormal(outline)
	for _, i := range triangulate(outline, normal) {
		vertex := corners[i]
		if vertex.Normal == [3]float32{} {
			vertex.Normal = toArray(normal)
		}
		place, known := o.places[vertex]
		if !known {
			place = uint32(len(o.mesh.Vertices))
			o.places[vertex], o.mesh.Vertices = place, append(o.mesh.Vertices, vertex)
		}
		o.mesh.Indices = append(o.mesh.Indices, place)
	}
	return nil
}

// corner reads v, v/vt, v//vn or v/vt/vn.
func (o *objReader) corner(word string) (render.MeshVertex, error) {
	found := [3]engine.Vec3{1: {X: 0.5, Y: 0.5}}
	lists, keywords := [3][]engine.Vec3{o.positions, o.uvs, o.normals}, [3]string{"v", "vt", "vn"}
	for i, part := range strings.SplitN(word, "/", len(found)) {
		if part == "" && i > 0 {
			continue
		}
		number, err := strconv.Atoi(part)
		if err != nil {
			return render.MeshVertex{}, fmt.Errorf("%q is not a corner, such as 1, 1/2, 1//3 or 1/2/3", suggest.Clip(word))
		}
		index := number - 1
		if number < 0 {
			index = len(lists[i]) + number
		}
		if index < 0 || index >= len(lists[i]) {
			return render.MeshVertex{}, fmt.Errorf("the face names %s %d, but %d come before it, counted from 1", keywords[i], number, len(lists[i]))
		}
		found[i] = lists[i][index]
	}
	// OBJ counts v from the bottom.
	return render.MeshVertex{Position: toArray(found[0]), Normal: toArray(found[2].Unit()), UV: [2]float32{found[1].X, 1 - found[1].Y}}, nil
}
