//go:build cgo

package fynecompat

import (
	"strings"
	"testing"
	"time"
)

// A loop stands in for Fyne's, and notes what happens in it.
type loop struct {
	sleeper
	queue       []func()
	events      []string
	whileAsleep func()
}

func newLoop() *loop {
	l := &loop{whileAsleep: func() {}}
	l.post = func(work func()) { l.queue = append(l.queue, work) }
	l.signal = l.note("signal")
	l.wait = func(float64) { l.note("sleep")(); l.whileAsleep() }
	return l
}

func (l *loop) note(event string) func() { return func() { l.events = append(l.events, event) } }

func (l *loop) run(most int) {
	for ; most > 0 && len(l.queue) > 0; most-- {
		work := l.queue[0]
		l.queue = l.queue[1:]
		work()
	}
}

func TestTheThreadSleepsOnlyWhenNothingWaitsForIt(t *testing.T) {
	const all = 100
	now := time.Unix(1000, 0)
	for name, c := range map[string]struct {
		story func(*loop)
		want  string
	}{
		"a window at rest":     {func(l *loop) { l.tick(now); l.run(all); l.tick(now) }, "sleep sleep"},
		"just painted":         {func(l *loop) { l.painted = now.Add(-idleAfter / 2); l.tick(now) }, ""},
		"painted at this tick": {func(l *loop) { l.tick(now); l.painted = now }, ""},
		"work just posted":     {func(l *loop) { l.tick(now); l.do(l.note("work")) }, "work"},
		"work posted during a sleep": {func(l *loop) {
			l.whileAsleep = func() { l.do(l.note("work")) }
			l.tick(now)
		}, "sleep signal work"},
		"a tick that overtakes the work from a sleep": {func(l *loop) {
			l.whileAsleep = func() { l.post(l.note("work")) }
			l.tick(now)
			l.run(1)
			l.tick(now)
		}, "sleep work"},
	} {
		t.Run(name, func(t *testing.T) {
			l := newLoop()
			c.story(l)
			l.run(all)
			if strings.Join(l.events, " ") != c.want {
				t.Errorf("got %q, want %q", l.events, c.want)
			}
		})
	}
}
