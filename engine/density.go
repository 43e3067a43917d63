package engine

import "math"

// thin gives a count at the simulation's density. It leaves at least one, so that a lone flash
// survives a low setting.
func (e *emission) thin(count int) int64 {
	if count <= 0 || e.state.density == 0 {
		return 0
	}
	return max(whole(math.Round(float64(count)*e.state.density)), 1)
}

// weigh gives how many of the births that were asked for each one that is made stands for.
// Sub-emitters read it, so that density thins each generation once, and not once more than the last.
func weigh(asked, made float64) float32 {
	if asked == made || made == 0 {
		return 1
	}
	return max(clampOption(float32(asked/made)), 1/largest)
}

// Weight gives how many particles the live ones stand for at density 1.
func (s *Simulation) Weight() (total float64) {
	store := &s.store
	weights := store.input(weight, 0, store.length)
	if weights.Values == nil {
		return float64(float64(weights.Constant) * float64(store.count()))
	}
	for slot, w := range weights.Values {
		if store.alive(slot) {
			total += float64(w)
		}
	}
	return total
}
