package player

import (
	"cmp"
	"iter"

	"github.com/fxeditor/fxeditor/internal/base/exact"
	"github.com/fxeditor/fxeditor/internal/playback"
)

// defaultPixelsPerUnit is that of an effect file which gives none.
const defaultPixelsPerUnit = 100

// A World plays any number of any effects, with one Advance, one Frame and one stream of events. It reuses
// the instances that end, so once warm it allocates nothing. It and its handles are for one goroutine at a time.
// The zero World is empty, and ready to use.
type World struct {
	// members has what is playing, in order of play. One that has ended stays until the next Advance.
	members []*member
	// effectPools has one for each effect that has been played, in order of first play.
	effectPools []*effectPool
	poolOf      map[*Effect]*effectPool

	// timeScale counts only once the game has set it.
	timeScale    float64
	hasTimeScale bool
	shifted      playback.Offset
	// pixelsPerUnit is 0 unless the game has set it.
	pixelsPerUnit float64
	sleeps        bool

	shared sharedSettings
	budget playback.ParticleBudget

	stepping  []*playback.Instance
	advancing advanceJob
	drawing   worldDrawing
}

// An effectPool is what a world keeps for one effect.
type effectPool struct {
	effect *Effect
	// program is the version that all its members play.
	program  *playback.Program
	outline  *playback.Outline
	spare    []*member
	nextSeed int64
	// due has the members that this Advance steps.
	due []*member
	// forgotten is set once the pool only waits for its members to end.
	forgotten bool
}

// NewWorld gives an empty world.
func NewWorld() *World { return new(World) }

// Play starts an effect. Seeds count up from each file's, so that copies differ from each other but not
// from run to run. The handle may be dropped: what has finished ends by itself. An effect that was not
// loaded, such as the nil of a failed Load, gives a stale handle.
func (w *World) Play(effect *Effect, options ...Option) Handle {
	if effect == nil || effect.program.Load() == nil {
		return Handle{}
	}
	s := w.poolOf[effect]
	if s == nil {
		program := effect.program.Load()
		s = &effectPool{effect: effect, program: program, nextSeed: program.Effect().Seed}
		if w.poolOf == nil {
			w.poolOf = make(map[*Effect]*effectPool)
		}
		w.poolOf[effect] = s
		w.effectPools = append(w.effectPools, s)
	}
	m := s.acquire()
	*m = member{world: w, effectPool: s, in: m.in, generation: m.generation + 1, alive: true, timeScale: 1}
	m.in.replay(&s.nextSeed, w.shifted, options)
	w.shared.giveTo(m.in)
	m.scale = m.in.Transform().Scale
	m.fit()
	w.members = append(w.members, m)
	return m.handle()
}

func (s *effectPool) acquire() *member {
	last := len(s.spare) - 1
	if last < 0 {
		return &member{in: s.effect.Play()}
	}
	m := s.spare[last]
	s.spare = s.spare[:last]
	return m
}

// Advance plays everything on by dt seconds, times the time scales. A negative or non-finite dt counts as 0.
func (w *World) Advance(dt float64) {
	if !exact.Usable(dt) {
		dt = 0
	}
	w.removeEnded()
	w.dropForgotten()
	w.switchVersions()
	if w.hasTimeScale {
		dt = float64(dt * w.timeScale)
	}
	w.keepToBudget(dt)
	for _, m := range w.members {
		m.follow()
		if !m.sleepsThrough(float64(dt * m.timeScale)) {
			m.effectPool.due = append(m.effectPool.due, m)
		}
	}
	w.step(dt)
}

// step advances the members that are due, with the copies of an effect side by side.
func (w *World) step(dt float64) {
	w.stepping = w.stepping[:0]
	for _, s := range w.effectPools {
		for _, m := range s.due {
			if m.timeScale == 1 {
				w.stepping = append(w.stepping, m.in.playing)
			} else {
				m.in.Advance(float64(dt * m.timeScale))
			}
		}
		s.due = s.due[:0]
	}
	w.advancing.run(w.stepping, dt)
}

// removeEnded keeps for reuse the members that have ended.
func (w *World) removeEnded() {
	kept := w.members[:0]
	for _, m := range w.members {
		m.alive = m.alive && (m.sleep.asleep || !m.in.playing.Spent())
		if m.alive {
			kept = append(kept, m)
		} else {
			m.anchor = nil
			m.effectPool.spare = append(m.effectPool.spare, m)
		}
	}
	clear(w.members[len(kept):])
	w.members = kept
}

// switchVersions has every member play any version that a Watcher has reloaded.
func (w *World) switchVersions() {
	reloaded := false
	for _, s := range w.effectPools {
		if program := s.effect.program.Load(); program != s.program || s.outline == nil {
			s.program = program
			s.outline = playback.NewOutline(program)
			reloaded = true
		}
	}
	if !reloaded {
		return
	}
	for _, m := range w.members {
		if m.alive && m.program != m.effectPool.program {
			m.steer().switchTo(m.effectPool.program)
			m.fit()
		}
	}
}

// A WorldEvent is an [Event] that says whose it is.
type WorldEvent struct {
	Event
	// Handle equals the one that Play gave.
	Handle Handle
	Effect *Effect
}

// Events yields what happened in the last Advance, in order of play. The loop may call Play, and any handle.
func (w *World) Events() iter.Seq[WorldEvent] {
	return func(yield func(WorldEvent) bool) {
		for _, m := range w.members {
			if !m.in.eachEvent(func(e Event) bool { return yield(WorldEvent{e, m.handle(), m.effectPool.effect}) }) {
				return
			}
		}
	}
}

// SetTimeScale multiplies the time of every Advance: 0 pauses, and 0.25 is slow motion. A negative or
// non-finite scale changes nothing.
func (w *World) SetTimeScale(scale float64) {
	if exact.Usable(scale) {
		w.timeScale = scale
		w.hasTimeScale = true
	}
}

// SetPixelsPerUnit is for a 2D game. Each effect is then scaled by its own pixelsPerUnit over this one, so that
// it is as large in pixels as its artist made it. Until then a unit of every effect is a unit of the world.
// A number that is not finite and above 0 changes nothing.
func (w *World) SetPixelsPerUnit(pixels float64) {
	if !exact.Usable(pixels) || pixels == 0 {
		return
	}
	w.pixelsPerUnit = pixels
	for _, m := range w.members {
		m.fit()
	}
}

// PixelsPerUnit gives the size of one of the world's units in a 2D game. It is 100 until it is set.
func (w *World) PixelsPerUnit() float64 { return cmp.Or(w.pixelsPerUnit, defaultPixelsPerUnit) }

// Count gives the number of handles that are alive.
func (w *World) Count() (count int) {
	for _, m := range w.members {
		if m.alive {
			count++
		}
	}
	return count
}

// Particles gives the live particles of all that is playing. A sleeper has those that it fell asleep with.
func (w *World) Particles() (count int) {
	for _, m := range w.members {
		count += m.handle().Count()
	}
	return count
}

// Clear kills everything.
func (w *World) Clear() {
	for _, m := range w.members {
		m.handle().Kill()
	}
}
