package effekseer

import (
	"math"
	"slices"
	"testing"

	"github.com/fxeditor/fxeditor/internal/importer/internal/draft/drafttest"
)

const unseen = "DrawingValues{Type=0} "

func at(place string) string { return "LocationValues{Fixed{Location{" + place + "}}} " }

func moving(axis, velocity string) string {
	return "LocationValues{Type=1 PVA{Velocity{" + is(axis, velocity) + "}}} "
}

func under(parent, child string) string {
	return "Node{Name=p " + parent + " Children{Node{Name=n " + child + "}}}"
}

func alone(settings string) string { return "Node{Name=n " + settings + "}" }

func TestPlacesFollowEffekseersEquations(t *testing.T) {
	const (
		quarterZ  = "RotationValues{Fixed{Rotation{Z=90}}} "
		stretched = "ScalingValues{Fixed{Scale{X=2 Y=3 Z=4}}} "
		atBirth   = "CommonValues{LocationEffectType=1 RotationEffectType=1 ScaleEffectType=1 GenerationTimeOffset=10} "
		keys      = "X{Sampling=1 Key0{Frame=0 Value=0 InterpolationType=1} Key1{Frame=10 Value=5}"
	)
	falling := "LocationValues{Type=1 PVA{Acceleration{" + is("X", "0.01") + "}}} "
	eased := func(more string) string {
		return alone("LocationValues{Type=2 Easing{End{" + is("X", "10") + "} " + more + "}}")
	}
	field := func(settings string) string { return "LocationAbsValues{LocalForceField1{" + settings + "}} " }
	for _, c := range []struct {
		name, version, nodes string
		frame                float64
		want                 vec
	}{
		{"start + vt + at²/2", "1.7", alone("LocationValues{Type=1 PVA{Location{" + is("X", "1") + "} Velocity{" + is("Y", "0.1") + "} Acceleration{" + is("Z", "0.01") + "}}}"), 30, vec{1, 3, 4.5}},
		{"an unchosen variant", "1.7", alone("LocationValues{PVA{Location{" + is("X", "1") + "}}}"), 30, vec{}},
		{"easing by end slopes", "1.7", eased("StartSpeed=30 EndSpeed=-30"), 50, vec{10 * (0.5 + (3.73205-0.26795)/8)}},
		{"cubic out", "1.7", eased("Type=21"), 50, vec{8.75}},
		{"back in", "1.7", eased("Type=50"), 50, vec{-1}},
		{"the top of a bounce", "1.7", eased("Type=61"), 55, vec{7.357}},
		{"through a middle", "1.7", eased("Type=1 IsMiddleEnabled=True Middle{" + is("X", "5") + is("Y", "4") + "}"), 50, vec{5, 4}},
		{"keys in per cent", "1.7", alone("CommonValues{Life=200} LocationValues{Type=3 LocationFCurve{FCurve{Keys{" + keys + "}}}}}"), 10, vec{2.5}},
		{"keys in frames before 1.5", "1.43", alone("CommonValues{Life=200} LocationValues{Type=3 LocationFCurve{FCurve{Keys{" + keys + "}}}}}"), 8, vec{4}},
		{"keys that loop", "1.43", alone("CommonValues{Life=20} LocationValues{Type=3 LocationFCurve{FCurve{Keys{" + keys + " EndType=1}}}}}"), 14, vec{2}},
		{"a child follows", "1.7", under(moving("X", "0.1"), at("Y=1")), 30, vec{3, 1}},
		{"a child stays behind", "1.7", under(moving("X", "0.1"), atBirth), 30, vec{1}},
		{"a child takes no place", "1.7", under(at("X=5"), "CommonValues{LocationEffectType=0} "+at("Y=1")), 30, vec{0, 1}},
		{"Z, then X, then Y", "1.7", under("RotationValues{Fixed{Rotation{X=90 Y=90 Z=90}}}", at("X=1 Y=2")), 5, vec{1, 0, 2}},
		{"a parent spins", "1.7", under("RotationValues{Type=1 PVA{Velocity{"+is("Y", "3")+"}}}", at("X=2")), 30, vec{0, 0, -2}},
		{"a still parent's spin counts only at birth", "1.7", under(at("Y=1")+"RotationValues{Type=1 PVA{Velocity{Y=3}}}", "CommonValues{RotationEffectType=1 GenerationTimeOffset=30} "+moving("X", "0.1")), 50, vec{0, 1, -2}},
		{"or always, though its place does not", "1.7", under("RotationValues{Type=1 PVA{Velocity{Y=3}}}", "CommonValues{LocationEffectType=1} "+at("X=2")), 30, vec{0, 0, -2}},
		{"a parent spins about an axis", "1.7", under("RotationValues{Type=3 AxisPVA{"+is("Velocity", "3")+"}}", at("X=2")), 30, vec{0, 0, -2}},
		{"a parent's spin speeds up", "1.7", under(unseen+"RotationValues{Type=1 PVA{Acceleration{"+is("X", "0.05")+"}}}", at("Y=1")), 60, vec{0, 0, 1}},
		{"a parent is stretched", "1.7", under(stretched+quarterZ, at("X=1 Y=1 Z=1")), 5, vec{-3, 2, 4}},
		{"a parent was stretched at birth", "1.7", under(stretched+quarterZ, atBirth+at("X=1 Y=1 Z=1")), 20, vec{-3, 2, 4}},
		{"a parent's corners are not its scale", "1.7", under(stretched+"DrawingValues{Sprite{Position=1 Position_Fixed_UL{Y=3} Position_Fixed_UR{Y=3}}}", at("Y=1")), 5, vec{0, 3}},
		{"acceleration turns with the frame of birth", "1.7", under(quarterZ, atBirth+falling), 40, vec{0, 4.5}},
		{"and does so in a random life", "1.7", under(quarterZ, "CommonValues{LocationEffectType=1 Life{Min=40 Max=90}} "+falling), 30, vec{0, 4.5}},
		{"gravity does not", "1.43", under(quarterZ, falling+"LocationAbsValues{Type=1 Gravity{Gravity{Z=0.01}}}"), 30, vec{0, 4.5, 0.01 * 30 * 31 / 2}},
		{"a point on a sphere", "1.7", alone("GenerationLocationValues{Type=1 Sphere{" + is("Radius", "2") + is("RotationX", "90") + is("RotationY", "90") + "}} " + at("Y=1")), 5, vec{2, 1}},
		{"which turns the motion", "1.7", alone("GenerationLocationValues{Type=1 EffectsRotation=True Sphere{" + is("Radius", "2") + is("RotationX", "90") + "}} " + moving("Y", "0.1")), 10, vec{0, 0, 3}},
		{"gravity is not scaled by a parent", "1.43", under("ScalingValues{Type=3 SinglePVA{Scale=2}}", falling+"LocationAbsValues{Type=1 Gravity{Gravity{Z=0.01}}}"), 30, vec{9, 0, 4.65}},
		{"wind that falls off", "1.7", alone(at("X=4") + field("Type=3 Power=0.6 Falloff{Type=1 MaxDistance=9}")), 30, vec{4, 4.65 / 4}},
		{"wind out of reach", "1.7", alone(at("X=4") + field("Type=3 Power=0.6 Falloff{Type=1}")), 30, vec{4}},
		{"a ribbon's particle flies outwards", "1.7", alone("DrawingValues{Type=3 Ribbon{ViewpointDependent=True}} " + moving("Y", "0.1") + "GenerationLocationValues{Type=3 EffectsRotation=True Circle{Division=1 Type=1 Radius=1 AngleStart=90 AngleEnd=450}}"), 30, vec{-4}},
		{"wind", "1.7", alone(field("Type=3 Power=0.6 Rotation{Z=90}")), 30, vec{-0.01 * 30 * 31 / 2}},
		{"drag", "1.7", alone(moving("X", "0.1") + field("Type=7 Power=1")), 60, vec{5.9 * (1 - math.Pow(59.0/60, 60))}},
		{"a vortex", "1.7", alone("GenerationLocationValues{Type=3 Circle{AxisDirection=1 Division=1 Type=1 " + is("Radius", "2") + "}} " + field("Type=4 Power=0.2")), 60, vec{2 * math.Cos(1), 0, -2 * math.Sin(1)}},
	} {
		t.Run(c.name, func(t *testing.T) {
			particles := alive(t, imported(t, c.version, c.nodes), "n", c.frame)
			if len(particles) != 1 || !near(placeOf(particles[0]), c.want) {
				t.Errorf("got %+v, want one at %v", particles, c.want)
			}
		})
	}
}

func TestSizesFollowEffekseersEquations(t *testing.T) {
	growing := "ScalingValues{Type=3 SinglePVA{" + is("Velocity", "0.1") + "}} "
	for name, c := range map[string]struct {
		nodes string
		want  vec
	}{
		"start + vt + at²/2": {alone("ScalingValues{Type=1 PVA{Scale{" + is("X", "2") + "} Velocity{" + is("X", "0.1") + "} Acceleration{" + is("Y", "0.01") + "}}}"), vec{5, 5.5}},
		"eased":              {alone("ScalingValues{Type=4 SingleEasing{" + is("End", "11") + "}}"), vec{4, 4}},
		"with its parent":    {under(growing, "ScalingValues{Fixed{Scale{X=2}}}"), vec{8, 4}},
		"as it was at birth": {under(growing, "CommonValues{LocationEffectType=1 ScaleEffectType=1 GenerationTimeOffset=10}"), vec{2, 2}},
		"and so in a stream": {under(growing, "CommonValues{LocationEffectType=1 ScaleEffectType=1 GenerationTime=25 MaxGeneration{Value=2}}"), vec{3.5, 3.5}},
		"without its parent": {under(growing, "CommonValues{ScaleEffectType=0}"), vec{1, 1}},
		"past its Life":      {alone("CommonValues{Life=10 RemoveWhenLifeIsExtinct=False} " + growing), vec{4, 4}},
	} {
		t.Run(name, func(t *testing.T) {
			particles := alive(t, imported(t, "1.7", c.nodes), "n", 30)
			if last := particles[len(particles)-1]; !near(vec{float64(last.Size[0]), float64(last.Size[1])}, c.want) {
				t.Errorf("the size is %v, want %v", last.Size, c.want)
			}
		})
	}
}

func TestBirthsAndDeathsFallOnEffekseersFrames(t *testing.T) {
	common := func(settings string) string { return "CommonValues{" + settings + "} " }
	const circle = "GenerationLocationValues{Type=3 Circle{Type=1 Radius=1}}"
	for name, c := range map[string]struct {
		nodes  string
		counts map[float64]int
	}{
		"one a frame":        {alone(common("MaxGeneration{Value=70}")), map[float64]int{0: 1, 1: 2, 68: 69, 69: 70, 100: 70, 101: 69}},
		"delayed and spaced": {alone(common("MaxGeneration{Value=3} GenerationTime=7 GenerationTimeOffset=4 Life=30")), map[float64]int{3: 0, 4: 1, 10: 1, 11: 2, 34: 3, 35: 2}},
		"several a frame":    {alone(common("MaxGeneration{Value=9} GenerationTime=0.25")), map[float64]int{0: 1, 1: 5, 2: 9}},
		"a negative delay":   {alone(common("MaxGeneration{Value=9} GenerationTime=2 GenerationTimeOffset=-5")), map[float64]int{0: 3, 1: 4, 2: 4, 3: 5}},
		"without end":        {alone(common("MaxGeneration{Infinite=True} GenerationTime=5 Life=49")), map[float64]int{100: 10, 1000: 10}},
		"round a circle":     {alone(common("MaxGeneration{Value=3} GenerationTime=10") + circle), map[float64]int{1: 1, 9: 1, 10: 2, 20: 3, 60: 3}},
		"the layout of 1.8":  {alone(common("MaxGeneration{Value=2} Life=5 Generation{" + is("GenerationTime", "10") + "} Removal{WhenLifeIsExtinct=False}")), map[float64]int{9: 1, 900: 2}},
		"for each parent":    {under(common("MaxGeneration{Value=2} Life=4"), common("MaxGeneration{Infinite=True}")), map[float64]int{0: 1, 1: 3, 20: 10}},
		"with its parent":    {under(common("Life=20"), common("RemoveWhenParentIsRemoved=True")), map[float64]int{20: 1, 22: 0}},
		"after its children": {alone(common("RemoveWhenAllChildrenAreRemoved=True") + "Children{Node{" + unseen + common("Life=20") + "}}"), map[float64]int{20: 1, 22: 0}},
		"on a trigger":       {alone(common("TriggerParam{ToStartGeneration=257}")), map[float64]int{5: 0}},
		"beyond a plane":     {alone(moving("Y", "0.1") + "KillRulesValues{Type=2 PlaneOffset=2}"), map[float64]int{19: 1, 22: 0}},
		"outside a box":      {alone(moving("Z", "-0.1") + "KillRulesValues{Type=1 BoxSize{Z=1}}"), map[float64]int{9: 1, 12: 0}},
	} {
		t.Run(name, func(t *testing.T) {
			d := imported(t, "1.8", c.nodes)
			for frame, want := range c.counts {
				if got := len(alive(t, d, "n", frame)); got != want {
					t.Errorf("%d are alive at frame %g, want %d", got, frame, want)
				}
			}
		})
	}
}

func TestPlacesAreTakenInTurn(t *testing.T) {
	circle := func(settings string) string { return "Type=3 Circle{Division=4 Radius=2 " + settings + "}" }
	for name, c := range map[string]struct {
		spawning string
		want     []vec
	}{
		"about Z":         {circle("Type=1"), []vec{{0, 2, 1}, {-2, 0, 1}, {0, -2, 1}}},
		"about X":         {circle("Type=1 AxisDirection=0"), []vec{{0, 0, 3}, {0, -2, 1}, {0, 0, -1}}},
		"about Y":         {circle("Type=1 AxisDirection=1"), []vec{{2, 0, 1}, {0, 0, -1}, {-2, 0, 1}}},
		"reversed":        {circle("Type=2"), []vec{{2, 0, 1}, {0, -2, 1}, {-2, 0, 1}}},
		"part of the way": {circle("Type=1 AngleStart=90 AngleEnd=270"), []vec{{-2, 0, 1}, {-1.414, -1.414, 1}, {0, -2, 1}}},
		"turning":         {"EffectsRotation=True " + circle("Type=1 AxisDirection=0"), []vec{{0, 0, 3}, {0, -3, 0}, {0, 0, -3}}},
		"along a line":    {"Type=4 Line{Type=1 Division=3 PositionStart{X=1} PositionEnd{X=3 Y=4}}", []vec{{1, 0, 1}, {2, 2, 1}, {3, 4, 1}}},
	} {
		for _, look := range []string{"", "DrawingValues{Sprite{Billboard=2}}"} {
			d := imported(t, "1.7", alone("CommonValues{MaxGeneration{Value=3} GenerationTime=2} "+at("Z=1")+"GenerationLocationValues{"+c.spawning+"} "+look))
			var got []vec
			for _, p := range alive(t, d, "n", 10) {
				got = append(got, placeOf(p))
			}
			if !slices.EqualFunc(got, c.want, near) {
				t.Errorf("%s %s: got %v, want %v", name, look, got, c.want)
			}
		}
	}
}

func TestTurnedBirthsFlyOutwards(t *testing.T) {
	for name, spawning := range map[string]string{
		"a sphere":            "Type=1 Sphere{Radius=2 RotationX{Max=180} RotationY{Max=360}}",
		"a circle":            "Type=3 Circle{Radius=2 Division=90}",
		"many places in turn": "Type=3 Circle{Radius=2 Division=40 Type=1}",
		"and reversed":        "Type=3 Circle{Radius=2 Division=40 Type=2}",
	} {
		d := imported(t, "1.7", alone("CommonValues{MaxGeneration{Value=40} GenerationTime=0.1} "+moving("Y", "0.1")+"GenerationLocationValues{EffectsRotation=True "+spawning+"}"))
		particles, sum := alive(t, d, "n", 20), vec{}
		for _, p := range particles {
			sum = sum.plus(placeOf(p))
			if got, want := placeOf(p).length(), 2+6*float64(p.Age); math.Abs(got-want) > 0.01 {
				t.Fatalf("%s: a particle is %g from the centre, want %g", name, got, want)
			}
		}
		if len(particles) != 40 || sum.length()/40 > 1.5 {
			t.Errorf("%s: %d particles, whose places add up to %v", name, len(particles), sum)
		}
	}
}

func TestChildrenOfATwinStayOnTheirDrawnParents(t *testing.T) {
	scattered := "CommonValues{MaxGeneration{Value=5}} LocationValues{Type=1 PVA{Velocity{X{Min=-1 Max=1}}}} RotationValues{Fixed{Rotation{X=90}}}"
	d := imported(t, "1.7", "Node{"+unseen+"Children{"+under(scattered, at("Y=1"))+"}}")
	parents, children := alive(t, d, "p", 20), alive(t, d, "n", 20)
	if d.Effect.EmitterIndex("p pivot") < 0 || len(children) != 5 {
		t.Fatalf("%d children of %d emitters", len(children), len(d.Effect.Emitters))
	}
	for i, child := range children {
		if want := placeOf(parents[i]).plus(vec{2: 1}); !near(placeOf(child), want) {
			t.Errorf("a child is at %v, want %v", child.Position, want)
		}
	}
}

func TestGPUParticlesBecomeAChild(t *testing.T) {
	d := imported(t, "1.80", alone(unseen+at("X=1")+"GpuParticles{Enabled=True Basic{EmitCount{Value=50}} Velocity{Spread=0 InitialSpeed=0.1}}"))
	particles := alive(t, d, "n GPU particles", 21)
	if len(particles) != 50 || !near(placeOf(particles[0]), vec{1, 0, 2}) || !drafttest.Reported(d, "GPU Particles") {
		t.Errorf("%d particles, the first at %v; report %v", len(particles), particles[0].Position, d.Notes)
	}
}
