package compose

import (
	"math"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/render"
)

// A Composer makes one frame from many. Its buffers only grow, and the zero Composer is ready to use.
type Composer struct {
	// builder holds the frame, and takes the mean of the blooms.
	builder render.Builder
	frame   *render.Frame
	view    View

	kinds  kinds
	pieces []piece
	// staged has the pieces' shapes, and joined those of the draws that have several runs.
	staged, joined shapes
	shared         []render.Rows
	// hasSolids is set once an effect in three dimensions has drawn one.
	hasSolids bool

	queue queue
	grid  grid
	runs  []run
	draws []draw
}

// A Place says where an effect's frame goes among the others. Of two at one place, the later added is on top.
type Place struct {
	Layer  int
	Origin engine.Vec3
	// Flat is set for an effect in two dimensions.
	Flat bool
	// ByDepth says, for each emitter, whether its instances are in order of depth. They then go each at its own.
	ByDepth []bool
}

// A piece is a batch that has been added.
type piece struct {
	kind *kind
	// first and count say where its shapes are staged, and firstRow its records.
	first, count, firstRow int
	varying                render.RowSet
	// shared indexes the composer's, or is −1.
	shared int
	// radius is how far an instance of size 1 reaches.
	radius float32
	// depth is that of the whole piece or, if it goes byDepth, of its first instance.
	depth   float32
	byDepth bool
}

// Begin starts a frame.
func (c *Composer) Begin(camera render.Camera, view View) {
	c.frame = c.builder.Begin(camera)
	c.view = view
	c.kinds.reset()
	c.pieces = c.pieces[:0]
	c.staged.reset()
	c.shared = c.shared[:0]
	c.hasSolids = false
	c.queue = c.queue[:0]
}

// Add copies one effect's frame, which was built for the same camera. Its batches keep their order.
func (c *Composer) Add(frame *render.Frame, place Place) {
	first := len(c.pieces)
	for i := range frame.Batches {
		if batch := &frame.Batches[i]; batch.HasShapes() || len(batch.Data) > 0 {
			c.addPiece(batch, &place, frame.Bloom.IsOn())
		}
	}
	pieces := c.pieces[first:]
	if len(pieces) == 0 {
		return
	}
	if frame.Bloom.IsOn() {
		c.builder.AddBloom(frame.Bloom)
	}

	// A whole piece goes at the origin, but no nearer than what must be drawn after it.
	if place.Flat {
		place.Origin.Z = 0
	}
	depth := place.Origin.Dot(c.view.back)
	origin := depth
	for i := len(pieces) - 1; i >= 0; i-- {
		switch p := &pieces[i]; {
		case p.kind.ordering == solid:
			p.depth = -math.MaxFloat32
		case p.byDepth:
			p.depth = c.view.depth(&c.staged.instances[p.first].Position)
			depth = min(origin, p.depth)
		default:
			p.depth = depth
		}
	}
	c.queue = append(c.queue, cursor{layer: place.Layer, depth: pieces[0].depth, piece: first, end: len(c.pieces)})
}

func (c *Composer) addPiece(batch *render.Batch, place *Place, glows bool) {
	k := c.kinds.of(batch, place.Flat, glows)
	p := piece{kind: k, firstRow: len(c.staged.rows), varying: batch.Values.Varying, shared: -1, radius: k.radiusIn(batch)}
	p.first, p.count = c.staged.add(batch)
	p.byDepth = len(batch.Instances) > 0 && k.ordering != solid && batch.Emitter < len(place.ByDepth) && place.ByDepth[batch.Emitter]
	if batch.Values.Shared != nil {
		p.shared = len(c.shared)
		c.shared = append(c.shared, *batch.Values.Shared)
	}
	k.noteValues(&batch.Values)
	c.hasSolids = c.hasSolids || k.ordering == solid
	c.pieces = append(c.pieces, p)
}

// Finish gives the frame. It is valid until the next Begin.
func (c *Composer) Finish() *render.Frame {
	c.plan()
	c.join()
	for i := range c.draws {
		batch := &c.frame.Batches[i]
		k := c.draws[i].kind
		batch.DepthTested = batch.DepthTested || c.hasSolids && !k.key.flat
		batch.SkipsBloom = !k.key.glows && c.frame.Bloom.IsOn()
	}
	return c.frame
}
