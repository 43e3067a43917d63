package player

import (
	"image/color"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/base/exact"
)

// A Handle steers one effect that a [World] plays. It is a small value, to copy and compare. Once the
// effect has ended the handle is stale for good: its calls do nothing, and give zero or false. The zero Handle is stale.
type Handle struct {
	member     *member
	generation uint64
}

// Alive reports whether the effect has not ended. It ends at Kill, or in the Advance after its
// [EventFinish]. One that waits for a trigger or a parameter lives on, until it is stopped or killed.
func (h Handle) Alive() bool {
	return h.member != nil && h.member.alive && h.member.generation == h.generation
}

// Attach puts the effect at a transform of the game's, and has every Advance move it to where that now is.
// Attach again to jump there. Nil lets go.
func (h Handle) Attach(to *engine.Transform) {
	if !h.Alive() {
		return
	}
	h.member.anchor = to
	if to != nil {
		h.member.teleport(*to)
	}
}

// SetLayer draws the effect over those of lower layers, whatever their depth. It starts on layer 0.
func (h Handle) SetLayer(layer int) {
	if h.Alive() {
		h.member.layer = layer
	}
}

// SetTimeScale is [World.SetTimeScale] for one effect. The two multiply.
func (h Handle) SetTimeScale(scale float64) {
	if h.Alive() && exact.Usable(scale) {
		h.member.timeScale = scale
	}
}

// Transform is [Instance.Transform].
func (h Handle) Transform() engine.Transform {
	if !h.Alive() {
		return engine.Transform{}
	}
	return h.member.transform()
}

// Move is [Instance.Move].
func (h Handle) Move(to engine.Transform) {
	if h.Alive() {
		h.member.move(to)
	}
}

// Teleport is [Instance.Teleport].
func (h Handle) Teleport(to engine.Transform) {
	if h.Alive() {
		h.member.teleport(to)
	}
}

// MoveTo is [Instance.MoveTo].
func (h Handle) MoveTo(x, y, z float32) { h.Move(h.transformAt(x, y, z)) }

// TeleportTo is [Instance.TeleportTo].
func (h Handle) TeleportTo(x, y, z float32) { h.Teleport(h.transformAt(x, y, z)) }

func (h Handle) transformAt(x, y, z float32) engine.Transform {
	transform := h.Transform()
	transform.Position = engine.Vec3{X: x, Y: y, Z: z}
	return transform
}

// SetScale is [Instance.SetScale].
func (h Handle) SetScale(scale float32) {
	transform := h.Transform()
	transform.Scale = max(scale, smallestScale)
	h.Move(transform)
}

// SetTint is [Instance.SetTint].
func (h Handle) SetTint(tint color.NRGBA) {
	if h.Alive() {
		h.member.in.SetTint(tint)
	}
}

// SetDensity is [Instance.SetDensity].
func (h Handle) SetDensity(density float64) {
	if h.Alive() {
		h.member.steer().SetDensity(density)
	}
}

// Stop ends births. The effect ends with its last particle, unless Resume comes first.
func (h Handle) Stop() {
	if h.Alive() {
		h.member.steer().Stop()
	}
}

// Resume is [Instance.Resume].
func (h Handle) Resume() {
	if h.Alive() {
		h.member.steer().Resume()
	}
}

// Kill ends the effect at once, with no [EventFinish].
func (h Handle) Kill() {
	if h.Alive() {
		h.member.alive = false
	}
}

// Restart is [Instance.Restart].
func (h Handle) Restart() {
	if h.Alive() {
		h.member.steer().Restart()
	}
}

// Release is [Instance.Release].
func (h Handle) Release() {
	if h.Alive() {
		h.member.steer().Release()
	}
}

// Trigger is [Instance.Trigger].
func (h Handle) Trigger(name string) bool { return h.Alive() && h.member.steer().Trigger(name) }

// SetNumber is [Instance.SetNumber].
func (h Handle) SetNumber(name string, value float64) bool {
	return h.Alive() && h.member.steer().SetNumber(name, value)
}

// SetColor is [Instance.SetColor].
func (h Handle) SetColor(name string, value color.NRGBA) bool {
	return h.Alive() && h.member.steer().SetColor(name, value)
}

// SetPoint is [Instance.SetPoint].
func (h Handle) SetPoint(name string, value engine.Vec3) bool {
	return h.Alive() && h.member.steer().SetPoint(name, value)
}

// Listen is [Instance.Listen].
func (h Handle) Listen(kinds EventKind) {
	if h.Alive() {
		h.member.steer().Listen(kinds)
	}
}

// Time is [Instance.Time].
func (h Handle) Time() float64 {
	if !h.Alive() {
		return 0
	}
	return h.member.in.Time() + h.member.sleep.owed
}

// Count is [Instance.Count].
func (h Handle) Count() int {
	if !h.Alive() {
		return 0
	}
	return h.member.in.Count()
}

// CountOf is [Instance.CountOf].
func (h Handle) CountOf(emitter string) int {
	if !h.Alive() {
		return 0
	}
	return h.member.in.CountOf(emitter)
}

// Checksum is [Instance.Checksum].
func (h Handle) Checksum() string {
	if !h.Alive() {
		return ""
	}
	return h.member.wake().Checksum()
}

// Bounds is [Instance.Bounds].
func (h Handle) Bounds() (low, high engine.Vec3, ok bool) {
	if !h.Alive() {
		return low, high, false
	}
	return h.member.wake().Bounds()
}
