package render

import (
	"image/color"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/exact"
)

// A joint is a point on a band's centre line.
type joint struct {
	at, axis engine.Vec3
	// half is half the width, run the length from the tail, and tile the place in a repeating texture.
	half, run, tile float32
	opacity         float32
	tint            color.NRGBA
	// life is the particle's, on a ribbon.
	life float32
}

// measure gives each joint its distance from the tail, and drops those too near the last to give a direction.
func measure(joints []joint, hasAxes bool) []joint {
	kept := 1
	for i := 1; i < len(joints); i++ {
		j, last := &joints[i], &joints[kept-1]
		gap := j.at.Sub(last.at).Length()
		if hasAxes && j.axis != last.axis {
			// A blade that turns on the spot still sweeps.
			gap += float32(j.axis.Sub(last.axis).Length() * j.half)
		}
		switch {
		case gap > noiseAt(j.at, j.half) && exact.Finite(gap):
			j.run = last.run + gap
			if kept != i {
				joints[kept] = *j
			}
			kept++
		case i == len(joints)-1 && exact.Finite(gap):
			// The head is always drawn where it is.
			j.run = last.run
			*last = *j
		}
	}
	return joints[:kept]
}

// noiseAt gives the longest gap that shows no direction, at a point of a band.
func noiseAt(at engine.Vec3, half float32) float32 {
	return float32(half*1e-3) + float32((exact.Abs(at.X)+exact.Abs(at.Y)+exact.Abs(at.Z))*2e-6) + 1e-12
}

// smooth appends the joints with more between each two, on a curve through them. Its tangents are no
// longer than the segment, so that uneven spacing makes no loops.
func smooth(into, joints []joint, added int) []joint {
	last := len(joints) - 1
	heading := joints[1].at.Sub(joints[0].at).Unit()
	leaving := heading
	for i := range last {
		from, to := &joints[i], &joints[i+1]
		chord := to.at.Sub(from.at)
		next := heading
		if i+1 < last {
			next = joints[i+2].at.Sub(to.at).Unit()
		}
		arriving := heading.Add(next).Scale(0.5)
		length := chord.Length()
		bendOut, bendIn := leaving.Scale(length).Sub(chord), chord.Sub(arriving.Scale(length))
		into = append(into, *from)
		for k := range added {
			t := float32(k+1) / float32(added+1)
			bend := bendOut.Scale(1 - t).Add(bendIn.Scale(t)).Scale(t * (1 - t))
			into = append(into, joint{
				at: from.at.Add(chord.Scale(t)).Add(bend), axis: from.axis.Scale(1 - t).Add(to.axis.Scale(t)).Unit(),
				half: exact.Lerp(from.half, to.half, t), run: exact.Lerp(from.run, to.run, t), tile: exact.Lerp(from.tile, to.tile, t),
				opacity: exact.Lerp(from.opacity, to.opacity, t), tint: exact.Mix(from.tint, to.tint, float64(t)),
				life: exact.Lerp(from.life, to.life, t),
			})
		}
		heading, leaving = next, arriving
	}
	return append(into, joints[last])
}
