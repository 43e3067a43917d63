package timeline

import (
	"fmt"
	"math"
	"slices"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// playedRows are the roles of an effect's rows, kept because each move of the pointer needs them.
type playedRows struct {
	effect *effect.Effect
	graph  *effect.Graph
	roles  []effect.Role
}

func (t *tracks) roles() []effect.Role {
	if fx := t.workspace.Effect(); t.played.effect != fx {
		graph := fx.Graph()
		t.played = playedRows{fx, graph, rolesOf(fx, graph)}
	}
	return t.played.roles
}

// trackedRow gives what a row's track shows, and by which schedule. A group shows as an emitter that lasts as long
// as its members do.
func trackedRow(fx *effect.Effect, roles []effect.Role, index int) (*effect.Emitter, effect.Schedule) {
	role := &roles[index]
	if role.IsEmitter() {
		return role.Emitter, role.Schedule
	}
	return &effect.Emitter{Nesting: role.Nesting, Start: role.Inner.Delay, Length: lengthOf(fx, roles, index)}, role.Inner
}

// lengthOf gives how long a group's members last, in their own seconds: until a rate stops, or a burst's
// particles have died.
func lengthOf(fx *effect.Effect, roles []effect.Role, group int) (length float64) {
	inner := roles[group].Inner
	timing := timingOf(inner.Timing)
	for member := range fx.Members(group) {
		switch row, e := &fx.Emitters[member], roles[member].Emitter; {
		case roles[member].Carries:
		case !row.IsEmitter():
			length = max(length, row.Start+lengthOf(fx, roles, member)/row.TimeScale)
		case hasRate(e):
			length = max(length, stopOf(timing, e)-inner.Delay)
		default:
			for _, burst := range e.Bursts {
				last := burst.Time
				if burst.Interval > 0 {
					last += burst.Interval * (burst.Cycles - 1)
				}
				if burst.Trigger == "" {
					length = max(length, row.Start+last+e.Lifetime.Max)
				}
			}
		}
	}
	if whole := max(timing.Duration-inner.Delay, 0); length == 0 || length > whole {
		return whole
	}
	return length
}

// movedGroup is [dragTarget.moved] for a group's bar: all of it moves by its start, and its end by its speed.
func (g dragTarget) movedGroup(fx *effect.Effect, roles []effect.Role, seconds, step float64) (*effect.Effect, decl.Path) {
	row, role := &fx.Emitters[g.emitter], &roles[g.emitter]
	if g.part == wholeGroup {
		path, most := effect.EmitterPath(g.emitter).Key("start"), float64(latestTime)
		if !role.Carries {
			most = role.Timing.Duration - role.Delay - step*role.Pace
		}
		return decl.With(fx, path, snapped(row.Start+seconds*role.Pace, step*role.Pace, 0, most)), path
	}
	path := effect.EmitterPath(g.emitter).Key("timeScale")
	if math.Abs(seconds) < step/2 {
		return fx, path
	}
	wanted := snapped(g.time+seconds, step, step, latestTime)
	// At a speed of 1, a delayed group is cut off where the effect ends. At any other it has its whole length.
	sped := decl.With(fx, path, 2.0)
	speed := lengthOf(sped, sped.Roles(sped.Graph()), g.emitter) / (wanted * role.Pace)
	setting, _, _ := decl.Find(fx, path)
	return decl.With(fx, path, min(max(math.Round(speed*1000)/1000, setting.Min), setting.Max)), path
}

// paintMembers marks the bursts of a folded group's members on its own track.
func (t *tracks) paintMembers(r row, roles []effect.Role) {
	const mostMembers = 32
	fx := t.workspace.Effect()
	r.ink = style.Faded(r.ink, 0.6)
	for member, end := r.emitter+1, min(fx.End(r.emitter), r.emitter+mostMembers); member < end; member++ {
		if role := &roles[member]; role.IsEmitter() && role.Enabled {
			r.clock = clockOf(fx, role.Schedule, r.span, r.events)
			r.paintBursts(timingOf(role.Timing), role.Emitter, -1)
		}
	}
}

// speedLabels writes on each group's bar how fast it plays, unless that is as usual.
func (t *tracks) speedLabels() (labels []label) {
	for _, r := range t.rows() {
		group := &t.workspace.Effect().Emitters[r.emitter]
		if group.IsEmitter() || group.TimeScale == 1 || len(r.plays) == 0 {
			continue
		}
		text := fmt.Sprintf("×%.4g", group.TimeScale)
		width, edges := widgets.TextWidth(text), r.edges(r.timing, r.shown)
		if left := min(r.place(edges.to), r.width) - width - style.Gap; left > max(r.place(edges.from), 0) {
			labels = append(labels, label{text, style.Text, widgets.Rect{Position: fyne.NewPos(t.view.names+left, r.top), Size: fyne.NewSize(width, r.height)}})
		}
	}
	return labels
}

// summed adds up the counts of some emitters, sample by sample.
func summed(rows []effect.Emitter, counts [][]int) (sum []int) {
	for i, own := range counts {
		if !rows[i].IsEmitter() {
			continue
		}
		sum = append(sum, slices.Repeat([]int{0}, max(len(own)-len(sum), 0))...)
		for sample, count := range own {
			sum[sample] += count
		}
	}
	return sum
}
