package main

import (
	"bytes"
	"fmt"
	"image"
	"image/color"
	"image/png"
	"os"
	"testing"
)

// numberedPNG gives images that differ from one another, but not in their length.
func numberedPNG(b *testing.B, n int) string {
	picture := image.NewNRGBA(image.Rect(0, 0, 8, 8))
	picture.SetNRGBA(0, 0, color.NRGBA{R: uint8(n), G: uint8(n >> 8), A: 255})
	var file bytes.Buffer
	if err := (&png.Encoder{CompressionLevel: png.NoCompression}).Encode(&file, picture); err != nil {
		b.Fatal(err)
	}
	return file.String()
}

func BenchmarkBundlingTexturesOfOneName(b *testing.B) {
	for _, count := range []int{100, 1000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			b.Chdir(b.TempDir())
			text := "emitters:\n"
			for n := range count {
				putFile(b, fmt.Sprintf("fx/%d/texture.png", n), numberedPNG(b, n))
				text += fmt.Sprintf("  - {name: e%d, texture: %[1]d/texture.png}\n", n)
			}
			putFile(b, "fx/a.fx.yaml", text)
			for b.Loop() {
				if status, _, stderr := fxeditor("export fx/a.fx.yaml -o a.fxpack"); status != 0 {
					b.Fatal(stderr)
				}
			}
		})
	}
}

func BenchmarkImportingFilesThatEmbedOneName(b *testing.B) {
	for _, count := range []int{100, 1000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			b.Chdir(b.TempDir())
			for n := range count {
				putFile(b, fmt.Sprintf("old/%d.plist", n), plistNaming("texture.png", numberedPNG(b, n)))
			}
			for b.Loop() {
				if status, _, stderr := fxeditor("import old -o new"); status != 0 {
					b.Fatal(stderr)
				}
				b.StopTimer()
				if err := os.RemoveAll("new"); err != nil {
					b.Fatal(err)
				}
				b.StartTimer()
			}
		})
	}
}
