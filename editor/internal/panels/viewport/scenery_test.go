package viewport

import (
	"path/filepath"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/files/settings"
	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/editor/internal/livepreview/environment"
	"github.com/fxeditor/fxeditor/editor/internal/ui/command"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
)

func TestSceneryFollowsItsMenusAndIsRemembered(t *testing.T) {
	t.Cleanup(func() { settings.Load("") })
	for picks, want := range map[string]environment.Environment{
		"Day":                       {Sky: environment.Day, Floor: true, Ground: -2, FigureX: -3},
		"Day,Night,Floor":           {Sky: environment.Night, Ground: -2, FigureX: -3},
		"Day,Day":                   {Ground: -2, FigureX: -3},
		"Day,Grey":                  {Ground: -2, FigureX: -3},
		"Floor,Night,Grey":          {Floor: true, Ground: -2, FigureX: -3},
		"Floor at the origin":       {Floor: true, FigureX: -3},
		"Figure":                    {Figure: true, Ground: -2, FigureX: -3},
		"Figure in the middle":      {Figure: true, Ground: -2},
		"Floor at the origin,Floor": {Ground: -2, FigureX: -3},
	} {
		file := filepath.Join(t.TempDir(), "settings.json")
		settings.Load(file)
		p := newTestInput(t).panel
		for label := range strings.SplitSeq(picks, ",") {
			items := append(command.Group{Commands: p.SceneryCommands()}.Items(), p.backgroundMenu(nil)...)
			items[slices.IndexFunc(items, func(item widgets.MenuItem) bool { return item.Label == label })].Action()
		}
		if err := settings.Flush(); err != nil {
			t.Fatal(err)
		}
		settings.Load(file)
		want.Solid = true
		for _, p := range []*Panel{p, newTestInput(t).panel} {
			p.scenery.placement = livepreview.Placement{Ground: -2, FigureX: -3}
			if got := p.scenery.environment(); got != want {
				t.Errorf("%s gives %+v, want %+v", picks, got, want)
			}
		}
	}
}

func TestOlderSettingsAndUnknownSkiesGiveNoScenery(t *testing.T) {
	t.Cleanup(func() { settings.Load("") })
	for name, load := range map[string]func(){
		"version 1":      func() { settings.Load("../../files/settings/testdata/version1.json") },
		"an unknown sky": func() { settings.Load(""); settings.Remember(sceneryKey, sceneryChoices{Sky: "dusk"}) },
	} {
		load()
		if got := newTestInput(t).panel.scenery.environment(); !got.IsEmpty() {
			t.Errorf("%s gives %+v", name, got)
		}
	}
}
