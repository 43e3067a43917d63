package effekseer

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/effekseer/tree"
	"github.com/fxeditor/fxeditor/internal/importer/internal/fit"
)

// mostGPUCapacity is as many of a node's GPU particles as are kept. Here they run on the CPU, as all children do.
const mostGPUCapacity = 200_000

// addGPUParticles converts the particles that version 1.8 has each of a node's own emit on the graphics card.
func (c *conversion) addGPUParticles(n *node, parent *row) {
	values := n.At("GpuParticles")
	if values.Float("Basic/EmitPerFrame", 10) <= 0 {
		values.Skip("")
		return
	}
	own := &row{Emitter: effect.NewEmitter(n.name + " GPU particles"), priority: parent.priority}
	life := readSpan(values, "Basic/LifeTime", 100)
	life = span{max(life.low, 1), max(life.high, 1)}
	perFrame, count := max(values.Float("Basic/EmitPerFrame", 10), 1), values.Float("Basic/EmitCount/Value", 1000)
	own.Lifetime = life.times(1.0 / fps).number()
	own.Start = birthTime(values.Float("Basic/EmitOffset", 0))
	own.Rate = effect.Constant(perFrame * fps)
	alive := perFrame * (life.high + 1)
	if !values.Bool("Basic/EmitCount/Infinite", false) {
		own.Length = (count + 0.5) / perFrame / fps
		alive = min(alive, count)
	}
	own.Capacity = int(min(max(alive*birthsWithin(n, life.high+n.timing.lasts.high), 1), mostGPUCapacity))
	c.setGPUShape(n, values, own)
	setGPUMotion(values, &mover{Emitter: &own.Emitter, life: life.mean()})
	c.setGPULook(n, values, &own.Emitter, life.mean())

	link := lifeLink()
	link.InheritRotation = true
	link.InheritColor = influence(values.Int("RenderColor/ColorInheritType", 0)).inherits()
	parent.setOff(own, link)
	c.rows = append(c.rows, own)
	c.note(n, draft.Approximated, "GpuParticles", "they become an ordinary child of up to %d particles, spread evenly", mostGPUCapacity)
	for _, key := range [...]string{"Velocity/Damping/Max", "Force/Vortex/Rotation", "Force/Vortex/Attraction", "Force/Turbulence/Power", "RenderMaterial/Material"} {
		if values.Float(key, 0) != 0 {
			c.note(n, draft.LeftOut, "GpuParticles", "their damping, vortex, turbulence and lighting are not imported")
		}
	}
}

func (c *conversion) setGPUShape(n *node, values *tree.Element, r *row) {
	e, shape := values.At("EmitShape"), &r.Shape
	switch e.Int("Shape", 0) {
	case 1:
		from, to := readVec(e, "LineStart", 0), readVec(e, "LineEnd", 0)
		var extent spans
		for i := range extent {
			extent[i].high = math.Abs(to[i]-from[i]) + e.Float("LineWidth", 0)
		}
		(&mover{Emitter: &r.Emitter}).setBox(extent)
		r.Position = from.plus(to).times(0.5).vector()
	case 2:
		shape.Type = effect.ShapeRing
		shape.InnerRadius = effect.Constant(e.Float("CircleInner", 1))
		shape.Radius = effect.Constant(e.Float("CircleOuter", 1))
		if e.Float("CircleAxis/X", 0) != 0 || e.Float("CircleAxis/Z", 0) != 0 {
			c.note(n, draft.LeftOut, "CircleAxis", "the circle of GPU particles lies flat")
		}
	case 3:
		shape.Type = effect.ShapeSphere
		shape.From = effect.FromEdge
		shape.Radius = effect.Constant(e.Float("SphereRadius", 1))
	case 4:
		c.note(n, draft.LeftOut, "EmitShape", "GPU particles start from a point, and not from a model")
	}
	if shape.Type == effect.ShapePoint || !e.Bool("RotationApplied", false) {
		way := values.At("Velocity/Direction")
		shape.Direction = effect.DirectionFixed
		shape.Toward = vec{way.Float("X", 0), way.Float("Y", 0), way.Float("Z", 1)}.vector()
	}
	shape.Spread = effect.Constant(values.Float("Velocity/Spread", 15))
}

func setGPUMotion(values *tree.Element, m *mover) {
	m.Speed = readSpan(values, "Velocity/InitialSpeed", 1).times(fps).number()
	m.Gravity = readVec(values, "Force/Gravity", 0).times(fps * fps).vector()
	m.setRotation(eachAxis(func(axis string) channel {
		return channel{start: readSpan(values, "Rotation/InitialAngle/"+axis, 0), velocity: readSpan(values, "Rotation/AngularVelocity/"+axis, 0)}
	}), spans{})
	kind, e := values.At("Scale").Choose("Type", 0, "Fixed", "", "Easing")
	ease := readEasing(e)
	scale := eachAxis(func(axis string) channel {
		read := func(prefix string) span {
			size := values.Float("RenderShape/ShapeSize", 1) * readSpan(e, prefix+"XYZScale/"+axis, 1).mean()
			return readSpan(e, prefix+"SingleScale", 1).times(size)
		}
		if kind != 2 {
			return channel{start: read("")}
		}
		return channel{terms: []term{
			{amount: read("Initial"), shape: func(age float64) float64 { return 1 - ease(age/m.life) }},
			{amount: read("Terminal"), shape: func(age float64) float64 { return ease(age / m.life) }},
		}}
	})
	first, last := scale.at(0), scale.at(m.life)
	m.setSize(scale, isUniform(first.mean()) && isUniform(last.mean()))
}

func (c *conversion) setGPULook(n *node, values *tree.Element, e *effect.Emitter, life float64) {
	color := values.At("RenderColor")
	a := &appearance{
		c: c, n: &node{Element: n.Element, name: n.name, life: life}, e: e, drawing: color, frames: life,
		emissive: max(color.Float("Emissive", 1), 0), gain: [3]float64{1, 1, 1},
	}
	switch shape := values.At("RenderShape"); shape.Int("Shape", 0) {
	case 0:
		kinds := [...]int{billboardRotated, billboardDirectional, billboardUpright, billboardFixed}
		a.billboard(kinds[min(max(shape.Int("SpriteBillboard", 0), 0), len(kinds)-1)])
	case 1:
		c.note(n, draft.LeftOut, "RenderShape", "GPU particles are drawn as sprites, and not as models")
	case 2:
		e.Render.Mode = effect.RenderTrail
		e.Render.Points = shape.Int("TrailLength", 16)
		e.Render.Interval = 1.0 / fps
	}
	e.Texture = a.texture("ColorTexture", values.Text("RenderMaterial/ColorTexture/Path")).Name
	a.setTint(a.brightened(a.standardColor("ColorAll", nil, "")))
	a.blend(values.Int("RenderBasic/BlendType", 1))
	if in, out := color.Float("FadeIn", 0)/life, color.Float("FadeOut", 0)/life; in > 0 || out > 0 {
		e.OpacityOverLife = fit.Curve(func(t float64) float64 {
			const instant = 1e-9
			return min((t+instant)/(max(in, 0)+instant), 1) * min((1-t+instant)/(max(out, 0)+instant), 1)
		}, in, 1-out)
	}
}
