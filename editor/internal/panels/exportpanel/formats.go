package exportpanel

import (
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A format is a kind of export that can be added.
type format struct {
	key               effect.ExportFormat
	name, label, help string
}

var formats = []format{
	{effect.FormatSheet, "sheet", "Sprite sheet", "All the frames in one PNG, with their layout in JSON. For any engine."},
	{effect.FormatFrames, "frames", "PNG frames", "A folder with a PNG for each frame."},
	{effect.FormatGIF, "animation", "GIF", "An animation of 256 colours, to share."},
	{effect.FormatAPNG, "animation", "Animated PNG", "An animation in full colour, with soft alpha."},
	{effect.FormatMP4, "video", "MP4 video", "A video without alpha. It needs ffmpeg."},
	{effect.FormatWebM, "video", "WebM video", "A video with alpha. It needs ffmpeg."},
	{effect.FormatBundle, "bundle", "Bundle for a Go game", "The .fxpack that a game plays live: the effect with all its textures."},
}

// starter gives the settings that a new export of fx begins with.
func (f format) starter(fx *effect.Effect) effect.Export {
	x := effect.NewExport()
	x.Name, x.Format = f.name, f.key
	// A sprite must be whole, but something to watch is better as the camera composed it.
	x.Fit = fx.Camera != nil && (f.key == effect.FormatSheet || f.key == effect.FormatFrames)
	return x
}
