package render

import "github.com/fxeditor/fxeditor/engine"

// A Mode is a game's own way to draw particles. Its batches have Data, which only the game can draw:
// the renderers of this module pass over them.
type Mode struct {
	// Name is for the game to know the mode by.
	Name string
	// Material is copied to each batch.
	Material
	// Layout describes what Append writes.
	Layout Layout
	// Extras are the further columns that Append needs.
	Extras engine.Extras
	// Append adds records for some particles to data. It is called with a few hundred at a time, oldest
	// first, and must keep neither argument.
	Append func(data []byte, particles *engine.Buffers) []byte
}

// A Layout says what the Data of a mode's batches holds.
type Layout struct {
	// Stride is the size of each record, in bytes.
	Stride int
	// Attributes are the parts of a record.
	Attributes []Attribute
	// Instanced is set if each record is an instance, and not a vertex.
	Instanced bool
}

// An Attribute is one part of a [Layout]'s records.
type Attribute struct {
	// Name is for the game to bind it by.
	Name string
	// Format is how each of its values is stored.
	Format AttributeFormat
	// Count is how many values it has. The first is Offset bytes into the record.
	Count, Offset int
}

// An AttributeFormat is how a value is stored, lowest byte first.
type AttributeFormat uint8

const (
	// FormatFloat32 is an IEEE 754 number in four bytes.
	FormatFloat32 AttributeFormat = iota
	// FormatUnorm8 is a byte whose 0 to 255 stand for 0 to 1.
	FormatUnorm8
	// FormatUint16 is a whole number in two bytes.
	FormatUint16
	// FormatUint32 is a whole number in four bytes.
	FormatUint32
)

// AddMode is Add for a mode of the caller's own. A nil mode, or one with no Append, adds nothing.
func (b *Builder) AddMode(emitter int, sim *engine.Simulation, mode *Mode, fraction float64) {
	if sim.Count() == 0 || mode == nil || mode.Append == nil {
		return
	}
	if last := len(b.frame.Batches) - 1; last < 0 || b.frame.Batches[last].Mode != mode || b.frame.Batches[last].Emitter != emitter {
		b.start(Batch{Emitter: emitter, Material: mode.Material, Mode: mode, Regions: sim.Frames()})
	}
	batch, storage := b.last()
	storage.data = storage.data[:len(batch.Data)]
	b.buffers.Extras = mode.Extras
	for from := 0; from < sim.Count(); from += blockSize {
		sim.Fill(&b.buffers, from, from+blockSize, fraction)
		storage.data = mode.Append(storage.data, &b.buffers)
	}
	batch.Data = storage.data
}
