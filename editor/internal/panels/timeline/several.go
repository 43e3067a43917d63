package timeline

import (
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/model/multiedit"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// carried takes the other selected rows as far as a drag took the main one, from before to edited. A burst's
// diamond moves alone.
func (g dragTarget) carried(before, edited *effect.Effect, rows multiedit.Rows, step float64) *effect.Effect {
	if len(rows) < 2 || rows[0] != g.emitter {
		return edited
	}
	graph := before.Graph()
	roles := rolesOf(before, graph)
	was, now := &before.Emitters[g.emitter], &edited.Emitters[g.emitter]
	pace := roles[g.emitter].Pace
	switch g.part {
	case wholeBar, wholeGroup:
		return delayed(before, roles, rows.Independent(graph), (now.Start-was.Start)/pace, max(step, finestStep))
	case barStart, barEnd:
		seconds := (now.Start - was.Start) / pace
		if g.part == barEnd {
			seconds = (stopIn(&rolesOf(edited, graph)[g.emitter]) - stopIn(&roles[g.emitter])) / pace
		}
		for _, row := range rows.Independent(graph)[1:] {
			if role := &roles[row]; seconds != 0 && role.IsEmitter() && hasBar(role.Emitter) {
				edge := dragTarget{part: g.part, emitter: row, time: role.Start}
				if g.part == barEnd {
					edge.time = stopIn(role)
				}
				edited, _ = edge.moved(edited, seconds, step)
			}
		}
	case groupEnd:
		for _, path := range rows.Paths(before, effect.EmitterPath(g.emitter).Key("timeScale"))[1:] {
			setting, speed, _ := decl.Find(before, path)
			edited = decl.With(edited, path, min(max(tidy(speed.Float()*now.TimeScale/was.TimeScale), setting.Min), setting.Max))
		}
	}
	return edited
}

func stopIn(role *effect.Role) float64 { return stopOf(timingOf(role.Timing), role.Emitter) }

// delayed starts rows some seconds later. They all stop when one reaches either end, so they keep their spacing.
func delayed(fx *effect.Effect, roles []effect.Role, rows []int, seconds, step float64) *effect.Effect {
	rows = slices.DeleteFunc(slices.Clone(rows), func(row int) bool { return !hasBar(roles[row].Emitter) })
	for _, row := range rows {
		role, start := &roles[row], fx.Emitters[row].Start
		latest := float64(latestTime)
		if role.IsEmitter() || !role.Carries {
			latest = role.Timing.Duration - role.Delay - step*role.Pace
		}
		seconds = min(max(seconds, -start/role.Pace), max(latest-start, 0)/role.Pace)
	}
	for _, row := range rows {
		if seconds != 0 {
			fx = decl.With(fx, effect.EmitterPath(row).Key("start"), max(tidy(fx.Emitters[row].Start+seconds*roles[row].Pace), 0))
		}
	}
	return fx
}
