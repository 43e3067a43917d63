package columns

import "github.com/fxeditor/fxeditor/render/raster/internal/span"

const (
	// Length is the most pixels in a [Run]. Shorter runs spend more time calling kernels.
	Length = 256
	// Lanes is how many values a kernel works on at once. It may spoil one fewer beyond its last.
	Lanes = 8
)

// Floats and Words have a value for each pixel of a run.
type (
	Floats [Length + Lanes]float32
	Words  [Length + Lanes]uint32
)

// A Run is pixels that are shaded together. They may come from many rows and triangles.
type Run struct {
	// These are the fields of the stage language's Fragment.
	U, V, Facing, SceneDistance Floats
	PlaceU, PlaceV              Floats
	Value, X, Y                 Floats
	Threshold, Eroded           Floats
	ShiftX, ShiftY              Floats
	Tint, Sampled, Texel        [4]Floats

	// Index is the pixel's place in the run, and never changes. PixelX and PixelY are its place in the picture.
	Index, PixelX, PixelY Floats
	// Depth is its distance along the camera's axis, and SceneDepth that of the scene.
	Depth, SceneDepth Floats
	// Clearance is how far before what could hide it the pixel is. Below 0 it is hidden.
	Clearance Floats
	// StepU and StepV are the squares of how far U and V move to the next pixel across, and then down.
	StepU, StepV [2]Floats

	// Corners are the indices of the four texels round a place, row by row. Weights are the shares of
	// those to the right and of those below, in 256ths.
	Corners [4]Words
	Weights [2]Words
	// Packed is Texel as four bytes, with red lowest. It is longer, so that a span.Texels fits from any pixel on.
	Packed [Length + span.Longest]uint32

	// Erosion and Glow are the Fragment's, and the same for the whole run.
	Erosion, Glow float32
}

// A Row is a render.Row at each pixel of a run.
type Row struct {
	// Mask is −1 if each pixel has its own values. With 0, the first [Lanes] are equal and serve for all.
	Mask  int
	_     [Lanes - 2]float32 // So that no vector straddles two cache lines.
	Parts [4]Floats
}

// A Plane is a value that changes evenly across the picture.
type Plane struct{ Across, Down, Origin float32 }

// A Triangle has what is interpolated across one, each divided by w.
type Triangle struct {
	// Left and Top are the pixel at which its planes have their Origin. That is near, for precision.
	Left, Top      float32
	InverseW, U, V Plane
	Tint           [4]Plane
	Facing, Depth  Plane
	// Heights are those above the planes that soft particles fade towards.
	Heights [2]Plane
}

// Levels is the most that a texture has.
const Levels = 16

// A Sampler takes a place to texels, in a slice that holds all of a texture's levels.
type Sampler struct {
	U, V Axis
	// Start is the index of each level's first texel, and Stride how many are in its rows.
	Start, Stride [Levels]uint32
	LastLevel     uint32
	// A position in 256ths of a texel has Round added, is cut to a whole number, and keeps the bits of Keep.
	Round float32
	Keep  uint32
}

// An Axis is the part of a [Sampler] for u or for v. On it, texel n has its centre at the position n.
type Axis struct {
	// A place p wraps to q = p − Period·floor(p·PerPeriod), and then to the lesser of q and Fold − q.
	Period, PerPeriod, Fold float32
	// At each level the position is then place·Scale + Bias, kept from First − Slack to Last + Slack.
	Scale, Bias, First, Last [Levels]float32
	Slack                    float32
	// Density is the square of how many texels of level 0 the shape spans.
	Density float32
}

// RowPlanes are a row that varies across a [Triangle].
type RowPlanes struct{ Parts [4]Plane }
