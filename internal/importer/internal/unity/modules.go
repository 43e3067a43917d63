package unity

import (
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/unity/serial"
)

// An emitter is a system on its way to becoming one of ours.
type emitter struct {
	*system
	conversion *conversion
	// to is the emitter without its looks, which particles and trails each add to a copy.
	to    effect.Emitter
	clock clock
	place placement
	// axes are the emitter's in the effect, and stretch is its scale along them.
	axes    basis
	stretch vec
	// speedScale is what the object's scale makes of the start speed.
	speedScale float64

	// parents and children are the sub-emitters that name it, and those that it names.
	parents, children []*subEmitter
	// scripted is set if only a script or a trigger sets it off.
	scripted bool
	// measured is shared by all the emitters of a prefab.
	measured map[effect.Mesh]meshMeasure
}

// convertSystems gives each system its rows, and the effect its duration, loop and prewarm.
func (c *conversion) convertSystems() {
	var all []*emitter
	measured := map[effect.Mesh]meshMeasure{}
	for _, s := range c.systems {
		m := &emitter{system: s, conversion: c, to: effect.NewEmitter(s.name), clock: readClock(s.particles), place: placementOf(s), measured: measured}
		m.to.Enabled = s.active
		m.emission()
		all = append(all, m)
	}
	linkSubEmitters(all)
	all = keepShown(all)
	for _, m := range all {
		m.space()
		m.lifetime()
		m.shape()
		m.motion()
		m.collision()
		m.reportScene()
	}
	schedule(c.draft.Effect, all)
	fitCapacities(all)
	for _, m := range all {
		m.subEmitters()
	}
	for _, m := range all {
		m.inheritsColor = slices.ContainsFunc(m.parents, func(link *subEmitter) bool { return link.properties&inheritsColor != 0 })
		m.rows = m.buildRows()
		m.reportCustomData()
		m.reportUnknown()
	}
}

// keepShown drops the systems that add nothing to the picture, such as those that only hold others.
func keepShown(all []*emitter) []*emitter {
	return slices.DeleteFunc(all, func(m *emitter) bool {
		draws := m.drawsParticles() || m.drawsTrails()
		switch {
		case !m.to.Emits() && draws && m.module("EmissionModule") != nil:
			m.note(draft.LeftOut, "Emission", "it has no rate and no burst, so only a script gives it particles")
		case m.to.Emits() && !draws && len(m.children) == 0:
			m.reportScene()
			if m.rendererIsOn() && m.renderMode() != renderNone {
				m.note(draft.Missing, "Material", "there is none, so nothing is drawn")
			}
		}
		return !m.isShown()
	})
}

func (m *emitter) isShown() bool {
	return m.to.Emits() && (m.drawsParticles() || m.drawsTrails() || len(m.children) > 0)
}

// module gives one that is switched on, or nil.
func (s *system) module(name string) *serial.Node {
	if n := s.particles.Get(name); n.Get("enabled").Bool() {
		return n
	}
	return nil
}

// initial gives the main module, which cannot be switched off.
func (s *system) initial() *serial.Node { return s.particles.Get("InitialModule") }

func (m *emitter) note(verdict draft.Verdict, setting, format string, args ...any) {
	m.conversion.note(m.system, verdict, setting, format, args...)
}

// steady gives a number that cannot follow a curve here.
func (m *emitter) steady(setting string, q quantity) effect.Number {
	if q.varies() {
		m.note(draft.Approximated, setting, "its curve is replaced by its mean")
	}
	return q.number()
}

// rowNames gives the full names of the emitters that it becomes: that of its particles, then of its trails.
// Sub-emitters belong to the first.
func (m *emitter) rowNames() (names []string) {
	both := m.drawsParticles() && m.drawsTrails()
	switch {
	case both:
		return []string{effect.FullName(m.name, "particles"), effect.FullName(m.name, "trails")}
	case m.clock.group != nil:
		return []string{effect.FullName(m.name, "particles")}
	}
	return []string{m.name}
}

func (m *emitter) buildRows() (rows []effect.Emitter) {
	if m.drawsParticles() || !m.drawsTrails() {
		rows = append(rows, m.particleRow())
	}
	if m.drawsTrails() {
		rows = append(rows, m.trailRow())
	}
	if len(rows) > 1 {
		// A trail has a material of its own. With one seed, the two emitters have the same particles.
		rows[0].Seed = new(m.to.OwnSeed())
		rows[1].Seed = rows[0].Seed
		rows[1].SubEmitters = nil
	}
	names := m.rowNames()
	if names[0] == m.name {
		return rows
	}
	for i := range rows {
		rows[i].Name = names[i]
		rows[i].Group = m.name
	}
	group := effect.NewGroup(m.name)
	if m.clock.group != nil {
		group = *m.clock.group
	}
	return append([]effect.Emitter{group}, rows...)
}

func (m *emitter) space() {
	const local, custom = 0, 2
	space := m.particles.Get("moveWithTransform").Int()
	if m.particles.Get("serializedVersion").Int() < 5 {
		space = 1 - space // It was a switch.
	}
	if space == custom && m.particles.Get("moveWithCustomTransform").Ref().ID != 0 {
		m.note(draft.Approximated, "Simulation Space", "particles move with the effect, and not with an object of their own")
	}
	if space == local || space == custom {
		m.to.Space = effect.SpaceLocal
	}
}

// reportScene names the modules that act on a scene, or are acted on by one.
func (m *emitter) reportScene() {
	if lights := m.module("LightsModule"); lights.Get("light").Ref().ID != 0 && lights.Get("ratio").Float() > 0 {
		m.note(draft.LeftOut, "Lights", "particles light nothing around them")
	}
	if m.module("ExternalForcesModule") != nil {
		m.note(draft.LeftOut, "External Forces", "the scene's wind zones and force fields do not act; add forces to the emitter")
	}
	const customVelocity = 2
	if m.particles.Get("emitterVelocityMode").Int() == customVelocity && m.initial().Get("customEmitterVelocity").Vector(0) != [3]float64{} {
		m.note(draft.LeftOut, "Emitter Velocity", "it is that of the effect as the game moves it, and not a custom one")
	}
	if m.module("TriggerModule") != nil {
		m.note(draft.LeftOut, "Triggers", "the scene's colliders kill no particles and call no scripts")
	}
}

// conditionalKeys are those of each module that are read only where they count, or that never show in the
// picture. Of a module with *, all are.
var conditionalKeys = map[string]string{
	"InitialModule": "startSize startSizeY startSizeZ size3D startRotation startRotationX startRotationY rotation3D " +
		"randomizeRotationDirection startColor gravitySource customEmitterVelocity inheritVelocity",
	"EmissionModule": "m_Type m_BurstCount cnt0 cnt1 cnt2 cnt3 cntmax0 cntmax1 cntmax2 cntmax3 time0 time1 time2 time3",
	"ShapeModule": "radius radiusThickness angle length arc donutRadius boxThickness boxX boxY boxZ placementMode m_Mesh m_MeshScale " +
		"m_MeshRenderer m_SkinnedMeshRenderer m_MeshMaterialIndex m_UseMeshMaterialIndex m_UseMeshColors m_MeshNormalOffset m_MeshSpawn " +
		"m_Sprite m_SpriteRenderer m_TextureClipChannel m_TextureClipThreshold m_TextureUVChannel m_TextureColorAffectsParticles " +
		"m_TextureAlphaAffectsParticles m_TextureBilinearFiltering alignToDirection",
	"VelocityModule":      "inWorldSpace orbitalOffsetX orbitalOffsetY orbitalOffsetZ",
	"ForceModule":         "inWorldSpace randomizePerFrame",
	"ClampVelocityModule": "x y z magnitude inWorldSpace multiplyDragByParticleSize multiplyDragByParticleVelocity",
	"NoiseModule":         "strengthY strengthZ octaves octaveMultiplier octaveScale quality remap remapY remapZ scrollSpeed",
	"CollisionModule": "collisionMode colliderForce multiplyColliderForceByParticleSize multiplyColliderForceByParticleSpeed " +
		"multiplyColliderForceByCollisionAngle collidesWith collidesWithDynamic maxCollisionShapes quality voxelSize collisionMessages " +
		"interiorCollisions m_Planes plane0 plane1 plane2 plane3 plane4 plane5",
	"UVModule": "mode timeMode fps frameOverTime startFrame speedRange tilesX tilesY animationType rowIndex rowMode randomRow cycles " +
		"uvChannelMask sprites flipU flipV",
	"TrailModule": "mode ratio lifetime minVertexDistance textureMode textureScale ribbonCount shadowBias worldSpace dieWithParticles " +
		"sizeAffectsWidth sizeAffectsLifetime inheritParticleColor generateLightingData splitSubEmitterRibbons attachRibbonsToTransform " +
		"colorOverLifetime widthOverTrail colorOverTrail",
	"SizeModule": "curve y z separateAxes", "SizeBySpeedModule": "curve y z range separateAxes",
	"RotationModule": "x y curve separateAxes", "RotationBySpeedModule": "x y curve range separateAxes",
	"ColorModule": "gradient", "ColorBySpeedModule": "gradient range",
	"InheritVelocityModule": "m_Mode m_Curve", "LifetimeByEmitterSpeedModule": "m_Range",
	"SubModule": "*", "CustomDataModule": "*", "LightsModule": "*", "ExternalForcesModule": "*", "TriggerModule": "*",
}

// reportUnknown names the modules and settings of a version that is newer than this reader.
func (m *emitter) reportUnknown() {
	for _, name := range m.particles.Keys() {
		module := m.module(name)
		keys, known := conditionalKeys[name]
		switch {
		case module == nil || keys == "*":
		case !known:
			m.note(draft.LeftOut, name, "this module is not known")
		default:
			module.Ignore(strings.Fields(keys + " serializedVersion")...)
			for _, path := range module.Unread() {
				if !strings.Contains(path, ".") && module.Get(path).Text() != "0" {
					m.note(draft.LeftOut, name+"."+path, "this setting is not known")
				}
			}
		}
	}
}
