package tga

import (
	"encoding/binary"
	"image/color"
	"slices"
	"strings"
	"testing"
)

// file gives an image of 2×2 pixels, with three bytes of id.
func file(h header, data ...byte) []byte {
	if h.Width == 0 {
		h.Width, h.Height = 2, 2
	}
	h.IDLength = 3
	start, _ := binary.Append(nil, binary.LittleEndian, h)
	return slices.Concat(start, []byte("abc"), data)
}

func withExtension(file []byte, alpha alphaType) []byte {
	area := make([]byte, 495)
	area[494] = byte(alpha)
	return slices.Concat(file, area, binary.LittleEndian.AppendUint64(nil, uint64(len(file))), []byte("TRUEVISION-XFILE.\x00"))
}

var (
	red, green, blue = color.RGBA{255, 0, 0, 255}, color.RGBA{0, 255, 0, 255}, color.RGBA{0, 0, 255, 255}
	black, nothing   = color.RGBA{A: 255}, color.RGBA{}
	primaries        = [4]color.RGBA{red, green, blue, black}

	top32   = header{Type: trueColor, Depth: 32, Descriptor: topToBottom}
	noneSet = file(top32, 0, 0, 255, 0, 0, 255, 0, 0, 255, 0, 0, 0, 0, 0, 0, 0)
	someSet = file(top32, 0, 0, 255, 255, 0, 255, 0, 51, 255, 0, 0, 0, 0, 0, 0, 255)
	fives   = []byte{0, 0xfc, 0xe0, 0x83, 0x1f, 0, 0, 0x80}
)

var samples = map[string]struct {
	file []byte
	want [4]color.RGBA
}{
	"from the bottom":       {file(header{Type: trueColor, Depth: 24}, 255, 0, 0, 0, 0, 0, 0, 0, 255, 0, 255, 0), primaries},
	"from the bottom right": {file(header{Type: trueColor, Depth: 24, Descriptor: rightToLeft}, 0, 0, 0, 255, 0, 0, 0, 255, 0, 0, 0, 255), primaries},
	"15 bits":               {file(header{Type: trueColor, Depth: 15, Descriptor: topToBottom}, fives...), primaries},
	"16 bits, no alpha":     {file(header{Type: trueColor, Depth: 16, Descriptor: topToBottom}, fives...), primaries},
	"16 bits with alpha":    {file(header{Type: trueColor, Depth: 16, Descriptor: topToBottom | 1}, fives...), [4]color.RGBA{red, green, nothing, black}},
	"alpha":                 {someSet, [4]color.RGBA{red, {0, 51, 0, 51}, nothing, black}},
	"alpha of zeros":        {noneSet, primaries},
	"alpha said unused":     {withExtension(someSet, noAlpha), primaries},
	"zeros said used":       {withExtension(noneSet, straightAlpha), [4]color.RGBA{}},
	"premultiplied": {
		withExtension(file(header{Type: trueColor | runLength, Depth: 32}, 0x83, 10, 20, 30, 40), premultipliedAlpha),
		[4]color.RGBA{{30, 20, 10, 40}, {30, 20, 10, 40}, {30, 20, 10, 40}, {30, 20, 10, 40}},
	},
	"grey, with a run across rows": {file(header{Type: grey | runLength, Depth: 8, Descriptor: topToBottom | 8}, 0x82, 0, 0, 9), [4]color.RGBA{black, black, black, {9, 9, 9, 255}}},
	"grey with alpha":              {file(header{Type: grey, Depth: 16, Descriptor: topToBottom}, 255, 51, 0, 255, 9, 0, 0, 255), [4]color.RGBA{{51, 51, 51, 51}, black, nothing, black}},
	"colour map": {
		file(header{Type: colorMapped | runLength, HasMap: 1, MapStart: 5, MapLength: 4, MapDepth: 15, Depth: 8}, append(fives, 3, 7, 8, 5, 6)...), primaries,
	},
}

func TestEachKindGivesItsPixels(t *testing.T) {
	for name, sample := range samples {
		picture, err := Decode(sample.file)
		if err != nil {
			t.Errorf("%s: %v", name, err)
			continue
		}
		for i, want := range sample.want {
			if got := color.RGBAModel.Convert(picture.At(i%2, i/2)); got != want {
				t.Errorf("%s: pixel %d is %v, want %v", name, i, got, want)
			}
		}
	}
}

func TestBadFileIsRefusedBeforeItsPixelsAreAllocated(t *testing.T) {
	for want, data := range map[string][]byte{
		"EOF":           file(header{Type: trueColor | runLength, Depth: 32, Width: 8192, Height: 8192}, 0xff, 1, 2, 3, 4),
		"9000×1 pixels": file(header{Type: grey, Depth: 8, Width: 9000, Height: 1}),
		"interleaved":   file(header{Type: grey, Depth: 8, Descriptor: 0x40}, 1, 2, 3, 4),
		"header":        []byte("Plain text, long enough for a TGA."),
	} {
		if _, err := Measure(data); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, sample := range samples {
		f.Add(sample.file)
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		size, measured := Measure(data)
		if picture, err := Decode(data); err == nil && (measured != nil || picture.Bounds().Max != size) {
			t.Fatalf("decoded %v, but measured %v, %v", picture.Bounds(), size, measured)
		}
	})
}
