package environment

import (
	"sync"

	"github.com/fxeditor/fxeditor/engine"
)

// cellSide is that of the grid on which the figure's surface is found.
const cellSide = 0.012

type figureVertex struct {
	position, normal engine.Vec3
	// light is how much falls on it, from 0 to 1.
	light float32
}

// A quadMesh has the corners of each face anticlockwise, as seen from outside.
type quadMesh struct {
	vertices []figureVertex
	quads    [][4]int32
}

// figureMesh finds the figure's surface by surface nets: a vertex in each cell that the surface passes
// through, and a quad round each edge of the grid that it cuts.
var figureMesh = sync.OnceValue(func() *quadMesh {
	size := figureHigh.Sub(figureLow).Scale(1 / cellSide)
	columns, rows, layers := int(size.X)+2, int(size.Y)+2, int(size.Z)+2
	strides := [3]int{1, columns, columns * rows}
	corner := func(i int) engine.Vec3 {
		return figureLow.Add(at(float32(i%columns), float32(i/columns%rows), float32(i/strides[2])).Scale(cellSide))
	}
	inside := make([]bool, columns*rows*layers)
	for i := range inside {
		inside[i] = figureDistance(corner(i)) < 0
	}

	mesh := new(quadMesh)
	vertexOfCell := map[int]int32{}
	vertex := func(cell int) int32 {
		if _, ok := vertexOfCell[cell]; !ok {
			vertexOfCell[cell] = int32(len(mesh.vertices))
			mesh.vertices = append(mesh.vertices, vertexNear(corner(cell).Add(at(1, 1, 1).Scale(cellSide/2))))
		}
		return vertexOfCell[cell]
	}
	for i := range len(inside) - strides[2] {
		for axis, stride := range strides {
			if inside[i] == inside[i+stride] {
				continue
			}
			a, b := strides[(axis+1)%3], strides[(axis+2)%3]
			if !inside[i] {
				a, b = b, a
			}
			mesh.quads = append(mesh.quads, [4]int32{vertex(i - a - b), vertex(i - b), vertex(i), vertex(i - a)})
		}
	}
	return mesh
})

// vertexNear moves a point onto the surface, and lights it.
func vertexNear(point engine.Vec3) figureVertex {
	var normal engine.Vec3
	for range 2 {
		slope := func(step engine.Vec3) float32 {
			return figureDistance(point.Add(step)) - figureDistance(point.Sub(step))
		}
		const step = 0.02 // wide enough to smooth the bulges where limbs join
		normal = at(slope(at(step, 0, 0)), slope(at(0, step, 0)), slope(at(0, 0, step))).Unit()
		point = point.Sub(normal.Scale(figureDistance(point)))
	}
	// Ambient occlusion: where another limb is near, a step along the normal ends closer to the surface.
	const reach = 0.07
	open := saturate(figureDistance(point.Add(normal.Scale(reach))) / reach)
	key := smoothstep(-0.35, 1.1, normal.Dot(towardsLight))
	fill := saturate(-normal.Dot(towardsLight) + 0.6*normal.Y + 0.2)
	return figureVertex{point, normal, (0.08 + 0.92*key + 0.25*fill) * (0.45 + 0.55*open)}
}
