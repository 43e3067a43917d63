package frames

import (
	"image/color"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// background gives the colour behind the frames, for a format and what the frames were seen to hold.
func (s *planner) background(seen probeResult) color.NRGBA {
	var given color.NRGBA
	if s.settings.Background != nil {
		given = s.settings.Background.From
	}
	isMP4, stipples := s.settings.Format == effect.FormatMP4, s.settings.Format == effect.FormatGIF && seen.isSoft() && s.pixelArt == nil
	switch {
	case given.A == 255 || !isMP4 && !stipples:
		return given
	case s.settings.Background == nil:
		return matte(seen.blending)
	case stipples:
		s.warn("a GIF's pixels are solid or clear, so soft edges are stippled: leave the background out or make it solid, or export an APNG")
		return given
	}
	s.warn("MP4 has no alpha, so what is clear shows black: make the background solid, or export a WebM")
	overBlack := color.RGBAModel.Convert(given).(color.RGBA)
	return color.NRGBA{R: overBlack.R, G: overBlack.G, B: overBlack.B, A: 255}
}

// matte gives a solid colour on which an effect shows: black, unless all that it does is darken.
func matte(b blending) color.NRGBA {
	if b.darkens() && !b.adds && !b.screens {
		return color.NRGBA{R: 255, G: 255, B: 255, A: 255}
	}
	return color.NRGBA{A: 255}
}
