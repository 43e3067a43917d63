//go:build cgo

package opengl

import (
	_ "embed" // for the shaders
	"image"

	"github.com/go-gl/gl/v3.3-core/gl"

	"github.com/fxeditor/fxeditor/internal/draw/bloom"
	"github.com/fxeditor/fxeditor/render"
)

var (
	//go:embed shaders/bloom_threshold.frag
	bloomThresholdSource string
	//go:embed shaders/bloom_taps.frag
	bloomTapsSource string
)

// A bloomLevel is a reduced level of a bloom.Plan. Its top row is first, whichever way up the picture is.
type bloomLevel struct {
	target *renderTarget
	size   image.Point
	// lit is the texels that the way down fills. glowing is those that the way up does, and a black border.
	lit, glowing image.Rectangle
}

// bloomLevels has each level at its number, from 1.
type bloomLevels [bloom.MaxLevels + 1]bloomLevel

// input reads the level by a pass's taps.
func (l *bloomLevel) input(taps bloom.Taps, weight, keptWeight float32) filterInput {
	return filterInput{
		texture: l.target.texture, within: l.glowing,
		scale: [2]float32{taps.Scale, taps.Scale}, offset: [2]float32{taps.Offset, taps.Offset},
		arguments: [4]float32{taps.Spread, weight, keptWeight},
	}
}

// addBloom draws the frame again with no limit at white, and adds its glow to the game's picture.
func (r *Renderer) addBloom(d *drawing) error {
	plan := bloom.NewPlan(d.frame.Bloom, d.frame.Camera, d.view.size)
	lit := r.areaOf(d, lightPass, 0, len(d.frame.Batches))
	if !plan.IsOn() || lit.Empty() {
		return nil
	}
	defer r.output.restore()
	light, err := r.drawAside(d, lightPass, 0, len(d.frame.Batches), lit)
	if err != nil {
		return err
	}
	var levels bloomLevels
	if err := r.layOutLevels(&levels, &plan, d.view.fromTop(lit)); err != nil {
		return err
	}
	if err := r.reduce(&levels, &plan, light, lit, d.view); err != nil {
		return err
	}
	return r.enlarge(&levels, &plan, lit, d.view)
}

// layOutLevels gives each level a target, and the part of it that the light can reach.
func (r *Renderer) layOutLevels(levels *bloomLevels, plan *bloom.Plan, lit image.Rectangle) error {
	for n := 1; n <= plan.Levels; n++ {
		lit = image.Rect((lit.Min.X-1)>>1, (lit.Min.Y-1)>>1, lit.Max.X>>1+1, lit.Max.Y>>1+1)
		bounds := plan.Bounds(n)
		target, err := r.target(levelTarget+targetRole(n), colorFormat(gl.RGBA16F), bounds.Size())
		if err != nil {
			return err
		}
		levels[n] = bloomLevel{
			target: target, size: bounds.Size(), lit: lit.Intersect(bounds).Sub(bounds.Min),
			glowing: lit.Inset(-plan.Reach()>>n - 1).Intersect(bounds).Sub(bounds.Min),
		}
	}
	return nil
}

func (r *Renderer) reduce(levels *bloomLevels, plan *bloom.Plan, light *renderTarget, lit image.Rectangle, view *cameraUniforms) error {
	gl.Disable(gl.BLEND)
	for n := 1; n <= plan.Levels; n++ {
		level := &levels[n]
		level.target.bind(level.size, level.glowing)
		gl.ClearBufferfv(gl.COLOR, 0, &black[0])
		level.target.bind(level.size, level.lit)
		var err error
		if n == 1 {
			in := (&bloomLevel{target: light, glowing: lit}).input(plan.Down(1), 0, 0)
			if view.upward > 0 {
				in.scale[1], in.offset[1] = -in.scale[1], float32(view.size.Y)-in.offset[1]
			}
			in.arguments = [4]float32{plan.Threshold, bloom.MaxLight}
			err = r.runFilter(&bloomThresholdSource, in)
		} else {
			err = r.runFilter(&bloomTapsSource, levels[n-1].input(plan.Down(n), 1, 0))
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// enlarge leaves the strength to its last pass, so that half floats hold the levels.
func (r *Renderer) enlarge(levels *bloomLevels, plan *bloom.Plan, lit image.Rectangle, view *cameraUniforms) error {
	var strength float32
	for _, weight := range plan.Weights {
		strength += weight
	}
	useBlend(render.BlendAdditive)
	gl.BlendFuncSeparate(gl.ONE, gl.SRC_ALPHA, gl.ZERO, gl.ONE)
	weight := plan.Weights[plan.Levels] / strength
	for n := plan.Levels - 1; n >= 1; n-- {
		levels[n].target.bind(levels[n].size, levels[n].glowing)
		if err := r.runFilter(&bloomTapsSource, levels[n+1].input(plan.Up(n), weight, plan.Weights[n]/strength)); err != nil {
			return err
		}
		weight = 1
	}

	in := levels[1].input(plan.Up(0), weight*strength, 0)
	viewport := viewportOf(r.output.viewport)
	top := viewport.Min.Y
	if view.upward > 0 {
		top = viewport.Max.Y
		in.scale[1] *= -1
	}
	in.offset[0] -= float32(viewport.Min.X) * in.scale[0]
	in.offset[1] -= float32(top) * in.scale[1]
	r.output.cover(lit.Inset(-plan.Reach()).Intersect(plan.Bounds(0)))
	useBlend(render.BlendAdditive)
	return r.runFilter(&bloomTapsSource, in)
}
