package engine

import (
	"fmt"
	"math"
	"testing"
)

// sameParticles compares every attribute of every particle, bit for bit.
func sameParticles(t *testing.T, got, want *Simulation) {
	t.Helper()
	if got.store.length != want.store.length || got.store.length == 0 {
		t.Fatalf("%d particles, want %d and some", got.store.length, want.store.length)
	}
	for slot := range got.store.length {
		for a := range attributeCount {
			if g, w := got.store.bits(a, slot), want.store.bits(a, slot); g != w {
				t.Fatalf("attribute %d of particle %d = %v, want %v", a, slot, math.Float32frombits(g), math.Float32frombits(w))
			}
		}
	}
}

func TestBirthsByColumnsEqualBirthsOneByOne(t *testing.T) {
	shapes := map[string]Shape{
		"point":       {},
		"cone":        {Kind: ShapeCone, Radius: Exactly(0.5), Angle: Exactly(0.6)},
		"cone's part": {Kind: ShapeCone, Radius: Exactly(0), Angle: Exactly(2), Arc: Exactly(1.7)},
		"sphere":      {Kind: ShapeSphere, Radius: Exactly(2)},
		"hemisphere":  {Kind: ShapeHemisphere, Radius: Exactly(0.3)},
	}
	places := map[string]Transform{
		"at the origin": {},
		"moved":         {Position: Vec3{1, -2, 3}},
		"scaled":        {Position: Vec3{1, -2, 3}, Scale: 2.5},
		"turned":        {Position: Vec3{X: 4}, Orientation: Orientation{X: 0.1, Y: 0.5, Z: -0.3, W: 0.8}},
	}
	launches := []Options{{}, {Speed: Exactly(2)}, {Speed: Between(-1, 8), Velocity: [3]Range{Between(-1, 1), Exactly(3), Between(0, 2)}}}
	for shapeName, shape := range shapes {
		for placeName, place := range places {
			for i, options := range launches {
				t.Run(fmt.Sprint(shapeName, " ", placeName, " ", i), func(t *testing.T) {
					const count = blockSize + 21
					options.Capacity = count
					options.Seed = 5
					options.Shape = shape
					options.Lifetime = Between(1, 2)
					together, apart := start(t, options), start(t, options)
					if !together.state.emitter.Shape.hasKernel() {
						t.Fatal("the shape has no kernel")
					}
					together.SetTransform(place)
					apart.SetTransform(place)
					together.Emit(count, nil)
					for range count {
						apart.Emit(1, nil)
					}
					sameParticles(t, together, apart)
				})
			}
		}
	}
}
