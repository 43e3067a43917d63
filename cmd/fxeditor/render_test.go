package main

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"os"
	"testing"
)

func rendered(t *testing.T, arguments string) []byte {
	t.Helper()
	output(t, "render -o out.png "+arguments)
	data, err := os.ReadFile("out.png")
	if err != nil {
		t.Fatal(err)
	}
	return data
}

func TestRenderKeepsAddedLightOverAnyBackground(t *testing.T) {
	inProject(t)
	white := image.NewGray(image.Rect(0, 0, 1, 1))
	white.Pix[0] = 255
	var texture bytes.Buffer
	if err := png.Encode(&texture, white); err != nil {
		t.Fatal(err)
	}
	for name, data := range map[string]string{
		"white.png":     texture.String(),
		"light.fx.yaml": "version: 1\nemitters: [{name: a, bursts: [{count: 1}], speed: 0, texture: white.png, tint: '#c86400', blend: additive}]",
	} {
		if err := os.WriteFile(name, []byte(data), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	for flags, want := range map[string]color.NRGBA{
		"":                                    {255, 128, 0, 200},
		"--background #323232":                {250, 150, 50, 255},
		"--background 323232 --supersample 3": {250, 150, 50, 255},
	} {
		picture, err := png.Decode(bytes.NewReader(rendered(t, "light.fx.yaml --time 0.1 --size 30x20 "+flags)))
		if err != nil {
			t.Fatal(err)
		}
		if got := color.NRGBAModel.Convert(picture.At(15, 10)); got != want || picture.Bounds().Size() != image.Pt(30, 20) {
			t.Errorf("%q: %v in %v, want %v", flags, got, picture.Bounds(), want)
		}
	}
}

func TestRenderDependsOnTheSeed(t *testing.T) {
	inProject(t)
	const line = "fx/good.fx.yaml --time 0.5 --size 32x32 --seed "
	if first := rendered(t, line+"1"); !bytes.Equal(first, rendered(t, line+"1")) || bytes.Equal(first, rendered(t, line+"2")) {
		t.Error("the same seed must give the same picture, and another seed another")
	}
}

func TestARefusedRenderLeavesTheOldPicture(t *testing.T) {
	inProject(t)
	const good = "fx/good.fx.yaml --time 0 "
	before := rendered(t, good+"--size 4x4")
	for arguments, want := range map[string]struct {
		status  int
		message string
	}{
		"fx/good.fx.yaml":                         {2, "--time is missing"},
		good + "-o out.jpg":                       {2, "must end in .png"},
		good + "--size 512":                       {2, "such as 512x512"},
		good + "--size 0x9":                       {2, "from 1 to 8192"},
		good + "--size 999999x999999":             {2, "from 1 to 8192"},
		good + "--supersample 0":                  {2, "from 1 to 8,"},
		good + "--size 8192x8192 --supersample 2": {2, "is 16384x16384; the most is as many samples as 8192x8192"},
		good + "--background mauve":               {2, "#rrggbb"},
		good + "-o dot.png/out.png":               {1, "cannot write dot.png/out.png"},
		"missing.fx.yaml --time 0":                {1, "gone.png"},
	} {
		requireRefusal(t, "render -o out.png "+arguments, want.status, want.message)
	}
	if after, _ := os.ReadFile("out.png"); !bytes.Equal(before, after) {
		t.Error("the picture changed")
	}
}
