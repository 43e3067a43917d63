package unity

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/unity/serial"
)

// The values of a shape's type. The shells are those of versions without a radius thickness.
const (
	shapeNone = iota - 1
	shapeSphere
	shapeSphereShell
	shapeHemisphere
	shapeHemisphereShell
	shapeCone
	shapeBox
	shapeMesh
	shapeConeShell
	shapeConeVolume
	shapeConeVolumeShell
	shapeCircle
	shapeCircleEdge
	shapeEdge
	shapeMeshRenderer
	shapeSkinnedMeshRenderer
	shapeBoxShell
	shapeBoxEdge
	shapeDonut
	shapeRectangle
	shapeSprite
	shapeSpriteRenderer
)

var filledShapes = map[int]int{
	shapeSphereShell: shapeSphere, shapeHemisphereShell: shapeHemisphere, shapeConeShell: shapeCone,
	shapeConeVolumeShell: shapeConeVolume, shapeCircleEdge: shapeCircle,
}

// A shapeReader converts a Shape module, and settles the emitter's place and axes.
type shapeReader struct {
	*emitter
	node *serial.Node
	kind int
	// thickness is the share of the radius that emits.
	thickness float64
	// turn and scale are the shape's own, within the object.
	turn  basis
	scale vec
	// size and pace are what all scales make of a length, and of a speed, along each of the emitter's axes.
	size, pace vec
	// forward is Unity's +Z of the shape, along the emitter's axes.
	forward vec
	// origin is the emitter's place in the effect.
	origin vec
}

func (m *emitter) shape() {
	n := m.module("ShapeModule")
	r := &shapeReader{
		emitter: m, node: n, kind: n.Get("type").IntOr(shapeNone), thickness: min(max(n.Get("radiusThickness").FloatOr(1), 0), 1),
		turn: eulerTurn(vec(n.Get("m_Rotation").Vector(0)).each(bounded)), scale: vec(n.Get("m_Scale").Vector(1)).each(bounded),
	}
	if filled, ok := filledShapes[r.kind]; ok {
		r.kind = filled
		r.thickness = 0
	}
	if r.isBox() && n.Has("boxX") {
		r.scale = vec{n.Get("boxX").Float(), n.Get("boxY").Float(), n.Get("boxZ").Float()}.each(bounded)
	}
	r.settle()
	r.form()
	r.direction()
	e := &m.to
	e.Position = r.origin.setting()
	e.Orientation = m.axes.angles().setting()
	e.Scale = m.stretch.extent()
	if amount := bounded(n.Get("randomPositionAmount").Float()) * m.place.unit(); amount > 0 {
		scatter := ranging(-amount, amount).times(math.Sqrt(1.0 / 2))
		e.PositionOverLife = effect.Displacements{X: scatter.curve(), Y: scatter.curve(), Z: scatter.curve()}
		m.note(draft.Approximated, "Randomize Position", "births are scattered within a cube")
	}
	if n.Get("m_Texture").Ref().ID != 0 {
		m.note(draft.LeftOut, "Shape Texture", "it neither tints nor discards particles")
	}
}

func (r *shapeReader) isBox() bool {
	return r.kind == shapeBox || r.kind == shapeBoxShell || r.kind == shapeBoxEdge
}

// value reads a radius or an arc, which was a plain number before it had modes.
func (r *shapeReader) value(key string, absent float64) float64 {
	return max(bounded(r.node.Get(key+".value").FloatOr(r.node.Get(key).FloatOr(absent))), 0)
}

// ownAxes gives the emitter's axes within the shape's. Where the shape allows, +Y is the axis of any orbit.
func (r *shapeReader) ownAxes() basis {
	orbit := r.turn.inverse().apply(r.orbitAxis())
	still := readQuantity(r.initial().Get("startSpeed"), 0).isZero()
	switch {
	case r.kind == shapeEdge || r.kind == shapeMesh:
		return unturned
	case (r.kind == shapeCircle || r.kind == shapeDonut) && (r.value("arc", 360) < 360 || r.node.Get("arc.mode").Int() != 0):
		// Seen from this side, Unity's arc runs anticlockwise as ours does.
		return basis{unitX, unitZ, {0, -1, 0}}
	case r.kind == shapeCone || r.kind == shapeConeVolume:
		return forwardUp.after(turnAbout(1, -min(r.value("arc", 360), 360)))
	case r.kind != shapeNone && r.kind != shapeSphere && !r.isBox():
		return forwardUp
	case orbit == vec{} && (r.kind == shapeSphere || r.kind == shapeNone && still) && r.hasNoAxes():
		return r.place.axes().after(r.turn).inverse()
	case orbit == vec{} && (still || r.kind == shapeSphere):
		return unturned
	case orbit == vec{}:
		return forwardUp
	case r.kind == shapeNone || r.kind == shapeSphere && r.scale[0] == r.scale[1] && r.scale[1] == r.scale[2]:
		return aroundY(orbit, unitX)
	case math.Abs(orbit[0]) > max(math.Abs(orbit[1]), math.Abs(orbit[2])):
		return aroundY(unitX, unitZ)
	case math.Abs(orbit[1]) > math.Abs(orbit[2]):
		return unturned
	}
	return forwardUp
}

// hasNoAxes reports whether a sphere or a point is as simple to describe along the effect's axes as along its own.
func (r *shapeReader) hasNoAxes() bool {
	even := func(v vec) bool { return v[0] > 0 && nearly(v[0], v[1]) && nearly(v[0], v[2]) }
	return even(r.scale) && even(r.place.shapeScale.times(r.place.signs)) && r.renderer.Get("m_RenderAlignment").Int() != alignLocal &&
		r.renderMode() != renderMesh && r.module("VelocityModule") == nil && r.module("ForceModule") == nil
}

func (r *shapeReader) settle() {
	own := r.ownAxes()
	inObject := r.turn.after(own)
	signs := diagonal(r.scale.each(func(x float64) float64 { return math.Copysign(1, x) }))
	signed := r.place.axes().after(r.turn).after(signs)
	inEffect := signed.after(own)
	r.axes = aroundY(inEffect[1], inEffect[0])
	if inEffect[2].dot(r.axes[2]) < 0 && r.hasArc() {
		// A mirrored arc runs the other way, so it starts from its other end.
		r.axes = r.axes.after(turnAbout(1, -r.value("arc", 360)))
	}
	r.forward = r.axes.inverse().apply(signed.apply(unitZ.mirrored()))
	r.size = diagonal(r.place.shapeScale).after(r.turn).after(diagonal(r.scale)).after(own).lengths()
	r.pace = diagonal(r.place.scale).after(inObject).lengths()
	r.stretch = vec{1, 1, 1}
	r.speedScale = r.pace.times(r.forward).length()

	offset := vec(r.node.Get("m_Position").Vector(0)).each(bounded).mirrored()
	r.origin = r.place.axes().apply(offset.times(r.place.shapeScale))
	if axis := r.orbitAxis(); axis.cross(offset).length() > 1e-4 {
		r.note(draft.Approximated, "Orbital Velocity", "particles circle the shape's centre")
	}
	if !r.isChild() {
		r.origin = r.origin.plus(vec(r.pose.position).mirrored())
	}
}

func (r *shapeReader) hasArc() bool {
	return r.kind == shapeCircle || r.kind == shapeDonut || r.kind == shapeCone || r.kind == shapeConeVolume
}

func (r *shapeReader) form() {
	s := &r.to.Shape
	switch r.kind {
	case shapeNone:
	case shapeSphere, shapeHemisphere:
		r.ball()
	case shapeCone, shapeConeVolume:
		r.cone()
	case shapeCircle:
		s.Type = effect.ShapeCircle
		s.Radius = effect.Constant(r.value("radius", 1) * r.round(0, 2))
		if r.thickness == 0 {
			s.From = effect.FromEdge
		} else if r.thickness < 1 {
			s.Type = effect.ShapeRing
			s.InnerRadius = effect.Constant(s.Radius.Max * (1 - r.thickness))
		}
	case shapeDonut:
		unit := r.round(0, 1, 2)
		s.Type = effect.ShapeTorus
		s.Radius = effect.Constant(r.value("radius", 1) * unit)
		s.TubeRadius = r.shell(r.value("donutRadius", 0.2) * unit)
	case shapeEdge:
		s.Type = effect.ShapeLine
		s.Length = effect.Constant(2 * r.value("radius", 1) * r.size[0])
		r.speedScale = r.pace[1]
		r.spacing("radius", s.Length.Max/max(r.size[0], 1e-9))
	case shapeBox, shapeBoxShell, shapeBoxEdge:
		r.box()
	case shapeRectangle:
		s.Type = effect.ShapeRectangle
		s.Size = vec{r.size[0], 1, r.size[2]}.extent()
	case shapeMesh:
		r.mesh()
	default:
		r.note(draft.LeftOut, "Shape", "births fall on a point, and not on a sprite or on another object's renderer")
	}
	if r.hasArc() {
		s.Arc = effect.Constant(min(r.value("arc", 360), 360))
		r.spacing("arc", s.Arc.Max/360)
	}
}

// round gives the scale of a shape that is round along some axes, and stretches the emitter if it is an oval.
func (r *shapeReader) round(axes ...int) (scale float64) {
	r.speedScale = 0
	for _, axis := range axes {
		scale = max(scale, r.size[axis])
		r.speedScale = max(r.speedScale, r.pace[axis])
	}
	for _, axis := range axes {
		if share := r.size[axis] / scale; share < 0.999 {
			// Motion in local space is divided by this, so it must not be 0.
			r.stretch[axis] = max(share, 0.001)
		}
		// Local motion is stretched with the emitter, and world motion is not.
		got := 1.0
		if r.to.Space == effect.SpaceLocal {
			got = r.stretch[axis]
		}
		if math.Abs(got*r.speedScale-r.pace[axis]) > 0.01*r.speedScale && !readQuantity(r.initial().Get("startSpeed"), 0).isZero() {
			r.note(draft.Approximated, "Scale", "it differs between axes, which changes the start speed along the shorter ones")
		}
	}
	return scale
}

// shell gives the radius of a round shape, of which only an outer part may emit.
func (r *shapeReader) shell(radius float64) effect.Number {
	if r.thickness == 1 {
		return effect.Constant(radius)
	}
	r.to.Shape.From = effect.FromEdge
	if r.thickness > 0.25 {
		r.note(draft.Approximated, "Radius Thickness", "births are spread evenly over the radius, and not over the volume")
	}
	return effect.Number{Min: radius * (1 - r.thickness), Max: radius}
}

func (r *shapeReader) ball() {
	s := &r.to.Shape
	s.Type = effect.ShapeSphere
	if r.kind == shapeHemisphere {
		s.Type = effect.ShapeHemisphere
	}
	s.Radius = r.shell(r.value("radius", 1) * r.round(0, 1, 2))
	if r.value("arc", 360) < 360 {
		r.note(draft.LeftOut, "Arc", "a sphere or a hemisphere emits all the way round")
	}
}

func (r *shapeReader) cone() {
	s := &r.to.Shape
	across := r.round(0, 2)
	r.speedScale = r.pace[1]
	sin, cos := math.Sincos(min(r.value("angle", 25), 90) / degreesPerRadian)
	angle := math.Atan2(sin, cos)
	if across+r.size[1] > 0 {
		angle = math.Atan2(sin*across, cos*r.size[1])
	}
	s.Type = effect.ShapeCone
	s.Radius = r.shell(r.value("radius", 1) * across)
	s.Angle = effect.Constant(angle * degreesPerRadian)
	if s.From == effect.FromEdge {
		s.Angle.Min *= 1 - r.thickness
	}
	length := r.value("length", 5) * r.size[1]
	switch {
	case r.kind == shapeCone || length == 0:
	case angle < 0.01:
		s.Type = effect.ShapeCylinder
		s.Angle = effect.NewEmitter("").Shape.Angle
		s.Height = effect.Constant(length)
		s.Direction = effect.DirectionFixed
		r.origin = r.origin.plus(r.axes[1].scaled(length / 2))
	default:
		s.Radius.Max += r.value("length", 5) * across * sin
		r.to.PositionOverLife.Y = ranging(0, length*(1+cos)/2).curve()
		r.note(draft.Approximated, "Cone Volume", "births fill the cone's length, but do not widen along it")
	}
}

func (r *shapeReader) box() {
	s := &r.to.Shape
	s.Type = effect.ShapeBox
	s.Size = r.size.extent()
	if r.kind == shapeBox {
		return
	}
	s.From = effect.FromEdge
	if r.kind == shapeBoxEdge || r.node.Get("boxThickness").Vector(0) != [3]float64{} {
		r.note(draft.Approximated, "Box Edge and Box Thickness", "births cover the box's faces")
	}
}

func (r *shapeReader) mesh() {
	const vertices, edges = 0, 1
	ref := r.node.Get("m_Mesh")
	if ref.Ref().ID == 0 {
		return
	}
	mesh, ok := r.conversion.mesh(r.system, "Shape Mesh", "births do not lie on it", ref)
	if !ok {
		return
	}
	s := &r.to.Shape
	s.Type = effect.ShapeMesh
	s.Mesh = mesh
	s.Size = r.size.scaled(r.value("m_MeshScale", 1)).extent()
	s.Vertices = r.node.Get("placementMode").Int() == vertices
	r.speedScale = r.place.unit()
	if r.node.Get("m_UseMeshColors").Bool() && r.measure(mesh).colored {
		r.note(draft.LeftOut, "Use Mesh Colors", "the shape's vertex colours do not tint particles")
	}
	if r.node.Get("placementMode").Int() == edges || r.node.Get("m_MeshSpawn.mode").Int() != 0 ||
		r.node.Get("m_UseMeshMaterialIndex").Bool() || r.node.Get("m_MeshNormalOffset").Float() != 0 {
		r.note(draft.Approximated, "Shape Mesh", "births fall at random on all its vertices or faces")
	}
}

// spacing converts the mode of an arc or an edge, whose speed covers some length in each second.
func (r *shapeReader) spacing(key string, length float64) {
	const random, loop, burstSpread, mostPlaces = 0, 1, 3, 1e6
	s := &r.to.Shape
	mode, spread := r.node.Get(key+".mode").Int(), r.node.Get(key+".spread").Float()
	if mode == random && spread <= 0 {
		return
	}
	s.Even = true
	speed := readQuantity(r.node.Get(key+".speed"), 1)
	places := r.to.Rate.Max * length / max(math.Abs(speed.mean()), 1e-6)
	if spread > 0 {
		places = 1 / spread
	}
	if r.to.Rate.Max > 0 {
		s.EvenCount = int(min(max(math.Round(places), 1), mostPlaces))
	}
	sweeps := mode == loop && spread <= 0 && len(r.to.Bursts) == 0 && !speed.varies() && speed.mean() > 0 && r.kind != shapeCone && r.kind != shapeConeVolume
	if !sweeps && (mode != burstSpread || spread > 0) {
		r.note(draft.Approximated, "Shape Mode and Spread", "births take evenly spaced places in turn")
	}
}

func (r *shapeReader) direction() {
	s := &r.to.Shape
	if (s.Type == effect.ShapePoint || s.Type == effect.ShapeBox) && r.forward[1] < 0.9999 && !readQuantity(r.initial().Get("startSpeed"), 0).isZero() {
		s.Direction = effect.DirectionFixed
		s.Toward = r.forward.setting()
	}
	spherical := r.node.Get("sphericalDirectionAmount").Float()
	if spherical >= 0.5 {
		s.Direction = effect.DirectionOutward
	}
	random := r.node.Get("randomDirectionAmount").FloatOr(r.node.Get("randomDirection").Float())
	switch {
	case random >= 1 && r.kind == shapeCone:
		// A cone's random directions stay within its angle.
	case random >= 1:
		s.Direction = effect.DirectionRandom
	case random > 0.5:
		s.Spread = effect.Constant(180 * random)
	case random > 0:
		// The widest that a blend of a direction and a random one can stray.
		s.Spread = effect.Constant(math.Asin(random/(1-random)) * degreesPerRadian)
	}
	if random > 0 && random < 1 || spherical > 0 && spherical < 1 {
		r.note(draft.Approximated, "Randomize and Spherize Direction", "a partial blend becomes a spread, or the nearer of its two directions")
	}
}
