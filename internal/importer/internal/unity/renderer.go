package unity

import (
	"math"
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// The values of m_RenderMode.
const (
	renderBillboard = iota
	renderStretched
	renderHorizontal
	renderVertical
	renderMesh
	renderNone
)

// The values of m_RenderAlignment.
const (
	alignView = iota
	alignWorld
	alignLocal
	alignFacing
	alignVelocity
)

// Seen from the front, Unity turns a billboard clockwise, and a mesh as it does any object.
var billboardSenses, meshSenses = vec{1, 1, -1}, vec{-1, -1, 1}

func (s *system) rendererIsOn() bool { return s.renderer.Get("m_Enabled").Bool() }

func (s *system) renderMode() int { return s.renderer.Get("m_RenderMode").Int() }

func (m *emitter) drawsParticles() bool {
	return m.rendererIsOn() && m.renderMode() != renderNone && m.conversion.hasMaterial(m.system, particleMaterial)
}

func (m *emitter) particleRow() effect.Emitter {
	e := m.to
	if !m.drawsParticles() {
		// Its children may still inherit these.
		m.size(&e, 1, vec{m.place.unit()})
		m.color(&e, readShade(nil))
		e.Render.Mode = effect.RenderNone
		return e
	}
	m.color(&e, readShade(nil))
	m.sheet(&e)
	m.flipAndSort(&e)
	pivot := vec(m.renderer.Get("m_Pivot").Vector(0)).each(bounded)
	e.Render.Pivot = pivot.scaled(-1).setting()
	var pictureTurn float64
	switch m.renderMode() {
	case renderStretched:
		pictureTurn = m.stretched(&e, pivot)
	case renderHorizontal, renderVertical:
		m.axial(&e)
	case renderMesh:
		m.meshes(&e)
	default:
		m.size(&e, 2, m.sideScales())
		m.rotation(&e, billboardSenses)
		m.align(&e, m.renderer.Get("m_RenderAlignment").Int())
	}
	m.conversion.applyMaterial(m.system, particleMaterial, &e)
	turnPicture(&e, pictureTurn)
	return e
}

func (m *emitter) flipAndSort(e *effect.Emitter) {
	sheet := m.module("UVModule")
	flips := vec{max(m.renderer.Get("m_Flip.x").Float(), sheet.Get("flipU").Float()), max(m.renderer.Get("m_Flip.y").Float(), sheet.Get("flipV").Float())}
	flips = flips.each(func(x float64) float64 { return min(max(x, 0), 1) })
	e.FlipX, e.FlipY = flips[0], flips[1]

	const oldestInFront, youngestInFront = 2, 3
	switch m.renderer.Get("m_SortMode").Int() {
	case 0, youngestInFront:
	case oldestInFront:
		e.Render.Order = effect.OrderYoungestFirst
	default:
		e.Render.Order = effect.OrderDepth
	}
	// The default of half the screen only guards against a particle that passes the camera.
	const usualMost = 0.5
	if m.renderMode() != renderMesh && (m.renderer.Get("m_MinParticleSize").Float() > 0 || m.renderer.Get("m_MaxParticleSize").FloatOr(usualMost) < usualMost) {
		m.note(draft.LeftOut, "Min and Max Particle Size", "a particle's size on the screen is not bounded")
	}
}

// sideScales gives what the object's scale makes of each side of a particle, which is turned before it is scaled.
func (m *emitter) sideScales() vec {
	angles := m.startRotations()
	if slices.ContainsFunc(angles[:], quantity.isRandom) {
		return m.place.scale
	}
	return diagonal(m.place.scale).after(eulerTurn(vec{angles[0].mean(), angles[1].mean(), angles[2].mean()})).lengths()
}

// axial converts a horizontal or a vertical billboard, whose size in Unity is its diagonal.
func (m *emitter) axial(e *effect.Emitter) {
	m.size(e, 2, vec{1, 1, 1}.scaled(m.place.unit()/math.Sqrt2))
	m.rotation(e, vec{0, 0, -1})
	if m.renderMode() == renderVertical {
		e.Render.Facing = effect.FacingUpright
		return
	}
	lieAlong(e, m.axes.inverse().after(forwardUp))
}

func (m *emitter) meshes(e *effect.Emitter) {
	r := &e.Render
	if mesh, ok := m.conversion.mesh(m.system, "Mesh", "a flat picture stands in", m.renderer.Get("m_Mesh")); ok {
		r.Mode, r.Mesh = effect.RenderMesh, mesh
	}
	if slices.ContainsFunc([]string{"m_Mesh1", "m_Mesh2", "m_Mesh3"}, func(key string) bool { return m.renderer.Get(key).Ref().ID != 0 }) {
		m.note(draft.LeftOut, "Meshes", "every particle has the first")
	}
	if r.Pivot != (effect.Vector{}) {
		r.Pivot = middleOf(r.Pivot).times(m.measure(r.Mesh).size).setting()
	}
	if m.renderer.Get("m_Flip.z").Float() > 0 {
		m.note(draft.LeftOut, "Flip Z", "no mesh is mirrored front to back")
	}
	m.size(e, 3, m.sideScales())
	m.rotation(e, meshSenses)
	spatial := m.initial().Get("rotation3D").Bool() || m.module("RotationModule").Get("separateAxes").Bool()
	if !spatial && m.module("ShapeModule") != nil && (e.Rotation != effect.Number{} || e.AngularVelocity != effect.Number{}) {
		// With one angle, Unity turns each mesh about an axis across the way that it leaves the shape.
		r.SpinAxis = rangesOf([3]quantity{ranging(-1, 1), ranging(-1, 1), exactly(0)})
	}
	alignment := m.renderer.Get("m_RenderAlignment").Int()
	if m.renderer.Get("serializedVersion").Int() < 4 {
		// Meshes had no choice then.
		alignment = alignWorld
		if e.Space == effect.SpaceLocal {
			alignment = alignLocal
		}
	}
	m.align(e, alignment)
}

func (m *emitter) align(e *effect.Emitter, alignment int) {
	r := &e.Render
	switch {
	case m.module("ShapeModule").Get("alignToDirection").Bool():
		e.Shape.Align = true
		lieAlong(e, forwardUp.inverse())
	case alignment == alignWorld:
		lieAlong(e, m.axes.inverse())
	case alignment == alignLocal:
		lieAlong(e, m.axes.inverse().after(m.mirroredSides(e)))
	case alignment == alignVelocity:
		// Unity's +Z lies along the motion. After a quarter turn about X, its Y is our Z.
		r.Facing = effect.FacingVelocity
		r.Tilt = effect.Vector{X: effect.Number{Min: r.Tilt.X.Min + 90, Max: r.Tilt.X.Max + 90}, Z: r.Tilt.Y}
		r.TiltVelocity = effect.Vector{X: r.TiltVelocity.X, Z: r.TiltVelocity.Y}
		r.TiltOverLife = effect.Tilts{X: r.TiltOverLife.X, Z: r.TiltOverLife.Y}
	}
}

// mirroredSides gives the object's axes as a pure turn. What is left of a negative scale mirrors the particle along X.
func (m *emitter) mirroredSides(e *effect.Emitter) basis {
	axes := m.place.axes()
	if m.place.handedness() > 0 {
		return axes
	}
	e.FlipX = 1 - e.FlipX
	r := &e.Render
	for _, n := range []*effect.Number{&e.Rotation, &e.AngularVelocity, &r.Tilt.Y, &r.TiltVelocity.Y} {
		n.Min, n.Max = -n.Max, -n.Min
	}
	if !r.TiltOverLife.Y.IsZero() {
		r.TiltOverLife.Y.Multiplier = -1
	}
	axes[0] = axes[0].scaled(-1)
	return axes
}

// lieAlong turns particles to some axes within the emitter's. A plane's normal does that but for a turn
// about it, and the last of the tilts does the rest.
func lieAlong(e *effect.Emitter, axes basis) {
	r := &e.Render
	r.Normal = axes[2].setting()
	normal := middleOf(r.Normal)
	right := unitY.cross(normal).unit(unitX)
	r.Tilt.Z = effect.Constant(math.Round(math.Atan2(axes[0].dot(normal.cross(right)), axes[0].dot(right))*degreesPerRadian*100) / 100)
	r.Facing = effect.FacingPlane
	if normal == unitZ {
		r.Facing = effect.FacingEmitter
		r.Normal = unitY.setting()
	}
}

// stretched converts a stretched billboard, whose head lies on the particle. It gives the turn that lays
// the picture's width along the motion, with its left at the head.
func (m *emitter) stretched(e *effect.Emitter, pivot vec) (pictureTurn float64) {
	r := &e.Render
	byLength, bySpeed := bounded(m.renderer.Get("m_LengthScale").FloatOr(2)), bounded(m.renderer.Get("m_VelocityScale").Float())
	height := max(m.startSizes()[1].mapped(math.Abs).mean()*m.place.unit(), 1e-9)
	length := byLength*height + bySpeed*m.startVelocity().length()
	if byLength*bySpeed < 0 {
		byLength, bySpeed = length/height, 0
		m.note(draft.Approximated, "Speed Scale", "it works against Length Scale, so the length is that at the mean start speed")
	}
	// With a negative length the tail leads.
	sense := math.Copysign(1, byLength+bySpeed)
	m.size(e, 2, vec{1, math.Abs(byLength)}.scaled(m.place.unit()))
	r.Facing = effect.FacingVelocity
	r.Stretch = math.Abs(bySpeed)
	head := sense / 2
	if m.renderer.Get("m_FreeformStretching").Bool() {
		head = 0
		m.note(draft.Approximated, "Freeform Stretching", "particles lie along their motion, whatever their rotation")
	}
	r.Pivot = vec{-pivot[0], head - pivot[1]*height/max(math.Abs(length), height/100)}.setting()
	if m.renderer.Get("m_CameraVelocityScale").Float() != 0 {
		m.note(draft.LeftOut, "Camera Scale", "the camera's motion stretches nothing")
	}
	e.FlipX, e.FlipY = e.FlipY, e.FlipX
	return -90 * sense
}

// turnPicture turns all of an emitter's textures within their quad.
func turnPicture(e *effect.Emitter, degrees float64) {
	plain := effect.NewEmitter("").Material.UV
	for _, uv := range e.Material.Coordinates() {
		if degrees == 0 || uv == &e.Material.UV && e.Texture == "" {
			continue
		}
		if uv.Tiling == plain.Tiling && uv.Scroll == plain.Scroll && uv.Offset == plain.Offset && uv.OffsetOverLife.X.IsZero() && uv.OffsetOverLife.Y.IsZero() {
			uv.Wrap = effect.WrapClamp
		}
		uv.Rotation.Min += degrees
		uv.Rotation.Max += degrees
	}
}

// drawOrder gives what systems are sorted by, lowest first. A lower sorting fudge draws in front.
func (s *system) drawOrder() [3]float64 {
	return [3]float64{s.renderer.Get("m_SortingLayer").Float(), s.renderer.Get("m_SortingOrder").Float(), -s.renderer.Get("m_SortingFudge").Float()}
}
