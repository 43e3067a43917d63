package builtin

import (
	"bytes"
	"image"
	"image/color"
	"image/png"
	"slices"
	"testing"
)

func decode(t *testing.T, name string) image.Image {
	t.Helper()
	data, ok := Texture(name)
	if !ok {
		t.Fatalf("no texture %q", name)
	}
	picture, err := png.Decode(bytes.NewReader(data))
	if err != nil {
		t.Fatalf("%s: %v", name, err)
	}
	return picture
}

func pixel(picture image.Image, x, y int) color.NRGBA {
	return color.NRGBAModel.Convert(picture.At(x, y)).(color.NRGBA)
}

func TestNamesThatFilesRelyOnStay(t *testing.T) {
	for _, name := range []string{
		"dot", "square", "glow", "spark", "star", "ring", "streak", "line", "sweep", "flame", "smoke",
		"flare", "slash", "lightning", "droplet", "snowflake", "leaf", "shard", "coin", "noise",
		"explosion", "bubble", "cross", "rune",
		"cloud", "cells", "streaks", "caustics", "hexagons", "hexagon-cells", "haze", "ripple",
		"ramp", "ramp-down", "ramp-middle", "ramp-radial",
	} {
		if !slices.Contains(Names(), name) {
			t.Errorf("%q is not among %v", name, Names())
		}
	}
}

func TestUnknownNamesAreRefused(t *testing.T) {
	for _, name := range []string{"", "dot.png", "../textures/dot", "flames"} {
		if _, ok := Texture(name); ok {
			t.Errorf("found a texture called %q", name)
		}
	}
}

func TestSquareIsSolidWhite(t *testing.T) {
	square := decode(t, "square")
	for y := range square.Bounds().Dy() {
		for x := range square.Bounds().Dx() {
			if got := pixel(square, x, y); got != (color.NRGBA{255, 255, 255, 255}) {
				t.Fatalf("pixel %d,%d is %v", x, y, got)
			}
		}
	}
}

func TestLineIsEvenAlongAndSoftAcross(t *testing.T) {
	line := decode(t, "line")
	size := line.Bounds().Size()
	for y := range size.Y {
		for x := range size.X {
			if got, want := pixel(line, x, y), pixel(line, 0, size.Y-1-y); got != want {
				t.Fatalf("pixel %d,%d is %v, want %v", x, y, got, want)
			}
		}
	}
	if edge, middle := pixel(line, 0, 0).A, pixel(line, 0, size.Y/2).A; edge != 0 || middle != 255 {
		t.Errorf("alpha is %d at the edge and %d in the middle", edge, middle)
	}
}

func TestEveryCellIsGreyVisibleAndClearAtItsBorder(t *testing.T) {
	for _, name := range sprites() {
		if name == "square" || name == "line" || name == "sweep" {
			continue
		}
		picture := decode(t, name)
		columns, rows := Grid(name)
		size := picture.Bounds().Size()
		if size.X%columns != 0 || size.Y%rows != 0 {
			t.Fatalf("%s: %v does not divide into %d by %d", name, size, columns, rows)
		}
		width, height := size.X/columns, size.Y/rows
		strongest := make([]uint8, columns*rows)
		for y := range size.Y {
			for x := range size.X {
				c := pixel(picture, x, y)
				if c.R != c.G || c.G != c.B {
					t.Fatalf("%s: pixel %d,%d has a hue: %v", name, x, y, c)
				}
				onBorder := x%width == 0 || x%width == width-1 || y%height == 0 || y%height == height-1
				if onBorder && c.A != 0 {
					t.Fatalf("%s: border pixel %d,%d has alpha %d", name, x, y, c.A)
				}
				cell := y/height*columns + x/width
				strongest[cell] = max(strongest[cell], c.A)
			}
		}
		if faintest := slices.Min(strongest); faintest < 64 {
			t.Errorf("%s: a cell reaches only alpha %d", name, faintest)
		}
	}
}

func TestSweepTilesAndIsBrightestAtTheTip(t *testing.T) {
	sweep := decode(t, "sweep")
	last := sweep.Bounds().Dx() - 1
	alpha := func(x, y int) int { _, _, _, a := sweep.At(x, y).RGBA(); return int(a >> 8) }
	for y := range last {
		if step := alpha(0, y) - alpha(last, y); max(step, -step) > 6 {
			t.Errorf("row %d steps by %d at the seam", y, step)
		}
	}
	if tip, hilt := alpha(0, last/20), alpha(0, last); tip < 250 || hilt > 0 {
		t.Errorf("alpha is %d at the tip and %d at the hilt", tip, hilt)
	}
}
