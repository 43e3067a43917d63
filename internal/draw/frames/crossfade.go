package frames

import (
	"context"
	"image"
	"slices"
	"strconv"
	"strings"
)

// longestFade bounds a cross-fade, in seconds. It also takes no more than half the loop.
const longestFade = 0.5

// jumps reports whether the frame after a seamless loop's last is not its first again.
func (s *planner) jumps(ctx context.Context, framed framing) bool {
	if !slices.ContainsFunc(s.playthroughs, func(c playthrough) bool { return c.unlayered }) {
		return false
	}
	draw := s.newDrawer(framed.small(), (*painter).allVisible)
	first, again := draw(ctx, 0), draw(ctx, s.count)
	if first == nil || again == nil {
		return false
	}
	return !slices.EqualFunc(first.Pix, again.Pix, func(a, b uint8) bool { return max(a, b)-min(a, b) <= faint })
}

// crossFade closes a loop that jumps: its unlayered emitters start as they are one lap later, and
// dissolve into the present lap. The others are the same in both pictures, so they do not fade.
func (s *planner) crossFade() {
	s.fadeFrames = min(longestFade*s.rate, float64(s.count)/2)
	fx := s.program.Effect()
	var endless []string
	for i := range fx.Emitters {
		if e := s.program.Role(i); e.Enabled && e.IsEmitter() && s.playthroughs[s.playthroughOf[i]].unlayered && neverDies(e.Emitter) {
			endless = append(endless, strconv.Quote(e.Name))
		}
	}
	if len(endless) > 0 {
		s.warn("the loop does not end as it began, so it is cross-faded; particles that never die (%s) close it only if their motion repeats",
			strings.Join(endless, ", "))
	}
	if ordinary := slices.IndexFunc(s.playthroughs, func(c playthrough) bool { return c.ordinary }); ordinary >= 0 {
		s.joinRelatives(ordinary)
	}
}

// joinRelatives moves the parents and children of a playthrough's emitters into it. Another playthrough makes other
// random choices, so its children would not start from the parents that are shown.
func (s *planner) joinRelatives(into int) {
	var members []int
	for i, at := range s.playthroughOf {
		if at == into {
			members = append(members, i)
		}
	}
	for _, i := range s.program.Graph().Connected(members...) {
		s.playthroughOf[i] = into
	}
}

// nextLapWeight gives the share of frame k that comes from one lap later.
func (s *planner) nextLapWeight(k int) float64 {
	at := float64(k) + float64(s.lead*s.rate)
	if at >= s.fadeFrames {
		return 0
	}
	return 1 - at/s.fadeFrames
}

// mix moves a picture towards another by a weight from 0 to 1.
func mix(into, other *image.RGBA, weight float64) {
	share := int(256 * weight)
	for i, value := range other.Pix {
		into.Pix[i] = uint8((int(into.Pix[i])*(256-share) + int(value)*share + 128) >> 8)
	}
}
