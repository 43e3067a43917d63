package flat

import (
	"slices"

	"github.com/fxeditor/fxeditor/player"
)

type world struct {
	*player.World
	members map[player.Handle]*member
}

// A member is an effect that a world plays. Its handle needs no freeing.
type member struct {
	player.Handle
	id     Handle
	effect *effect
}

func (m *member) source() *effect { return m.effect }

// NewWorld gives an empty world.
func (a *API) NewWorld() Handle {
	w := &world{player.NewWorld(), make(map[player.Handle]*member)}
	a.worlds = append(a.worlds, w)
	return a.add(w)
}

func (a *API) dropWorld(w *world) {
	a.worlds = slices.DeleteFunc(a.worlds, func(other *world) bool { return other == w })
	for _, m := range w.members {
		delete(a.objects, m.id)
	}
}

// dropStale follows an Advance. Until then a killed member may still have events.
func (a *API) dropStale(w *world) {
	if len(w.members) == w.Count() {
		return
	}
	for key, m := range w.members {
		if !m.Alive() {
			delete(w.members, key)
			delete(a.objects, m.id)
		}
	}
	a.releaseUnused()
}

// PlayIn is [player.World.Play]. Once the effect has ended, calls with its handle do nothing and give zero.
func (a *API) PlayIn(in, of Handle, options PlayOptions) (h Handle, err error) {
	err = use(a, in, "world", func(w *world) error {
		e, err := find[*effect](a, of, "effect")
		if err != nil {
			return err
		}
		list := options.list()
		m := &member{Handle: w.Play(e.Effect, list[:]...), effect: e}
		h = a.addMarked(m, memberBit)
		m.id = h
		w.members[m.Handle] = m
		return nil
	})
	return h, err
}

func (a *API) useWorld(h Handle, work func(*world)) error {
	return use(a, h, "world", func(w *world) error {
		work(w)
		return nil
	})
}

// Clear is [player.World.Clear].
func (a *API) Clear(h Handle) error { return a.useWorld(h, (*world).Clear) }

// SetAspect is [player.World.SetAspect].
func (a *API) SetAspect(h Handle, aspect float32) error {
	return a.useWorld(h, func(w *world) { w.SetAspect(aspect) })
}

// SetBudget is [player.World.SetBudget].
func (a *API) SetBudget(h Handle, particles int) error {
	return a.useWorld(h, func(w *world) { w.SetBudget(particles) })
}

// SetPixelsPerUnit is [player.World.SetPixelsPerUnit].
func (a *API) SetPixelsPerUnit(h Handle, pixels float64) error {
	return a.useWorld(h, func(w *world) { w.SetPixelsPerUnit(pixels) })
}

// SetSleep is [player.World.SetSleep].
func (a *API) SetSleep(h Handle, allowed bool) error {
	return a.useWorld(h, func(w *world) { w.SetSleep(allowed) })
}

// SetTimeScale is [player.World.SetTimeScale], or [player.Handle.SetTimeScale].
func (a *API) SetTimeScale(h Handle, scale float64) error {
	if h&memberBit != 0 {
		return a.useMember(h, func(m *member) { m.SetTimeScale(scale) })
	}
	return a.useWorld(h, func(w *world) { w.SetTimeScale(scale) })
}

// Members is [player.World.Count].
func (a *API) Members(h Handle) (count int, err error) {
	err = a.useWorld(h, func(w *world) { count = w.Count() })
	return count, err
}

// Particles is [player.World.Particles].
func (a *API) Particles(h Handle) (count int, err error) {
	err = a.useWorld(h, func(w *world) { count = w.Particles() })
	return count, err
}

// PixelsPerUnit is [player.World.PixelsPerUnit].
func (a *API) PixelsPerUnit(h Handle) (pixels float64, err error) {
	err = a.useWorld(h, func(w *world) { pixels = w.PixelsPerUnit() })
	return pixels, err
}

// Alive is [player.Handle.Alive].
func (a *API) Alive(h Handle) bool {
	m, ok := a.objects[h].(*member)
	return ok && m.Alive()
}

// Asleep is [player.Handle.Asleep].
func (a *API) Asleep(h Handle) bool {
	m, ok := a.objects[h].(*member)
	return ok && m.Asleep()
}

func (a *API) useMember(h Handle, work func(*member)) error {
	if h&memberBit != 0 && !a.Alive(h) {
		return nil
	}
	return use(a, h, "member of a world", func(m *member) error {
		work(m)
		return nil
	})
}

// KeepAwake is [player.Handle.KeepAwake].
func (a *API) KeepAwake(h Handle, keep bool) error {
	return a.useMember(h, func(m *member) { m.KeepAwake(keep) })
}

// SetLayer is [player.Handle.SetLayer].
func (a *API) SetLayer(h Handle, layer int) error {
	return a.useMember(h, func(m *member) { m.SetLayer(layer) })
}
