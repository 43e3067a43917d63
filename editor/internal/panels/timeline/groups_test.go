package timeline

import (
	"fmt"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/internal/debug/inputreplay"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// rowOf gives a row of an effect on a timeline of 4 seconds, each 100 wide. The trigger hit is fired at 1.
func rowOf(t *testing.T, text string, index int) (*effect.Effect, row) {
	file, err := effect.Parse("test", []byte(text))
	if err != nil {
		t.Fatal(err)
	}
	fx := file.Effect
	shown, schedule := trackedRow(fx, rolesOf(fx, fx.Graph()), index)
	fired := []inputreplay.Event{{Kind: inputreplay.Trigger, Name: "hit", Step: 20}}
	return fx, row{emitter: index, shown: shown, timing: timingOf(schedule.Timing), track: track{
		axis: axis{0, 4, 400}, height: 30, clock: clockOf(fx, schedule, livepreview.Span{End: 4, Step: 0.05}, fired),
	}}
}

func grouped(effectKeys, groupKeys string) string {
	return fmt.Sprintf("{%s, emitters: [{name: g, %s, emitters: [{name: a, rate: 1, start: 0.2, length: 0.8, bursts: [{time: 0.4}]}]}]}", effectKeys, groupKeys)
}

func TestGroupsAndTheirMembersStandAtTheirTrueTimes(t *testing.T) {
	for _, c := range []struct{ effect, group, want string }{
		{"duration: 4", "start: 1", "group 1-2, member 1.2-2, bursts 1.6"},
		{"duration: 4", "start: 1, timeScale: 2", "group 1-1.5, member 1.1-1.5, bursts 1.3"},
		{"duration: 2, loop: true", "start: 0.5", "group 0.5-1.5 2.5-3.5, member 0.7-1.5 2.7-3.5, bursts 1.1 3.1"},
		{"duration: 2, loop: true", "duration: 0.8, timeScale: 0.5", "group 0-1.6 2-3.6, member 0.4-1.6 2.4-3.6, bursts 1.2 3.2"},
		{"duration: 3", "start: 1, duration: 1.5, loop: true", "group 1-2 2.5-3, member 1.2-2 2.7-3, bursts 1.6"},
		{"duration: 4", "trigger: hit, start: 0.5", "group 1.5-2.5, member 1.7-2.5, bursts 2.1"},
		{"duration: 4", "trigger: other", "group, member, bursts"},
	} {
		var got strings.Builder
		for index, name := range []string{"group", ", member"} {
			_, r := rowOf(t, grouped(c.effect, c.group), index)
			got.WriteString(name)
			for _, b := range r.bars(r.timing, r.shown) {
				fmt.Fprintf(&got, " %.3g-%.3g", b.from, b.to)
			}
			for _, burst := range r.shown.Bursts {
				got.WriteString(", bursts")
				for _, f := range r.firings(burst, r.timing, r.shown) {
					fmt.Fprintf(&got, " %.3g", f.time)
				}
			}
		}
		if got.String() != c.want {
			t.Errorf("%s; %s: got %s, want %s", c.effect, c.group, &got, c.want)
		}
	}
}

func TestWhatIsDraggedInAGroupFollowsThePointer(t *testing.T) {
	// The group's bar runs from 1 to 3, its member's from 1.4 to 3, and the burst is at 2.2.
	const slow, onDiamond, belowDiamond = "start: 1, timeScale: 0.5", 5, 25
	for _, c := range []struct {
		group   string
		row     int
		x, y    float32
		seconds float64
		path    decl.Path
		want    float64
	}{
		{slow, 0, 200, belowDiamond, 0.5, "emitters[0].start", 1.5},
		{slow, 0, 300, belowDiamond, -1, "emitters[0].timeScale", 1},
		{slow, 1, 200, belowDiamond, 0.5, "emitters[1].start", 0.45},
		{slow, 1, 300, belowDiamond, -0.5, "emitters[1].length", 0.55},
		{slow, 1, 220, onDiamond, -0.5, "emitters[1].bursts[0].time", 0.15},
		{"start: 1", 1, 180, belowDiamond, -1, "emitters[1].start", 0},
		{"start: 1", 1, 120, belowDiamond, 0.3, "emitters[1].start", 0.5},
		{"start: 1", 0, 200, belowDiamond, -0.5, "emitters[0].timeScale", 2},
		{"trigger: hit", 0, 150, belowDiamond, 0.5, "emitters[0].start", 0.5},
	} {
		fx, r := rowOf(t, grouped("duration: 4", c.group), c.row)
		edited, path := r.targetAt(c.x, c.y).moved(fx, c.seconds, 0.05)
		if got := decl.Get[float64](edited, path); path != c.path || got != c.want {
			t.Errorf("%+v: %s is %v", c, path, got)
		}
	}
}

func TestATriggeredGroupHoldsUntilTheReleaseAfterItsTrigger(t *testing.T) {
	_, r := rowOf(t, grouped("duration: 4", "trigger: hit, duration: 1, hold: {start: 0.25, end: 0.75, skip: true}"), 1)
	release := func(step int64) inputreplay.Event { return inputreplay.Event{Kind: inputreplay.Release, Step: step} }
	hit := r.events[0]
	for want, events := range map[float64][]inputreplay.Event{4: {release(10), hit}, 3.25: {release(20), hit, release(60)}} {
		r.events = events
		if bars := r.bars(r.timing, r.shown); bars[len(bars)-1].to != want {
			t.Errorf("after %v the bars are %v, and should end at %v", events, bars, want)
		}
	}
}
