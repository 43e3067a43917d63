package engine

import (
	"fmt"
	"testing"
)

func BenchmarkSteadyStep(b *testing.B) {
	for _, count := range []int{100, 100_000} {
		b.Run(fmt.Sprint(count), func(b *testing.B) {
			s, err := New(Options{Capacity: 2 * count, Rate: float64(count), Lifetime: Between(0.5, 1.5), Speed: Between(1, 2), Gravity: Vec3{Y: -10}, Drag: Exactly(0.1)})
			if err != nil {
				b.Fatal(err)
			}
			for range 120 {
				s.Step(1.0 / 60)
			}
			b.ReportAllocs()
			b.ResetTimer()
			for range b.N {
				s.Step(1.0 / 60)
			}
		})
	}
}
