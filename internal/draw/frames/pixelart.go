package frames

import (
	"context"
	"image"
	"image/color"
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/internal/base/hexcolor"
	"github.com/fxeditor/fxeditor/internal/draw/pixelart"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A coverage is what all the frames show together, with no background.
type coverage struct {
	// peak has the most that each pixel shows in any frame.
	peak *image.Alpha
	// light and total are sums over all pixels: of the brightest channel, and of the coverage.
	light, total int64
}

func (s *planner) measureCoverage(ctx context.Context, options drawOptions, b blending) (coverage, error) {
	samples, err := s.checkSamples(options)
	if err != nil {
		return coverage{}, err
	}
	c := coverage{peak: image.NewAlpha(image.Rectangle{Max: options.Size})}
	sequence := Sequence{Count: s.count, samples: samples, limitError: s.limitError, NewDrawer: func() Drawer { return s.newDrawer(options, b.whole) }}
	err = sequence.Each(ctx, func(_ int, frame *image.RGBA) error {
		for i, peak := range c.peak.Pix {
			pixel := frame.Pix[4*i:]
			shown := pixelart.Coverage(pixel)
			c.peak.Pix[i] = max(peak, shown)
			c.light += int64(max(pixel[0], pixel[1], pixel[2]))
			c.total += int64(shown)
		}
		return nil
	})
	return c, err
}

// reaching bounds the pixels that reach a threshold.
func (c coverage) reaching(threshold uint8) (bounds image.Rectangle) {
	for i, peak := range c.peak.Pix {
		if x, y := i%c.peak.Stride, i/c.peak.Stride; peak >= threshold {
			bounds = bounds.Union(image.Rect(x, y, x+1, y+1))
		}
	}
	return bounds
}

func levelOf(share float64) uint8 { return uint8(math.Round(share * 255)) }

// choosePixelArt sets the style, and gives the framing that suits it.
func (s *planner) choosePixelArt(ctx context.Context, framed framing, b blending, palette []color.NRGBA) (framing, error) {
	x := s.settings
	all, err := s.measureCoverage(ctx, framed.drawOptions(x), b)
	if err != nil {
		return framed, err
	}
	style := &pixelart.Style{
		Threshold: max(levelOf(x.AlphaThreshold), 1), Palette: palette, Dither: levelOf(x.Dither),
		Shading: levelOf(x.Shading), Densest: slices.Max(all.peak.Pix),
	}
	if x.AlphaThreshold == 0 {
		style.Threshold = max(style.Densest/4, 1)
	}
	// Dark smoke has no darker shades to go to.
	if isDark := 4*all.light < all.total; isDark {
		style.Shade = 160
	}
	if x.Outline != nil {
		style.Outline = x.Outline.From
		style.Outline.A = 255
	}
	if x.Format == effect.FormatGIF && len(palette) > 255 {
		var dropped color.NRGBA
		style.Palette, dropped = pixelart.WithoutClosest(palette)
		s.warn("a GIF has room for 255 colours, so the palette's %s is not used", hexcolor.Format(dropped))
	}
	s.pixelArt = style
	if !s.fitsDrawn() {
		return framed, nil
	}
	return s.fitToSolid(ctx, framed, b)
}

// fitToSolid narrows a fitted framing to the pixels that will be solid, with room for their outline.
// A faint halo would otherwise take most of a small frame.
func (s *planner) fitToSolid(ctx context.Context, framed framing, b blending) (framing, error) {
	finer := framing{framed.region, framed.size.Mul(max(probeSide/max(framed.size.X, framed.size.Y), 1))}
	options := finer.drawOptions(s.settings)
	options.Supersample = 1
	all, err := s.measureCoverage(ctx, options, b)
	if err != nil {
		return framed, err
	}
	solid := all.reaching(s.pixelArt.Threshold)
	if solid.Empty() {
		return framed, nil
	}
	pixel := finer.region.size()[0] / float64(finer.size.X)
	at := func(x, y int) planePoint {
		return planePoint{finer.low[0] + float64(float64(x)*pixel), finer.high[1] - float64(float64(y)*pixel)}
	}
	spare := margin
	if s.settings.Outline != nil {
		spare++
	}
	return s.holding(region{at(solid.Min.X, solid.Max.Y), at(solid.Max.X, solid.Min.Y)}, spare).snapped(s.pivot()), nil
}

// setPixelArt gives a plan its pictures. Solid pixels need no layers: one picture with the usual blend holds them.
func (s *planner) setPixelArt(ctx context.Context, plan *Plan, options drawOptions, b blending) error {
	style := *s.pixelArt
	style.Background = options.Background
	options.Background = color.NRGBA{}
	plan.NewDrawer = func() Drawer {
		converter := pixelart.NewConverter(style)
		return s.newDrawer(options, func(p *painter) *image.RGBA { return converter.Convert(b.whole(p)) })
	}
	if alpha := style.Background.A; alpha > 0 && alpha < 255 {
		s.warn("pixel art is solid or clear, so the see-through background is left out; make it solid")
	}
	if plan.Settings.Alpha == effect.AlphaSplit {
		plan.Settings.Alpha = effect.AlphaStraight
		s.warn("pixel art has no added light to split off, so it is one picture with straight alpha")
	}
	all, err := s.measureCoverage(ctx, options, b)
	if err != nil {
		return err
	}
	solid := all.reaching(style.Threshold)
	if densest := slices.Max(all.peak.Pix); solid.Empty() && densest > 0 {
		s.warn("no pixel reaches the alpha threshold, so the frames are empty; lower it to under %.2g", float64(densest)/255)
		return nil
	}
	s.warnOfBlankOrCutFrames(ctx, options, probeResult{options: options, pixels: solid, visible: solid, outline: noOutline})
	return nil
}

// leastShown gives the coverage at which a pixel keeps a frame from being blank.
func (s *planner) leastShown() uint8 {
	if s.pixelArt != nil {
		return s.pixelArt.Threshold
	}
	return noticeable
}
