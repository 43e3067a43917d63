package transform

import (
	"fmt"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/debug/dump"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

const members = `{name: a, rate: 21.3, speed: [1, 3], lifetime: [0.6, 2], length: 1.5, position: {x: 1}, orientation: {x: 20, z: 30},
	gravity: {y: -3}, tint: "#80ffff", subEmitters: [{emitter: b, count: 1}]}, {name: b, speed: 1, position: {y: 0.5}},
	{name: h, seed: 0, position: {z: 1}, emitters: [{name: c, speed: 2, bursts: [{time: 0.25, count: 5}]}]}`

// inGroup gives an effect of one group, which adds nothing to its members' seeds.
func inGroup(t *testing.T, settings, members string) *effect.Effect {
	return parse(t, fmt.Sprintf("fixedTimeStep: 1/64\nemitters: [{name: g, seed: 0, %s, emitters: [%s]}]", settings, members))
}

// expectAlike compares particles, of which those that were got should be larger by a factor.
func expectAlike(t *testing.T, got, want []dump.Particle, length float32) {
	t.Helper()
	if len(got) != len(want) || len(want) < 5 {
		t.Fatalf("%d particles, want %d", len(got), len(want))
	}
	for i, p := range want {
		for axis := range 3 {
			if math.Abs(float64(got[i].Position[axis]-length*p.Position[axis])) > 0.02 {
				t.Fatalf("particle %d is at %v, want %v times %v", i, got[i].Position, length, p.Position)
			}
		}
		if math.Abs(float64(got[i].Size[0]-length*p.Size[0])) > 1e-4 || math.Abs(float64(got[i].Rotation-p.Rotation)) > 1e-2 {
			t.Fatalf("particle %d is %+v, want %+v", i, got[i], p)
		}
	}
}

func TestMembersLookTheSameWithTheirGroupsSettingsHandedDown(t *testing.T) {
	const pushed = "{name: a, rate: 21.3, speed: 2, length: 1.5, forces: [{type: vortex, position: {x: 1}}], colliders: [{position: {y: -0.5}}], gravity: {y: -9}}"
	for _, c := range []struct{ settings, members string }{
		{"position: {x: 2, y: -1}", members},
		{"orientation: {x: 40, y: 75, z: -10}, position: {y: 1}", members},
		{"orientation: {y: 90}", "{name: a, rate: 21.3, speed: 2, orientation: {x: 30}}"},
		{"scale: 2.5, position: {x: 1}, orientation: {z: 90}", members},
		{"start: 0.25", members},
		{"position: {x: 2, y: -1}, scale: 2", pushed},
		{"timeScale: 2, start: 0.25", "{name: a, rate: 21.3, speed: 2, lifetime: 3}"},
		{"duration: 0.5", "{name: a, rate: 21.3, speed: 2, lifetime: 3}"},
	} {
		t.Run(c.settings, func(t *testing.T) {
			fx := inGroup(t, c.settings, c.members)
			handed, err := HandDown(fx, 0)
			if err != nil {
				t.Fatal(err)
			}
			handed.Emitters[0] = inGroup(t, "start: 0", "").Emitters[0]
			expectAlike(t, playedTo(handed, 1.125), playedTo(fx, 1.125), 1)
		})
	}
}

func TestTintTriggerAndEnabledAreHandedDown(t *testing.T) {
	const settings = `tint: "#ff8000", enabled: false, trigger: hit, start: 0.5`
	got, err := HandDown(inGroup(t, settings, `{name: a, tint: "#80ffff", endTint: "#ff80ff", bursts: [{time: 0.25}]}`), 0)
	want := inGroup(t, settings, `{name: a, enabled: false, tint: "#808000", endTint: "#ff4000", bursts: [{time: 0.75, trigger: hit}]}`)
	if err != nil || !effect.Same(got, want) {
		t.Errorf("got %v and\n%s", err, new(effect.File).Bytes(got))
	}
}

func TestWhatCannotBeHandedDownIsNamed(t *testing.T) {
	for _, c := range []struct{ settings, member, want string }{
		{"orientation: {z: 10}", "colliders: [{}]", "orientation"},
		{"scale: [1, 2]", "rate: 1", "random"},
		{"start: 1", "rate: 1, rateOverTime: [0, 1]", "curves over time"},
		{"duration: 1, loop: true", "rate: 1", "loops"},
		{"timeScale: 0.5", "rate: 1", "duration"},
		{"trigger: hit", "rate: 1", "only bursts"},
	} {
		if _, err := HandDown(inGroup(t, c.settings, "{name: a, "+c.member+"}"), 0); err == nil || !strings.Contains(err.Error(), c.want) {
			t.Errorf("%s with %s: got %v, want a word of %q", c.settings, c.member, err, c.want)
		}
	}
}

func TestGroupsAndLinksFollowTheWholeEffect(t *testing.T) {
	fx := inGroup(t, "position: {x: 2}, scale: 1.5, start: 0.25, timeScale: 2", members)
	link := effect.NewLink("link", "other.fx.yaml", parse(t, "emitters: ["+members+"]"))
	link.Start, link.Position.Y = 0.125, effect.Constant(1)
	fx.Emitters = append(slices.Clone(fx.Emitters), link)
	fx, _ = fx.Expanded()

	scaled, _ := Scale(fx, 2)
	expectAlike(t, playedTo(scaled, 1), playedTo(fx, 1), 2)
	retimed, _ := Retime(scaled, 4)
	retimed.FixedTimeStep *= 4
	expectAlike(t, playedTo(retimed, 4), playedTo(fx, 1), 2)
	if got := retimed.Emitters[retimed.EmitterIndex("link")]; len(got.Overrides) > 0 || got.Scale.X.Min != 2 || got.TimeScale != 0.25 {
		t.Errorf("the link has the scale %v, the speed %v and the overrides %v", got.Scale.X, got.TimeScale, got.Overrides)
	}
}

func TestAGroupThatTakesItsParentsSizeIsScaledOnce(t *testing.T) {
	fx := parse(t, "emitters: [{name: a, size: 0.5, rate: 10, speed: 1, lifetime: 0.31, subEmitters: [{emitter: g, inheritSize: true}]},"+
		"{name: g, emitters: [{name: b, speed: 1, position: {x: 1}, bursts: [{count: 2}]}]}]")
	scaled, _ := Scale(fx, 2)
	expectAlike(t, playedTo(scaled, 1), playedTo(fx, 1), 2)
}
