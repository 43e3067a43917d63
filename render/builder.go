package render

import (
	"cmp"
	"image"

	"github.com/fxeditor/fxeditor/engine"
)

// A Builder turns simulations into a Frame. Its buffers only grow, so once warm it allocates nothing.
// The zero Builder is ready to use.
type Builder struct {
	frame Frame
	view  view
	// storages keep the memory of each batch from one frame to the next.
	storages []storage
	// lastStyle and lastBand are those of the last batch, which the next simulation may join.
	lastStyle *Style
	lastBand  *Band
	buffers   engine.Buffers
	filling   fillJob
	sorter    sorter
	bands     bandScratch
	values    *valueScratch
	// blooms counts those that the frame's is the mean of.
	blooms int
}

type storage struct {
	instances []Instance
	strip2D   []Vertex2D
	strip3D   []Vertex3D
	data      []byte
	shared    *Rows
	records   []Row
}

// blockSize is how many particles are read at a time, so that their buffers stay in cache.
const blockSize = 512

// minErosionSoftness is the least ErosionSoftness: one step of an 8-bit alpha.
const minErosionSoftness = 1.0 / 255

// These stand in for nil. Each has one address, so that simulations without one share a batch.
var (
	zeroStyle Style
	zeroBand  Band
)

var (
	wholeTexture = []Region{{Right: 1, Bottom: 1}}
	solidWhite   = &Texture{pixels: &image.RGBA{Pix: []uint8{255, 255, 255, 255}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}}
)

// Begin starts a frame and gives it. It is valid until the next Begin.
func (b *Builder) Begin(camera Camera) *Frame {
	b.frame = Frame{Camera: camera, Batches: b.frame.Batches[:0], GPU: b.frame.GPU[:0]}
	b.view = newView(camera)
	b.blooms = 0
	b.lastStyle = nil
	b.lastBand = nil
	b.filling.sources = b.filling.sources[:0] // A panic in the last frame may have left some.
	return &b.frame
}

// last gives the batch being built, and its storage.
func (b *Builder) last() (*Batch, *storage) {
	slot := len(b.frame.Batches) - 1
	return &b.frame.Batches[slot], &b.storages[slot]
}

// start begins another batch.
func (b *Builder) start(batch Batch) {
	batch.Texture = cmp.Or(batch.Texture, solidWhite)
	batch.ErosionSoftness = max(batch.ErosionSoftness, minErosionSoftness)
	b.frame.Batches = append(b.frame.Batches, batch)
	if len(b.frame.Batches) > len(b.storages) {
		b.storages = append(b.storages, storage{})
	}
	b.lastStyle, b.lastBand = nil, nil
}

// A view is a camera as the builder needs it.
type view struct {
	eye, right, up, back engine.Vec3
	perspective          bool
}

func newView(camera Camera) view {
	m := camera.ViewMatrix()
	v := view{perspective: camera.ProjectionMatrix(1)[11] != 0}
	for row, axis := range [...]*engine.Vec3{&v.right, &v.up, &v.back} {
		scaled := engine.Vec3{X: m[row], Y: m[4+row], Z: m[8+row]}
		*axis = scaled.Unit()
		if *axis != (engine.Vec3{}) {
			v.eye = v.eye.Sub(axis.Scale(m[12+row] / scaled.Length()))
		}
	}
	return v
}
