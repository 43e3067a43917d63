package editor_test

import (
	"os"
	"os/exec"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/editor/internal/uitest/driver"
)

func openAtLargeScales(t *testing.T, program string) {
	for _, scale := range []string{"1.25", "3"} {
		t.Run(scale, func(t *testing.T) {
			e := driver.StartAtScale(t, scale, program)
			pause(e)
			area := e.Area()
			if !area.In(driver.Screen) || area.Dx() < driver.Screen.Dx()*9/10 {
				t.Errorf("the window is at %v, on a screen of %v", area, driver.Screen)
			}
			if field := e.Find("inspector.rate").Add(area.Min); !field.In(area) {
				t.Errorf("the rate is at %v, in a window at %v", field, area)
			}
		})
	}
}

func startOnADeadDisplay(t *testing.T, program string) {
	home := t.TempDir()
	editor := exec.Command(program)
	editor.Env = append(os.Environ(), "XDG_CONFIG_HOME="+home, "DISPLAY="+filepath.Join(home, "no-display"))
	said, _ := editor.CombinedOutput() // The status is checked below.
	if editor.ProcessState.ExitCode() != 1 || !strings.HasPrefix(string(said), "there is no display") || strings.Count(string(said), "\n") != 1 {
		t.Errorf("status %d:\n%s", editor.ProcessState.ExitCode(), said)
	}
}
