package player_test

import (
	"fmt"
	"slices"
	"testing"
	"testing/fstest"

	"github.com/fxeditor/fxeditor/player"
)

func TestAGamesCallsReachIntoALink(t *testing.T) {
	fx, err := player.Load(fstest.MapFS{
		"a.fx.yaml": {Data: []byte(`emitters: [{name: impact, effect: b.fx.yaml, trigger: hit}, {name: fire, effect: c.fx.yaml}]`)},
		"b.fx.yaml": {Data: []byte(`emitters: [{name: sparks, bursts: [{count: 3}], events: [{name: crack, event: birth}]}, {name: flash, bursts: [{count: 1}]}]`)},
		"c.fx.yaml": {Data: []byte(`{duration: 1, hold: {start: 0, end: 0.5}, emitters: [{name: flames, gpu: true, rate: 10, lifetime: 0.5}]}`)},
	}, "a.fx.yaml")
	if err != nil {
		t.Fatal(err)
	}
	check := func(what, got, want string) {
		t.Helper()
		if got != want {
			t.Errorf("%s: got %s, want %s", what, got, want)
		}
	}
	check("names", fmt.Sprint(fx.Emitters(), fx.Triggers(), fx.EventNames()), "[impact impact/sparks impact/flash fire fire/flames] [hit] [crack]")
	on, _, _ := fx.RunsOn("fire/flames")
	check("a static link's member runs on", string(on), "GPU")
	_, _, err = fx.RunsOn("impact")
	check("a link's processor", fmt.Sprint(err), `player: "impact" is a link, and no emitter; its members are ["impact/sparks" "impact/flash"]`)

	in := fx.Play()
	in.Trigger("hit")
	in.Trigger("hit")
	in.Advance(1.0 / 60)
	events := slices.Collect(in.Events())
	check("events", fmt.Sprint(len(events), " ", events[0].Emitter), "6 impact/sparks")
	check("counts", fmt.Sprint(in.CountOf("impact"), in.CountOf("impact/flash"), in.Count()), "8 2 8")
	play := func(seconds int) {
		for range 60 * seconds {
			in.Advance(1.0 / 60)
		}
	}
	play(7)
	check("flames while it holds", fmt.Sprint(in.CountOf("fire")), "5")
	in.Release()
	play(2)
	check("finished", fmt.Sprint(in.Finished()), "true")
}
