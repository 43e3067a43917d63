package editor

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/test"

	"github.com/fxeditor/fxeditor/editor/internal/files/settings"
	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

// openWith builds a window, on no display, from the text of a settings file.
func openWith(t *testing.T, text string) (w *window, path string) {
	return openIn(t, fyne.NewSize(1920, 1080), text)
}

// openIn is openWith on a screen that has room for content of some size.
func openIn(t *testing.T, room fyne.Size, text string) (w *window, path string) {
	path = filepath.Join(t.TempDir(), "settings.json")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	settings.Load(path)
	t.Cleanup(func() { settings.Load("") })
	app := test.NewTempApp(t)
	app.Settings().SetTheme(style.Theme())
	w, err := newWindow(app.NewWindow(appName), room, document.New(), "test")
	if err != nil {
		t.Fatal(err)
	}
	return w, path
}

func (w *window) sizes() string {
	extents := map[string]float32{}
	for key, split := range w.docks {
		extents[strings.TrimPrefix(key, "panel.")] = split.Extent
	}
	return fmt.Sprint(w.frame.Canvas().Size(), extents)
}

// The viewport's own tests read the background from the same file.
func TestVersion1SettingsAlwaysLoadWhole(t *testing.T) {
	text, err := os.ReadFile("internal/files/settings/testdata/version1.json")
	if err != nil {
		t.Fatal(err)
	}
	w, _ := openWith(t, string(text))
	if got, want := w.sizes(), "{1500 880} map[curve:410 emitters:250 export:310 inspector:350 sidebar:240 timeline:236]"; got != want {
		t.Errorf("the sizes are %s, want %s", got, want)
	}
	if recent := w.files.RecentItems(); len(recent) != 2 || recent[0].Label != "hit.fx.yaml" || recent[1].Label != "fire.fxpack" {
		t.Errorf("the recent files are %v", recent)
	}
	inFrames := widgets.Named("timeline.unit").(*widgets.Button).Text() == "f"
	if kind := settings.Recall("new.kind", document.Kind{}); !kind.OneShot || !kind.Flat || !inFrames || !w.preview.FullResolution() {
		t.Errorf("new effects are %+v; in frames: %v; full resolution: %v", kind, inFrames, w.preview.FullResolution())
	}
}

func TestAbsurdSettingsGiveTheDefaults(t *testing.T) {
	fresh, _ := openWith(t, "")
	for _, value := range []string{"-5", "8000", `"wide"`, `["", "relative"]`} {
		var choices []string
		for key := range strings.FieldsSeq("window.width window.height panel.sidebar panel.timeline files.recent view.background view.scenery view.fullResolution") {
			choices = append(choices, fmt.Sprintf("%q: %s", key, value))
		}
		w, _ := openWith(t, `{"version": 1, "choices": {`+strings.Join(choices, ",")+"}}")
		if w.sizes() != fresh.sizes() || len(w.files.RecentItems()) > 0 || w.preview.FullResolution() {
			t.Errorf("%s gives %s and %v", value, w.sizes(), w.files.RecentItems())
		}
	}
}

func TestOnlyTheSizesChangedHereAreRemembered(t *testing.T) {
	w, path := openWith(t, "")
	if err := os.WriteFile(path, []byte(`{"version": 1, "choices": {"panel.sidebar": 333}}`), 0o600); err != nil {
		t.Fatal(err)
	}
	w.docks["panel.curve"].Extent = 444
	w.rememberSizes()
	flushSettings()
	settings.Load(path)
	if settings.Recall("panel.sidebar", 0) != 333 || settings.Recall("panel.curve", 0) != 444 {
		t.Errorf("sidebar %d, curve %d", settings.Recall("panel.sidebar", 0), settings.Recall("panel.curve", 0))
	}
}

func TestTheWindowStartsNoLargerThanItsRoom(t *testing.T) {
	remembered := func(width, height int) string {
		return fmt.Sprintf(`{"version": 1, "choices": {"window.width": %d, "window.height": %d}}`, width, height)
	}
	room := fyne.NewSize(1277, 698)
	for text, want := range map[string]fyne.Size{
		"":                     room,
		remembered(2560, 1400): room,
		remembered(1100, 1000): fyne.NewSize(1100, 698),
		remembered(1100, 600):  fyne.NewSize(1100, 600),
	} {
		w, path := openIn(t, room, text)
		if got := w.frame.Canvas().Size(); got != want {
			t.Errorf("%q gives %v, want %v", text, got, want)
		}
		w.rememberSizes()
		flushSettings()
		settings.Load(path)
		if got := settings.Recall(windowHeightKey, float32(0)); got == room.Height {
			t.Errorf("%q: the screen's height was remembered as the user's choice", text)
		}
	}
}
