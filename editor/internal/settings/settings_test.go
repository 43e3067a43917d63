package settings

import (
	"os"
	"path/filepath"
	"testing"
)

func fileWith(t *testing.T, text string) string {
	t.Helper()
	path := filepath.Join(t.TempDir(), "settings.json")
	if err := os.WriteFile(path, []byte(text), 0o600); err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() { Load("") })
	return path
}

func flush(t *testing.T) {
	t.Helper()
	if err := Flush(); err != nil {
		t.Fatal(err)
	}
}

func TestDamagedSettingsGiveTheDefaultsAndAreMended(t *testing.T) {
	for _, text := range []string{
		"", "\x00\x01", "null", "[]", `{"version": 1, "choices": {"width": 30`, `{"version": 1}`, `{"choices": {"width": 30}}`,
		`{"version": 1, "choices": {"width": "wide"}}`, `{"version": 1, "choices": {"width": null}}`,
	} {
		path := fileWith(t, text)
		if Load(path); Recall("width", 7) != 7 {
			t.Errorf("%q gives %d", text, Recall("width", 7))
		}
		Remember("width", 9)
		flush(t)
		if Load(path); Recall("width", 7) != 9 {
			t.Errorf("%q then remembers %d", text, Recall("width", 7))
		}
	}
}

func TestANewerReleasesSettingsAreNeitherUsedNorOverwritten(t *testing.T) {
	const newer = `{"version": 2, "choices": {"width": 30}}`
	path := fileWith(t, newer)
	Load(path)
	got := Recall("width", 7)
	Remember("width", 9)
	flush(t)
	if text, _ := os.ReadFile(path); got != 7 || string(text) != newer {
		t.Errorf("recalled %d, and left %s", got, text)
	}
}

func TestAnotherEditorsChoicesAreKept(t *testing.T) {
	path := fileWith(t, `{"version": 1, "choices": {"theirs": 1}}`)
	Load(path)
	if err := os.WriteFile(path, []byte(`{"version": 1, "choices": {"theirs": 2}}`), 0o600); err != nil {
		t.Fatal(err)
	}
	Remember("ours", 3)
	flush(t)
	if Load(path); Recall("theirs", 0) != 2 || Recall("ours", 0) != 3 {
		t.Errorf("theirs %d, ours %d", Recall("theirs", 0), Recall("ours", 0))
	}
}
