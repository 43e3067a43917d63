package main

import (
	"encoding/json"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"testing"
	"testing/fstest"

	"github.com/fxeditor/fxeditor/internal/assets/builtin"
	"github.com/fxeditor/fxeditor/internal/testing/unitytest"
)

// amongForeignFiles moves the test beside a folder, old, of other tools' effects.
func amongForeignFiles(t *testing.T) {
	t.Helper()
	pex, err := os.ReadFile("../../internal/importer/testdata/embers.pex")
	if err != nil {
		t.Fatal(err)
	}
	png, _ := builtin.Texture("dot")
	t.Chdir(t.TempDir())
	if err := os.CopyFS("old", fstest.MapFS{
		"broken.pex":        {Data: []byte(strings.Replace(string(pex), `"80"`, `"fast"`, 1))},
		"ember.png":         {Data: png},
		"embers.pex":        {Data: pex},
		"embers.xml":        {Data: pex},
		"far/embers.pex":    {Data: pex},
		"package.json":      {Data: []byte("{}")},
		".cache/embers.pex": {Data: pex},
	}); err != nil {
		t.Fatal(err)
	}
}

func TestImportReportsAndReplacesOnlyWhenForced(t *testing.T) {
	amongForeignFiles(t)
	for _, c := range []struct {
		line   string
		status int
		want   string
	}{
		{"old/embers.pex", exitUsage, "-o is missing"},
		{"old/embers.pex -o new/e.fx.yaml", exitDone, "wrote " + filepath.Clean("new/e.fx.yaml") + ", ember.png"},
		{"old/embers.pex -o new/e.fx.yaml", exitFailure, "add --force"},
		{"old/embers.pex -o new/e.fx.yaml --force", exitDone, "left out: glitter"},
		{"old/embers.pex -o new", exitDone, "embers.fx.yaml"},
		{"old/embers.pex -o old/embers.pex --force", exitFailure, "the file being imported"},
		{"old/far/embers.pex -o far.fx.yaml", exitDone, "missing: "},
		{"old/package.json -o p.fx.yaml", exitFailure, "Starling"},
		{"old -o all.fx.yaml", exitFailure, "must name a folder"},
		{"new -o newer", exitFailure, "holds no effect"},
		{"old -o all", exitFailure, "package.json: skipped: no effect in it\n3 imported, 1 failed"},
	} {
		if status, stdout, stderr := fxeditor("import " + c.line); status != c.status || stdout != "" || !strings.Contains(stderr, c.want) {
			t.Errorf("%s: status %d, %q and %q; want %d and %q", c.line, status, stdout, stderr, c.status, c.want)
		}
	}
	output(t, "check new/e.fx.yaml")
}

func TestImportingAFolderGoesOnAfterAFailure(t *testing.T) {
	amongForeignFiles(t)
	status, stdout, stderr := fxeditor("import old -o new --json")
	var reports []importReport
	if err := json.Unmarshal([]byte(stdout), &reports); err != nil || status != exitFailure || stderr != "" || len(reports) == 0 {
		t.Fatalf("status %d, %v: %s%s", status, err, stdout, stderr)
	}
	var outputs []string
	for _, report := range reports {
		outputs = append(outputs, filepath.ToSlash(report.Output))
	}
	want := []string{"", "new/embers.fx.yaml", "new/embers-2.fx.yaml", "new/far/embers.fx.yaml"}
	if !slices.Equal(outputs, want) || !strings.Contains(reports[0].Error, "broken.pex:6:") {
		t.Errorf("wrote %q, want %q; the first error is %q", outputs, want, reports[0].Error)
	}
	output(t, "check "+strings.Join(want, " "))
}

func TestImportTakesAPackageAsAFolder(t *testing.T) {
	t.Chdir(t.TempDir())
	fire := unitytest.Prefab("fire", unitytest.Builtin(10301))
	if err := os.CopyFS("in", fstest.MapFS{"pack.unitypackage": {Data: unitytest.Package(t, map[string]string{
		"Assets/FX/Fire.prefab": fire, "../../Up.prefab": fire, "Assets/Old.prefab": unitytest.Binary,
	})}, "Assets/.keep": {}, "Library/Cached.prefab": {Data: []byte(fire)}}); err != nil {
		t.Fatal(err)
	}
	for _, c := range []struct {
		line   string
		status int
		want   string
	}{
		{"in/pack.unitypackage -o out/a", exitFailure, "2 imported, 1 failed"},
		{"in -o out/b", exitFailure, "Old.prefab: it is one of Unity's binary saves"},
		{"in/pack.unitypackage -o out/one.fx.yaml", exitFailure, "holds 3 effects; name one"},
		{"in/pack.unitypackage/Assets/FX/Fire.prefab -o out/one.fx.yaml", exitDone, "(Unity): wrote"},
		{"in/pack.unitypackage/Fire.prefab -o out/two.fx.yaml", exitFailure, "holds no effect called"},
	} {
		if status, _, stderr := fxeditor("import " + c.line); status != c.status || !strings.Contains(stderr, c.want) {
			t.Errorf("%s: status %d and %q; want %d and %q", c.line, status, stderr, c.status, c.want)
		}
	}
	var files []string
	err := fs.WalkDir(os.DirFS("."), ".", func(name string, entry fs.DirEntry, err error) error {
		if err == nil && !entry.IsDir() && !strings.HasPrefix(name, "in/") {
			files = append(files, name)
		}
		return err
	})
	want := []string{"out/a/FX/Fire.fx.yaml", "out/a/Up.fx.yaml", "out/b/pack/FX/Fire.fx.yaml", "out/b/pack/Up.fx.yaml", "out/one.fx.yaml"}
	if err != nil || !slices.Equal(files, want) {
		t.Errorf("there are %q and %v, want %q", files, err, want)
	}
}
