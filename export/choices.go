package export

// A Format is a kind of export. Video needs ffmpeg on the PATH.
type Format string

// The choices of Format.
const (
	FormatSheet  Format = "sheet"
	FormatFrames Format = "frames"
	FormatGIF    Format = "gif"
	FormatAPNG   Format = "apng"
	FormatMP4    Format = "mp4"
	FormatWebM   Format = "webm"
	FormatBundle Format = "fxpack"
)

// Alpha is how pictures store what is partly clear, and added light.
type Alpha string

// The choices of Alpha.
const (
	AlphaStraight      Alpha = "straight"
	AlphaPremultiplied Alpha = "premultiplied"
	AlphaSplit         Alpha = "split"
)

// A Filter makes pixels smooth or hard.
type Filter string

// The choices of Filter.
const (
	FilterLinear  Filter = "linear"
	FilterNearest Filter = "nearest"
)

// A Layout puts a sheet's frames in equal cells, or trims and packs them.
type Layout string

// The choices of Layout.
const (
	LayoutGrid   Layout = "grid"
	LayoutPacked Layout = "packed"
)

// Godot is the version of Godot for which a sheet gets a SpriteFrames resource.
type Godot string

// The choices of Godot.
const (
	GodotNone Godot = "none"
	Godot3    Godot = "godot3"
	Godot4    Godot = "godot4"
)
