package gdx

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fxeditor/fxeditor/internal/assets"
	"github.com/fxeditor/fxeditor/internal/debug/dump"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/playback"
)

func imported(text string, files fstest.MapFS) (*draft.Draft, error) {
	d, err := Read(&draft.Source{Name: "test.p", Data: []byte(text), Files: assets.In(files, ".")})
	if err != nil {
		return nil, err
	}
	return d, d.Finish()
}

// edits give new bodies for sections, by title.
type edits map[string]string

// edited gives the sample: 40 a second for a second, which rise at 100 for two seconds.
func edited(t *testing.T, changes edits) string {
	text := sample(t)
	for title, body := range changes {
		text = regexp.MustCompile(`(?m)^- `+title+` - ?\n(?:[^-\n].*\n)*`).ReplaceAllLiteralString(text, "- "+title+" -\n"+body+"\n")
	}
	return text
}

func ranged(least, most float64) string { return fmt.Sprintf("lowMin: %g\nlowMax: %g", least, most) }

// value writes a scaled value. ends are lowMin, lowMax, highMin and highMax; shares are spaced evenly.
func value(ends [4]float64, relative bool, shares ...float64) string {
	var text strings.Builder
	fmt.Fprintf(&text, "%s\nhighMin: %g\nhighMax: %g\nrelative: %t\n", ranged(ends[0], ends[1]), ends[2], ends[3], relative)
	fmt.Fprintf(&text, "scalingCount: %d\ntimelineCount: %[1]d\n", len(shares))
	for i, share := range shares {
		fmt.Fprintf(&text, "scaling%d: %g\ntimeline%[1]d: %[3]g\n", i, share, float64(i)/float64(max(len(shares)-1, 1)))
	}
	return text.String()
}

func fixed(x float64) string { return value([4]float64{x, x, x, x}, false, 1) }

func ramp(from, to float64) string { return value([4]float64{from, from, to, to}, false, 0, 1) }

const (
	on  = "active: true\n"
	off = "active: false"
)

// options turns on the named options.
func options(names ...string) string {
	text := "attached: false\ncontinuous: false\naligned: false\nadditive: false\npremultipliedAlpha: false\n"
	for _, name := range names {
		text = strings.Replace(text, name+": false", name+": true", 1)
	}
	return text
}

// played gives the emitters' particles at a time.
func played(t *testing.T, text string, time float64) []dump.Emitter {
	t.Helper()
	d, err := imported(text, nil)
	if err != nil {
		t.Fatal(err)
	}
	program, problems := playback.Compile(d.Effect, assets.In(fstest.MapFS{}, "."))
	if err := problems.Err(); err != nil {
		t.Fatal(err)
	}
	in := program.Play()
	in.Seek(time)
	return dump.Of(in, true).Emitters
}
