package widgets

import "testing"

func TestHelpNamesTheSystemsOwnKeys(t *testing.T) {
	const help = "Ctrl snaps, and Alt+drag orbits."
	for system, want := range map[string]string{"linux": help, "windows": help, "darwin": "Cmd snaps, and Option+drag orbits."} {
		if got := withKeyNamesOf(system, help); got != want {
			t.Errorf("%s: got %q, want %q", system, got, want)
		}
	}
}
