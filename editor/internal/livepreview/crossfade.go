package livepreview

import (
	"image/color"
	"slices"

	"github.com/fxeditor/fxeditor/internal/draw/merge"
	"github.com/fxeditor/fxeditor/internal/playback"
	"github.com/fxeditor/fxeditor/render"
)

// crossfadeTime is how long the last lap takes to fade out, in seconds.
const crossfadeTime = 0.5

// A crossfade hides the jump when the playhead of a loop wraps. No two laps make
// the same random choices, so the last one plays on and fades into the first.
// It shows only during play: a paused picture is always the true one.
type crossfade struct {
	outgoing *playback.Instance
	wraps    int
	active   bool
}

// follow returns the instance to show at the playhead. At each wrap, the two instances swap roles.
func (c *crossfade) follow(t transport, shown *playback.Instance, another func() *playback.Instance) *playback.Instance {
	if t.wraps != c.wraps && t.span.Lap > 0 && shown.Time() >= t.span.End-crossfadeTime {
		if c.outgoing == nil {
			c.outgoing = another()
		}
		c.outgoing, shown = shown, c.outgoing
		c.active = true
	}
	since := t.time - t.span.Repeat
	c.wraps = t.wraps
	c.active = c.active && t.playing && since >= 0 && since < crossfadeTime
	return shown
}

// mix adds what is left of the last lap to the batches, emitter by emitter.
func (c *crossfade) mix(batches []render.Batch, r request) []render.Batch {
	if !c.active {
		return batches
	}
	since := r.transport.time - r.transport.span.Repeat
	c.outgoing.Follow(r.snapshot.recording)
	c.outgoing.Show(r.transport.span.End + since)
	incoming := len(batches)
	batches = appendShown(batches, c.outgoing.Frame(r.view.Camera), r.hidden)
	fade(batches[:incoming], since/crossfadeTime)
	fade(batches[incoming:], 1-since/crossfadeTime)
	merge.ByEmitter(batches)
	return batches
}

// fade works on copies, since a frame's particles belong to its instance.
func fade(batches []render.Batch, opacity float64) {
	for i := range batches {
		b := &batches[i]
		b.Instances = faded(b.Instances, opacity, func(p *render.Instance) *color.NRGBA { return &p.Color })
		b.Strip2D = faded(b.Strip2D, opacity, func(v *render.Vertex2D) *color.NRGBA { return &v.Color })
		b.Strip3D = faded(b.Strip3D, opacity, func(v *render.Vertex3D) *color.NRGBA { return &v.Color })
	}
}

func faded[T any](items []T, opacity float64, colorOf func(*T) *color.NRGBA) []T {
	items = slices.Clone(items)
	for i := range items {
		c := colorOf(&items[i])
		c.A = uint8(float64(c.A)*opacity + 0.5)
	}
	return items
}
