package frames

import (
	"fmt"
	"math"
	"strings"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/render"
)

// closeScrolls makes an emitter's textures scroll by whole repeats in each loop, and says which that changes.
func (s *planner) closeScrolls(emitter int) {
	e := s.program.Role(emitter)
	// Speeds go by the emitter's own clock.
	length := s.length * e.Pace
	var changes []string
	for key, uv := range e.Material.Coordinates() {
		for axis, speed := range [...]effect.Number{uv.Scroll.X, uv.Scroll.Y} {
			if change := scrollChange(speed, uv.Wrap, length); change != "" {
				changes = append(changes, fmt.Sprintf("%s.scroll.%c %s", key, "xy"[axis], change))
			}
		}
	}
	beam := e.Render.Mode == effect.RenderBeam
	if change := scrollChange(effect.Constant(e.Render.Scroll), effect.WrapRepeat, length); beam && change != "" {
		changes = append(changes, "render.scroll "+change)
	}
	if beam || len(changes) > 0 {
		s.program = s.program.WithScrollLoop(emitter, length)
	}
	if len(changes) > 0 {
		s.warn("%q must scroll by whole repeats in the %.4g s loop, so %s; set that, or change the loop's length",
			e.Name, s.length, strings.Join(changes, ", and "))
	}
}

// scrollChange words what a loop of some length does to a speed, or gives "" if it does nothing.
func scrollChange(speed effect.Number, wrap effect.Wrap, length float64) string {
	if speed == (effect.Number{}) || wrap == effect.WrapClamp {
		return ""
	}
	repeat := render.WrapRepeat
	if wrap == effect.WrapMirror {
		repeat = render.WrapMirror
	}
	if speed != effect.Constant(speed.Max) {
		return fmt.Sprintf("goes in steps of %.4g", repeat.LoopingScroll(math.SmallestNonzeroFloat32, length))
	}
	looping := repeat.LoopingScroll(speed.Max, length)
	if math.Abs(looping-speed.Max)*length < unseenScroll {
		return ""
	}
	return fmt.Sprintf("is %.4g and not %.4g", looping, speed.Max)
}

// unseenScroll is a distance, in repeats, that is a small part of a texel.
const unseenScroll = 5e-4
