package decode

import (
	"errors"
	"fmt"
	"image/color"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/assets/decode/internal/meshbuild"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/base/suggest"
	"github.com/fxeditor/fxeditor/internal/base/utf8text"
	"github.com/fxeditor/fxeditor/render"
)

// objTidier ends lines one way, and drops the byte-order marks of joined files and the end mark of DOS.
var objTidier = strings.NewReplacer("\r\n", "\n", "\r", "\n", "\ufeff", "", "\x1a", "")

// unusedOBJWords start the statements that say nothing of a mesh's faces.
var unusedOBJWords = strings.Fields(`o g s mg l p vp mtllib usemtl maplib usemap lod bevel c_interp d_interp shadow_obj trace_obj
	cstype deg bmat step curv curv2 surf parm trim hole scrv sp end con ctech stech`)

type objReader struct {
	positions, uvs, normals []engine.Vec3
	// colors are those of the positions, with -1 for a part that is not given.
	colors [][4]float32
	// colorsAreBytes is set if they run to 255, and not to 1.
	colorsAreBytes bool
	builder        meshbuild.Builder
}

// readOBJ reads the faces of a Wavefront OBJ file, at the file's own scale.
func readOBJ(file []byte) (*render.Mesh, error) {
	text := strings.TrimRight(string(utf8text.Decode(file)), "\x00")
	if strings.Contains(text, "\x00") {
		return nil, errors.New("not an " + MeshFormats + " file; export the mesh as one of those")
	}
	var o objReader
	var words []string
	number, start := 0, 0
	// The last, empty line ends a statement that the file leaves open.
	for line := range strings.SplitSeq(objTidier.Replace(text)+"\n", "\n") {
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
	if mesh := o.builder.Mesh(); mesh != nil {
		return mesh, nil
	}
	return nil, errors.New(`it has no faces; export the mesh as polygons, which are "f" lines`)
}

func (o *objReader) statement(keyword string, words []string) error {
	keyword = strings.ToLower(keyword)
	switch {
	case keyword == "v":
		o.addColor(words)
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
	return fmt.Errorf("%q starts no line of an OBJ file; export the mesh as %s", suggest.Clip(keyword), MeshFormats)
}

// addColor reads the r g b, and perhaps a, that some programs write after a position.
func (o *objReader) addColor(words []string) {
	rgba := [4]float32{-1, -1, -1, -1}
	if len(words) == 6 || len(words) == 7 {
		for i, word := range words[3:] {
			if x, err := strconv.ParseFloat(word, 32); err == nil {
				rgba[i] = float32(x)
				o.colorsAreBytes = o.colorsAreBytes || x >= 2
			}
		}
	}
	o.colors = append(o.colors, rgba)
}

func (o *objReader) color(position int) color.NRGBA {
	var rgba [4]float64
	for i, part := range o.colors[position] {
		switch {
		case part == -1:
			rgba[i] = 1
		case o.colorsAreBytes:
			rgba[i] = float64(part) / 255
		default:
			rgba[i] = float64(part)
		}
	}
	return meshbuild.Color(rgba)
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
		case err != nil || !(math.Abs(x) <= meshbuild.MaxNumber):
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
	if len(words) < 3 {
		return fmt.Errorf("a face needs 3 corners or more, not %d", len(words))
	}
	corners := make([]meshbuild.Corner, len(words))
	for i, word := range words {
		var err error
		corners[i], err = o.corner(word)
		if err != nil {
			return err
		}
	}
	return o.builder.Add(corners)
}

// corner reads v, v/vt, v//vn or v/vt/vn.
func (o *objReader) corner(word string) (corner meshbuild.Corner, err error) {
	found := [3]engine.Vec3{1: {X: 0.5, Y: 0.5}}
	lists, keywords := [3][]engine.Vec3{o.positions, o.uvs, o.normals}, [3]string{"v", "vt", "vn"}
	for i, part := range strings.SplitN(word, "/", len(found)) {
		if part == "" && i > 0 {
			continue
		}
		number, err := strconv.Atoi(part)
		if err != nil {
			return corner, fmt.Errorf("%q is not a corner, such as 1, 1/2, 1//3 or 1/2/3", suggest.Clip(word))
		}
		index := number - 1
		if number < 0 {
			index = len(lists[i]) + number
		}
		if index < 0 || index >= len(lists[i]) {
			return corner, fmt.Errorf("the face names %s %d, but %d come before it, counted from 1", keywords[i], number, len(lists[i]))
		}
		found[i] = lists[i][index]
		if i == 0 {
			corner.Color = o.color(index)
		}
	}
	position, uv, normal := found[0], found[1], found[2].Unit()
	corner.Position = [3]float32{position.X, position.Y, position.Z}
	corner.Normal = [3]float32{normal.X, normal.Y, normal.Z}
	corner.UV = [2]float32{uv.X, 1 - uv.Y} // OBJ counts v from the bottom.
	return corner, nil
}
