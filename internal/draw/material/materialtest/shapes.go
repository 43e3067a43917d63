package materialtest

import (
	"image/color"
	"math"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/render"
)

var (
	flatCamera = render.Camera{Position: engine.Vec3{Z: 5}, Height: 4}
	deepCamera = render.Camera{Position: engine.Vec3{X: 1.2, Y: 1.5, Z: 4.5}}
)

// A shape is what a batch draws, and the camera that shows it. Its batch has no material.
type shape struct {
	name   string
	camera render.Camera
	batch  func() render.Batch
}

var (
	quads   = shape{"quads", flatCamera, instances}
	tilted  = shape{"tilted quads", deepCamera, tiltedQuads}
	spheres = shape{"spheres", deepCamera, func() render.Batch { return meshes(sphere) }}
	rings   = shape{"rings", deepCamera, ringBatch}
	ridged  = shape{"rings with a middle", deepCamera, ridgedRings}
	strip   = shape{"strip", flatCamera, flatStrip}
	strip3D = shape{"strip in depth", deepCamera, deepStrip}

	shapes = []shape{quads, tilted, spheres, rings, strip, strip3D}
)

// instances gives three that overlap. The second is mirrored and glows.
func instances() render.Batch {
	return render.Batch{Regions: []render.Region{{Right: 1, Bottom: 1}}, Instances: []render.Instance{
		{Position: [3]float32{-1.21, 0.33, -0.3}, Size: [2]float32{2.3, 2.1}, Color: color.NRGBA{255, 255, 255, 255}, Erosion: 90},
		{Position: [3]float32{1.13, 0.52, 0.1}, Size: [2]float32{-1.9, 1.6}, Rotation: 0.5, Color: color.NRGBA{255, 190, 120, 230}, Erosion: 40, Glow: 70},
		{Position: [3]float32{0.17, -0.81, 0.4}, Size: [2]float32{1.5, 1.7}, Rotation: -2, Color: color.NRGBA{140, 200, 255, 200}},
	}}
}

func tiltedQuads() render.Batch {
	batch := instances()
	batch.Oriented = true
	for i, axis := range []render.Axis{{32767, 0}, {0, 32767}, {14000, 9000}} {
		batch.Instances[i].Axis, batch.Instances[i].Rotation = axis, -0.7
	}
	return batch
}

func meshes(mesh *render.Mesh) render.Batch {
	batch := tiltedQuads()
	batch.Mesh = mesh
	return batch
}

func ringBatch() render.Batch {
	batch := meshes(grid(32, 1))
	batch.Ring = true
	rows := render.DefaultRows()
	rows[render.RowShape][1] = 0.85
	rows[render.RowRing] = render.Row{0.2, 0.55, 0.25, 0}
	rows[render.RowInnerColor] = render.Row{0.8, 0.4, 0.2, 0.8}
	batch.Values.Shared = &rows
	return batch
}

func ridgedRings() render.Batch {
	batch := ringBatch()
	batch.Mesh = grid(32, 2)
	batch.Values.Shared[render.RowShape][3] = 0.7
	batch.Values.Varying = 1 << render.RowMiddleColor
	for i := range batch.Instances {
		batch.Values.Records = append(batch.Values.Records, render.Row{0.1, float32(i%2) / 2, 1, 1})
	}
	return batch
}

// grid gives a mesh that has only its texture coordinates.
func grid(across, down int) *render.Mesh {
	mesh := &render.Mesh{}
	for y := range down + 1 {
		for x := range across + 1 {
			mesh.Vertices = append(mesh.Vertices, render.MeshVertex{UV: [2]float32{float32(x) / float32(across), float32(y) / float32(down)}})
			if x < across && y < down {
				above, below := uint32(y*(across+1)+x), uint32((y+1)*(across+1)+x)
				mesh.Indices = append(mesh.Indices, above, below, above+1, above+1, below, below+1)
			}
		}
	}
	return mesh
}

var sphere = Sphere(24, 12)

// Sphere gives a smooth one, one unit across, with some segments round it and some from pole to pole.
func Sphere(across, down int) *render.Mesh {
	mesh := grid(across, down)
	for i := range mesh.Vertices {
		v := &mesh.Vertices[i]
		sin, cos := math.Sincos(2 * math.Pi * float64(v.UV[0]-0.5))
		radius, height := math.Sincos(math.Pi * float64(v.UV[1]))
		v.Normal = [3]float32{float32(radius * sin), float32(height), float32(radius * cos)}
		v.Position = [3]float32{v.Normal[0] / 2, v.Normal[1] / 2, v.Normal[2] / 2}
	}
	return mesh
}

func coloredSphere() *render.Mesh {
	mesh := *sphere
	for _, v := range mesh.Vertices {
		mesh.Colors = append(mesh.Colors, color.NRGBA{uint8(128 + 127*v.Normal[0]), 220, uint8(128 + 127*v.Normal[2]), uint8(180 + 75*v.Normal[1])})
	}
	return &mesh
}

// deepStrip gives a wave that fades along its length.
func deepStrip() (batch render.Batch) {
	const sections = 12
	for i := range sections + 1 {
		along := float32(i) / sections
		middle := 0.6 * float32(math.Sin(5*float64(along)))
		for _, v := range []float32{0, 1} {
			batch.Strip3D = append(batch.Strip3D, render.Vertex3D{
				Position: [3]float32{4.3*along - 2.2, middle + 0.81 - 1.6*v, 1.5*along - 1},
				UV:       [2]float32{along, v},
				Color:    color.NRGBA{255, uint8(255 - 120*along), 200, uint8(255 - 130*along)},
			})
		}
	}
	return batch
}

func flatStrip() (batch render.Batch) {
	for _, v := range deepStrip().Strip3D {
		batch.Strip2D = append(batch.Strip2D, render.Vertex2D{Position: [2]float32(v.Position[:2]), UV: v.UV, Color: v.Color})
	}
	return batch
}
