package effekseer

import (
	"math"
	"testing"
	"testing/fstest"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/debug/dump"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft/drafttest"
)

func readBytes(data []byte) (*draft.Draft, error) {
	d, err := Read(&draft.Source{Name: "a.efkproj", Data: data, Files: assets.In(fstest.MapFS{}, ".")})
	if err == nil {
		err = d.Finish()
	}
	return d, err
}

// projectOf gives a file with some nodes, in the notation of lookXML.
func projectOf(version, nodes string) []byte {
	return []byte(lookXML("EffekseerProject{ToolVersion=" + version + " Root{Children{" + nodes + "}}}"))
}

func imported(t *testing.T, version, nodes string) *draft.Draft {
	t.Helper()
	d, err := readBytes(projectOf(version, nodes))
	if err != nil {
		t.Fatal(err)
	}
	return d
}

// alive gives the particles of the emitter with a name, at a frame.
func alive(t *testing.T, d *draft.Draft, name string, frame float64) []dump.Particle {
	t.Helper()
	for _, e := range dump.Of(drafttest.Play(t, d, frame/fps), true).Emitters {
		if e.Name == name {
			return e.Particles
		}
	}
	t.Fatalf("no emitter is called %q", name)
	return nil
}

func placeOf(p dump.Particle) vec {
	return vec{float64(p.Position[0]), float64(p.Position[1]), float64(p.Position[2])}
}

// near allows for the fitting of curves.
func near(got, want vec) bool {
	return got.plus(want.times(-1)).length() <= 0.01*math.Max(want.length(), 1)
}

// is writes a random number whose ends are equal.
func is(name, value string) string { return name + "{Min=" + value + " Max=" + value + "} " }
