package shader

import (
	"go/parser"
	"go/token"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/render"
)

type channel uint8

// layered has the kinds of field that a material may have: nested, a choice, and one that is unread.
type layered struct {
	Rim       struct{ Strength, Width float32 }
	AlphaFrom channel
	Forgotten bool
}

func layeredStages(m *layered) []Stage {
	return []Stage{
		{Name: "alpha from red", When: Is(&m.AlphaFrom, 2), Pixel: func(p *Pixel) {
			p.Texel.A, p.Texel.R = p.Texel.R, p.Texel.A
		}},
		{Name: "rim", When: IsSet(&m.Rim.Strength), Pixel: func(p *Pixel) {
			share := Setting(&m.Rim.Strength).Min(Setting(&m.Rim.Width)).Max(Const(-1))
			p.Tint.G = p.Tint.G.Mix(Const(2), share)
		}},
	}
}

func none(*render.Material) []Stage { return nil }

func TestUniformsAndVariantsFollowFromTheFieldsThatStagesName(t *testing.T) {
	p := Compile(layeredStages)
	if want := []string{"Rim.Strength", "Rim.Width"}; !slices.Equal(p.Settings, want) {
		t.Errorf("the settings are %v, want %v", p.Settings, want)
	}
	want := []NamedCondition{{"onStrip", "p.Strip"}, {"ifAlphaFromIs2", "m.AlphaFrom == 2"}, {"ifRimStrength", "m.Rim.Strength != 0"}}
	if !slices.Equal(p.Conditions, want) {
		t.Errorf("the conditions are %v, want %v", p.Conditions, want)
	}
	if want := "m.AlphaFrom == 2 || m.Rim.Strength != 0"; p.NeedsPixelLoop != want {
		t.Errorf("the pixel loop runs if %s, want %s", p.NeedsPixelLoop, want)
	}
	if got := p.UnreadFields(); !slices.Equal(got, []string{"Forgotten"}) {
		t.Errorf("the unread fields are %v, want only Forgotten", got)
	}
}

func TestAStageIsPrintedInEachLanguage(t *testing.T) {
	p := Compile(layeredStages)
	for name, test := range map[string]struct{ got, want string }{
		"a swap reads before it stores": {p.GLSL.Pixel.Text, "float v0 = texel.a; float v1 = texel.r; texel.r = v0; texel.a = v1;"},
		"GLSL has float literals":       {p.GLSL.Pixel.Text, "float v6 = min(v4, v5); float v7 = max(v6, -1.0);"},
		"Kage tests a uniform":          {p.Kage.Pixel.Text, "// rim if (Conditions[2] > 0) {"},
		"Go keeps texels as bytes":      {p.Go.Pixel.Text, "texelR = float64(v0 * 255)"},
		"Go rounds products":            {p.Go.Pixel.Text, "v8 := float64(v3 * v7) v9 := v2 + v8"},
		"Go hoists what is constant":    {p.Go.Pixel.Prologue, "v5 := float64(m.Rim.Width) v6 := min(v4, v5)"},
	} {
		if got := strings.Join(strings.Fields(test.got), " "); !strings.Contains(got, test.want) {
			t.Errorf("%s: got %s\nwant it to have %s", name, got, test.want)
		}
	}
}

func TestGeneratedGoImportsMathOnlyIfItNeedsIt(t *testing.T) {
	for want, describe := range map[bool]func(*layered) []Stage{
		false: layeredStages,
		true: func(*layered) []Stage {
			return []Stage{{Name: "abs", Pixel: func(p *Pixel) { p.Tint.R = p.Tint.R.Abs() }}}
		},
	} {
		files, err := Files(Compile(describe), CompileLayers(none, none))
		if err != nil {
			t.Fatal(err)
		}
		file, err := parser.ParseFile(token.NewFileSet(), "", files["render/raster/stages.go"], parser.ImportsOnly)
		if err != nil {
			t.Fatal(err)
		}
		if got := file.Imports[0].Path.Value == `"math"`; got != want {
			t.Errorf("it imports math: %v, want %v", got, want)
		}
	}
}

func TestAFieldOfAnotherMaterialIsRefused(t *testing.T) {
	defer func() {
		if recover() == nil {
			t.Error("it compiled")
		}
	}()
	Compile(func(m *layered) []Stage {
		copied := *m
		return layeredStages(&copied)
	})
}
