package limits

// The text of an effect file.
const (
	// FileSize is in bytes. It also bounds the keys and values once aliases are expanded.
	FileSize = 16 << 20
	// Values counts the items of all lists and maps, both as typed and once aliases are expanded.
	Values = 1_000_000
	// Nesting counts lists and maps within one another, through aliases and merges. It has room for the deepest groups.
	Nesting = 80
	// Anchors counts the values that are marked for aliases to repeat.
	Anchors = 10_000
	// CommentLines counts the lines that hold only a comment.
	CommentLines = 50_000
	// Problems is how many are reported before the reading stops.
	Problems = 100
)

// The lengths of an effect's lists and texts. Struct tags cannot name a constant, so those in
// internal/format/effect repeat some values in this file; a test tries each at its edge.
const (
	Emitters   = 1000
	Parameters = 256
	Exports    = 64
	// NestingDepth is for groups and links within each other, and for a chain of files.
	NestingDepth = 32
	// Overrides is for one link or variant.
	Overrides = 2000
	// EffectOverrides counts those of one file, and apart from them those of all the files that it links to.
	EffectOverrides = 10_000
	// LinkedEmitters counts the rows that links and variants bring in, again at each file of a chain.
	LinkedEmitters = 10_000
	// Bursts, Attachments and Sequences are for one emitter. Attachments is for each of its forces,
	// colliders, sub-emitters and events.
	Bursts      = 1000
	Attachments = 64
	Sequences   = 256
	// EffectItems counts those three kinds in all emitters.
	EffectItems = 20_000
	// EffectSubEmitters counts those in all emitters.
	EffectSubEmitters = 1000
	// GameNames is for the different names of triggers, and for those of events.
	GameNames = 256

	CurveKeys = 1000
	// EffectKeys counts the keys of all curves and gradients, and the colours of all palettes.
	EffectKeys    = 250_000
	PaletteColors = 256

	// GridFrames is as many as an instance's 16-bit frame number can name.
	GridFrames = 1 << 16
	// ListedFrames is for a list of regions, and for a sequence.
	ListedFrames = 4096
	// EffectFrames counts the frames of all grids, lists of regions and sequences.
	EffectFrames = 100_000

	// NameLength and TextLength are in characters.
	NameLength = 256
	TextLength = 4096
)

// What an effect may ask of the engine.
const (
	// Number bounds all that has no other limit, such as a rate, and a burst's count and cycles.
	Number = 1_000_000_000

	// Capacity is for one emitter, and for all together.
	Capacity = 4_000_000
	// EffectBandPoints counts the points that all trails, ribbons and beams can have, smoothing included.
	EffectBandPoints = 2_000_000
	TrailPoints      = 256

	// SmallestStep, Duration and Prewarm are in seconds.
	SmallestStep = 0.0005
	Duration     = 1_000_000
	Prewarm      = 600
	StepsPerTick = 1000

	// SubEmitterCount is the births at one event, and the marks for each second or unit of a path.
	SubEmitterCount = 1_000_000
	// FanOut is the sum, over all sub-emitters, of the parent's capacity times the births it can set off.
	FanOut = 100_000_000
	// KeptParents is the most parents, living or dead, that children can be tied to at once, over all sub-emitters.
	KeptParents = 250_000
	// SubEmitterDepth counts the generations below an emitter.
	SubEmitterDepth = 16
)
