package export

import (
	"strings"
	"testing"
)

func TestFramesThatWouldTakeTooLongToDrawAreRefused(t *testing.T) {
	_, err := planning(t, "emitters: [{name: a, capacity: 400000, bursts: [{count: 400000}], size: 9}]", "from: 0.1, to: 0.11, rectangle: {width: 1, height: 1}, size: {width: 256}")
	if err == nil || !strings.Contains(err.Error(), "billion samples, the most for a picture") {
		t.Errorf("got %v", err)
	}
}

func TestOnlyACutThatShowsIsWarnedOf(t *testing.T) {
	for _, c := range []struct {
		fx, rectangle string
		want          bool
	}{
		{"emitters: [" + block + "}]", "{width: 0.5, height: 0.5}", true},
		{"emitters: [" + block + ", opacity: 0.02}]", "{width: 0.5, height: 0.5}", false},
		{"loop: true, emitters: [" + block + "}]", "{width: 0.5, height: 0.5}", false},
		{"loop: true, emitters: [" + block + "}]", "{width: 2, height: 0.5}", true},
	} {
		if plan := planned(t, c.fx, "to: 0.1, size: {width: 16}, rectangle: "+c.rectangle); warns(plan, "cut off") != c.want {
			t.Errorf("%s in %s: %q", c.fx, c.rectangle, plan.Warnings)
		}
	}
}

func TestTooMuchIsRefusedBeforeAnythingIsPlayed(t *testing.T) {
	for settings, want := range map[string]string{
		"fps: 1000, to: 100.001": "more than 100000 frames",
		"from: 3600, to: 3600.1": "past 3600 s",
		"from: 1e6":              "past 3600 s",
		"size: {width: 4097, height: 4096}, supersample: 2":        "as many samples as 8192x8192",
		"size: {width: 1000, height: 1000}, fps: 1000, to: 50.001": "more than 50 billion samples",
	} {
		if _, err := planning(t, "emitters: ["+flame+"}]", settings); err == nil || !strings.Contains(err.Error(), want) {
			t.Errorf("%s: got %v, want %q", settings, err, want)
		}
	}
}
