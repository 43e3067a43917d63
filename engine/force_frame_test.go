package engine

import (
	"math"
	"math/rand/v2"
	"slices"
	"testing"
)

// randomBlock has a length that leaves a part of a group over.
func randomBlock(seed uint64, flat bool) *Block {
	const count = 29
	random := rand.New(rand.NewPCG(seed, 0))
	b := new(Block)
	b.begin(count, 1, 1.0/60, flat)
	for _, column := range b.columns() {
		*column = make([]float32, count)
		for i := range count {
			(*column)[i] = random.Float32()*8 - 4
		}
	}
	for i := range b.windBudget {
		b.windBudget[i] = random.Float32()
	}
	return b
}

func TestAForceGivesTheSameBitsByColumnsAsOneByOne(t *testing.T) {
	forces := map[string]Force{
		"wind":            {Field: &Wind{Velocity: Vec3{1, 2, 3}, Strength: 30}},
		"wind in a box":   {Field: &Wind{Velocity: Vec3{1, 2, 3}, Strength: 30}, Volume: Volume{Kind: VolumeBox, Size: Vec3{5, 4, 6}, Core: 0.3}},
		"swirl in a ball": {Field: &Vortex{Axis: Vec3{Z: 1}, Strength: 4}, Volume: Volume{Kind: VolumeSphere, Radius: 3}},
	}
	sim, err := New(Options{})
	if err != nil {
		t.Fatal(err)
	}
	m := &sim.workspace().integrator
	defer sim.returnWorkspace()
	anchor := Transform{Position: Vec3{1, -2, 0.5}, Orientation: Euler(0.3, 1, -2), Scale: 1.7}.frame()
	same := func(a, b float32) bool { return math.Float32bits(a) == math.Float32bits(b) }
	for name, force := range forces {
		for seed := range uint64(8) {
			pushed := func(byColumns bool) []float32 {
				b := randomBlock(seed, seed%2 == 0)
				f := forceFrame{m: m, force: &force, block: b, own: &m.blocks[1], anchor: anchor, stretch: noStretch, pushStretch: noStretch}
				f.apply(byColumns)
				return slices.Concat(b.AX, b.AY, b.AZ, b.windBudget)
			}
			got, want := pushed(true), pushed(false)
			if !slices.EqualFunc(got, want, same) {
				t.Errorf("%s, seed %d: by columns %v, one by one %v", name, seed, got, want)
			}
			if untouched := randomBlock(seed, false).AX; slices.Equal(got[:len(untouched)], untouched) {
				t.Errorf("%s, seed %d: no particle was pushed", name, seed)
			}
		}
	}
}
