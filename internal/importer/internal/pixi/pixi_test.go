package pixi

import (
	"bytes"
	"image"
	"image/png"
	"math"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/debug/dump"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/playback"
)

func blank(width, height int) *fstest.MapFile {
	var data bytes.Buffer
	if err := png.Encode(&data, image.NewGray(image.Rect(0, 0, width, height))); err != nil {
		panic(err)
	}
	return &fstest.MapFile{Data: data.Bytes()}
}

var pictures = fstest.MapFS{"wide.png": blank(40, 10), "tall.png": blank(10, 20)}

func convert(text string) (*draft.Draft, error) {
	made, err := Read(&draft.Source{Name: "a.json", Data: []byte(text), Files: assets.In(pictures, ".")})
	if err != nil {
		return nil, err
	}
	return made, made.Finish()
}

// imported converts an emitter whose waves are a second apart, and whose particles live for two.
func imported(t *testing.T, settings string) *draft.Draft {
	t.Helper()
	made, err := convert(`{"lifetime": {"min": 2, "max": 2}, ` + settings + "}")
	if err != nil {
		t.Fatal(err)
	}
	return made
}

func listed(typesAndConfigs ...string) string {
	var entries []string
	for pair := range slices.Chunk(typesAndConfigs, 2) {
		entries = append(entries, `{"type": "`+pair[0]+`", "config": {`+pair[1]+"}}")
	}
	return `"behaviors": [` + strings.Join(entries, ",") + "]"
}

func played(made *draft.Draft, seconds float64) []dump.Particle {
	files := fstest.MapFS{}
	for name, data := range made.Files {
		files[name] = &fstest.MapFile{Data: data}
	}
	program, _ := playback.Compile(made.Effect, assets.In(files, "."))
	in := program.Play()
	in.AdvanceAll(seconds)
	return dump.Of(in, true).Emitters[0].Particles
}

func TestTheFirstParticleAfterHalfASecond(t *testing.T) {
	const (
		speed = `"speed": {"start": 100, "end": 100}, `
		down  = `"startRotation": {"min": 90, "max": 90}, `
		steps = `"scale": {"isStepped": true, "list": [{"time": 0, "value": 1}, `
	)
	for name, c := range map[string]struct {
		settings string

		want [5]float64
	}{
		"90 degrees is down":           {speed + down + `"pos": {"x": 5, "y": 10}`, [5]float64{5, -60, -90, 32, 32}},
		"noRotation keeps the course":  {speed + down + `"noRotation": true`, [5]float64{0, -50, 0, 32, 32}},
		"speed falls over the life":    {`"speed": {"start": 100, "end": 0}`, [5]float64{43.75, 0, 0, 32, 32}},
		"a zero start never moves":     {`"speed": {"start": 0, "end": 100}`, [5]float64{0, 0, 0, 32, 32}},
		"a pull ignores the end speed": {`"speed": {"start": 100, "end": 0}, "acceleration": {"y": 80}, "noRotation": true`, [5]float64{50, -10, 0, 32, 32}},
		"a strong pull is a parabola":  {`"acceleration": {"y": 2400}, "noRotation": true`, [5]float64{0, -300, 0, 32, 32}},
		"maxSpeed holds":               {speed + `"acceleration": {"x": 500}, "maxSpeed": 100, "noRotation": true`, [5]float64{50, 0, 0, 32, 32}},
		"spin gains":                   {`"rotationSpeed": {"min": 20, "max": 20}, "rotationAcceleration": 80`, [5]float64{0, 0, -20, 32, 32}},
		"an ease remaps time":          {`"scale": {"start": 1, "end": 2}, "ease": [{"s": 0, "cp": 0, "e": 1}]`, [5]float64{0, 0, 0, 34, 34}},
		"a stepped list holds":         {steps + `{"time": 0.2, "value": 2}, {"time": 1, "value": 9}]}`, [5]float64{0, 0, 0, 64, 64}},
		"a stepped pair blends":        {steps + `{"time": 1, "value": 5}]}`, [5]float64{0, 0, 0, 64, 64}},
		"a rect is from its corner":    {`"spawnType": " Rect", "spawnRect": {"x": 7, "y": 9, "w": 0.2, "h": 0}`, [5]float64{7, -9, 0, 32, 32}},
		"a path turns with the launch": {speed + down + `"extraData": {"path": "pow(x, 2) / 100"}`, [5]float64{-25, -50, -90, 32, 32}},
		"a burst starts at a distance": {listed("spawnBurst", `"start": 90, "spacing": 10, "distance": 20`), [5]float64{0, -20, -90, 32, 32}},
		"scale multiplies the texture": {listed("textureSingle", `"texture": "wide"`, "scaleStatic", `"min": 2, "max": 2`), [5]float64{0, 0, 0, 80, 20}},
		"textures share a cell":        {listed("textureRandom", `"textures": ["wide.png", "tall.png"]`), [5]float64{0, 0, 0, 40, 20}},
		"comments and quoted numbers":  {"// slow\n" + `"pos": {"x": "3", /* no y */},`, [5]float64{3, 0, 0, 32, 32}},
	} {
		p := played(imported(t, c.settings), 0.5)[0]
		got := [5]float32{p.Position[0], p.Position[1], p.Rotation, p.Size[0], p.Size[1]}
		for i := range got {
			if math.Abs(float64(got[i])-c.want[i]) > 0.6 {
				t.Errorf("%s: got %v, want %v", name, got, c.want)
				break
			}
		}
	}
}

func TestWavesAreCounted(t *testing.T) {
	for settings, want := range map[string]int{
		`"frequency": 0.25, "emitterLifetime": 1, "particlesPerWave": 4`: 12,
		`"frequency": 0.25, "emitterLifetime": 0.1`:                      1,
		`"frequency": 0.01, "emitterLifetime": 0.505`:                    50,
		`"frequency": 0.4, "emit": false`:                                4,
		`"frequency": 0.001, "maxParticles": 30`:                         30,
		`"frequency": 0.01, "spawnChance": 0.2`:                          30,
	} {
		if got := len(played(imported(t, settings), 1.5)); got != want {
			t.Errorf("%s: %d particles, want %d", settings, got, want)
		}
	}
}

func TestABurstFansOutClockwise(t *testing.T) {
	var got []float64
	for _, p := range played(imported(t, `"spawnType": "burst", "particlesPerWave": 3, "angleStart": 10, "particleSpacing": 30`), 0.5) {
		got = append(got, math.Round(float64(p.Rotation)))
	}
	slices.Sort(got)
	if !slices.Equal(got, []float64{-70, -40, -10}) {
		t.Errorf("the angles are %v", got)
	}
}

func TestAnAnimationKeepsItsCountsAndRate(t *testing.T) {
	made := imported(t, listed("animatedSingle", `"anim": {"framerate": 10, "loop": true, "textures": [{"texture": "wide", "count": 2}, "tall"]}`))
	for seconds, want := range map[float64]int{0.15: 0, 0.25: 1, 0.35: 0} {
		if got := played(made, seconds)[0].Frame; got != want {
			t.Errorf("at %v s the frame is %d, want %d", seconds, got, want)
		}
	}
}

func TestWhatDoesNotCarryOverIsNamed(t *testing.T) {
	for settings, want := range map[string]string{
		`"pos": {"z": 1}`:                   "pos.z",
		`"emit": false`:                     "emit",
		`"blendMode": "overlay"`:            "blendMode",
		`"extraData": {"path": "random()"}`: "extraData.path",
		listed("wobble", ""):                "behaviors[0]",
	} {
		if notes := imported(t, settings).Notes; !slices.ContainsFunc(notes, func(n draft.Note) bool { return n.Setting == want }) {
			t.Errorf("%s: no note on %s in %v", settings, want, notes)
		}
	}
}

func TestFaultsNameLineAndKey(t *testing.T) {
	for rest, want := range map[string]string{
		`"frequency": "often"}`:              "frequency: is \"often\"",
		`"color": {"start": "red"}}`:         "color.start: is \"red\"",
		`"alpha": {"list": []}}`:             "alpha.list: has 0 entries",
		`"behaviors": [{"type": "alpha"}]}`:  "behaviors[0].config.alpha: is missing",
		`"pos": {"x": `:                      "pos.x: the file ends too soon",
		`"pos": ` + strings.Repeat("[", 999): "nested at most",
	} {
		_, err := convert("{\"lifetime\": {\"min\": 1, \"max\": 1},\n" + rest)
		if err == nil || !strings.HasPrefix(err.Error(), "a.json:2:") || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want line 2 and %q", err, want)
		}
	}
}

func FuzzRead(f *testing.F) {
	samples, _ := filepath.Glob("testdata/*.json")
	for _, sample := range samples {
		data, err := os.ReadFile(sample)
		if err != nil || !Detect(data) {
			f.Fatalf("%s is not an emitter: %v", sample, err)
		}
		f.Add(string(data))
	}
	f.Add(`{"lifetime": {"min": 1, "max": 2}, ` + listed("animatedRandom", `"anims": [{"textures": ["wide", {"texture": "x", "count": 2}]}]`) + "}")
	f.Fuzz(func(t *testing.T, text string) {
		Detect([]byte(text))
		if _, err := convert(text); err != nil && !strings.HasPrefix(err.Error(), "a.json") {
			t.Errorf("the error does not name the file: %v", err)
		}
	})
}
