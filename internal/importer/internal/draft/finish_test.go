package draft

import (
	"math"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

func TestTidyDropsNoiseAndKeepsTheArtistsDigits(t *testing.T) {
	for noisy, want := range map[float64]float64{
		float64(float32(0.3)): 0.3, 0.30000000000000004: 0.3, 100.0 / 3: 33.3333, 6e-17: 0,
		-127.19: -127.19, 1234567.2: 1234567, math.Inf(1): math.Inf(1),
	} {
		if got := Tidy(noisy); got != want {
			t.Errorf("Tidy(%v) = %v, want %v", noisy, got, want)
		}
	}
}

func TestFinishHoldsValuesInRangeAndSaysSo(t *testing.T) {
	for name, c := range map[string]struct {
		change     func(*effect.Emitter)
		want, note string
	}{
		"below the least":   {func(e *effect.Emitter) { e.Size.X = effect.Number{Min: -4, Max: 9} }, "size: [0, 9]", "a: size: -4 is out of range; it is now 0"},
		"at an open bound":  {func(e *effect.Emitter) { e.Lifetime = effect.Constant(0) }, "lifetime: 0.001", "a: lifetime: 0 is out of range; it is now 0.001"},
		"above the most":    {func(e *effect.Emitter) { e.Capacity = 2e7 }, "capacity: 4000000", "a: capacity: 2e+07 is out of range; it is now 4e+06"},
		"not a number":      {func(e *effect.Emitter) { e.Opacity = effect.Constant(math.NaN()) }, "opacity: 0", "a: opacity: NaN is out of range; it is now 0"},
		"a backward range":  {func(e *effect.Emitter) { e.Speed = effect.Number{Min: 5, Max: 2} }, "speed: [2, 5]", ""},
		"an optional value": {func(e *effect.Emitter) { e.EndSize = &effect.Size{X: effect.Constant(2.0000001)} }, "endSize: 2\n", ""},
		"a count":           {func(e *effect.Emitter) { e.Bursts = []effect.Burst{{Count: effect.Constant(6.8), Cycles: 1}} }, "count: 7", ""},
		"a curve": {func(e *effect.Emitter) {
			e.OpacityOverLife.Keys = []curves.Key{{Value: 1}, {Time: 0.7000000001, Value: 0.2500000001}}
		}, "[0.7, 0.25]", ""},
	} {
		t.Run(name, func(t *testing.T) {
			d := New(&Source{Name: "old.pex"})
			e := effect.NewEmitter("a")
			c.change(&e)
			d.Add(e)
			if err := d.Finish(); err != nil {
				t.Fatal(err)
			}
			note := ""
			for _, n := range d.Notes {
				note += n.Setting + ": " + n.Why
			}
			if text := string(new(effect.File).Bytes(d.Effect)); !strings.Contains(text, c.want) || note != c.note || strings.Contains(text, "fixedTimeStep") {
				t.Errorf("want %q and the note %q; got %q and\n%s", c.want, c.note, note, text)
			}
		})
	}
}

func TestFinishKeepsOnlyTheFilesThatAreNamed(t *testing.T) {
	d := New(&Source{Name: "old.pex"})
	e := effect.NewEmitter("a")
	d.Files["used.png"], d.Files["spare.png"], e.Texture = []byte{1}, []byte{2}, "used.png"
	d.Add(e)
	if err := d.Finish(); err != nil || len(d.Files) != 1 || d.Files["used.png"] == nil {
		t.Errorf("files %v, %v; want used.png alone", d.Files, err)
	}
}

func TestFinishRefusesWhatItCannotMend(t *testing.T) {
	d := New(&Source{Name: "old.pex"})
	e := effect.NewEmitter("a")
	e.Blend = "burn"
	d.Add(e)
	if err := d.Finish(); err == nil || !strings.HasPrefix(err.Error(), "old.pex: emitters[0].blend: cannot be imported") {
		t.Errorf("the error is %v", err)
	}
}
