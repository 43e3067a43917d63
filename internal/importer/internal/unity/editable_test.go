package unity

import (
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/fit"
	"github.com/fxeditor/fxeditor/internal/importer/internal/unity/serial"
	ut "github.com/fxeditor/fxeditor/internal/testing/unitytest"
)

func TestAFlutteringDragHasFewKeysAndTheSameMean(t *testing.T) {
	rates := make([]float64, 257)
	for i := range rates {
		rates[i] = 5 + 5*math.Sin(float64(i)/2)
	}
	drag, overLife := dragOf(rates)
	mean := 0.0
	for i := range 100 {
		mean += drag.Max * overLife.At(float64(i)/99) / 100
	}
	if len(overLife.Keys) > fit.MostKeys || math.Abs(mean-5) > 0.3 {
		t.Errorf("%d keys have the mean %g", len(overLife.Keys), mean)
	}
}

func TestGradientTimesAreAsTheyWereTyped(t *testing.T) {
	n, err := serial.ParseMap([]byte("m_NumColorKeys: 2\nctime0: 32768\nctime1: 49151\n"), 1, &serial.Budget{})
	if _, times := readRamp(n); err != nil || times[0] != 0.5 || times[1] != 0.75 {
		t.Errorf("got %v and %v", times, err)
	}
}

func TestAMissingFileAndOtherComponentsHaveOneLineEach(t *testing.T) {
	c := newConversion(&draft.Source{})
	c.note(&system{name: "a"}, draft.Missing, "the texture x", "gone; its layer is left out")
	c.note(&system{name: "b"}, draft.Missing, "the texture x", "gone; a soft dot stands in")
	c.noteComponent("a", &serial.Object{Type: "Light"})
	c.noteComponent("b", &serial.Object{Type: "Rigidbody"})
	c.report.writeTo(c.draft)
	wantLine(t, c.draft, draft.Missing, "a, b: the texture x", "left out, or a soft dot")
	if wantLine(t, c.draft, draft.LeftOut, "a, b: Light, Rigidbody"); len(c.draft.Notes) != 2 {
		t.Errorf("the report is %v", c.draft.Notes)
	}
}

func TestParticlesThatNovaHidesAreReported(t *testing.T) {
	d, _ := projectFiles{}.withMaterial(t, ut.Material("{fileID: 4800000, guid: "+novaUnlit+", type: 3}", "",
		"_LuminanceTransparencyEnabled: 1", "_LuminanceTransparencyProgress: 1", "_LuminanceTransparencySharpness: 0"))
	wantLine(t, d, draft.Approximated, "wholly clear")
}
