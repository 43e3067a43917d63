package recovery

import (
	"encoding/json"
	"os"
	"path/filepath"
	"reflect"
	"testing"
	"time"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
)

func check(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func sample(t *testing.T) (folder string, text []byte) {
	text, err := os.ReadFile("testdata/version1.json")
	check(t, err)
	folder = t.TempDir()
	check(t, os.WriteFile(filepath.Join(folder, "a.json"), text, 0o600))
	return folder, text
}

func TestAVersion1CopyAlwaysLoadsWhole(t *testing.T) {
	const before = "version: 1\n# Mine.\nemitters:\n  - name: sparks\n    rate: "
	folder, text := sample(t)
	want := document.Draft{
		Title: "sparks", Path: "/effects/sparks.fx.yaml", Bundle: "/effects/sparks.fxpack", Foreign: "/effects/sparks.plist",
		Folder: "/effects", Saved: []byte(before + "10 # slow\n"), Edited: []byte(before + "37 # slow\n"),
	}
	var kept contents
	check(t, json.Unmarshal(text, &kept))
	if !reflect.DeepEqual(kept.Draft, want) {
		t.Errorf("the draft is %+v", kept.Draft)
	}

	orphan := Orphans(folder)[0]
	defer orphan.Release()
	check(t, orphan.Unreadable)
	doc := orphan.Document
	if got := doc.File().Bytes(doc.Effect()); string(got) != string(want.Edited) || doc.Path() != want.Path || !doc.Dirty() {
		t.Errorf("%s came back as\n%s", doc.Path(), got)
	}
	doc.Undo()
	if doc.Effect().Emitters[0].Rate.Min != 10 || !orphan.Time.Equal(time.Date(2026, 3, 4, 4, 6, 7, 5e8, time.UTC)) {
		t.Errorf("made at %v, and undo gives %v", orphan.Time, doc.Effect().Emitters[0].Rate)
	}
}

func TestACopyCutShortAnywhereIsUnreadableAndStays(t *testing.T) {
	folder, text := sample(t)
	for length := range len(text) - 1 {
		check(t, os.WriteFile(filepath.Join(folder, "a.json"), text[:length], 0o600))
		orphan := Orphans(folder)[0]
		orphan.Release()
		if left, _ := os.ReadFile(orphan.Path()); orphan.Unreadable == nil || len(left) != length {
			t.Fatalf("%d bytes give %v, and leave %d", length, orphan.Unreadable, len(left))
		}
	}
}

func TestACopyIsFoundWhereNoLockCanBeMade(t *testing.T) {
	folder, _ := sample(t)
	if err := os.Symlink("nowhere/lock", filepath.Join(folder, "a.lock")); err != nil {
		t.Skip("this system makes no links:", err)
	}
	if found := Orphans(folder); len(found) != 1 || found[0].Document == nil {
		t.Errorf("found %v", found)
	}
}
