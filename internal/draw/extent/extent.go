package extent

import (
	"math"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/render"
)

// An Extent bounds a shape of size 1, measured from its pivot.
type Extent struct {
	// Low and High are the corners of the box round it.
	Low, High [3]float32
	// Radius is the distance to its farthest vertex.
	Radius float64
}

var quadCorners = []render.MeshVertex{
	{Position: [3]float32{-0.5, -0.5}}, {Position: [3]float32{0.5, -0.5}},
	{Position: [3]float32{-0.5, 0.5}}, {Position: [3]float32{0.5, 0.5}},
}

// Of gives the extent of a mesh, or of a quad if the mesh is nil or empty.
func Of(mesh *render.Mesh, pivot engine.Vec3) Extent {
	vertices := quadCorners
	if mesh != nil && len(mesh.Vertices) > 0 {
		vertices = mesh.Vertices
	}
	origin := [3]float32{pivot.X, pivot.Y, pivot.Z}
	low, high := vertices[0].Position, vertices[0].Position
	var farthest float64
	for i := range vertices {
		var squared float64
		for axis, at := range vertices[i].Position {
			low[axis] = min(low[axis], at)
			high[axis] = max(high[axis], at)
			offset := float64(at) - float64(origin[axis])
			squared += float64(offset * offset)
		}
		farthest = max(farthest, squared)
	}
	for axis := range origin {
		low[axis] -= origin[axis]
		high[axis] -= origin[axis]
	}
	return Extent{Low: low, High: high, Radius: math.Sqrt(farthest)}
}

// Reach gives how far the shape goes from its pivot along each axis, in either direction.
func (e Extent) Reach() engine.Vec3 {
	along := func(axis int) float32 { return max(exact.Abs(e.Low[axis]), exact.Abs(e.High[axis])) }
	return engine.Vec3{X: along(0), Y: along(1), Z: along(2)}
}
