package designer

import (
	"bytes"
	"compress/gzip"
	"encoding/base64"
	"image"
	"image/color"
	"image/png"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/designer/designertest"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// convert takes settings as key=value, over those of a plain emitter.
func convert(runtime Runtime, pairs string) (*draft.Draft, error) {
	settings := NewSettings(designertest.Source(nil))
	for pair := range strings.FieldsSeq("maxParticles=100 particleLifespan=2 duration=-1 blendFuncSource=770 blendFuncDestination=1 " + pairs) {
		key, text, _ := strings.Cut(pair, "=")
		settings.Set(key, Setting{Name: key, Text: text})
	}
	return Convert(settings, runtime)
}

func converted(t *testing.T, runtime Runtime, pairs string) (*draft.Draft, *effect.Emitter) {
	t.Helper()
	d, err := convert(runtime, pairs)
	if err != nil {
		t.Fatal(err)
	}
	return d, &d.Effect.Emitters[0]
}

func noted(d *draft.Draft, setting string) bool {
	return slices.ContainsFunc(d.Notes, func(n draft.Note) bool { return strings.Contains(n.Setting, setting) })
}

func TestAParticleIsWhereTheEquationsPutItAfterOneSecond(t *testing.T) {
	const (
		thrown = "speed=100 angle=90 gravityx=20 gravityy=-40 rotationStart=10 rotationEnd=110 "
		orbit  = "emitterType=1 maxRadius=100 minRadius=20 angle=30 rotatePerSecond=60 rotationStart=10 rotationEnd=110 "
	)
	for name, c := range map[string]struct {
		runtime Runtime
		pairs   string
		x, y    float64
	}{
		"gravity":                      {Cocos, thrown, 10, 80},
		"a flip reverses both axes":    {Cocos, thrown + "yCoordFlipped=-1", -10, -80},
		"Starling's Y runs down":       {Starling, thrown + "yCoordFlipped=-1", 10, -80},
		"radial acceleration":          {Cocos, "speed=100 radialAcceleration=-40 rotationEnd=120", 80, 0},
		"none from rest on the centre": {Cocos, "radialAcceleration=90 rotationEnd=120", 0, 0},
		"until gravity gives a way":    {Starling, "radialAcceleration=30 gravityy=10 rotationEnd=120", 0, -20},
		"radius runs from max":         {Cocos, orbit, 0, -60},
		"a flip mirrors an orbit":      {Cocos, orbit + "yCoordFlipped=-1", 0, 60},
		"Starling mirrors an orbit":    {Starling, orbit, 0, 60},
		"an end of -1 keeps radius":    {Cocos, orbit + "minRadius=-1", 0, -100},
		"an orbit leaves the centre":   {Cocos, orbit + "maxRadius=0 minRadius=300", 0, -150},
	} {
		d, _ := converted(t, c.runtime, c.pairs)
		p := designertest.OldestAfter(t, d, 1)
		if x, y := float64(p.Position[0]), float64(p.Position[1]); math.Hypot(x-c.x, y-c.y) > 1 {
			t.Errorf("%s: at %g, %g; want %g, %g", name, x, y, c.x, c.y)
		}
		if math.Abs(math.Remainder(float64(p.Rotation)+60, 360)) > 1 {
			t.Errorf("%s: turned by %g°, want 60° clockwise", name, p.Rotation)
		}
	}
}

func TestEmissionCountsOnlyThoseThatLive(t *testing.T) {
	for name, c := range map[string]struct {
		runtime                    Runtime
		pairs                      string
		rate, burst, least, oldest float64
	}{
		"the pool over the lifespan": {Cocos, "particleLifespanVariance=0.5", 50, 0, 1.5, 2.5},
		"one fewer in Starling":      {Starling, "", 49.5, 0, 2, 2},
		"a quarter draw no life":     {Cocos, "particleLifespanVariance=4", 37.5, 0, briefest, 6},
		"lifespan 0 refills":         {Cocos, "particleLifespan=0 particleLifespanVariance=3", 3000, 0, briefest, 3},
		"one frame is one burst":     {Cocos, "particleLifespan=0 particleLifespanVariance=3 duration=0.01", 0, 50, briefest, 3},
	} {
		_, e := converted(t, c.runtime, c.pairs)
		burst := 0.0
		for _, b := range e.Bursts {
			burst += b.Count.Min
		}
		if e.Rate != effect.Constant(c.rate) || burst != c.burst || e.Lifetime != (effect.Number{Min: c.least, Max: c.oldest}) || e.Capacity != 100 {
			t.Errorf("%s: rate %v, burst %v, lifetime %v, capacity %d", name, e.Rate, burst, e.Lifetime, e.Capacity)
		}
	}
}

func TestColourAndSizeKeepTheirVariances(t *testing.T) {
	d, e := converted(t, Cocos, "startColorRed=1 startColorVarianceGreen=0.2 finishColorVarianceAlpha=1 startParticleSize=10 startParticleSizeVariance=30 finishParticleSize=-1 glow=1")
	if e.Tint.From != (color.NRGBA{R: 255}) || e.TintVariance.From != (color.NRGBA{G: 51}) || e.EndTintVariance.From != (color.NRGBA{A: 255}) {
		t.Errorf("tint %v ± %v, ending ± %v", e.Tint, e.TintVariance, e.EndTintVariance)
	}
	// A third are 0, and the rest have a mean of 20.
	if mean := (e.Size.X.Min + e.Size.X.Max) / 2; math.Abs(mean-40.0/3) > 1e-3 || e.EndSize != nil {
		t.Errorf("mean size %g, ending %v", mean, e.EndSize)
	}
	if !noted(d, "startParticleSizeVariance") || !noted(d, "glow") {
		t.Errorf("notes = %v", d.Notes)
	}
}

func TestABlendThatIsNotExactIsReported(t *testing.T) {
	for _, c := range []struct {
		src, dst string
		want     effect.Blend
		exact    bool
	}{
		{"770", "1", "additive", true}, {"1", "771", "alpha", true}, {"774", "771", "multiply", true},
		{"GL_ONE", "oneMinusSourceColor", "screen", true}, {"SRC_ALPHA", "ONE", "additive", true},
		{"1", "1", "additive", false}, {"770", "772", "additive", false}, {"771", "771", "alpha", false}, {"0", "768", "multiply", false},
	} {
		d, e := converted(t, Starling, "startColorAlpha=1 finishColorAlpha=1 blendFuncSource="+c.src+" blendFuncDestination="+c.dst)
		if e.Blend != c.want || noted(d, "blendFunc") == c.exact {
			t.Errorf("%s, %s: %s with %v, want %s", c.src, c.dst, e.Blend, d.Notes, c.want)
		}
	}
}

func zipped(t *testing.T, data []byte) []byte {
	t.Helper()
	var packed bytes.Buffer
	writer := gzip.NewWriter(&packed)
	if _, err := writer.Write(data); err != nil || writer.Close() != nil {
		t.Fatal("cannot pack", err)
	}
	return packed.Bytes()
}

func TestAnEmbeddedTextureIsKeptHoweverItIsPacked(t *testing.T) {
	var file bytes.Buffer
	if err := png.Encode(&file, image.NewNRGBA(image.Rect(0, 0, 4, 2))); err != nil {
		t.Fatal(err)
	}
	for name, text := range map[string]string{
		"gzip":       base64.StdEncoding.EncodeToString(zipped(t, file.Bytes())),
		"no padding": base64.RawStdEncoding.EncodeToString(zipped(t, file.Bytes())),
		"no gzip":    base64.StdEncoding.EncodeToString(file.Bytes()),
	} {
		d, e := converted(t, Starling, "textureFileName=dot.tiff textureImageData="+text)
		if e.Texture != "dot.png" || !bytes.Equal(d.Files["dot.png"], file.Bytes()) || e.SizeOverLife.Y.At(0) != 0.5 {
			t.Errorf("%s: texture %q, height %v, notes %v", name, e.Texture, e.SizeOverLife.Y, d.Notes)
		}
	}
}

func TestAnEmbeddedTextureBeyondTheLimitIsRefused(t *testing.T) {
	bomb := zipped(t, make([]byte, 66<<20))
	_, err := convert(Cocos, "textureImageData="+base64.StdEncoding.EncodeToString(bomb))
	if err == nil || !strings.Contains(err.Error(), "unpacks to more than") {
		t.Errorf("error = %v", err)
	}
}
