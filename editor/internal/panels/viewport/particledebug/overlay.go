package particledebug

import (
	"image/color"
	"math"

	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/internal/debug/particlehistory"
	"github.com/fxeditor/fxeditor/internal/draw/scenery"
)

const (
	ringRadius = 8
	dashLength = 5
	// mostDashes bounds one stretch of a path, which may run far off the screen.
	mostDashes = 200
)

var (
	pastInk     = color.NRGBA{R: 0xff, G: 0xff, B: 0xff, A: 0xff}
	futureInk   = color.NRGBA{R: 0x7c, G: 0xc8, B: 0xff, A: 0xff}
	velocityInk = color.NRGBA{R: 0x8c, G: 0xf0, B: 0xb4, A: 0xe0}
	fieldInk    = color.NRGBA{R: 0xc0, G: 0x9c, B: 0xff, A: 0xd0}
	edgeInk     = style.Faded(style.Divider, 0.55)
)

// An overlay is lines drawn flat on the screen, with dark edges so that they show on a flame.
type overlay struct {
	screen       orbit.Screen
	scale        float32
	edges, lines []scenery.Line
}

func (s *overlay) stroke(from, to orbit.Point, width float32, ink color.NRGBA) {
	line := scenery.Line{From: s.screen.Under(from).Float32(), To: s.screen.Under(to).Float32(), FromColor: ink, ToColor: ink, Width: width * s.scale}
	s.lines = append(s.lines, line)
	line.FromColor = edgeInk
	line.ToColor = edgeInk
	line.Width = (width + 1.5) * s.scale
	s.edges = append(s.edges, line)
}

// project fails for what is behind the eye.
func (s *overlay) project(at orbit.Vector) (point orbit.Point, ok bool) {
	return s.screen.Project(at), s.screen.PixelAt(at) > 0
}

func (s *overlay) ring(centre orbit.Point) {
	const pieces = 20
	at := func(piece float64) orbit.Point {
		sin, cos := math.Sincos(piece * 2 * math.Pi / pieces)
		return orbit.Point{X: centre.X + ringRadius*cos, Y: centre.Y + ringRadius*sin}
	}
	for piece := 0.0; piece < pieces; piece++ {
		s.stroke(at(piece), at(piece+1.2), 1.75, pastInk)
	}
}

func (s *overlay) arrows(arrows []arrow, ink color.NRGBA) {
	for _, a := range arrows {
		from, fromSeen := s.project(a.from)
		tip, tipSeen := s.project(a.from.Plus(a.along))
		length := from.DistanceTo(tip)
		if !fromSeen || !tipSeen || !(length >= 2) {
			continue
		}
		s.stroke(from, tip, 1.25, ink)
		base := tip.Towards(from, min(5/length, 0.5))
		for _, side := range [...]float64{-0.55, 0.55} {
			s.stroke(tip, orbit.Point{X: base.X + (tip.Y-base.Y)*side, Y: base.Y - (tip.X-base.X)*side}, 1.25, ink)
		}
	}
}

// path is solid up to a time, and dashed from then on.
func (s *overlay) path(path []particlehistory.Point, now float64) {
	travelled := 0.0
	for i := 1; i < len(path); i++ {
		a, b := path[i-1], path[i]
		from, fromSeen := s.project(orbit.FromVec3(a.Position))
		to, toSeen := s.project(orbit.FromVec3(b.Position))
		length := from.DistanceTo(to)
		if !fromSeen || !toSeen || !(length > 0) {
			continue
		}
		past := 1.0
		if now < b.Time {
			past = max(now-a.Time, 0) / max(b.Time-a.Time, 1e-9)
		}
		if past > 0 {
			s.stroke(from, from.Towards(to, past), 1.5, pastInk)
		}
		// Dashes count from the birth, so that they stand still as time passes.
		start := -math.Mod(travelled, 2*dashLength)
		for range mostDashes {
			if begin, end := max(start/length, past), min((start+dashLength)/length, 1); begin < end {
				s.stroke(from.Towards(to, begin), from.Towards(to, end), 1.5, futureInk)
			}
			start += 2 * dashLength
			if start >= length {
				break
			}
		}
		travelled += length
	}
}
