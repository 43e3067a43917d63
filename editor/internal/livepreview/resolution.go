package livepreview

import (
	"image"
	"slices"
	"time"

	"github.com/fxeditor/fxeditor/editor/internal/files/settings"
	"github.com/fxeditor/fxeditor/internal/draw/scenery"
)

const fullResolutionKey = "view.fullResolution"

const (
	// slowDrawing is how long a picture may take to draw before motion stutters.
	slowDrawing = 33 * time.Millisecond
	// stillAfter is how long a paused view must be left alone to count as still.
	stillAfter = 200 * time.Millisecond
	// governorSamples is how many pictures must agree, so that one hiccup changes nothing.
	governorSamples = 4
	// mostCoarseness is how many of the screen's pixels, each way, one drawn pixel may cover.
	mostCoarseness = 4
)

// FullResolution reports whether pictures are always drawn with all their pixels.
func (p *Preview) FullResolution() bool { return p.fullResolution }

// ToggleFullResolution chooses between sharp and smooth, for when drawing cannot keep up.
func (p *Preview) ToggleFullResolution() {
	p.fullResolution = !p.fullResolution
	settings.Remember(fullResolutionKey, p.fullResolution)
	p.requestPicture()
}

// A governor chooses how coarsely to draw moving pictures, from how long they take.
type governor struct {
	coarseness int
	durations  []time.Duration
	// beforeStepDown is the drawing time before the resolution was last lowered, kept to see if that helped.
	beforeStepDown time.Duration
	// irreducible is a drawing time that fewer pixels did not lower, as with very many tiny particles.
	irreducible time.Duration
}

func newGovernor() governor { return governor{coarseness: 1} }

// record takes the time that a picture took at the present coarseness.
func (g *governor) record(took time.Duration) {
	g.durations = append(g.durations, took)
	if len(g.durations) < governorSamples {
		return
	}
	least := slices.Min(g.durations)
	most := slices.Max(g.durations)
	finer := g.beforeStepDown
	g.durations = g.durations[:0]
	g.beforeStepDown = 0
	switch now, next := float64(g.coarseness), float64(g.coarseness-1); {
	case finer > 0 && least > finer*9/10:
		g.coarseness = g.coarseness - 1
		g.irreducible = finer
	case least > max(slowDrawing, g.irreducible*3/2) && g.coarseness < mostCoarseness:
		g.coarseness = g.coarseness + 1
		g.beforeStepDown = least
	case next > 0 && most.Seconds()*now*now/(next*next) < slowDrawing.Seconds(): // even if all the cost is in pixels
		g.coarseness--
	case most < slowDrawing:
		g.irreducible = 0
	}
}

// coarsened gives the view with each pixel covering several each way.
func (v View) coarsened(by int) View {
	if by > 1 {
		v.Size = v.Size.Add(image.Pt(by-1, by-1)).Div(by)
		v.Behind, v.InFront = thinned(v.Behind, by), thinned(v.InFront, by)
	}
	return v
}

func thinned(lines []scenery.Line, by int) []scenery.Line {
	lines = slices.Clone(lines)
	for i := range lines {
		lines[i].Width /= float32(by)
	}
	return lines
}
