package diagnose

import (
	"image"
	"image/color"
	"image/png"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// checked reports on an effect that has blue.png beside it.
func checked(t *testing.T, text string, budget Budget) Report {
	t.Helper()
	blue := image.NewRGBA(image.Rect(0, 0, 1, 1))
	blue.Set(0, 0, color.RGBA{B: 128, A: 255})
	var picture strings.Builder
	if err := png.Encode(&picture, blue); err != nil {
		t.Fatal(err)
	}
	folder := t.TempDir()
	for name, content := range map[string]string{"a.fx.yaml": text, "blue.png": picture.String()} {
		if err := os.WriteFile(filepath.Join(folder, name), []byte(content), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	report := Check(filepath.Join(folder, "a.fx.yaml"), budget)
	if len(report.Errors) > 0 {
		t.Fatal(report.Errors)
	}
	return report
}

func TestMaterialsAreDiagnosed(t *testing.T) {
	const (
		black     = "tint: '#000000', blend: additive, "
		sphere    = "render: {mode: mesh, mesh: 'builtin:sphere'}, "
		parameter = "parameters: [{name: p, max: 5}]"
		unreached = "bloom.threshold: is never passed"
	)
	for _, c := range []struct{ effect, emitter, want string }{
		{"", black + "material: {distortion: {}}", ""},
		{"", "material: {distortion: {strength: 0}}", "distortion.strength: a shows nothing: it only distorts"},
		{"", black + sphere + "material: {fresnel: {}}", ""},
		{"", black + "material: {erosion: {amount: 0.3, edgeWidth: 0.1}}", ""},
		{"", "material: {intensity: 0}", ""},
		{"", "blend: additive, material: {intensity: 0}", "material.intensity: a shows nothing: its intensity is 0, which adds no light"},
		{"", "blend: screen, material: {intensityOverLife: [0, 0]}", "intensityOverLife: a shows nothing"},
		{parameter, "blend: additive, material: {intensity: {param: p}}", ""},
		{"", "blend: subtract, tint: '#000000'", "its tint is black, which subtracts no light"},
		{"", "blend: opaque, opacity: 0.4", "material.cutout: a shows nothing"},
		{"", "blend: opaque, opacity: 0.6", ""},

		{"", sphere + "size: {x: 0, y: 1, z: 1}", ""},
		{"", sphere + "size: {x: 0, y: 1, z: 0}", "size: a shows nothing"},
		{"camera: {height: 4}", "position: {y: 9}, render: {mode: ring, ring: {outer: {radius: 9}}}", ""},
		{"camera: {height: 4}", "position: {y: 9}, render: {mode: ring}", "it stays outside"},
		{"", "render: {mode: ring, ring: {arc: 0}}", "ring.arc: a shows nothing"},
		{"", "render: {mode: ring, ring: {inner: {radius: 0.5}}}", "its ring's two circles are the same"},
		{"", "render: {mode: ring, ring: {inner: {radius: 0.5}, outer: {height: 1}}}", ""},
		{"", "render: {mode: ring, ring: {inner: {color: '#ffffff00'}, outer: {color: '#ffffff00'}}}", "both circles of its ring are clear"},

		{"", "texture: blue.png, material: {alphaFrom: red}", "its texture has no red"},
		{"", "material: {mask: {texture: blue.png}}", ""},
		{"", "material: {mask: {texture: blue.png, channel: red}}", "material.mask: a shows nothing"},
		{"", "material: {mask: {texture: blue.png, channel: red, strengthOverLife: [1, 0]}}", ""},
		{"", "material: {detail: {texture: blue.png, channel: green}}", "material.detail: a shows nothing"},
		{"", "material: {detail: {texture: blue.png, channel: green, blend: add}}", ""},
		{"", "material: {erosion: {texture: blue.png, amount: 0.6}}", "material.erosion: a shows nothing"},
		{"", "material: {erosion: {texture: blue.png, amount: 0.4}}", ""},
		{"", "material: {erosion: {}}", "material.erosion: eats nothing"},
		{"", "material: {erosion: {}}, render: {erosionOverLife: [1, 0]}", ""},
		{"", "material: {erosion: {}}, speed: 1, render: {mode: trail, erode: true}", ""},
		{parameter, "material: {erosion: {amount: {param: p, from: 1, to: 0}}}", ""},

		{"", "material: {displace: {}}", "material.displace: has no effect"},
		{"", "material: {fresnel: {power: 2, opacity: 0.5}}", "material.fresnel: has no effect"},
		{"", "size: {z: 2}", "size.z: has no effect"},
		{"", "endSize: {z: 2}", "endSize.z: has no effect"},
		{"", "speed: 1, render: {mode: trail}, sizeOverLife: {z: [0, 1]}", "sizeOverLife.z: has no effect"},
		{"", "render: {mode: ring}, size: {z: 2}", ""},
		{"", "blend: opaque, material: {distortion: {}}", "blend: is opaque, so \"a\" is drawn first"},
		{"dimensions: 2", "blend: opaque, material: {distortion: {}}", ""},

		{"bloom: {}", "opacity: 1", unreached},
		{"bloom: {}", "material: {intensity: 5, distortion: {}}", unreached},
		{"bloom: {threshold: 20}", "blend: additive", "the brightest light is 9 at most"},
		{"bloom: {}", "blend: additive", ""},
		{"bloom: {}", "render: {additiveOverLife: [1, 0]}", ""},
		{"bloom: {threshold: 0.8}", "opacity: 1", ""},
		{"bloom: {strength: 0}", "opacity: 1", ""},
		{"bloom: {}", "material: {intensityOverLife: [1, 2, 0]}", ""},
		{"bloom: {}", sphere + "material: {fresnel: {}}", ""},
		{"bloom: {}", "material: {erosion: {amount: 0.3, edgeWidth: 0.1, edgeIntensity: 2}}", ""},
		{"bloom: {}\n" + parameter, "material: {intensity: {param: p}}", ""},
	} {
		report := checked(t, "duration: 2\n"+c.effect+"\nemitters: [{name: a, rate: 9, "+c.emitter+"}]", Budget{})
		if got := report.Warnings.Error(); len(report.Warnings) != min(len(c.want), 1) || !strings.Contains(got, c.want) || len(report.Notes) > 0 {
			t.Errorf("%s, %s: got %q, want %q", c.effect, c.emitter, got, c.want)
		}
	}
}

func TestSoftnessThatNeedsAGamesDepthIsOnlyNoted(t *testing.T) {
	for colliders, want := range map[string]string{
		"":                             "has no plane collider",
		"{type: sphere}":               "has no plane collider",
		"{type: plane}, {type: plane}": "",
		"{type: plane}, {type: plane}, {type: plane}": "only the first 2",
	} {
		report := checked(t, "emitters: [{name: a, rate: 9, material: {softness: 1}, colliders: ["+colliders+"]}]", Budget{})
		if len(report.Notes) != min(len(want), 1) || !strings.Contains(report.Notes.Error(), want) || len(report.Warnings) > 0 {
			t.Errorf("%s: the notes are %q and the warnings %q, want %q", colliders, report.Notes.Error(), report.Warnings.Error(), want)
		}
	}
}

func TestOverdrawCountsShapesWhateverColoursThem(t *testing.T) {
	for _, appearance := range []string{
		"material: {intensity: 9, mask: {}, softness: 1}",
		"material: {distortion: {}}",
		"blend: opaque",
		"render: {mode: ring, ring: {inner: {color: '#00000000'}, outer: {color: '#00000001'}}}",
		"render: {mode: ring}, material: {intensity: [3, 9], displace: {}}",
	} {
		report := checked(t, "dimensions: 2\nbloom: {}\ncamera: {height: 2}\nemitters: [{name: a, bursts: [{count: 3}], "+appearance+"}]", Budget{Overdraw: 100})
		if got := report.Cost.Overdraw.Most; got != 3 {
			t.Errorf("%s: the overdraw of three is %g", appearance, got)
		}
	}
}
