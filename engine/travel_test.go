package engine

import (
	"fmt"
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/curves"
)

func atX(x float64) Transform { return Transform{Position: Vec3{X: float32(x)}} }

func alongX(values ...float64) Pose {
	return Pose{PositionOverTime: [3]curves.Curve{straight(values...)}}
}

func everyX(s *Simulation) (xs []float64) {
	for p := range s.Particles() {
		xs = append(xs, float64(p.Position().X))
	}
	return xs
}

func TestSmoothBirthsAreEvenAtAnyFrameRate(t *testing.T) {
	for _, c := range []struct{ fps, fixed float64 }{{10, 0}, {240, 0}, {10, tick}} {
		t.Run(fmt.Sprint(c), func(t *testing.T) {
			s := start(t, Options{Rate: 100, SmoothEmission: true, Lifetime: forever, FixedTimeStep: c.fixed})
			s.Step(0) // until its first step, an emitter is only being placed
			for frame := 1.0; frame <= c.fps; frame++ {
				s.SetTransform(atX(10 * frame / c.fps))
				s.Advance(1 / c.fps)
			}
			equal(t, "count", s.Count(), 100)
			for p := range s.Particles() {
				near(t, "x", p.Position().X, float64(p.ID()+1)/10)
				near(t, "age", p.Age(), 1-float64(p.ID()+1)/100)
			}
		})
	}
}

func TestSmoothBirthsFollowATurningEmitter(t *testing.T) {
	s := start(t, Options{Rate: 10, SmoothEmission: true, Pose: Pose{Position: [3]Range{Exactly(2)}}})
	s.Step(0)
	s.SetTransform(Transform{Orientation: Euler(0, 0, 0.5)})
	s.Step(0.5)
	equal(t, "count", s.Count(), 5)
	for p := range s.Particles() {
		at := p.Position()
		near(t, "radius", at.Length(), 2)
		within(t, "angle", math.Atan2(float64(at.Y), float64(at.X)), float64(p.ID()+1)/10, 1e-3)
	}
}

func TestSmoothBirthsAreDrawnOnlyFromTheirOwnMoment(t *testing.T) {
	s := start(t, Options{SmoothEmission: true, FixedTimeStep: 0.1, Velocity: [3]Range{Exactly(10)}, Bursts: []Burst{{Time: 0.02, Count: 1, Interval: 0.06, Cycles: 2}}})
	s.Advance(0.15)
	b := s.Buffers()
	near(t, "x at 0.05 s", b.X[0], 0.3)
	same(t, "opacities", b.Opacity, 1, 0)
}

func TestALifeShorterThanAStepEndsWithinIt(t *testing.T) {
	s := start(t, Options{Rate: 100, SmoothEmission: true, Lifetime: Exactly(0.045), Velocity: [3]Range{Exactly(2)}, Record: EventDeath})
	deaths := eventsOver(s, 1, 0.1, EventDeath)
	equal(t, "alive", s.Count(), 5)
	equal(t, "deaths", len(deaths), 5)
	for i, death := range deaths {
		near(t, "time", death.Time, 0.055+float64(i)/100)
		near(t, "x", death.Position.X, 0.09)
	}
}

func TestRatePerUnitLeavesOutJumps(t *testing.T) {
	for name, jump := range map[string]func(*Simulation){
		"teleport":          func(s *Simulation) { s.Teleport(atX(100)) },
		"stopped":           func(s *Simulation) { s.SetEmitting(false); s.SetTransform(atX(100)); s.SetEmitting(true) },
		"stopped for steps": func(s *Simulation) { s.SetEmitting(false); s.SetTransform(atX(100)); s.Step(tick); s.SetEmitting(true) },
	} {
		t.Run(name, func(t *testing.T) {
			s := start(t, Options{RatePerUnit: 4})
			s.Step(tick)
			jump(s)
			s.SetTransform(atX(101.05))
			s.Step(0)
			s.Step(tick)
			nearAll(t, "x", everyX(s), 100.25, 100.5, 100.75, 101)
		})
	}
}

func TestRatePerUnitCrossesTheSeamOfALoop(t *testing.T) {
	for name, c := range map[string]struct {
		pose Pose
		dts  []float64
		want []float64
	}{
		"open":   {alongX(0, 3), []float64{0.1, 0.3, 0.7}, []float64{1, 2, 3, 1, 2, 3}},
		"closed": {alongX(0, 2, 0), []float64{0.1, 0.05}, []float64{1, 2, 1, 0, 1, 2, 1, 0}},
	} {
		for _, dt := range c.dts {
			t.Run(fmt.Sprint(name, dt), func(t *testing.T) {
				s := start(t, Options{RatePerUnit: 1, Duration: 1, Loop: true, Lifetime: forever, Pose: c.pose})
				run(s, int(math.Round(2.1/dt)), dt)
				nearAll(t, "x", everyX(s), c.want...)
			})
		}
	}
}

func TestDepthIsNotTravelIn2D(t *testing.T) {
	s := start(t, Options{RatePerUnit: 1, Dimensions: 2})
	s.Step(tick)
	s.SetTransform(Transform{Position: Vec3{X: 2, Z: 50}})
	s.Step(tick)
	nearAll(t, "x", everyX(s), 1, 2)
}

func TestPoseCurvesMoveTurnAndStretch(t *testing.T) {
	for _, space := range []Space{SpaceWorld, SpaceLocal} {
		pose := alongX(0, 8)
		pose.AnglesOverTime[2] = straight(0, math.Pi)
		pose.StretchOverTime[0] = straight(1, 3)
		pose.Stretch[0] = Exactly(1.5)
		s := start(t, Options{Space: space, Duration: 2, Pose: pose, Shape: Shape{Kind: ShapeBox, Size: [3]Range{Exactly(2), Exactly(0), Exactly(0)}}})
		s.SetTransform(atX(10))
		run(s, 10, 0.1)
		s.Emit(1000, nil)
		b, reach := s.Buffers(), float32(0)
		for i := range b.Len() {
			near(t, "x", b.X[i], 14)
			reach = max(reach, b.Y[i])
		}
		within(t, "reach", reach, 3, 0.05)
	}
}

func TestAScaledRunIsThePlainRunScaled(t *testing.T) {
	const scale = 4
	for _, space := range []Space{SpaceWorld, SpaceLocal} {
		var drawn [2]*Buffers
		for i, k := range []float32{1, scale} {
			o := everythingOn()
			o.Space = space
			s := start(t, o)
			for step := range 90 {
				s.SetTransform(Transform{Position: Vec3{X: k * float32(step) / 32}, Orientation: Euler(0, 0.3, 0), Scale: k})
				s.Step(tick)
			}
			drawn[i] = s.Buffers()
		}
		plain, scaled := drawn[0], drawn[1]
		if plain.Len() < 100 || scaled.Len() != plain.Len() {
			t.Fatalf("%d particles, and %d scaled", plain.Len(), scaled.Len())
		}
		for i := range plain.Len() {
			within(t, "distance from the scaled place", drawnAt(scaled, i).Sub(drawnAt(plain, i).Scale(scale)).Length(), 0, 1e-3)
			near(t, "width", scaled.Width[i], float64(plain.Width[i])*scale)
			equal(t, "tint", scaled.Tint[i], plain.Tint[i])
		}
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
