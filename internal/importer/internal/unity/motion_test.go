package unity

import (
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/internal/debug/dump"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft/drafttest"
	"github.com/fxeditor/fxeditor/render"
)

// Each place is in Unity's axes, one second after birth.
func TestMotionFollowsClosedForms(t *testing.T) {
	const (
		moving = " InitialModule.startSpeed=2 "
		fast   = " InitialModule.startSpeed=10 "
		// Births on the rim of a circle with no arc fall on +X.
		onRim = " ShapeModule.type=10 ShapeModule.radius.value=1 ShapeModule.radiusThickness=0 ShapeModule.arc.value=0 "
	)
	sin, cos := math.Sincos(1)
	decay := -30 * math.Log(1-0.1)
	for name, c := range map[string]struct {
		systems []string
		want    vec
	}{
		"no shape emits along +Z":       {[]string{moving}, vec{0, 0, 2}},
		"upright":                       {[]string{moving + upright}, vec{0, 2, 0}},
		"a quarter turn takes Z to X":   {[]string{moving + facingEast}, vec{2, 0, 0}},
		"shape turns about Z, X then Y": {[]string{moving + "ShapeModule.type=12 ShapeModule.radius.value=0 ShapeModule.m_Rotation=90,90,90"}, vec{0, 0, 2}},
		"shape's place turns":           {[]string{facingEast + "ShapeModule.type=0 ShapeModule.radius.value=0 ShapeModule.m_Position=1,2,3"}, vec{3, 2, -1}},
		"scaled by the hierarchy": {
			[]string{holder + facingEast + "T.m_LocalScale=3,3,3", moving + "T.m_LocalPosition=1,0,0"}, vec{6, 0, -3},
		},
		"scaled locally": {
			[]string{holder + facingEast + "T.m_LocalScale=3,3,3", moving + "scalingMode=1 T.m_LocalPosition=1,0,0 T.m_LocalScale=2,2,2"}, vec{4, 0, -3},
		},
		"only the shape is scaled": {[]string{moving + onRim + "scalingMode=2 T.m_LocalScale=3,3,3"}, vec{5, 0, 0}},
		"mirrored":                 {[]string{moving + "T.m_LocalScale=1,1,-2"}, vec{0, 0, -4}},
		"gravity stays down":       {[]string{upright + "InitialModule.gravityModifier=0.5"}, vec{0, -9.81 / 4, 0}},
		"simulation speed":         {[]string{moving + "simulationSpeed=2 InitialModule.gravityModifier=0.1"}, vec{0, -0.981 * 2, 4}},
		"start speed over time":    {[]string{"InitialModule.startSpeed=1>6 EmissionModule.m_Bursts.0.time=0.5"}, vec{0, 0, 1.5 * 0.5}},
		"local velocity":           {[]string{facingEast + "T.m_LocalScale=1,2,3 VelocityModule.x=1 VelocityModule.y=1 VelocityModule.z=1"}, vec{3, 2, -1}},
		"world velocity":           {[]string{facingEast + "VelocityModule.inWorldSpace=1 VelocityModule.x=1 VelocityModule.z=2"}, vec{1, 0, 2}},
		"velocity over life":       {[]string{upright + "VelocityModule.y=0>8"}, vec{0, 0, -1}},
		"speed modifier":           {[]string{moving + "VelocityModule.x=0>8 VelocityModule.speedModifier=0.5"}, vec{0.5, 0, 1}},
		"orbit about Z":            {[]string{onRim + "VelocityModule.orbitalZ=1"}, vec{cos, sin, 0}},
		"orbit about Y":            {[]string{onRim + "ShapeModule.m_Rotation=90,0,0 VelocityModule.orbitalY=1"}, vec{cos, 0, -sin}},
		"mirrored orbit":           {[]string{onRim + "T.m_LocalScale=-1,1,1 VelocityModule.orbitalZ=1"}, vec{-cos, sin, 0}},
		"radial":                   {[]string{onRim + "VelocityModule.radial=2"}, vec{3, 0, 0}},
		"local force":              {[]string{facingEast + "ForceModule.z=2"}, vec{1, 0, 0}},
		"world force":              {[]string{facingEast + "ForceModule.z=2 ForceModule.inWorldSpace=1"}, vec{0, 0, 1}},
		"force over life":          {[]string{upright + "ForceModule.z=0>24"}, vec{0, 1, 0}},
		"hard limit":               {[]string{fast + "ClampVelocityModule.magnitude=3 ClampVelocityModule.dampen=1"}, vec{0, 0, 3}},
		"under the limit":          {[]string{moving + "ClampVelocityModule.magnitude=3 ClampVelocityModule.dampen=0.1"}, vec{0, 0, 2}},
		"dampened to rest":         {[]string{fast + "ClampVelocityModule.magnitude=0 ClampVelocityModule.dampen=0.1"}, vec{0, 0, 10 * -math.Expm1(-decay) / decay}},
		"dampened to the limit":    {[]string{fast + "ClampVelocityModule.magnitude=2 ClampVelocityModule.dampen=0.1"}, vec{0, 0, 2 + 8*-math.Expm1(-decay)/decay}},
		"steady drag":              {[]string{fast + "ClampVelocityModule.drag=4"}, vec{0, 0, 8}},
		"drag by size and velocity": {
			[]string{moving + "ClampVelocityModule.drag=1 ClampVelocityModule.multiplyDragByParticleSize=1 ClampVelocityModule.multiplyDragByParticleVelocity=1"},
			vec{0, 0, math.Log1p(2*math.Pi/4) / (math.Pi / 4)},
		},
		"bounce off a plane": {
			[]string{
				upright + "InitialModule.startSpeed=-2 CollisionModule.m_Planes.0.fileID=12 CollisionModule.m_Bounce=0.5",
				holder + "T.m_LocalPosition=0,0,-1 T.m_LocalRotation=0.70710678,0,0,0.70710678",
			},
			vec{0, -0.5, 0},
		},
	} {
		for _, space := range []string{" moveWithTransform=0", " moveWithTransform=1"} {
			systems := append([]string(nil), c.systems...)
			for i := range systems {
				systems[i] += space
			}
			// A step's own error is about half a step of the change in velocity.
			wantVec(t, name+space, drawnQuads(t, shuriken(t, systems...), 1)[0].centre(), c.want, 0.02+0.025*c.want.length())
		}
	}
}

func TestParticlesKeepToTheirSpaceAsTheEffectMoves(t *testing.T) {
	for settings, want := range map[string]float64{
		"moveWithTransform=0":                     3,
		"moveWithTransform=1":                     0,
		"serializedVersion=4 moveWithTransform=1": 3,
		"serializedVersion=4 moveWithTransform=0": 0,
	} {
		in := drafttest.Play(t, shuriken(t, settings), 0.5)
		to := in.Transform()
		to.Position.X = 3
		in.Teleport(to)
		in.Advance(0.1)
		wantNumber(t, settings, float64(in.Frame(render.Camera{}).Batches[0].Instances[0].Position[0]), want, 1e-4)
	}
}

func TestMovingTheEffectGivesBirthsAndVelocity(t *testing.T) {
	in := drafttest.Play(t, shuriken(t, "moveWithTransform=1 EmissionModule.m_BurstCount=0 EmissionModule.rateOverDistance=5 InheritVelocityModule.m_Curve=0.5"), 0)
	for range 60 {
		to := in.Transform()
		to.Position.X += 4.0 / 60
		in.Move(to)
		in.Advance(1.0 / 60)
	}
	state := dump.Of(in, true).Emitters[0]
	wantNumber(t, "births", float64(state.Count), 20, 1)
	wantNumber(t, "velocity", float64(state.Particles[5].Velocity[0]), 2, 0.01)
}

func TestNoiseCarriesParticlesAsFarAsItsSpeed(t *testing.T) {
	// The eddies are so wide that no particle leaves its own.
	quads := drawnQuads(t, shuriken(t, crowd+"ShapeModule.type=5 ShapeModule.m_Scale=900,900,900 "+
		"NoiseModule.strength=0.5 NoiseModule.frequency=0.02 NoiseModule.damping=1"), 3)
	before := drawnQuads(t, shuriken(t, crowd+"ShapeModule.type=5 ShapeModule.m_Scale=900,900,900"), 3)
	var square float64
	for i, q := range quads {
		way := q.centre().plus(before[i].centre().scaled(-1))
		square += way.dot(way) / float64(len(quads))
	}
	wantNumber(t, "the way", math.Sqrt(square), 0.5*noiseSpeed*3, 0.4)
}
