package pixelart

import (
	"image"
	"image/color"
	"image/draw"
	"math"
	"slices"
	"strings"
	"testing"
)

func grey(level uint8) color.NRGBA { return color.NRGBA{R: level, G: level, B: level, A: 255} }

func tileOf(c color.RGBA) *image.RGBA {
	tile := image.NewRGBA(image.Rect(0, 0, 4, 4))
	draw.Draw(tile, tile.Rect, image.NewUniform(c), image.Point{}, draw.Src)
	return tile
}

func count(picture *image.RGBA, c color.NRGBA) (pixels int) {
	for pixel := range slices.Chunk(picture.Pix, 4) {
		if [4]uint8(pixel) == [4]uint8{c.R, c.G, c.B, c.A} {
			pixels++
		}
	}
	return pixels
}

// The values are those that CSS Color 4 gives for sRGB's primaries.
func TestOklabOfThePrimaries(t *testing.T) {
	for c, want := range map[color.NRGBA][3]float64{
		grey(255): {1, 0, 0}, {R: 255}: {0.628, 0.225, 0.126}, {G: 255}: {0.866, -0.234, 0.179}, {B: 255}: {0.452, -0.032, -0.312},
	} {
		for i, got := range labOf(c) {
			if math.Abs(float64(got)/one-want[i]) > 0.002 {
				t.Errorf("%v gives %v, want %v", c, labOf(c), want)
			}
		}
	}
}

func TestColoursMatchByHowTheyLook(t *testing.T) {
	// Grey 110 is nearer black in sRGB, but its lightness is 0.54.
	got := NewConverter(Style{Threshold: 1, Palette: []color.NRGBA{grey(0), grey(255)}}).Convert(tileOf(color.RGBA(grey(110))))
	if count(got, grey(255)) != 16 {
		t.Errorf("got %v", got.Pix)
	}
}

func TestAShadeKeepsToItsHue(t *testing.T) {
	yellow, green := color.NRGBA{R: 250, G: 200, B: 90, A: 255}, color.NRGBA{R: 125, G: 185, B: 85, A: 255}
	palette := []color.NRGBA{yellow, green, {R: 235, G: 130, B: 50, A: 255}, {R: 130, G: 45, B: 45, A: 255}}
	converter := NewConverter(Style{Threshold: 1, Palette: palette, Shading: 180, Densest: 255})
	for alpha := 64; alpha <= 255; alpha++ {
		thin := color.RGBAModel.Convert(color.NRGBA{R: yellow.R, G: yellow.G, B: yellow.B, A: uint8(alpha)}).(color.RGBA)
		if count(converter.Convert(tileOf(thin)), green) > 0 {
			t.Fatalf("yellow turns green at alpha %d", alpha)
		}
	}
}

func TestDitheringMixesInProportion(t *testing.T) {
	// The greys 34, 99 and 174 have a lightness of ¼, ½ and ¾.
	for _, c := range []struct {
		level, dither uint8
		white         int
	}{{0, 255, 0}, {34, 255, 4}, {99, 255, 8}, {174, 255, 12}, {255, 255, 16}, {34, 0, 0}, {34, 170, 2}, {34, 100, 0}, {99, 100, 8}} {
		style := Style{Threshold: 1, Palette: []color.NRGBA{grey(0), grey(255)}, Dither: c.dither}
		got := NewConverter(style).Convert(tileOf(color.RGBA(grey(c.level))))
		if white := count(got, grey(255)); white != c.white || count(got, grey(0)) != 16-white {
			t.Errorf("%+v gives %d white pixels", c, white)
		}
	}
}

func TestThinPixelsAreShadedAndLightCounts(t *testing.T) {
	ramp := []color.NRGBA{grey(0), grey(128), grey(192), grey(255)}
	for name, c := range map[string]struct {
		style Style
		pixel color.RGBA
		want  color.NRGBA
	}{
		"under the threshold": {Style{Threshold: 129}, color.RGBA{128, 128, 128, 128}, color.NRGBA{}},
		"with no palette":     {Style{Threshold: 128, Shading: 255, Densest: 255}, color.RGBA{128, 128, 128, 128}, grey(255)},
		"shaded":              {Style{Threshold: 1, Palette: ramp, Shading: 255, Densest: 255}, color.RGBA{128, 128, 128, 128}, grey(128)},
		"half shaded":         {Style{Threshold: 1, Palette: ramp, Shading: 128, Densest: 255}, color.RGBA{128, 128, 128, 128}, grey(192)},
		"the densest":         {Style{Threshold: 1, Palette: ramp, Shading: 255, Densest: 128}, color.RGBA{128, 128, 128, 128}, grey(255)},
		"black smoke":         {Style{Threshold: 1, Palette: ramp, Shading: 255, Shade: 255, Densest: 255}, color.RGBA{A: 128}, grey(128)},
		"added light":         {Style{Threshold: 100}, color.RGBA{R: 200}, color.NRGBA{R: 255, A: 255}},
		"a background":        {Style{Threshold: 1, Palette: ramp, Background: grey(120), Dither: 255}, color.RGBA{}, grey(128)},
	} {
		if got := NewConverter(c.style).Convert(tileOf(c.pixel)); count(got, c.want) != 16 {
			t.Errorf("%s: got %v, want %v", name, got.Pix[:4], c.want)
		}
	}
}

func TestTheOutlineIsClosedAtTheFramesEdge(t *testing.T) {
	soft := image.NewRGBA(image.Rect(0, 0, 5, 5))
	draw.Draw(soft, image.Rect(0, 2, 3, 3), image.White, image.Point{}, draw.Src)
	hard := NewConverter(Style{Threshold: 1, Outline: grey(0)}).Convert(soft)
	var rows []string
	for y := range 5 {
		row := ""
		for x := range 5 {
			row += map[color.RGBA]string{{}: ".", {A: 255}: "o", {255, 255, 255, 255}: "#"}[hard.RGBAAt(x, y)]
		}
		rows = append(rows, row)
	}
	if got, want := strings.Join(rows, " "), "..... ooo.. o##o. ooo.. ....."; got != want {
		t.Errorf("got %s, want %s", got, want)
	}
}

func TestWithoutClosestDropsOneOfTheNearestPair(t *testing.T) {
	kept, dropped := WithoutClosest([]color.NRGBA{grey(0), grey(100), grey(102), grey(255)})
	if dropped != grey(102) || !slices.Equal(kept, []color.NRGBA{grey(0), grey(100), grey(255)}) {
		t.Errorf("kept %v, dropped %v", kept, dropped)
	}
}
