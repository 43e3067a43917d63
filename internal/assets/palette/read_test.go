package palette

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/base/limits"
)

var navyAndOrange = []color.NRGBA{{R: 0x11, G: 0x22, B: 0x55, A: 255}, {R: 255, G: 0x88, A: 255}}

func swatchImage(colors ...color.NRGBA) string {
	picture := image.NewNRGBA(image.Rect(0, 0, 2*len(colors), 2))
	for i := range len(picture.Pix) / 4 {
		picture.SetNRGBA(i/2, i%2, colors[i/4])
	}
	var file bytes.Buffer
	_ = png.Encode(&file, picture) // A buffer does not fail.
	return file.String()
}

var savedForms = map[string]string{
	"hex":              "112255\nff8800\n",
	"hex from Windows": "\ufeff112255\r\nFF8800",
	"hex typed":        "; sky\n# and fire\n\n #125, 0xFF8800 // hot\n#112255ff\n#00000000\n",
	"gpl":              "GIMP Palette\nName: Two: a test\nColumns: 2\n#\n 17  34  85\tNavy\n255 136   0\t0\n",
	"gpl, old Mac":     "GIMP Palette\r#Colors: 2\r17\t34\t85\t112255\r255\t136\t0\tcaf\xe9\r",
	"gpl with alpha":   "GIMP Palette\nChannels: RGBA\n#\n0 0 0 0 Clear\n17 34 85 255 Navy\n255 136 0 128 Orange\n",
	"image":            swatchImage(color.NRGBA{R: 9}, navyAndOrange[0], navyAndOrange[1], navyAndOrange[0]),
}

func TestEveryFormGivesTheSameColours(t *testing.T) {
	for name, file := range savedForms {
		if got, err := Read([]byte(file)); err != nil || !slices.Equal(got, navyAndOrange) {
			t.Errorf("%s gives %v, %v", name, got, err)
		}
	}
}

func greens(count int) (text string) {
	for i := range count {
		text += fmt.Sprintf("%06x\n", i<<8)
	}
	return text
}

func TestABadPaletteSaysWhatIsWrong(t *testing.T) {
	for file, want := range map[string]string{
		"":                                  "no colours",
		"GIMP Palette\n":                    "no colours",
		"GIMP Palette\r\n\r\n1 2 256\r\n":   `line 3: "1 2 256" must start with red, green and blue`,
		"GIMP Palette\n1 2\n":               "line 2",
		"112255\nff880\n":                   `line 2: "ff880" is not a colour`,
		"255 136 100\n":                     `line 1: "255" is not a colour`,
		"FF112255\n":                        "alpha first or last",
		"ASEF\x00\x01":                      "not a palette",
		swatchImage(navyAndOrange...)[:50]:  "PNG",
		greens(limits.PaletteColors + 1):    "more than 256 colours",
		strings.Repeat("112255\n", 150_000): "larger than 1 MB",
	} {
		if _, err := Read([]byte(file)); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%.30q gives %v, want %q", file, err, want)
		}
	}
	if got, err := Read([]byte(greens(limits.PaletteColors))); len(got) != limits.PaletteColors {
		t.Errorf("the largest palette gives %d colours, %v", len(got), err)
	}
}

func FuzzRead(f *testing.F) {
	for _, file := range savedForms {
		f.Add([]byte(file))
	}
	f.Fuzz(func(t *testing.T, file []byte) {
		colors, err := Read(file)
		if (err == nil) != (len(colors) > 0) || len(colors) > limits.PaletteColors {
			t.Fatalf("%d colours, %v", len(colors), err)
		}
		for i, c := range colors {
			if c.A != 255 || slices.Index(colors, c) != i {
				t.Fatalf("%v is repeated or not opaque", c)
			}
		}
	})
}
