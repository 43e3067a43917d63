package sheet

import (
	"fmt"
	"image"
	"strconv"

	"github.com/fxeditor/fxeditor/internal/draw/frames"
)

// An atlas is all that a reader needs to know of one animation's pages.
type atlas struct {
	name          string // of the animation, and of its files, which lie side by side
	firstImage    string // the file that was asked for, whatever its ending
	pages         []page
	size          image.Point // of a whole frame
	pivot         [2]float64  // as shares of the frame, from its top left
	fps           float64
	loops         bool
	premultiplied bool
	start         float64
	blend         frames.Blend
	layers        []frames.Layer
}

// A layer names a sheet that lies beside this one, or this one, and says how to draw it.
type layer struct {
	Name      string       `json:"name"`
	BlendMode frames.Blend `json:"blendMode"`
}

// drawnLayers gives the sheets that a game draws, in order.
func (a atlas) drawnLayers() (layers []layer) {
	if len(a.layers) == 0 {
		return []layer{{a.name, a.blend}}
	}
	for _, l := range a.layers {
		layers = append(layers, layer{a.name + l.Suffix, l.Blend})
	}
	return layers
}

// file names a page's file. The first has no number, so that a game's path holds as pages come and go.
func (a atlas) file(page int, ending string) string {
	if page == 0 {
		return a.name + ending
	}
	return fmt.Sprintf("%s.page%d%s", a.name, page+1, ending)
}

func (a atlas) image(page int) string {
	if page == 0 {
		return a.firstImage
	}
	return a.file(page, ".png")
}

func (a atlas) count() int {
	last := a.pages[len(a.pages)-1].places
	return last[len(last)-1].frame + 1
}

// frameName sorts in the order of play.
func (a atlas) frameName(frame int) string {
	return fmt.Sprintf("%s_%0*d", a.name, max(4, len(strconv.Itoa(a.count()-1))), frame)
}
