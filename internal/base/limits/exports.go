package limits

// The limits of a picture, and of an export's frames.
const (
	// FrameSide is in pixels.
	FrameSide = 8192
	// Supersample is the samples each way in a pixel.
	Supersample = 8
	// FrameSamples are a frame's pixels times the samples in each.
	FrameSamples = FrameSide * FrameSide
	// SheetSide is that of one page, in pixels.
	SheetSide = 16384
	// ExportFrames are those of one export.
	ExportFrames = 100_000
	// ExportSamples are those of all of an export's frames: over a minute of 4K video at 60 a second.
	ExportSamples = 50_000_000_000
	// ExportSeconds is how far into an effect an export may reach.
	ExportSeconds = 3600
)
