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
