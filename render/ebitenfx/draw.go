package ebitenfx

import (
	"sync"
	"time"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/fxeditor/fxeditor/render"
)

// Playing is a [player.Instance], a [player.Pool] or a [player.World].
type Playing interface {
	Scaled
	Frame(render.Camera) *render.Frame
}

// DrawOptions are the options of [Draw].
type DrawOptions struct {
	// GeoM is the game's camera: it takes the game's pixels to those of the image drawn on.
	GeoM ebiten.GeoM

	// DisableBloom leaves out the effect's glow, for a game that has its own.
	DisableBloom bool

	// Scene is what will show through the image drawn on, if that is a layer of its own. It is stretched
	// over the image. Distortion then bends both, and leaves the result on the image. Nil bends only what
	// the image holds.
	Scene *ebiten.Image

	// Depth says how near the game's scene is, and is stretched over the image drawn on. It hides the
	// particles behind it, and soft ones fade before it. Where it is opaque, a red of 128 is level with a 2D
	// effect, and more is nearer. Where it is clear there is nothing. With nil, soft particles fade before
	// their emitter's planes.
	Depth *ebiten.Image
	// DepthScale is how near full red is, in the effect's world units. Zero means 1.
	DepthScale float64
}

// front looks along −Z without perspective. Its height is of no account, as pixelsPerUnit sets the scale.
var front = render.Camera{Height: 1}

// shared is the one renderer, so that a game has nothing to set up and each texture is uploaded once.
var shared struct {
	sync.Mutex
	shapes batcher
	passes multipass
	// trimming runs while there are scratch images.
	trimming *time.Timer
}

// trimPeriod is how often the scratch images are looked over.
const trimPeriod = 10 * time.Second

// Draw blends an instance, a pool or a world over an image. Options may be nil. Batches in a mode of the
// game's own are left for the game to draw.
func Draw(onto *ebiten.Image, playing Playing, options *DrawOptions) {
	if options == nil {
		options = new(DrawOptions)
	}
	var toPixels ebiten.GeoM
	scale := playing.PixelsPerUnit()
	toPixels.Scale(scale, -scale)
	toPixels.Concat(options.GeoM)
	frame := playing.Frame(cameraFor(playing, onto, toPixels))

	shared.Lock()
	defer shared.Unlock()
	if needsPasses(frame, options) {
		shared.passes.draw(onto, frame, toPixels, options, &shared.shapes)
		if shared.trimming == nil {
			shared.trimming = time.AfterFunc(trimPeriod, trim)
		}
		return
	}
	for i := range frame.Batches {
		if batch := &frame.Batches[i]; batch.HasShapes() {
			shared.shapes.draw(onto, batch, toPixels)
		}
	}
}

// trim frees the scratch images that have not been needed since it last ran. A timer calls it, as a game may
// never draw another effect.
func trim() {
	shared.Lock()
	defer shared.Unlock()
	if shared.trimming == nil {
		return
	}
	if shared.passes.trim() {
		shared.trimming.Reset(trimPeriod)
	} else {
		shared.trimming.Stop()
		shared.trimming = nil
	}
}
