package settingsform

import (
	"testing"
)

func TestMeshIsChosenFromAMenu(t *testing.T) {
	r := newRig(t, tall, "render: {mode: mesh, mesh: gone.obj}")
	r.do("render.mesh; menu.Arc")
	if got := r.emitter().Render.Mesh; got != "builtin:arc" {
		t.Errorf("the mesh is %q", got)
	}
	r.picked = "chip.obj"
	r.do("render.mesh; menu.Choose a file…")
	if got := r.emitter().Render.Mesh; got != "chip.obj" {
		t.Errorf("the picked mesh is %q", got)
	}
}

func TestRenderVectorsOfferOnlyWhatTheyAllow(t *testing.T) {
	r := newRig(t, tall, "rate: 1")
	// A vector that may be bound offers a range and a new parameter.
	for name, want := range map[string]int{"gravity": 2, "render.tilt": 1, "render.pivot": 0} {
		if got := r.control(name + ".label").(*rowLabel).at.menu; len(got) != want {
			t.Errorf("%s offers %v, want %d items", name, got, want)
		}
	}
}
