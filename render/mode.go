package render

import "github.com/fxeditor/fxeditor/engine"

// A Mode is a game's own way to draw particles. Its batches have Data, which only the game can draw:
// the renderers of this module pass over them.
type Mode struct {
	Name string
	Material
	Layout Layout
	// Extras are the further columns that Append needs.
	Extras engine.Extras
	// Append adds records for some particles to data. It is called with a few hundred at a time, oldest
	// first, and must keep neither argument.
	Append func(data []byte, particles *engine.Buffers) []byte
}

// A Layout says what a mode's Data holds: records of Stride bytes.
type Layout struct {
	Stride     int
	Attributes []Attribute
	// Instanced is set if each record is an instance, and not a vertex.
	Instanced bool
}

// An Attribute is Count values of one Format, starting Offset bytes into each record.
type Attribute struct {
	Name          string
	Format        Format
	Count, Offset int
}

// A Format is how a value is stored, lowest byte first.
type Format uint8

// The formats. A FormatUnorm8 is a byte that stands for 0 to 1.
const (
	FormatFloat32 Format = iota
	FormatUnorm8
	Uint16
	Uint32
)

// AddMode is Add for a mode of the caller's own.
func (b *Builder) AddMode(emitter int, sim *engine.Simulation, mode *Mode, fraction float64) {
	if sim.Count() == 0 || mode.Append == nil {
		return
	}
	if last := len(b.frame.Batches) - 1; last < 0 || b.frame.Batches[last].Mode != mode || b.frame.Batches[last].Emitter != emitter {
		b.start(Batch{Emitter: emitter, Material: mode.Material, Mode: mode, Regions: sim.Options().Frames})
	}
	batch, room := b.last()
	room.data, b.buffers.Extras = room.data[:len(batch.Data)], mode.Extras
	for from := 0; from < sim.Count(); from += blockSize {
		sim.Fill(&b.buffers, from, from+blockSize, fraction)
		room.data = mode.Append(room.data, &b.buffers)
	}
	batch.Data = room.data
}
