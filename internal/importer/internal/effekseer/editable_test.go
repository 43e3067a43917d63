package effekseer

import (
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft/drafttest"
)

func TestShortTimesKeepBirthsOnTheirSteps(t *testing.T) {
	d := imported(t, "1.7", "Node{Name=n CommonValues{MaxGeneration{Value=4} "+is("GenerationTimeOffset", "2")+is("Life", "60")+"} RendererCommonValues{FadeOutType=1}}")
	if e := d.Effect.Emitters[0]; e.Lifetime != effect.Constant(1) || e.Bursts[0].Time != 0.033 || e.Bursts[0].Interval != 0.016 {
		t.Errorf("got %v and %+v", e.Lifetime, e.Bursts)
	}
	for frame, want := range []int{0, 0, 1, 2, 3, 4, 4} {
		if got := len(alive(t, d, "n", float64(frame))); got != want {
			t.Errorf("frame %d has %d particles, want %d", frame, got, want)
		}
	}
}

func TestSpawnEmittersAreFewOrReported(t *testing.T) {
	for order, want := range map[string]int{"0": 2, "1": 9} {
		d := imported(t, "1.7", "Node{Name=n CommonValues{MaxGeneration{Value=16}} DrawingValues{Sprite{Billboard=2}} "+
			"GenerationLocationValues{EffectsRotation=True Type=3 Circle{Division=8 Type="+order+"}}}")
		if len(d.Effect.Emitters) != want || drafttest.Reported(d, "n: Set angle on spawn") != (want > 2) {
			t.Errorf("order %s gives %d emitters and %v", order, len(d.Effect.Emitters), d.Notes)
		}
	}
}

func TestAMissingModelHasAStandInUnderItsEmittersName(t *testing.T) {
	d := imported(t, "1.7", "Node{Name=n} Node{Name=n DrawingValues{Type=5 Model{Model=gone.efkmodel}}}")
	if r := d.Effect.Emitters[1].Render; r.Mode != effect.RenderMesh || len(d.Notes) != 1 || d.Notes[0].Setting != "n 2: Model" || !strings.Contains(d.Notes[0].Why, "a sphere stands in") {
		t.Errorf("got %s and %v", r.Mode, d.Notes)
	}
}

func TestATruncatedProjectIsCalledSo(t *testing.T) {
	whole := projectOf("1.7", "Node{Name=n}")
	if _, err := readBytes(whole[:len(whole)/2]); err == nil || !strings.Contains(err.Error(), "cut short or damaged") {
		t.Errorf("got %v", err)
	}
}
