package psd

import (
	"cmp"
	"encoding/binary"
	"image/color"
	"slices"
	"strings"
	"testing"
)

// A sketch describes a file, by default of 2×1 pixels and 8 bits.
type sketch struct {
	version, mode, depth, channels, compression uint16
	width, height                               uint32
	palette, resources, layers, pixels          []byte
}

func section(data ...byte) []byte {
	return append(binary.BigEndian.AppendUint32(nil, uint32(len(data))), data...)
}

func resource(id uint16, data ...byte) []byte {
	return slices.Concat([]byte("8BIM"), binary.BigEndian.AppendUint16(nil, id), []byte("\x02ab\x00"), section(data...), make([]byte, len(data)%2))
}

func (s sketch) file() []byte {
	file := []byte(Signature)
	for _, field := range []any{
		cmp.Or(s.version, 1), [6]byte{}, s.channels, cmp.Or(s.height, 1), cmp.Or(s.width, 2), cmp.Or(s.depth, 8), s.mode,
		section(s.palette...), section(s.resources...), section(s.layers...), s.compression, s.pixels,
	} {
		file, _ = binary.Append(file, binary.BigEndian, field)
	}
	return file
}

// overWhite is red at an alpha of 0.2, and a clear pixel, as Photoshop stores them.
var overWhite = []byte{255, 255, 204, 255, 204, 255, 51, 0}

var samples = map[string]struct {
	sketch
	want [2]color.RGBA
}{
	"RGB":  {sketch{mode: rgb, channels: 3, pixels: []byte{1, 2, 3, 4, 5, 6}}, [2]color.RGBA{{1, 3, 5, 255}, {2, 4, 6, 255}}},
	"grey": {sketch{mode: grey, channels: 1, pixels: []byte{1, 2}}, [2]color.RGBA{{1, 1, 1, 255}, {2, 2, 2, 255}}},
	"packed": {
		sketch{mode: rgb, channels: 3, compression: 1, pixels: []byte{0, 2, 0, 3, 0, 5, 0xff, 7, 1, 8, 9, 0x80, 0, 1, 0, 2}},
		[2]color.RGBA{{7, 8, 1, 255}, {7, 9, 2, 255}},
	},
	"transparency loses its matte": {sketch{mode: rgb, channels: 4, layers: section(0xff, 0xff), pixels: overWhite}, [2]color.RGBA{{51, 0, 0, 51}, {}}},
	"an alpha channel has none":    {sketch{mode: rgb, channels: 4, layers: section(0, 1), pixels: overWhite}, [2]color.RGBA{{51, 41, 41, 51}, {}}},
	"transparency that never had a matte": {
		sketch{mode: grey, channels: 2, layers: section(0xff, 0xff), pixels: []byte{255, 100, 51, 51}}, [2]color.RGBA{{51, 51, 51, 51}, {20, 20, 20, 51}},
	},
	"a spot channel is no alpha": {
		sketch{mode: rgb, channels: 4, resources: resource(1077, append(make([]byte, 16), 2)...), pixels: overWhite},
		[2]color.RGBA{{255, 204, 204, 255}, {255, 255, 255, 255}},
	},
	"16 bits, with layers in a block": {
		sketch{
			mode: grey, depth: 16, channels: 2, pixels: []byte{204, 204, 100, 100, 51, 51, 255, 255},
			layers: slices.Concat(section(), section(), []byte("8BIMPatt"), section(1), []byte("\x00\x00\x008BIMLr16"), section(0xff, 0xfe)),
		},
		[2]color.RGBA{{0, 0, 0, 51}, {100, 100, 100, 255}},
	},
	"indexed": {
		sketch{mode: indexed, channels: 1, palette: []byte{1: 10, 257: 20, 513: 30, 767: 0}, resources: append(resource(1000, 1), resource(1047, 0, 2)...), pixels: []byte{1, 2}},
		[2]color.RGBA{{10, 20, 30, 255}, {}},
	},
}

func TestEachKindGivesItsPixels(t *testing.T) {
	for name, sample := range samples {
		picture, err := Decode(sample.file())
		if err != nil {
			t.Errorf("%s: %v", name, err)
		} else if got := [2]color.Color{picture.At(0, 0), picture.At(1, 0)}; got[0] != sample.want[0] || got[1] != sample.want[1] {
			t.Errorf("%s: got %v, want %v", name, got, sample.want)
		}
	}
}

func TestWhatCannotBeReadIsNamedBeforeItsPixelsAreAllocated(t *testing.T) {
	for want, s := range map[string]sketch{
		"CMYK":                   {mode: 4, channels: 4},
		"32 bits":                {mode: rgb, channels: 3, depth: 32},
		"PSB":                    {version: 2},
		"ZIP":                    {mode: rgb, channels: 3, compression: 2},
		"Maximize Compatibility": {mode: rgb, channels: 3, resources: resource(1057, 0, 0, 0, 1, 0)},
		"header is damaged":      {mode: rgb, channels: 2},
		"9000×1 pixels":          {mode: rgb, channels: 3, width: 9000},
		"EOF":                    {mode: grey, channels: 1, width: 8192, height: 8192, compression: 1, pixels: make([]byte, 2*8192)},
	} {
		if _, err := Measure(s.file()); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("got %v, want an error with %q", err, want)
		}
	}
}

func FuzzDecode(f *testing.F) {
	for _, sample := range samples {
		f.Add(sample.file())
	}
	f.Fuzz(func(t *testing.T, data []byte) {
		picture, err := Decode(data)
		if err != nil {
			return
		}
		if size, _ := Measure(data); picture.Bounds().Max != size {
			t.Fatalf("decoded %v, but measured %v", picture.Bounds(), size)
		}
		if r, g, b, a := picture.At(0, 0).RGBA(); max(r, g, b) > a {
			t.Fatalf("%v is not premultiplied", picture.At(0, 0))
		}
	})
}
