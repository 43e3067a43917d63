package engine

import (
	"image/color"
	"math"
	"testing"

	"github.com/fxeditor/fxeditor/curves"
)

func TestBuffersLieBetweenTheLastTwoSteps(t *testing.T) {
	red := color.NRGBA{R: 255, A: 255}
	for off, share := range map[bool]float64{false: 0.25, true: 1} {
		s := start(t, Options{
			FixedTimeStep: 1, NoInterpolation: off, Lifetime: Exactly(4), Speed: Exactly(8), AngularVelocity: Exactly(2),
			HeightOverLife: curves.Even(curves.Linear, 0, 4).Bake(),
			Update: func(p Particle, _ float64) {
				p.SetSize(5, 1)
				p.SetOpacity(0)
				p.SetTint(red)
				p.SetFrame(3)
			},
		})
		s.Emit(1, nil)
		s.Advance(1.25)
		b := s.Buffers()
		near(t, "y", b.Y[0], 8*share)
		near(t, "rotation", b.Rotation[0], 2*share)
		near(t, "width", b.Width[0], 1+4*share)
		near(t, "height, by the curve's age", b.Height[0], share)
		near(t, "opacity", b.Opacity[0], 1-share)
		equal(t, "tint", b.Tint[0], red)
		equal(t, "frame", b.Frame[0], 3)
	}
}

func TestBuffersListOldestFirstWithEachOwnPast(t *testing.T) {
	s := start(t, Options{Capacity: 3, FixedTimeStep: 1, Lifetime: forever})
	emit := func(count int) {
		s.Emit(count, func(p Particle, _ *EmitContext) { p.SetVelocity(Vec3{X: float32(p.ID())}) })
	}
	emit(3)
	s.Advance(2.5)
	emit(1)
	same(t, "x", s.Buffers().X, 1.5, 3, 0)
}

func TestCurvesChangeOnlyWhatIsDrawn(t *testing.T) {
	for name, c := range map[string]struct {
		curve curves.Curve
		want  float64
	}{
		"constant": {curves.Constant(3), 3},
		"straight": {curves.Even(curves.Linear, 0, 4, 0), 2},
		"stepped":  {curves.Even(curves.Step, -1, 4, 0), -1},
		"smooth":   {curves.Even(curves.EaseInOut, 0, 1), 5.0 / 32},
		"timed":    {curves.Curve{Keys: []curves.Key{{Time: 0.2, Value: 1}, {Time: 0.3, Value: 0}}}, 0.5},
		"function": {curves.Curve{Func: math.Sqrt}, 0.5},
	} {
		s := start(t, Options{Size: Exactly(2), SizeOverLife: c.curve.Bake(), OpacityOverLife: c.curve.Bake()})
		p := emitOne(s)
		s.Step(0.25)
		b := s.Buffers()
		near(t, name+" width", b.Width[0], 2*c.want)
		near(t, name+" height", b.Height[0], 2*c.want)
		near(t, name+" opacity", b.Opacity[0], min(max(c.want, 0), 1))
		width, _ := p.Size()
		equal(t, name+" own width", width, 2)
		equal(t, name+" own opacity", p.Opacity(), 1)
	}
}

func TestAnEndlessLifeKeepsItsCurvesAtZero(t *testing.T) {
	s := start(t, Options{Lifetime: forever, SizeOverLife: curves.Even(curves.Linear, 3, 9).Bake()})
	s.Emit(1, nil)
	s.Step(1e6)
	same(t, "width", s.Buffers().Width, 3)
}

func TestTransformMapsIntoSimulationSpace(t *testing.T) {
	quarter := Transform{Position: Vec3{X: 10}, Orientation: Euler(0, 0, math.Pi/2)}
	for space, want := range map[Space][2]Vec3{SpaceWorld: {{10, 1, 0}, {0, 1, 0}}, SpaceLocal: {{1, 0, 0}, {1, 0, 0}}} {
		s := start(t, Options{Space: space})
		s.Emit(1, func(_ Particle, ctx *EmitContext) { equal(t, "at first", ctx.Point(Vec3{1, 2, 3}), Vec3{1, 2, 3}) })
		s.SetTransform(quarter)
		s.Emit(1, func(_ Particle, ctx *EmitContext) {
			nearVec(t, "point", ctx.Point(Vec3{X: 1}), want[0])
			nearVec(t, "direction", ctx.Direction(Vec3{X: 1}), want[1])
		})
	}
	nearVec(t, "about X, then Y", Transform{Orientation: Euler(math.Pi/2, math.Pi/2, 0)}.Direction(Vec3{Y: 1}), Vec3{X: 1})
	nearVec(t, "about Y, then Z", Transform{Orientation: Euler(0, math.Pi/2, math.Pi/2)}.Direction(Vec3{Z: 1}), Vec3{Y: 1})
}

func TestLocalParticlesFollowAndWorldOnesStay(t *testing.T) {
	for _, c := range []struct {
		space      Space
		dimensions int
		position   Vec3
		rotation   float64
	}{{SpaceWorld, 3, Vec3{1, 2, 0}, 0}, {SpaceLocal, 3, Vec3{8, 1, 0}, 0}, {SpaceLocal, 2, Vec3{8, 1, 0}, math.Pi / 2}} {
		s := start(t, Options{Space: c.space, Dimensions: c.dimensions, Speed: Exactly(2), Gravity: Vec3{X: 1}, Lifetime: forever})
		s.Emit(1, nil)
		s.SetTransform(Transform{Position: Vec3{X: 10}, Orientation: Euler(0, 0, math.Pi/2)})
		s.Step(1)
		nearVec(t, "drawn position", drawnAt(s.Buffers(), 0), c.position)
		near(t, "drawn rotation", s.Buffers().Rotation[0], c.rotation)
	}
}

func TestFillGivesTheSameParticlesInPartsOfAnyLength(t *testing.T) {
	const count = 45 // the store's room ends within a group
	fade := curves.Curve{Keys: []curves.Key{{Value: 1}, {Time: 0.3, Value: 0.8}, {Time: 1}}}.Bake()
	s := start(t, Options{
		Capacity: count, Lifetime: Between(0.2, 1), Speed: Between(1, 2), Size: Between(1, 2), EndSize: Exactly(3),
		AngularVelocity: Between(1, 2), SizeOverLife: fade, OpacityOverLife: fade,
	})
	s.Emit(count, nil)
	run(s, 10, tick)
	var whole, part Buffers
	s.Fill(&whole, 0, count, 0.5)
	equal(t, "the whole length", whole.Len(), count)
	for length := 1; length <= 17; length++ {
		for from := 0; from < count; from += length {
			s.Fill(&part, from, from+length, 0.5)
			to := min(from+length, count)
			same(t, "Y", part.Y, whole.Y[from:to]...)
			same(t, "Height", part.Height, whole.Height[from:to]...)
			same(t, "Rotation", part.Rotation, whole.Rotation[from:to]...)
			same(t, "Opacity", part.Opacity, whole.Opacity[from:to]...)
			same(t, "Tint", part.Tint, whole.Tint[from:to]...)
			same(t, "Frame", part.Frame, whole.Frame[from:to]...)
		}
	}
}
