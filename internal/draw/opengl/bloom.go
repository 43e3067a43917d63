//go:build cgo

package opengl

import (
	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/fxeditor/fxeditor/internal/draw/bloom"
	"github.com/fxeditor/fxeditor/internal/draw/glsl"
	"github.com/fxeditor/fxeditor/render"
)

// addBloom draws the frame again with no limit at white, and adds its glow to the game's picture.
func (r *Renderer) addBloom(d *drawing) error {
	plan := bloom.NewPlan(d.frame.Bloom, d.frame.Camera, d.Size)
	lit := r.areaOf(d, glsl.LightPass, 0, len(d.frame.Batches))
	if !plan.IsOn() || lit.Empty() {
		return nil
	}
	defer r.output.restore()
	light, err := r.drawAside(d, glsl.LightPass, 0, len(d.frame.Batches), lit)
	if err != nil {
		return err
	}
	levels := [bloom.MaxLevels + 1]*renderTarget{light}
	for n := 1; n <= plan.Levels; n++ {
		if levels[n], err = r.target(levelTarget+targetRole(n), colorFormat(gl.RGBA16F), plan.Bounds(n).Size()); err != nil {
			return err
		}
	}
	var room [2 * bloom.MaxLevels]glsl.BloomStep
	for _, step := range d.AppendBloomSteps(room[:0], &plan, lit, 1) {
		switch size := plan.Bounds(step.To).Size(); {
		case step.To == 0:
			r.output.cover(step.Area)
			useBlend(render.BlendAdditive)
		case step.To > step.From:
			levels[step.To].bind(size, step.Cleared)
			gl.ClearBufferfv(gl.COLOR, 0, &black[0])
			levels[step.To].bind(size, step.Area)
			gl.Disable(gl.BLEND)
		default:
			levels[step.To].bind(size, step.Area)
			useBlend(render.BlendAdditive)
			gl.BlendFuncSeparate(gl.ONE, gl.SRC_ALPHA, gl.ZERO, gl.ONE)
		}
		if err := r.runFilter(step.Filter, levels[step.From].texture, step.Input); err != nil {
			return err
		}
	}
	return nil
}
