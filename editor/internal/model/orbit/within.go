package orbit

import "math"

// Within gives the same view, measured in a frame that has its origin and its axes somewhere else.
func (v View) Within(origin Vector, axes [3]Vector) View {
	local := func(w Vector) Vector { return Vector{w.Dot(axes[0]), w.Dot(axes[1]), w.Dot(axes[2])} }
	right, _, back := v.Axes()
	right, back = local(right), local(back)
	v.Target, v.roll = local(v.Target.Minus(origin)), 0
	v.Yaw, v.Pitch = math.Atan2(back[0], back[2]), math.Atan2(back[1], math.Hypot(back[0], back[2]))
	level, up, _ := v.Axes()
	v.roll = math.Atan2(right.Dot(up), right.Dot(level))
	return v
}
