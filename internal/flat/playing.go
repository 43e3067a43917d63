package flat

import (
	"image/color"

	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/player"
)

// playing is what an instance and a world's member have in common. The calls in this file take either.
type playing interface {
	source() *effect

	Stop()
	Resume()
	Kill()
	Restart()
	Release()
	Trigger(name string) bool
	SetNumber(name string, value float64) bool
	SetColor(name string, value color.NRGBA) bool
	SetPoint(name string, value engine.Vec3) bool
	SetTint(color.NRGBA)
	SetDensity(float64)
	SetFlip(bool)
	Listen(player.EventKind)
	Move(engine.Transform)
	Teleport(engine.Transform)

	Transform() engine.Transform
	Flipped() bool
	Time() float64
	Count() int
	CountOf(emitter string) int
	Checksum() string
	Bounds() (low, high engine.Vec3, ok bool)
}

// usePlaying does work on an instance or a member, and nothing for a stale member.
func (a *API) usePlaying(h Handle, work func(playing) error) error {
	if h&memberBit != 0 && !a.Alive(h) {
		return nil
	}
	return use(a, h, "instance", work)
}

// steer is usePlaying for work that cannot fail.
func (a *API) steer(h Handle, work func(playing)) error {
	return a.usePlaying(h, func(p playing) error {
		work(p)
		return nil
	})
}

func ask[T any](a *API, h Handle, question func(playing) T) (answer T, err error) {
	err = a.steer(h, func(p playing) { answer = question(p) })
	return answer, err
}

// Stop is [player.Instance.Stop].
func (a *API) Stop(h Handle) error { return a.steer(h, playing.Stop) }

// Resume is [player.Instance.Resume].
func (a *API) Resume(h Handle) error { return a.steer(h, playing.Resume) }

// Kill is [player.Instance.Kill], or [player.Handle.Kill].
func (a *API) Kill(h Handle) error { return a.steer(h, playing.Kill) }

// Restart is [player.Instance.Restart].
func (a *API) Restart(h Handle) error { return a.steer(h, playing.Restart) }

// Release is [player.Instance.Release].
func (a *API) Release(h Handle) error { return a.steer(h, playing.Release) }

// Trigger is [player.Instance.Trigger].
func (a *API) Trigger(h Handle, name string) error {
	return a.usePlaying(h, func(p playing) error {
		i, err := p.source().index(ListTriggers, name)
		if err == nil {
			p.Trigger(p.source().names[ListTriggers][i])
		}
		return err
	})
}

// SetTint is [player.Instance.SetTint].
func (a *API) SetTint(h Handle, tint color.NRGBA) error {
	return a.steer(h, func(p playing) { p.SetTint(tint) })
}

// SetDensity is [player.Instance.SetDensity].
func (a *API) SetDensity(h Handle, density float64) error {
	return a.steer(h, func(p playing) { p.SetDensity(density) })
}

// SetFlip is [player.Instance.SetFlip].
func (a *API) SetFlip(h Handle, flipped bool) error {
	return a.steer(h, func(p playing) { p.SetFlip(flipped) })
}

// Listen is [player.Instance.Listen].
func (a *API) Listen(h Handle, kinds player.EventKind) error {
	return a.steer(h, func(p playing) { p.Listen(kinds) })
}

// Move is [player.Instance.Move], for the parts that are given.
func (a *API) Move(h Handle, to Placement) error {
	return a.steer(h, func(p playing) { p.Move(to.over(p.Transform())) })
}

// Teleport is [player.Instance.Teleport], for the parts that are given.
func (a *API) Teleport(h Handle, to Placement) error {
	return a.steer(h, func(p playing) { p.Teleport(to.over(p.Transform())) })
}

// Transform is [player.Instance.Transform].
func (a *API) Transform(h Handle) (engine.Transform, error) { return ask(a, h, playing.Transform) }

// Flipped is [player.Instance.Flipped].
func (a *API) Flipped(h Handle) (bool, error) { return ask(a, h, playing.Flipped) }

// Time is [player.Instance.Time].
func (a *API) Time(h Handle) (float64, error) { return ask(a, h, playing.Time) }

// Count is [player.Instance.Count].
func (a *API) Count(h Handle) (int, error) { return ask(a, h, playing.Count) }

// CountOf is [player.Instance.CountOf].
func (a *API) CountOf(h Handle, emitter string) (count int, err error) {
	err = a.usePlaying(h, func(p playing) error {
		_, err := p.source().index(ListEmitters, emitter)
		count = p.CountOf(emitter)
		return err
	})
	return count, err
}

// Checksum is [player.Instance.Checksum].
func (a *API) Checksum(h Handle) (string, error) { return ask(a, h, playing.Checksum) }

// Bounds is [player.Instance.Bounds].
func (a *API) Bounds(h Handle) (low, high engine.Vec3, ok bool, err error) {
	err = a.steer(h, func(p playing) { low, high, ok = p.Bounds() })
	return low, high, ok, err
}
