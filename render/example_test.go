package render_test

import (
	"encoding/binary"
	"fmt"
	"log"
	"math"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/render"
)

// A frame from a simulation that no effect file describes.
func ExampleBuilder() {
	sim, err := engine.New(engine.Options{Dimensions: 2})
	if err != nil {
		log.Fatal(err)
	}
	sim.Emit(3, nil)
	sparks := &render.Style{Material: render.Material{Blend: render.BlendAdditive}}

	var builder render.Builder
	frame := builder.Begin(render.Camera{Height: 4})
	builder.Add(0, sim, sparks, 1)
	for _, batch := range frame.Batches {
		fmt.Println(len(batch.Instances), "quads")
	}
	// Output: 3 quads
}

// A mode that gives a point light for each particle, for the game's own lighting pass.
func ExampleMode() {
	lights := &render.Mode{
		Name: "lights",
		Layout: render.Layout{Stride: 12, Instanced: true, Attributes: []render.Attribute{
			{Name: "position", Format: render.FormatFloat32, Count: 2},
			{Name: "color", Format: render.FormatUnorm8, Count: 4, Offset: 8},
		}},
		Append: func(data []byte, particles *engine.Buffers) []byte {
			for i, tint := range particles.Tint {
				data = binary.LittleEndian.AppendUint32(data, math.Float32bits(particles.X[i]))
				data = binary.LittleEndian.AppendUint32(data, math.Float32bits(particles.Y[i]))
				data = append(data, tint.R, tint.G, tint.B, tint.A)
			}
			return data
		},
	}
	sim, err := engine.New(engine.Options{Dimensions: 2})
	if err != nil {
		log.Fatal(err)
	}
	sim.Emit(700, nil)

	var builder render.Builder
	frame := builder.Begin(render.Camera{})
	builder.AddMode(0, sim, lights, 1)
	for _, batch := range frame.Batches {
		fmt.Println(len(batch.Data)/batch.Mode.Layout.Stride, batch.Mode.Name)
	}
	// Output: 700 lights
}
