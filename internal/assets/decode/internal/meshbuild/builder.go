package meshbuild

import (
	"errors"
	"fmt"
	"image/color"
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/render"
)

// MaxNumber bounds a position or a texture coordinate, so that products of them stay finite.
const MaxNumber = 1e9

// The refusals of a mesh that is over a limit.
var (
	ErrTooLarge         = fmt.Errorf("the file is larger than %d MB, the most for a mesh", limits.MeshBytes>>20)
	ErrTooManyTriangles = fmt.Errorf("there are more than %d triangles, the most for a mesh", limits.MeshTriangles)
	ErrTooManyPoints    = fmt.Errorf("there are more than %d positions, the most for a mesh", limits.MeshPoints)
	ErrTooManyCorners   = fmt.Errorf("a face has more than %d corners; export the mesh as triangles", limits.FaceCorners)
	ErrTooManyNodes     = fmt.Errorf("there are more than %d objects, the most for a mesh; export only those that you need", limits.MeshNodes)
)

// ErrCycle refuses a hierarchy that is not a tree.
var ErrCycle = errors.New("an object is its own ancestor, or has two parents; export the mesh again")

// A Corner is a vertex of a polygon. With a zero Normal it takes the polygon's own.
type Corner struct {
	render.MeshVertex
	Color color.NRGBA
}

var white = color.NRGBA{R: 255, G: 255, B: 255, A: 255}

// NewCorner gives a white corner that takes the texture's middle.
func NewCorner() Corner { return Corner{render.MeshVertex{UV: [2]float32{0.5, 0.5}}, white} }

// Color rounds sRGB and alpha, from 0 to 1, to bytes.
func Color(rgba [4]float64) color.NRGBA {
	var bytes [4]uint8
	for i, part := range rgba {
		if part > 0 { // Also false for NaN.
			bytes[i] = uint8(math.Round(min(part, 1) * 255))
		}
	}
	return color.NRGBA{R: bytes[0], G: bytes[1], B: bytes[2], A: bytes[3]}
}

// A Builder gathers polygons. The zero Builder is empty and ready.
type Builder struct {
	mesh render.Mesh
	// indexOf finds a vertex that the mesh already has.
	indexOf map[Corner]uint32
	outline []engine.Vec3
}

// Add takes a polygon of three corners or more, anticlockwise as seen from outside. It may be concave.
func (b *Builder) Add(corners []Corner) error {
	switch {
	case len(corners) > limits.FaceCorners:
		return ErrTooManyCorners
	case len(b.mesh.Indices)/3+len(corners)-2 > limits.MeshTriangles:
		return ErrTooManyTriangles
	case b.indexOf == nil:
		b.indexOf = map[Corner]uint32{}
	}
	b.outline = b.outline[:0]
	for _, c := range corners {
		for _, x := range [...]float32{c.Position[0], c.Position[1], c.Position[2], c.UV[0], c.UV[1]} {
			if !(exact.Abs(x) <= MaxNumber) {
				return fmt.Errorf("a position or texture coordinate is %v, not a number from -1e9 to 1e9", x)
			}
		}
		b.outline = append(b.outline, fromArray(c.Position))
	}
	normal := polygonNormal(b.outline)
	for _, i := range triangulate(b.outline, normal) {
		corner := corners[i]
		if corner.Normal == [3]float32{} {
			corner.Normal = toArray(normal)
		}
		index, known := b.indexOf[corner]
		if !known {
			index = uint32(len(b.mesh.Vertices))
			b.indexOf[corner] = index
			b.mesh.Vertices = append(b.mesh.Vertices, corner.MeshVertex)
			b.mesh.Colors = append(b.mesh.Colors, corner.Color)
		}
		b.mesh.Indices = append(b.mesh.Indices, index)
	}
	return nil
}

// Mesh gives what was added, or nil if that is nothing. It has no Colors if they are all white, which
// spares the renderers their cost.
func (b *Builder) Mesh() *render.Mesh {
	mesh := b.mesh // A copy, which does not keep the Builder's map alive.
	if len(mesh.Indices) == 0 {
		return nil
	}
	if !slices.ContainsFunc(mesh.Colors, func(c color.NRGBA) bool { return c != white }) {
		mesh.Colors = nil
	}
	return &mesh
}
