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
