package merge

import (
	"fmt"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/render"
)

func TestFramesMergeInEachEmittersDrawOrder(t *testing.T) {
	quads := func(emitter int, depths ...float32) render.Batch {
		batch := render.Batch{Emitter: emitter}
		for _, z := range depths {
			batch.Instances = append(batch.Instances, render.Instance{Position: [3]float32{2: z}})
		}
		return batch
	}
	band := render.Batch{Strip3D: []render.Vertex3D{{}}}
	for order, want := range map[effect.DrawOrder]string{
		effect.OrderOldestFirst:   "band band 1 3 2 9 ",
		effect.OrderYoungestFirst: "band band 2 1 3 9 ",
		effect.OrderDepth:         "band band 1 2 3 9 ",
	} {
		fx := &effect.Effect{Emitters: make([]effect.Emitter, 2)}
		fx.Emitters[0].Render.Order = order
		frames := []render.Batch{band, quads(0, 1, 3), quads(1, 9), band, quads(0, 2)}
		var got strings.Builder
		for _, batch := range AsOneInstance(frames, fx, render.Camera{Position: engine.Vec3{Z: 20}}) {
			got.WriteString(strings.Repeat("band ", len(batch.Strip3D)))
			for _, p := range batch.Instances {
				fmt.Fprint(&got, p.Position[2], " ")
			}
		}
		if got.String() != want {
			t.Errorf("%s: got %q, want %q", order, &got, want)
		}
	}
}

func TestSortedParticlesKeepTheirOwnValues(t *testing.T) {
	// Each particle's intensity is its depth, and each batch's edge is its first particle's depth.
	quads := func(depths ...float32) render.Batch {
		batch := render.Batch{Values: render.Values{Shared: &render.Rows{render.RowEdge: {depths[0]}}, Varying: 1 << render.RowAmounts}}
		for _, z := range depths {
			batch.Instances = append(batch.Instances, render.Instance{Position: [3]float32{2: z}})
			batch.Values.Records = append(batch.Values.Records, render.Row{2: z})
		}
		return batch
	}
	fx := &effect.Effect{Emitters: []effect.Emitter{{Render: effect.Render{Order: effect.OrderDepth}}}}
	merged := AsOneInstance([]render.Batch{quads(1, 3), quads(2, 4)}, fx, render.Camera{Position: engine.Vec3{Z: 20}})[0]
	var got string
	for i := range merged.Instances {
		got += fmt.Sprint(merged.Values.Row(i, render.RowAmounts)[2], merged.Values.Row(i, render.RowEdge)[0], ", ")
	}
	if want := "1 1, 2 2, 3 1, 4 2, "; got != want {
		t.Errorf("got %q, want %q", got, want)
	}
}

func TestSolidsComeFirstOnlyWhereTheyHideEverything(t *testing.T) {
	solid := render.Batch{Emitter: 1, Material: render.Material{Blend: render.BlendOpaque, DepthTested: true}}
	for hidden, want := range map[bool]string{true: "1100", false: "0011"} {
		smoke := render.Batch{Material: render.Material{DepthTested: hidden}}
		batches := []render.Batch{solid, smoke, solid, smoke}
		ByEmitter(batches)
		var got string
		for _, b := range batches {
			got += fmt.Sprint(b.Emitter)
		}
		if got != want {
			t.Errorf("hidden %v: the order is %s, want %s", hidden, got, want)
		}
	}
}
