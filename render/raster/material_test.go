package raster_test

import (
	"image"
	"image/color"
	"image/draw"
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/render"
	"github.com/fxeditor/fxeditor/render/raster"
)

var (
	opaqueWhite = color.NRGBA{255, 255, 255, 255}
	white       = textureOf(1, opaqueWhite)
	whole       = []render.Region{{Right: 1, Bottom: 1}}
	halves      = []render.Region{{Right: 0.5, Bottom: 1}, {Left: 0.5, Right: 1, Bottom: 1}}
)

func textureOf(width int, texels ...color.NRGBA) *render.Texture {
	picture := image.NewNRGBA(image.Rect(0, 0, width, len(texels)/width))
	for i, c := range texels {
		picture.SetNRGBA(i%width, i/width, c)
	}
	return render.NewTexture(picture)
}

func redTexture(width int, reds ...uint8) *render.Texture {
	var texels []color.NRGBA
	for _, r := range reds {
		texels = append(texels, color.NRGBA{R: r, A: 255})
	}
	return textureOf(width, texels...)
}

func quads(material render.Material, instances ...render.Instance) render.Batch {
	return render.Batch{Material: material, Regions: whole, Instances: instances}
}

// flat draws with a unit to each pixel and the origin in the middle.
func flat(width, height int, background color.RGBA, batches ...render.Batch) *image.RGBA {
	picture := image.NewRGBA(image.Rect(0, 0, width, height))
	draw.Draw(picture, picture.Rect, image.NewUniform(background), image.Point{}, draw.Src)
	new(raster.Renderer).Draw(picture, &render.Frame{Camera: render.Camera{Height: float32(height)}, Batches: batches})
	return picture
}

func reds(picture *image.RGBA) (values []uint8) {
	for pixel := range slices.Chunk(picture.Pix, 4) {
		values = append(values, pixel[0])
	}
	return values
}

func TestBlendsGiveTheValuesWorkedOutByHand(t *testing.T) {
	// At an opacity of 0.6 the source is 120, 60, 0, 153.
	tint, under := color.NRGBA{200, 100, 0, 153}, color.RGBA{50, 100, 200, 200}
	for name, c := range map[string]struct {
		blend render.Blend
		glow  uint8
		times int
		want  color.RGBA
	}{
		"alpha":              {render.BlendAlpha, 0, 1, color.RGBA{140, 100, 80, 233}},
		"additive":           {render.BlendAdditive, 0, 1, color.RGBA{170, 160, 200, 200}},
		"additive saturates": {render.BlendAdditive, 0, 2, color.RGBA{255, 220, 200, 200}},
		"multiply":           {render.BlendMultiply, 0, 1, color.RGBA{44, 64, 80, 200}},
		"screen":             {render.BlendScreen, 0, 1, color.RGBA{146, 136, 200, 200}},
		"full glow adds":     {render.BlendAlpha, 255, 1, color.RGBA{170, 160, 200, 200}},
	} {
		quad := render.Instance{Size: [2]float32{1, 1}, Color: tint, Glow: c.glow}
		batch := quads(render.Material{Texture: white, Blend: c.blend}, slices.Repeat([]render.Instance{quad}, c.times)...)
		if got := flat(1, 1, under, batch).RGBAAt(0, 0); got != c.want {
			t.Errorf("%s: %v, want %v", name, got, c.want)
		}
	}
}

func TestEachFragmentIsRoundedAsInAFramebuffer(t *testing.T) {
	// 0.4 and 0.6 of a step, which would sum to 40 and 60.
	faint := render.Instance{Size: [2]float32{1, 1}, Color: color.NRGBA{102, 153, 0, 1}}
	batch := quads(render.Material{Texture: white, Blend: render.BlendAdditive}, slices.Repeat([]render.Instance{faint}, 100)...)
	if got, want := flat(1, 1, color.RGBA{}, batch).RGBAAt(0, 0), (color.RGBA{G: 100}); got != want {
		t.Errorf("%v, want %v", got, want)
	}
}

func TestTexturesAreSampledAsTheMaterialSays(t *testing.T) {
	gradient, atlas := redTexture(2, 0, 200), redTexture(4, 40, 40, 240, 240)
	comb := redTexture(8, 200, 0, 0, 0, 200, 0, 0, 0)
	fading := textureOf(4, color.NRGBA{255, 0, 0, 0}, color.NRGBA{255, 0, 0, 102}, color.NRGBA{255, 0, 0, 153}, color.NRGBA{255, 0, 0, 255})
	for name, c := range map[string]struct {
		material render.Material
		regions  []render.Region
		quad     render.Instance
		want     []uint8
	}{
		"linear":            {render.Material{Texture: gradient}, whole, render.Instance{}, []uint8{0, 50, 150, 200}},
		"nearest":           {render.Material{Texture: gradient, Nearest: true}, whole, render.Instance{}, []uint8{0, 0, 200, 200}},
		"no bleeding left":  {render.Material{Texture: atlas}, halves, render.Instance{}, slices.Repeat([]uint8{40}, 16)},
		"no bleeding right": {render.Material{Texture: atlas}, halves, render.Instance{Frame: 1}, slices.Repeat([]uint8{240}, 16)},
		"none when smaller": {render.Material{Texture: atlas, MaxLevel: 1}, halves, render.Instance{Frame: 1}, []uint8{240}},
		"frames mixed":      {render.Material{Texture: atlas}, halves, render.Instance{NextFrame: 1, FrameMix: 51}, []uint8{80, 80}},
		"no smaller copies": {render.Material{Texture: comb}, whole, render.Instance{}, []uint8{0, 0}},
		"a smaller copy":    {render.Material{Texture: comb, MaxLevel: 3}, whole, render.Instance{}, []uint8{50, 50}},
		"eroded":            {render.Material{Texture: fading, Erodes: true, ErosionSoftness: 0.5}, whole, render.Instance{Erosion: 102}, []uint8{0, 0, 102, 255}},
	} {
		c.quad.Size, c.quad.Color = [2]float32{float32(len(c.want)), 1}, opaqueWhite
		batch := render.Batch{Material: c.material, Regions: c.regions, Instances: []render.Instance{c.quad}}
		if got := reds(flat(len(c.want), 1, color.RGBA{}, batch)); !slices.Equal(got, c.want) {
			t.Errorf("%s: %v, want %v", name, got, c.want)
		}
	}
}

func TestStripsAreColouredAlongTheirLength(t *testing.T) {
	gradient := redTexture(2, 0, 200)
	for name, c := range map[string]struct {
		material render.Material
		endAlpha uint8
		want     []uint8
	}{
		"fading":    {render.Material{Texture: redTexture(1, 160)}, 0, []uint8{150, 130, 110, 90, 70, 50, 30, 10}},
		"clamped":   {render.Material{Texture: gradient}, 255, []uint8{0, 50, 150, 200, 200, 200, 200, 200}},
		"repeating": {render.Material{Texture: gradient, Repeats: true}, 255, []uint8{50, 50, 150, 150, 50, 50, 150, 150}},
		"eroding":   {render.Material{Texture: redTexture(1, 160), Erodes: true, ErosionSoftness: 0.5}, 0, []uint8{160, 160, 160, 160, 140, 100, 60, 20}},
	} {
		var strip []render.Vertex2D
		for end, alpha := range []uint8{255, c.endAlpha} {
			for _, y := range []float32{-1, 1} {
				strip = append(strip, render.Vertex2D{Position: [2]float32{float32(8*end - 4), y}, UV: [2]float32{float32(2 * end), 0}, Color: color.NRGBA{255, 255, 255, alpha}})
			}
		}
		if got := reds(flat(8, 1, color.RGBA{}, render.Batch{Material: c.material, Strip2D: strip})); !slices.Equal(got, c.want) {
			t.Errorf("%s: %v, want %v", name, got, c.want)
		}
	}
}
