package engine

import (
	"fmt"
	"slices"
	"testing"
)

func linesOf(b *Bands) (lines [][]Vec3) {
	begin := 0
	for _, end := range b.Ends {
		lines, begin = append(lines, b.Positions[begin:end]), end
	}
	return lines
}

func trails(s *Simulation, fraction float64) [][]Vec3 {
	var b Bands
	s.FillTrails(&b, 0, s.Count(), fraction)
	return linesOf(&b)
}

func pieces(s *Simulation) [][]Vec3 {
	var b Bands
	s.FillRibbon(&b, 1)
	return linesOf(&b)
}

func eastwards(speed float32) [3]Range { return [3]Range{Exactly(speed)} }

func TestTrailDefaultsAreEightPointsAThirtiethApart(t *testing.T) {
	equal(t, "points", start(t, Options{Trail: Trail{Interval: 1}}).Options().Trail.Points, 8)
	equal(t, "interval", start(t, Options{Trail: Trail{Points: 3}}).Options().Trail.Interval, 1.0/30)
	equal(t, "companions when off", len(start(t, Options{}).store.sideTables), 0)
}

func TestTrailCoversTheSameStretchAtAnyStep(t *testing.T) {
	for _, dimensions := range []int{2, 3} {
		for _, fps := range []int{1, 7, 30, 60, 240} {
			s := start(t, Options{Dimensions: dimensions, Lifetime: forever, Velocity: eastwards(4), Trail: Trail{16, 1.0 / 30}})
			s.Emit(1, nil)
			for step := range 2 * fps {
				s.Step(1 / float64(fps))
				for _, fraction := range []float64{0, 0.3, 1} {
					var b Buffers
					s.Fill(&b, 0, 1, fraction)
					line, age := trails(s, fraction)[0], (float64(step)+fraction)/float64(fps)
					what := fmt.Sprintf("%d fps, age %.3f: the ", fps, age)
					within(t, what+"length", line[len(line)-1].X-line[0].X, 4*min(age, 0.5), 1e-3)
					nearVec(t, what+"head", line[len(line)-1], drawnAt(&b, 0))
				}
			}
		}
	}
}

func TestTrailPointsFallAtWholeIntervalsOfAge(t *testing.T) {
	s := start(t, Options{Bursts: []Burst{{Time: 0.03, Count: 1}}, SmoothEmission: true, Velocity: eastwards(1), Trail: Trail{8, 0.1}})
	run(s, 2, 0.25)
	line := trails(s, 1)[0]
	equal(t, "points", len(line), 6)
	for i, want := range []float64{0, 0.1, 0.2, 0.3, 0.4, 0.47} {
		near(t, "x", line[i].X, want)
	}
}

func TestAReusedSlotStartsWithNoHistory(t *testing.T) {
	for _, smooth := range []bool{false, true} {
		s := start(t, Options{
			Capacity: 16, Rate: 70, SmoothEmission: smooth, Lifetime: Exactly(0.2), Velocity: eastwards(5), Trail: Trail{Points: 8},
			Init: func(p Particle, _ *EmitContext) { p.SetPosition(Vec3{X: 100, Y: float32(p.ID())}) },
		})
		for range 120 {
			s.Step(tick)
			for i, line := range trails(s, 0.4) {
				if slices.ContainsFunc(line, func(p Vec3) bool { return p.X < 100-1e-4 || p.Y != float32(ids(s)[i]) }) {
					t.Fatalf("particle %d has the trail %v", ids(s)[i], line)
				}
			}
		}
		equal(t, "rings are reused", len(s.bands.history.rings) <= 16, true)
	}
}

func TestHistoryBelongsToTheParticle(t *testing.T) {
	options := Options{Speed: Between(1, 5), Gravity: Vec3{Y: -9}, Trail: Trail{Points: 8}}
	quiet := start(t, options)
	busy := start(t, options)
	restored := start(t, options)
	for _, s := range []*Simulation{quiet, busy} {
		s.Emit(3, nil)
		run(s, 20, tick)
	}
	first, _ := busy.Find(0)
	second, _ := busy.Find(1)
	first.Kill()
	second.SetLifetime(50)
	busy.Emit(4, nil)
	var saved Snapshot
	busy.Save(&saved)
	equal(t, "restoring", restored.Restore(&saved), nil)
	for _, s := range []*Simulation{quiet, busy, restored} {
		run(s, 3, tick)
	}
	same(t, "after a neighbour's death and a new lifetime", trails(busy, 1)[0], trails(quiet, 1)[1]...)
	same(t, "after a restore", trails(restored, 1)[0], trails(quiet, 1)[1]...)
}

func TestLocalTrailsFollowTheEmitter(t *testing.T) {
	s := start(t, Options{Space: SpaceLocal, Velocity: eastwards(1), Trail: Trail{Points: 8}})
	s.Emit(1, nil)
	run(s, 6, tick)
	s.SetTransform(Transform{Position: Vec3{Y: 5}, Scale: 2})
	line := trails(s, 1)[0]
	nearVec(t, "tail", line[0], Vec3{Y: 5})
	nearVec(t, "head", line[len(line)-1], Vec3{X: 0.2, Y: 5})
}

func TestTrailsReadTogetherAreThoseReadAlone(t *testing.T) {
	for _, smooth := range []bool{false, true} {
		s := start(t, Options{Rate: 200, SmoothEmission: smooth, Lifetime: Between(0.2, 0.6), Speed: Between(1, 5), Trail: Trail{7, 0.012}})
		run(s, 50, tick)
		var together, alone Bands
		bare := Bands{SkipDistances: true}
		s.FillTrails(&together, 0, s.Count(), 0.7)
		s.FillTrails(&bare, 0, s.Count(), 0.7)
		same(t, "positions without distances", bare.Positions, together.Positions...)
		equal(t, "skipped distances", len(bare.Distances), 0)
		begin := 0
		for slot, end := range together.Ends {
			s.FillTrails(&alone, slot, slot+1, 0.7)
			same(t, "positions", together.Positions[begin:end], alone.Positions...)
			same(t, "distances", together.Distances[begin:end], alone.Distances...)
			begin = end
		}
	}
}

func TestWrongTrailsAreRefused(t *testing.T) {
	for _, trail := range []Trail{{Points: 1}, {Points: -3}, {Interval: -1}} {
		_, err := New(Options{Trail: trail})
		equal(t, fmt.Sprint(trail, " is refused"), err != nil, true)
	}
	equal(t, "a late trail is refused", start(t, Options{}).SetOptions(Options{Trail: Trail{Points: 4}}) != nil, true)
}
