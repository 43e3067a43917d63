package export

import (
	"context"

	"github.com/fxeditor/fxeditor/export/internal/output"
	"github.com/fxeditor/fxeditor/internal/draw/frames"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A format is one way of storing a sequence.
type format struct {
	// write stages a sequence's files. With split alpha it is called for each half, with a path for each.
	write func(ctx context.Context, sequence *frames.Sequence, settings effect.Export, path string, out *output.Transaction) error
	// passes is how often write goes through the sequence; 0 means once.
	passes int
}

// formats has a line for each choice of effect.Export's Format but the bundle.
var formats = map[effect.ExportFormat]format{
	effect.FormatSheet:  {write: writeSheet, passes: 2},
	effect.FormatFrames: {write: writeFrames},
	effect.FormatGIF:    {write: writeGIF, passes: 2},
	effect.FormatAPNG:   {write: writeAPNG},
	effect.FormatMP4:    {write: writeMP4},
	effect.FormatWebM:   {write: writeWebM},
}
