package ebitenfx

import (
	"sync"

	"github.com/hajimehoshi/ebiten/v2"

	"github.com/fxeditor/fxeditor/render"
)

// Playing is a [player.Instance] or a [player.Pool].
type Playing interface {
	Scaled
	Frame(render.Camera) *render.Frame
}

// DrawOptions are the options of [Draw].
type DrawOptions struct {
	// GeoM is the game's camera: it takes the game's pixels to those of the image drawn on.
	GeoM ebiten.GeoM
}

// front looks along −Z without perspective. Its height is of no account, as pixelsPerUnit sets the scale.
var front = render.Camera{Height: 1}

// shared is the one batcher, so that a game has nothing to set up and each texture is uploaded once.
var shared struct {
	sync.Mutex
	batcher
}

// Draw blends an instance or a pool over an image. Options may be nil. Batches in a mode of the
// game's own are left for the game to draw.
func Draw(onto *ebiten.Image, playing Playing, options *DrawOptions) {
	var toPixels ebiten.GeoM
	scale := playing.PixelsPerUnit()
	toPixels.Scale(scale, -scale)
	if options != nil {
		toPixels.Concat(options.GeoM)
	}
	frame := playing.Frame(front)

	shared.Lock()
	defer shared.Unlock()
	for i := range frame.Batches {
		if batch := &frame.Batches[i]; batch.HasShapes() {
			shared.begin(onto, batch, toPixels)
			shared.addInstances()
			shared.addStrip()
			shared.end()
		}
	}
}
