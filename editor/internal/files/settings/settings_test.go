package settings

import (
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"sync"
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
		Load(path)
		if Recall("width", 7) != 7 {
			t.Errorf("%q gives %d", text, Recall("width", 7))
		}
		Remember("width", 9)
		flush(t)
		Load(path)
		if Recall("width", 7) != 9 {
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
	Load(path)
	if Recall("theirs", 0) != 2 || Recall("ours", 0) != 3 {
		t.Errorf("theirs %d, ours %d", Recall("theirs", 0), Recall("ours", 0))
	}
}

func TestAListIsAddedToAsAnotherEditorLeftIt(t *testing.T) {
	path := fileWith(t, `{"version": 1, "choices": {"list": [1]}}`)
	Load(path)
	if err := os.WriteFile(path, []byte(`{"version": 1, "choices": {"list": [1, 2]}}`), 0o600); err != nil {
		t.Fatal(err)
	}
	Amend("list", func(list []int) []int { return append(list, 3) })
	flush(t)
	Load(path)
	if !slices.Equal(Recall("list", []int{}), []int{1, 2, 3}) {
		t.Errorf("the list is %v", Recall("list", []int{}))
	}
}

func TestEditorsThatWriteAtOnceAllCount(t *testing.T) {
	const editors = 8
	path := fileWith(t, "")
	var writers sync.WaitGroup
	for range editors {
		writers.Go(func() {
			if err := merge(path, map[string][]change{"tally": {func(was json.RawMessage) json.RawMessage { return append(was, '1') }}}); err != nil {
				t.Error(err)
			}
		})
	}
	writers.Wait()
	Load(path)
	if Recall("tally", 0) != 11111111 {
		t.Errorf("the tally is %d", Recall("tally", 0))
	}
}

func TestAFolderInTheFilesPlaceStaysAndChoicesWaitForItToGo(t *testing.T) {
	path := fileWith(t, "")
	if err := errors.Join(os.Remove(path), os.Mkdir(path, 0o700)); err != nil {
		t.Fatal(err)
	}
	Load(path)
	Remember("width", Recall("width", 7)+2)
	if Flush() == nil {
		t.Error("writing over a folder succeeded")
	}
	if err := os.Remove(path); err != nil {
		t.Fatal(err)
	}
	flush(t)
	Load(path)
	if Recall("width", 7) != 9 {
		t.Errorf("remembered %d", Recall("width", 7))
	}
}

func TestSettingsSavedByOtherToolsAreRead(t *testing.T) {
	const text = "{\"version\": 1,\r\n\"choices\": {\"width\": 30}}"
	for _, saved := range []string{strings.Replace(text, "1", "1.0", 1), "\ufeff" + text, "\xff\xfe" + strings.Join(strings.Split(text, ""), "\x00") + "\x00"} {
		Load(fileWith(t, saved))
		if Recall("width", 7) != 30 {
			t.Errorf("%q gives %d", saved, Recall("width", 7))
		}
	}
}
