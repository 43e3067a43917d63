package unity

import (
	"image/color"
	"math"
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft/drafttest"
	"github.com/fxeditor/fxeditor/render"
)

// The sides are those of the one particle after a second, in Unity's axes, for a camera that looks along +Z.
func TestParticlesAreTurnedAndSizedAsInUnity(t *testing.T) {
	const (
		quarter = "1.5707963"
		oblong  = " InitialModule.size3D=1 InitialModule.startSizeY=2 InitialModule.startSizeZ=1 "
		mesh    = " R.m_RenderMode=4 R.m_Mesh.fileID=10210 R.m_Mesh.guid=0000000000000000e000000000000000 InitialModule.rotation3D=1 "
		local   = " R.m_RenderAlignment=2 "
		flying  = " InitialModule.startSpeed=2 " + facingEast
	)
	half := math.Sqrt(0.5)
	for name, c := range map[string]struct {
		settings          string
		centre, right, up vec
	}{
		"billboard":            {oblong + upright, vec{}, vec{1, 0, 0}, vec{0, 2, 0}},
		"turned clockwise":     {"InitialModule.startRotation=" + quarter, vec{}, vec{0, -1, 0}, vec{1, 0, 0}},
		"spinning":             {"RotationModule.curve=" + quarter, vec{}, vec{0, -1, 0}, vec{1, 0, 0}},
		"spinning ever faster": {"RotationModule.curve=0>12.566", vec{}, vec{0, -1, 0}, vec{1, 0, 0}},
		"spinning by speed":    {"InitialModule.startSpeed=1 RotationBySpeedModule.curve=0>3.14159 RotationBySpeedModule.range=0,2", vec{0, 0, 1}, vec{0, -1, 0}, vec{1, 0, 0}},
		"size over life":       {"InitialModule.startSize=2 SizeModule.curve=0>2", vec{}, vec{1, 0, 0}, vec{0, 1, 0}},
		"each side over life":  {"SizeModule.separateAxes=1 SizeModule.curve=1 SizeModule.y=0>8", vec{}, vec{1, 0, 0}, vec{0, 2, 0}},
		"size by speed":        {flying + "SizeBySpeedModule.curve=0>4 SizeBySpeedModule.range=1,3", vec{2, 0, 0}, vec{2, 0, 0}, vec{0, 2, 0}},
		"size over time":       {"InitialModule.startSize=1>11 EmissionModule.m_Bursts.0.time=0.5", vec{}, vec{2, 0, 0}, vec{0, 2, 0}},
		"scaled":               {"T.m_LocalScale=2,3,1", vec{}, vec{2, 0, 0}, vec{0, 3, 0}},
		"only shape scaled":    {"T.m_LocalScale=2,3,1 scalingMode=2", vec{}, vec{1, 0, 0}, vec{0, 1, 0}},
		"pivot":                {oblong + "R.m_Pivot=0,0.5,0", vec{0, 1, 0}, vec{1, 0, 0}, vec{0, 2, 0}},
		"horizontal":           {flying + "R.m_RenderMode=2", vec{2, 0, 0}, vec{half, 0, 0}, vec{0, 0, half}},
		"vertical":             {upright + "R.m_RenderMode=3", vec{}, vec{half, 0, 0}, vec{0, half, 0}},
		"world":                {flying + "R.m_RenderAlignment=1", vec{2, 0, 0}, vec{1, 0, 0}, vec{0, 1, 0}},
		"local":                {flying + local, vec{2, 0, 0}, vec{0, 0, -1}, vec{0, 1, 0}},
		"local, shape turned":  {upright + local + "ShapeModule.type=4 ShapeModule.radius.value=0 ShapeModule.m_Rotation=20,30,40", vec{}, vec{1, 0, 0}, vec{0, 0, -1}},
		"local and mirrored":   {local + "T.m_LocalScale=1,-1,1 InitialModule.startRotation=" + quarter, vec{}, vec{0, 1, 0}, vec{1, 0, 0}},
		"stretched":            {flying + "R.m_RenderMode=1 R.m_LengthScale=3 R.m_VelocityScale=0.5", vec{0, 0, 0}, vec{0, -1, 0}, vec{4, 0, 0}},
		"stretched forwards":   {flying + "R.m_RenderMode=1 R.m_LengthScale=-2", vec{3, 0, 0}, vec{0, -1, 0}, vec{2, 0, 0}},
		// Unity's plane is 10 wide and has no height.
		"mesh's pivot": {mesh + local + "R.m_Mesh.fileID=10209 R.m_Pivot=0.5,1,0", vec{5, 0, 0}, vec{1, 0, 0}, vec{0, 1, 0}},
		"mesh about Z": {mesh + local + "InitialModule.startRotation=" + quarter, vec{}, vec{0, 1, 0}, vec{-1, 0, 0}},
		"mesh about Z, X, Y": {
			mesh + local + "InitialModule.startRotation=" + quarter + " InitialModule.startRotationX=" + quarter + " InitialModule.startRotationY=" + quarter,
			vec{}, vec{1, 0, 0}, vec{0, 0, 1},
		},
		"mesh spinning about Y": {mesh + local + upright + "RotationModule.separateAxes=1 RotationModule.y=" + quarter, vec{}, vec{0, -1, 0}, vec{0, 0, -1}},
		"mesh ever faster":      {mesh + local + "RotationModule.separateAxes=1 RotationModule.x=0>12.566", vec{}, vec{1, 0, 0}, vec{0, 0, 1}},
		"mesh turned, scaled":   {mesh + local + "T.m_LocalScale=2,3,4 InitialModule.startRotationX=" + quarter, vec{}, vec{2, 0, 0}, vec{0, 0, 4}},
	} {
		for _, space := range []string{" moveWithTransform=0", " moveWithTransform=1"} {
			q := drawnQuads(t, shuriken(t, c.settings+space), 1)[0]
			wantVec(t, name+space+": the centre", q.centre(), c.centre, 0.04)
			wantVec(t, name+space+": the right", q.right(), c.right, 0.04)
			wantVec(t, name+space+": the top", q.up(), c.up, 0.04)
		}
	}
}

func TestAlignedParticlesLieAcrossTheirWay(t *testing.T) {
	for _, settings := range []string{"R.m_RenderAlignment=4", "ShapeModule.alignToDirection=1"} {
		for _, q := range drawnQuads(t, shuriken(t, crowd+"InitialModule.startSpeed=1 ShapeModule.type=0 ShapeModule.radius.value=0 "+settings), 1)[:9] {
			wantVec(t, settings+": +Z", q.right().cross(q.up()), q.centre(), 0.02)
		}
	}
}

func TestAStretchedParticleKeepsItsProportions(t *testing.T) {
	for _, q := range drawnQuads(t, shuriken(t, crowd+facingEast+"InitialModule.startSpeed=1 InitialModule.startSize=1..3 R.m_RenderMode=1 R.m_LengthScale=3"), 1)[:9] {
		wantNumber(t, "length over width", q.up().length()/q.right().length(), 3, 0.01)
	}
}

func TestColourAndAlphaHaveKeysOfTheirOwn(t *testing.T) {
	const ramp = "ColorModule.gradient.maxGradient."
	// Red to blue over the whole life, packed as old versions do; clear to solid over its first half.
	keys := "ColorModule.gradient.minMaxState=1 " + ramp + "m_NumColorKeys=2 " + ramp + "m_NumAlphaKeys=2 " + ramp + "ctime1=65535 " + ramp + "atime1=32768 " +
		ramp + "key0.rgba=255 " + ramp + "key1.rgba=4294901760 "
	for settings, want := range map[string]color.NRGBA{keys: {R: 191, B: 64, A: 128}, keys + ramp + "m_Mode=1": {B: 255, A: 255}} {
		e := shuriken(t, settings).Effect.Emitters[0]
		got := e.ColorOverLife.At(0.25)
		wantVec(t, "the colour", vec{float64(got.R), float64(got.G), float64(got.B)}, vec{float64(want.R), float64(want.G), float64(want.B)}, 2)
		wantNumber(t, "the alpha", 255*e.OpacityOverLife.At(0.25), float64(want.A), 2)
	}
}

func TestCurvesAreHermiteWithWeightsAndSteps(t *testing.T) {
	const key = " SizeModule.curve.maxCurve.m_Curve."
	const rise = "SizeModule.curve.minMaxState=1 SizeModule.curve.scalar=2" + key + "0.time=0" + key + "1.time=1" + key + "1.value=1"
	for settings, want := range map[string]float64{
		rise:                              2 * (3*0.0625 - 2*0.015625),
		rise + key + "0.outSlope=3":       2 * (1 - 0.75*0.75*0.75),
		rise + key + "1.inSlope=Infinity": 0,
		// With no weight, each handle lies on its key, which leaves a straight line.
		rise + key + "0.weightedMode=2" + key + "1.weightedMode=1": 0.5,
	} {
		curve := shuriken(t, settings).Effect.Emitters[0].SizeOverLife.X
		wantNumber(t, settings, curve.At(0.25), want, 0.01)
		wantNumber(t, "keys", float64(len(curve.Keys)), 2, 1)
	}
	old := shuriken(t, "InitialModule.startSize.minMaxState=3 InitialModule.startSize.scalar=4 "+
		"InitialModule.startSize.minCurve.m_Curve.0.value=0.25 InitialModule.startSize.maxCurve.m_Curve.0.value=0.5")
	if got := old.Effect.Emitters[0].Size.X; got != (effect.Number{Min: 1, Max: 2}) {
		t.Errorf("a range without minScalar is %v, want 1 to 2", got)
	}
}

func TestASheetShowsTheFrameOfItsCurve(t *testing.T) {
	const sheet = crowd + "UVModule.tilesX=4 UVModule.tilesY=2 UVModule.frameOverTime=0>0.9999 "
	// These are all the frames that show at 1.6 s, of a life of 4.
	for settings, want := range map[string][]int{
		"":                                              {3},
		"UVModule.cycles=3":                             {1},
		"UVModule.frameOverTime=1>0":                    {4},
		"UVModule.startFrame=0.75":                      {1},
		"UVModule.startFrame=0..0.375":                  {3, 4, 5},
		"UVModule.frameOverTime=0.25":                   {2},
		"UVModule.frameOverTime=0..0.9999":              {0, 1, 2, 3, 4, 5, 6, 7},
		"UVModule.timeMode=2 UVModule.fps=6":            {1},
		"UVModule.animationType=1 UVModule.rowMode=1":   {1, 5},
		"UVModule.animationType=1 UVModule.randomRow=1": {1, 5},
		"UVModule.animationType=1 UVModule.rowIndex=1":  {5},
	} {
		var got []int
		for _, p := range drafttest.Particles(t, shuriken(t, sheet+settings), 1.6) {
			got = append(got, p.Frame)
		}
		slices.Sort(got)
		if got = slices.Compact(got); !slices.Equal(got, want) {
			t.Errorf("%s: frames %v, want %v", settings, got, want)
		}
	}
	if got := shuriken(t, sheet).Effect.Emitters[0].FrameSequence; len(got) != 8 {
		t.Errorf("a straight curve gives the sequence %v", got)
	}
}

func TestATrailFollowsItsParticleForAShareOfItsLife(t *testing.T) {
	d := shuriken(t, facingEast+"InitialModule.startSpeed=1..3 InitialModule.startSize=2 TrailModule.lifetime=0.25 TrailModule.widthOverTrail=0.25 "+
		"TrailModule.sizeAffectsWidth=1 R.m_Materials.1.fileID=10301 R.m_Materials.1.guid=0000000000000000f000000000000000")
	head := drawnQuads(t, d, 2)[0].centre()[0]
	front, back, top := math.Inf(-1), math.Inf(1), 0.0
	for _, batch := range drafttest.Play(t, d, 2).Frame(render.Camera{Height: 10}).Batches {
		for _, v := range batch.Strip3D {
			front, back, top = max(front, float64(v.Position[0])), min(back, float64(v.Position[0])), max(top, float64(v.Position[1]))
		}
	}
	wantVec(t, "the front, back and half width", vec{front, back, top}, vec{head, head / 2, 0.25}, 0.06)
}
