package gdx

import (
	"maps"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/importer/internal/draft/drafttest"
)

func TestEverySectionIsCarriedOverOrReported(t *testing.T) {
	trials := map[string][]string{
		"Delay":    {on + ranged(70, 70)},
		"Duration": {ranged(700, 700)},
		"Count":    {"min: 3\nmax: 77"},
		"X Offset": {on + fixed(7), on + value([4]float64{3, 9, 0, 0}, false, 1)},
		"Y Offset": {on + fixed(7), on + value([4]float64{3, 9, 0, 0}, false, 1)},
		"Options":  {options("attached"), options("continuous"), options("aligned"), options("additive"), options() + "unheardOf: 1"},
	}
	values := []string{fixed(70), ramp(70, 90), value([4]float64{60, 80, 60, 80}, false, 1), value([4]float64{10, 20, 60, 80}, true, 0, 1, 0)}
	for _, title := range []string{"Emission", "Life", "Spawn Width", "Spawn Height", "X Scale", "Transparency"} {
		trials[title] = values
	}
	for _, title := range []string{"Life Offset", "Y Scale", "Velocity", "Angle", "Rotation", "Wind", "Gravity"} {
		for _, body := range values {
			trials[title] = append(trials[title], on+body)
		}
	}
	common := edits{"Options": options(), "Spawn Width": fixed(20), "Spawn Height": fixed(10)}
	for mode, base := range map[string]edits{
		"square":  {"Spawn Shape": "shape: square"},
		"line":    {"Spawn Shape": "shape: line"},
		"ellipse": {"Spawn Shape": "shape: ellipse\nedges: false\nside: both"},
		"rim":     {"Spawn Shape": "shape: ellipse\nedges: true\nside: top"},
		"at rest": {"Spawn Shape": "shape: square", "Velocity": off},
	} {
		maps.Copy(base, common)
		before, err := imported(edited(t, base), nil)
		if err != nil {
			t.Fatal(err)
		}
		for _, title := range slices.Sorted(maps.Keys(trials)) {
			for _, body := range trials[title] {
				changes := maps.Clone(base)
				changes[title] = body
				after, err := imported(edited(t, changes), nil)
				if err != nil {
					t.Fatal(err)
				}
				// libGDX's editor always writes an angle. It does nothing at rest, and a rim replaces it.
				if inert := title == "Angle" && (mode == "at rest" || mode == "rim"); !inert && !drafttest.Accounted(before, after, title) {
					t.Errorf("%s: %s is dropped in silence: %s", mode, title, strings.ReplaceAll(body, "\n", ", "))
				}
			}
		}
	}
}
