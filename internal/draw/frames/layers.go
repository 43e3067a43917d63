package frames

import (
	"image"
	"image/color"

	"github.com/fxeditor/fxeditor/internal/draw/still"
	"github.com/fxeditor/fxeditor/render"
)

// MostSheetLayers is the most that an effect needs.
const MostSheetLayers = 3

// blending says what an effect's particles do to the picture behind them.
type blending struct {
	covers, adds, screens, multiplies, subtracts bool
	// amplifies is set if it multiplies by more than 1, which no layer can.
	amplifies bool
}

func (b *blending) note(batch *render.Batch, bloom render.Bloom) {
	if still.OnlyDistorts(&batch.Material) {
		return
	}
	shows := false
	covers := false
	glows := false
	for i := range batch.Instances {
		if p := &batch.Instances[i]; p.Color.A > 0 {
			shows = true
			covers = covers || p.Glow < 255
			glows = glows || p.Glow > 0
		}
	}
	if len(batch.Strip2D)+len(batch.Strip3D) > 0 {
		shows, covers = true, true
	}
	b.covers = b.covers || covers && batch.Blend == render.BlendAlpha
	b.adds = b.adds || glows && batch.Blend == render.BlendAlpha || shows && batch.Blend == render.BlendAdditive
	b.screens = b.screens || shows && batch.Blend == render.BlendScreen
	b.multiplies = b.multiplies || shows && batch.Blend == render.BlendMultiply
	b.subtracts = b.subtracts || shows && batch.Blend == render.BlendSubtract
	b.covers = b.covers || shows && batch.Blend == render.BlendOpaque
	// A colour past white is brighter than it is opaque, and so adds light.
	pastWhite := shows && batch.Layers != nil && still.BrightestOf(batch) > 1
	b.adds = b.adds || pastWhite && batch.Blend == render.BlendAlpha || shows && still.MayGlow(batch, bloom)
	b.amplifies = b.amplifies || pastWhite && batch.Blend == render.BlendMultiply
}

// darkens reports whether the effect takes light away without covering it.
func (b blending) darkens() bool { return b.multiplies || b.subtracts }

// over allows for a background. Nothing behind an opaque one shows, whatever the particles do.
func (b blending) over(background color.NRGBA) blending {
	if background.A == 255 {
		return blending{covers: true}
	}
	b.covers = b.covers || background.A > 0
	return b
}

// filters reports whether each channel behind the effect is dimmed by its own amount.
func (b blending) filters() bool { return b.screens || b.darkens() }

// single gives the blend with which one picture equals the effect, if there is one.
func (b blending) single() (blend Blend, ok bool) {
	switch {
	case b.filters() || b.adds && b.covers:
		return Normal, false
	case b.adds:
		return Add, true
	}
	return Normal, true
}

// A layer is one of the pictures that together equal an effect.
type layer struct {
	blend Blend
	paint func(*painter) *image.RGBA
}

// layers gives pictures that, drawn in order over any background, equal the effect drawn there.
//
// Every blend scales a channel d and adds to it, and the result stops at 1. So any number of them give
//
//	min(black + transmittance·d, white)
//
// where black and white are the results over those colours. That is also
//
//	min(d + light, 1)·transmittance + surface
//
// with surface = white − transmittance and light = (black − surface) / transmittance. The light has
// to come first: added last, it would shine through the smoke that covers a saturated fire.
//
// Bloom is added to black and white alike, and distortion mixes neighbouring pixels, so both keep that form.
// Subtraction also stops at 0, which no layer can do. It is taken as the line from black to white.
func (b blending) layers() []layer {
	if !b.filters() {
		return []layer{{Add, b.light}, {Normal, b.surface}}
	}
	var layers []layer
	if b.adds {
		layers = append(layers, layer{Add, b.light})
	}
	layers = append(layers, layer{Multiply, b.transmittance})
	if b.adds || b.covers || b.screens {
		layers = append(layers, layer{Add, b.surface})
	}
	return layers
}

func (b blending) light(p *painter) *image.RGBA {
	light, _ := b.separate(p)
	return light
}

func (b blending) surface(p *painter) *image.RGBA {
	if !b.adds {
		return withoutAlpha(p.over(color.Transparent))
	}
	_, surface := b.separate(p)
	if b.filters() {
		return withoutAlpha(surface)
	}
	return surface
}

// separate gives the light and the surface of the present frame. The surface has the frame's alpha.
func (b blending) separate(p *painter) (light, surface *image.RGBA) {
	// Each result takes the place of the picture that it is worked out from.
	surface, light = p.over(color.Transparent), p.over(color.White)
	var filter *image.RGBA
	if b.filters() {
		filter = b.transmittance(p)
	}
	for i := range surface.Pix {
		if i%4 == 3 {
			light.Pix[i] = 0
			continue
		}
		black := int(surface.Pix[i])
		white := int(light.Pix[i])
		through := 255 - int(surface.Pix[i|3])
		if filter != nil {
			through = int(filter.Pix[i])
		}
		// The bounds only undo rounding.
		own := min(max(white-through, 0), black)
		surface.Pix[i] = uint8(own)
		light.Pix[i] = uint8(min(((black-own)*255+through/2)/max(through, 1), 255))
	}
	return light, surface
}

// transmittance gives the share of each channel behind that shows through, as an opaque picture.
// It changes the colours in the painter's frame, so it must be called last.
func (b blending) transmittance(p *painter) *image.RGBA {
	var lit *image.RGBA
	if b.subtracts {
		lit = whiteLessBlack(p)
	}
	// With no added light nothing saturates, so white less black is the slope.
	p.removeLight(render.BlendAlpha, render.BlendAdditive, render.BlendOpaque)
	through := whiteLessBlack(p)
	if lit != nil {
		// Added light leaves more to subtract from, so more may come through with it.
		for i, value := range lit.Pix {
			through.Pix[i] = max(through.Pix[i], value)
		}
	}
	return through
}

func whiteLessBlack(p *painter) *image.RGBA {
	through, black := p.over(color.White), p.over(color.Transparent)
	for i := range through.Pix {
		if i%4 != 3 {
			through.Pix[i] -= min(black.Pix[i], through.Pix[i])
		}
	}
	return through
}

// whole gives the present frame as one picture. What darkens becomes a cover that is exact over white.
func (b blending) whole(p *painter) *image.RGBA {
	picture := p.over(color.Transparent)
	if !b.darkens() {
		return picture
	}
	p.removeLight(render.BlendScreen)
	through := b.transmittance(p).Pix
	for i := 0; i < len(through); i += 4 {
		least := min(through[i], through[i+1], through[i+2])
		for c := i; c < i+3; c++ {
			picture.Pix[c] = uint8(min(int(picture.Pix[c])+int(through[c]-least), 255))
		}
		picture.Pix[i+3] = 255 - least
	}
	return picture
}

// withoutAlpha makes a picture pure light, which covers nothing.
func withoutAlpha(picture *image.RGBA) *image.RGBA {
	for i := 3; i < len(picture.Pix); i += 4 {
		picture.Pix[i] = 0
	}
	return picture
}
