package render

import (
	"cmp"
	"image"
	"slices"

	"github.com/fxeditor/fxeditor/engine"
)

// A Style says how one simulation's particles are drawn.
type Style struct {
	// Texture is solid white if nil.
	Texture *Texture
	Blend   Blend
}

// A Builder turns simulations into a Frame. It reuses its memory, so once warm it allocates nothing.
// The zero Builder is ready to use.
type Builder struct {
	frame     Frame
	instances [][]Instance
	lastStyle *Style
	buffers   engine.Buffers
}

// blockSize is how many particles are read at a time, so that their buffers stay in cache.
const blockSize = 512

var (
	wholeTexture = []Region{{Right: 1, Bottom: 1}}
	solidWhite   = &Texture{&image.RGBA{Pix: []uint8{255, 255, 255, 255}, Stride: 4, Rect: image.Rect(0, 0, 1, 1)}}
)

// Begin starts a frame and gives it. It is valid until the next Begin.
func (b *Builder) Begin(camera Camera) *Frame {
	b.frame = Frame{Camera: camera, Batches: b.frame.Batches[:0]}
	return &b.frame
}

// Add puts a simulation's particles in the frame, as they are at fraction of the way from its last
// step but one to its last. emitter becomes the batch's Emitter. Simulations added in a row with the
// same emitter and style share a batch, and the first one's frames.
func (b *Builder) Add(emitter int, sim *engine.Simulation, style *Style, fraction float64) {
	count := sim.Count()
	if count == 0 {
		return
	}
	if len(b.frame.Batches) == 0 || style != b.lastStyle || emitter != b.frame.Batches[len(b.frame.Batches)-1].Emitter {
		b.startBatch(emitter, sim, style)
	}
	slot := len(b.frame.Batches) - 1
	batch := &b.frame.Batches[slot]
	first := len(batch.Instances)
	batch.Instances = slices.Grow(batch.Instances, count)[:first+count]
	b.instances[slot] = batch.Instances
	for from := 0; from < count; from += blockSize {
		sim.Fill(&b.buffers, from, from+blockSize, fraction)
		fillInstances(batch.Instances[first+from:], &b.buffers, uint16(min(len(batch.Regions)-1, 0xffff)))
	}
}

func (b *Builder) startBatch(emitter int, sim *engine.Simulation, style *Style) {
	batch := Batch{Emitter: emitter, Texture: cmp.Or(style.Texture, solidWhite), Regions: sim.Frames(), Blend: style.Blend}
	if len(batch.Regions) == 0 {
		batch.Regions = wholeTexture
	}
	slot := len(b.frame.Batches)
	if slot == len(b.instances) {
		b.instances = append(b.instances, nil)
	}
	batch.Instances = b.instances[slot][:0]
	b.frame.Batches, b.lastStyle = append(b.frame.Batches, batch), style
}

func fillInstances(instances []Instance, b *engine.Buffers, lastFrame uint16) {
	for i := range b.Len() {
		tint := b.Tint[i]
		tint.A = uint8(float32(float32(tint.A)*b.Opacity[i]) + 0.5)
		instances[i] = Instance{
			Position: [3]float32{b.X[i], b.Y[i], b.Z[i]},
			Size:     [2]float32{b.Width[i], b.Height[i]},
			Rotation: b.Rotation[i],
			Color:    tint,
			Frame:    min(b.Frame[i], lastFrame),
		}
	}
}
