package frames

import (
	"context"
	"image/color"
	"slices"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/draw/still"
	"github.com/fxeditor/fxeditor/render"
)

// openingTime gives where an effect's frames start if the export does not say: at 0, unless the first
// thing that shows would be gone before the next frame. Then it is the step at which that appears.
func (s *planner) openingTime(ctx context.Context, end float64) float64 {
	head := s.play(playthrough{inputs: s.timedInputs()})
	for step := range s.stepReaching(end) {
		time := float64(step) * s.program.StepLength()
		if !head.show(ctx, time) {
			break
		}
		opening := head.showing()
		if len(opening) == 0 {
			continue
		}
		nextFrame := float64(reaching(time*s.settings.FPS)) / s.settings.FPS
		if !head.show(ctx, nextFrame) {
			break
		}
		later := head.showing()
		if nextFrame >= end || slices.ContainsFunc(opening, func(emitter int) bool { return !slices.Contains(later, emitter) }) {
			return time
		}
		break
	}
	return 0
}

// showing gives the emitters that have a particle of some size and opacity.
func (p *playhead) showing() (emitters []int) {
	if p.Total() == 0 {
		return nil
	}
	frame := p.Frame(render.Camera{Position: engine.Vec3{Z: 10}, Height: 1}) // Any camera will do.
	p.Meter().Charge(still.FrameWork(frame))
	shows := func(c color.NRGBA) bool { return c.A >= noticeable }
	for _, batch := range frame.Batches {
		if still.OnlyDistorts(&batch.Material) {
			continue
		}
		if slices.ContainsFunc(batch.Instances, func(i render.Instance) bool { return shows(i.Color) && i.Size[0] != 0 && i.Size[1] != 0 }) ||
			slices.ContainsFunc(batch.Strip2D, func(v render.Vertex2D) bool { return shows(v.Color) }) ||
			slices.ContainsFunc(batch.Strip3D, func(v render.Vertex3D) bool { return shows(v.Color) }) {
			emitters = append(emitters, batch.Emitter)
		}
	}
	return emitters
}

// firstFrameWith gives the first frame in which some channel reaches a level. It draws them at their
// full size, since a small picture can miss what is thin.
func (s *planner) firstFrameWith(ctx context.Context, level uint8, options drawOptions) (k int, found bool) {
	options.Background = color.NRGBA{}
	draw := s.newDrawer(options, (*painter).allVisible)
	for k := 0; k < s.count && s.limitError() == nil; k++ {
		frame := draw(ctx, k)
		if frame == nil {
			break
		}
		if slices.Max(frame.Pix) >= level {
			return k, true
		}
	}
	return 0, false
}

// skipBlankOpening leaves out the frames before anything shows.
func (s *planner) skipBlankOpening(ctx context.Context, options drawOptions) {
	blank, _ := s.firstFrameWith(ctx, s.leastShown(), options)
	skipped := float64(blank) / s.rate
	s.from += skipped
	s.length -= skipped
	s.count -= blank
	s.playthroughs[0].starts[0] = s.from
}
