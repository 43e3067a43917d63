package decl

import (
	"fmt"
	"math"
	"reflect"
	"strconv"
	"testing"
)

type (
	kite struct {
		WindSpeed float64 `key:"windSpeed" group:"Air" default:"3" above:"0" max:"9" is:"infinite"`
		Line      *line   `key:"line"`
		Tails     []tail  `key:"tails" group:"Trim"`
	}
	line struct {
		Length float64 `key:"length" default:"20" is:"whole" when:"../windSpeed"`
		Knots  float64 `key:"knots" when:"!length"`
	}
	tail struct {
		Type string  `key:"type"`
		Bows float64 `key:"bows" default:"2" when:"type=ribbon|rope, /windSpeed or ../line"`
	}
)

var kiteSettings = Declare[kite](func(_ *Setting, text string) reflect.Value {
	value, _ := strconv.ParseFloat(text, 64)
	return reflect.ValueOf(value)
})

func TestTagsDeclareASetting(t *testing.T) {
	wind := kiteSettings.Field("windSpeed")
	if got := fmt.Sprint(wind.Label, ", ", kiteSettings.Field("line").Group, ", ", New[kite]().WindSpeed); got != "Wind speed, Air, 3" {
		t.Errorf("label, inherited group and default are %s", got)
	}
	for x, want := range map[float64]bool{0: false, 0.5: true, 9: true, 9.5: false, math.Inf(1): true, math.Inf(-1): false, math.NaN(): false} {
		if wind.Allows(x) != want {
			t.Errorf("allows %v: %v", x, !want)
		}
	}
	if kiteSettings.Field("line").Field("length").Allows(1.5) {
		t.Error("a whole setting allows 1.5")
	}
}

func TestWithLeavesTheOriginalAlone(t *testing.T) {
	before := &kite{Tails: []tail{{Bows: 1}, {Bows: 2}}}
	after := With(With(before, "tails[1].bows", 7.0), "line.knots", 4.0)
	if want := (&kite{Line: &line{Length: 20, Knots: 4}, Tails: []tail{{Bows: 1}, {Bows: 7}}}); !reflect.DeepEqual(after, want) {
		t.Errorf("got %+v, want %+v", after, want)
	}
	if before.Line != nil || before.Tails[1].Bows != 2 || Get[float64](before, "line.knots") != 0 {
		t.Errorf("the original, or the defaults, changed: %+v", before)
	}
}

func TestFindRefusesPathsThatLeadNowhere(t *testing.T) {
	for _, path := range []Path{"wind", "tails[1]", "tails[-1]", "tails.bows", "windSpeed.x", "line[0]"} {
		if _, _, ok := Find(&kite{Tails: []tail{{}}}, path); ok {
			t.Errorf("found %s", path)
		}
	}
}

func TestWalkVisitsWhatIsThereInOrder(t *testing.T) {
	var got []Path
	Walk(&kite{Tails: []tail{{}}}, func(at Path, _ *Setting, _ reflect.Value) { got = append(got, at) })
	if want := "[windSpeed line tails tails[0].type tails[0].bows]"; fmt.Sprint(got) != want {
		t.Errorf("got %v, want %s", got, want)
	}
}

func TestWithinComparesWholeSteps(t *testing.T) {
	for outer, want := range map[Path]bool{"": true, "tails": true, "tails[10]": true, "tails[10].bows": true, "tail": false, "tails[1]": false} {
		if Path("tails[10].bows").Within(outer) != want {
			t.Errorf("within %q: %v", outer, !want)
		}
	}
}

func TestInactiveSaysWhatIsNeeded(t *testing.T) {
	for _, c := range []struct {
		kite      kite
		path      Path
		want      string
		otherType bool
	}{
		{kite{WindSpeed: 3}, "line.length", "Only used when Wind speed is set.", false},
		{kite{WindSpeed: 4}, "line.length", "", false},
		{kite{Line: &line{Length: 5}}, "line.knots", "Only used when Length is not set.", false},
		{kite{Tails: []tail{{Type: "paper"}}}, "tails[0].bows", "Only used when Type is ribbon or rope.", true},
		{kite{WindSpeed: 3, Tails: []tail{{Type: "rope"}}}, "tails[0].bows", "Only used when Wind speed is set or Line is set.", false},
		{kite{WindSpeed: 3, Line: &line{}, Tails: []tail{{Type: "rope"}}}, "tails[0].bows", "", false},
	} {
		if got, other := Inactive(&c.kite, c.path), OtherType(&c.kite, c.path); got != c.want || other != c.otherType {
			t.Errorf("%s of %+v: %q, %v; want %q, %v", c.path, c.kite, got, other, c.want, c.otherType)
		}
	}
}
