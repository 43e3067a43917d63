package engine

import (
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/curves"
)

func rising(to float64) *curves.Table { return curves.Even(curves.Linear, 0, to).Bake() }

func TestAChildCirclesWhereItsParentSetItOff(t *testing.T) {
	for name, c := range map[string]struct {
		options Options
		want    Vec3
	}{
		"orbit":           {Options{Orbit: Exactly(math.Pi / 2)}, Vec3{Z: -1}},
		"radial speed":    {Options{RadialSpeed: Exactly(2)}, Vec3{X: 3}},
		"radial pull":     {Options{RadialAcceleration: Exactly(2)}, Vec3{X: 3}},
		"tangential pull": {Options{TangentialAcceleration: Exactly(2)}, Vec3{X: 1, Z: -2}},
	} {
		c.options.Lifetime, c.options.Shape = forever, Shape{Kind: ShapeCircle, Edge: true, Arc: Exactly(0)}
		s, hubs := start(t, c.options), []Vec3{{X: -10, Z: 4}, {Y: 7}, {}}
		s.EmitFrom(Parent{Position: hubs[0], Places: true}, 1)
		s.EmitFrom(Parent{Position: hubs[1], Places: true}, 1)
		s.Emit(1, nil)
		s.Step(1)
		for p := range s.Particles() {
			nearVec(t, name, p.Position(), hubs[p.ID()].Add(c.want))
		}
	}
}

func TestSizeBySpeedCountsAllThatCarriesAParticle(t *testing.T) {
	s := start(t, Options{
		Shape: Shape{Kind: ShapeCircle, Edge: true}, Orbit: Exactly(3), RadialSpeed: Exactly(4), SizeBySpeed: rising(1), FullSpeed: 10,
	})
	s.EmitFrom(Parent{Position: Vec3{X: 20}, Places: true}, 1)
	near(t, "the width at 5 u/s", s.Buffers().Width[0], 0.5)
}

func TestMotionOverLifeAndTheSpeedLimit(t *testing.T) {
	for name, c := range map[string]struct {
		options            Options
		position, velocity Vec3
	}{
		"velocity 2t":     {Options{VelocityOverLife: AxisTables{rising(4)}}, Vec3{X: 1}, Vec3{}},
		"acceleration 6t": {Options{AccelerationOverLife: AxisTables{1: rising(12)}}, Vec3{Y: 1}, Vec3{Y: 3}},
		"a limited fall":  {Options{Gravity: Vec3{Y: -4}, MaxSpeed: 2}, Vec3{Y: -1.5}, Vec3{Y: -2}},
		"a limited birth": {Options{Velocity: [3]Range{Exactly(30), Exactly(40)}, MaxSpeed: 5}, Vec3{X: 3, Y: 4}, Vec3{X: 3, Y: 4}},
		"against a wall": {
			Options{VelocityOverLife: AxisTables{rising(4), nil, rising(4)}, Colliders: []Collider{{Position: Vec3{X: 0.5}, Normal: Vec3{X: -1}}}},
			Vec3{X: 0.5, Z: 1}, Vec3{},
		},
	} {
		c.options.Lifetime = Exactly(2)
		s := start(t, c.options)
		p := emitOne(s)
		run(s, 1000, 0.001)
		within(t, name+": error in position", p.Position().Sub(c.position).Length(), 0, 0.003)
		within(t, name+": error in velocity", p.Velocity().Sub(c.velocity).Length(), 0, 0.001)
	}
}

func TestAJumpInThePositionIsNotTravel(t *testing.T) {
	for name, keys := range map[string][]curves.Key{
		"a step":           {{Ease: curves.Step}, {Time: 0.51, Value: 10}},
		"two keys at once": {{Time: 0.51}, {Time: 0.51, Value: 10}},
	} {
		s := start(t, Options{
			Duration: 1, Lifetime: forever, Rate: 600, RatePerUnit: 10, SmoothEmission: true, InheritVelocity: Exactly(1), Ribbon: true,
			Pose: Pose{PositionOverTime: [3]curves.Curve{{Keys: keys}}},
		})
		run(s, 60, tick)
		places := map[float32]int{}
		for p := range s.Particles() {
			places[p.Position().X]++
		}
		same(t, name+": births before, after and in all", []int{places[0], places[10], s.Count()}, 305, 295, 600)
		ribbon := s.bands.ribbon.values
		same(t, name+": the ribbon joins before, across and after", []bool{ribbon[0].piece == ribbon[304].piece, ribbon[304].piece == ribbon[305].piece, ribbon[305].piece == ribbon[599].piece}, true, false, true)
	}
}

func TestFrictionSlowsSpin(t *testing.T) {
	for name, c := range map[string]struct {
		options Options
		want    float64
	}{
		"a hit takes its share": {Options{Speed: Exactly(-1), Pose: Pose{Position: [3]Range{1: Exactly(0.5)}}}, 7.5},
		// The rim, half a unit out, loses friction × gravity each second.
		"resting brakes the rim": {Options{Gravity: Vec3{Y: -8}}, 6},
		"and stops it":           {Options{Gravity: Vec3{Y: -80}}, 0},
	} {
		c.options.Lifetime, c.options.AngularVelocity = forever, Exactly(10)
		c.options.Colliders = []Collider{{Normal: up, Friction: 0.25}}
		s := start(t, c.options)
		p := emitOne(s)
		run(s, 60, tick)
		within(t, name, p.AngularVelocity(), c.want, 0.01)
	}
}

func TestEvenShapesSpaceTheirBirths(t *testing.T) {
	burst := func(count int) []Burst { return []Burst{{Count: count}} }
	for name, c := range map[string]struct {
		options Options
		want    []Vec3
	}{
		"a ring":      {Options{Bursts: burst(4), Shape: Shape{Kind: ShapeCircle, Edge: true}}, []Vec3{{X: 1}, {Y: 1}, {X: -1}, {Y: -1}}},
		"an arc":      {Options{Bursts: burst(3), Shape: Shape{Kind: ShapeCircle, Edge: true, Arc: Exactly(math.Pi)}}, []Vec3{{X: 1}, {Y: 1}, {X: -1}}},
		"a line":      {Options{Bursts: burst(3), Shape: Shape{Kind: ShapeLine}}, []Vec3{{X: -0.5}, {}, {X: 0.5}}},
		"a lone one":  {Options{Bursts: burst(1), Shape: Shape{Kind: ShapeLine}}, []Vec3{{}}},
		"rate's arms": {Options{Rate: 3, Shape: Shape{Kind: ShapeCircle, Edge: true, EvenCount: 2}}, []Vec3{{X: 1}, {X: -1}, {X: 1}}},
	} {
		c.options.Dimensions = 2
		c.options.Lifetime = forever
		c.options.Shape.Even = true
		s := start(t, c.options)
		run(s, 60, tick)
		equal(t, name+": count", s.Count(), len(c.want))
		for p := range s.Particles() {
			nearVec(t, name, p.Position(), c.want[p.ID()])
		}
	}
}

func TestOctavesAddDetailAndKeepTheStrength(t *testing.T) {
	const count = 20000
	var roughness [maxOctaves + 1]float64
	for octaves := 1; octaves <= maxOctaves; octaves++ {
		var b Block
		for _, column := range b.columns() {
			*column = make([]float32, count)
		}
		for i := range count {
			line := float32(i / 2)
			b.X[i], b.Y[i], b.Z[i] = line*1.618+float32(i%2)*0.02, line*0.7548, line*0.5698
		}
		(&Turbulence{Strength: 3, Octaves: octaves}).Accelerate(&b)
		var squares float64
		for i := 0; i < count; i += 2 {
			here, beside := Vec3{b.AX[i], b.AY[i], b.AZ[i]}, Vec3{b.AX[i+1], b.AY[i+1], b.AZ[i+1]}
			squares += float64(here.Dot(here))
			roughness[octaves] += float64(here.Sub(beside).Length())
		}
		within(t, "the root mean square", math.Sqrt(squares/(count/2)), 3, 0.1)
		equal(t, "rougher than with one fewer", roughness[octaves] > 1.05*roughness[octaves-1], true)
	}
}
