package kernel

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

var counts = []int{0, 1, 7, 8, 9, 63, 64, 65, 130, 1000}

// onBothPaths runs a test with the assembly, where there is any, and with the portable twins.
func onBothPaths(t *testing.T, test func(t *testing.T, random *rand.Rand)) {
	found := vectorised
	defer func() { vectorised = found }()
	for _, vectorised = range slices.Compact([]bool{found, false}) {
		t.Run(Name(), func(t *testing.T) { test(t, rand.New(rand.NewPCG(1, 2))) })
	}
}

func floats(random *rand.Rand, count int) []float32 {
	values := make([]float32, count)
	for i := range values {
		values[i] = random.Float32() * 2
	}
	return values
}

func inputs(random *rand.Rand, count int) []Input {
	return []Input{{Constant: 0.9}, {Values: floats(random, count)}}
}

func TestReapMarksThoseWhoseAgeHasReachedTheirLifetime(t *testing.T) {
	onBothPaths(t, func(t *testing.T, random *rand.Rand) {
		for _, count := range counts {
			for _, lifetime := range append(inputs(random, count), Input{Constant: float32(math.Inf(1))}) {
				const now = 86400.123
				high := make([]float32, count)
				low := make([]float32, count)
				ages := floats(random, count)
				var want []int
				for i, age := range ages {
					born := Split(now - float64(age))
					high[i], low[i] = born.High, born.Low
					if age >= lifetime.At(i) {
						want = append(want, i)
					}
				}
				dead := slices.Repeat(Marks{^uint64(0)}, Words(count))
				deaths := Reap(dead, high, low, lifetime, Split(now))
				if got := slices.Collect(dead.Each); !slices.Equal(got, want) || deaths != len(want) {
					t.Fatalf("of %d, marked %v and counted %d; want %v", count, got, deaths, want)
				}
			}
		}
	})
}

func TestCompactKeepsSurvivorsInOrder(t *testing.T) {
	onBothPaths(t, func(t *testing.T, random *rand.Rand) {
		for _, count := range counts {
			for _, risk := range []float32{0, 0.01, 0.5, 1} {
				values, dead := make([]uint32, count), make(Marks, Words(count))
				var want []uint32
				for i := range values {
					values[i] = random.Uint32()
					if random.Float32() < risk {
						dead.Set(i)
					} else {
						want = append(want, values[i])
					}
				}
				toEnd := slices.Clone(values)
				CompactToEnd(toEnd, dead)
				if !slices.Equal(toEnd[count-len(want):], want) {
					t.Fatalf("%d values at risk %v, to the end: got %v, want %v", count, risk, toEnd, want)
				}
				Compact(values, dead)
				if !slices.Equal(values[:len(want)], want) {
					t.Fatalf("%d values at risk %v: got %v, want %v", count, risk, values, want)
				}
			}
		}
	})
}

func TestMoveRoundsEachOperation(t *testing.T) {
	onBothPaths(t, func(t *testing.T, random *rand.Rand) {
		const gravity, dt = float32(-9.8), float32(1.0 / 60)
		for _, count := range counts {
			for _, acceleration := range inputs(random, count) {
				for _, damping := range inputs(random, count) {
					before, speed := floats(random, count), floats(random, count)
					position := slices.Clone(before)
					previous := make([]float32, count)
					velocity := slices.Clone(speed)
					Move(position, previous, velocity, acceleration, damping, gravity, dt)
					for i := range count {
						v := float32((speed[i] + float32((gravity+acceleration.At(i))*dt)) * damping.At(i))
						if got, want := [3]float32{previous[i], velocity[i], position[i]}, [3]float32{before[i], v, before[i] + float32(v*dt)}; got != want {
							t.Fatalf("particle %d of %d: got %v, want %v", i, count, got, want)
						}
					}
				}
			}
		}
	})
}
