package projectmove

import (
	"errors"
	"io/fs"
	"maps"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/assets/ondisk"
	"github.com/fxeditor/fxeditor/internal/assets/project"
)

const (
	hit     = "hits/hit.fx.yaml"
	bolt    = "bolt.fx.yaml"
	ice     = "hits/ice.fx.yaml"
	texture = "art/spark.png"
)

func game() map[string]string {
	return map[string]string{
		"go.mod": "", "art/": "", "hits/": "", texture: "pixels",
		hit: "# art/spark.png is shared\r\nversion: 1\r\nemitters:\r\n  - name: sparks\r\n    Texture:   &t ../art/spark.png   # keep\r\n" +
			"  - {name: dust, material: {mask: {texture: *t}}}\r\nexports: [{name: a, path: ../out/hit.png}, {name: b, path: hit.png}]\r\n",
		ice:  "version: 1\nextends: ./hit.fx.yaml\n\noverrides:\n  sparks.texture: ../art/spark.png\n",
		bolt: "version: 1\ndescription: art/spark.png\nemitters:\n  - name: impact\n    effect: hits/hit.fx.yaml # linked\n    overrides: {dust.texture: art/spark.png}\n",
	}
}

func write(t *testing.T, files map[string]string) (root string) {
	t.Helper()
	root = project.Resolve(t.TempDir())
	for name, text := range files {
		folder, base := filepath.Split(filepath.FromSlash(name))
		err := os.MkdirAll(filepath.Join(root, folder), 0o777)
		if err == nil && base != "" {
			err = os.WriteFile(filepath.Join(root, name), []byte(text), 0o666)
		}
		if err != nil {
			t.Fatal(err)
		}
	}
	return root
}

func requireTree(t *testing.T, root string, want map[string]string) {
	t.Helper()
	got := map[string]string{}
	err := fs.WalkDir(os.DirFS(root), ".", func(name string, entry fs.DirEntry, err error) error {
		if text, _ := os.ReadFile(filepath.Join(root, name)); !entry.IsDir() {
			got[name] = string(text)
		} else if name != "." {
			got[name+"/"] = ""
		}
		return err
	})
	if err != nil || !maps.Equal(got, want) {
		t.Fatalf("the project holds (%v)\n%q, want\n%q", err, got, want)
	}
}

func plan(t *testing.T, root, from, to string) *Move {
	t.Helper()
	m, err := Plan(project.Folder(root), filepath.Join(root, from), filepath.Join(root, to))
	if err != nil {
		t.Fatal(err)
	}
	return m
}

// changed gives the game with other names for some files, and with (file, old, new) replaced in their texts.
func changed(names map[string]string, edits ...[3]string) map[string]string {
	files := game()
	for _, e := range edits {
		files[e[0]] = strings.Replace(files[e[0]], e[1], e[2], 1)
	}
	for old, name := range names {
		files[name] = files[old]
		delete(files, old)
	}
	return files
}

func textureMoved() map[string]string {
	return changed(map[string]string{texture: "new/deep/a, b.png", "1": "new/", "2": "new/deep/"},
		[3]string{hit, "../art/spark.png", `"../new/deep/a, b.png"`}, [3]string{ice, "../art/spark.png", `"../new/deep/a, b.png"`},
		[3]string{bolt, "art/spark.png}", `"new/deep/a, b.png"}`})
}

func TestAMoveChangesOnlyThePathsThatMustChange(t *testing.T) {
	for _, c := range []struct {
		from, to string
		want     map[string]string
	}{
		{texture, "new/deep/a, b.png", textureMoved()},
		{hit, "boom.fx.yaml", changed(map[string]string{hit: "boom.fx.yaml"},
			[3]string{hit, "../art", "art"}, [3]string{hit, "../out", "out"}, [3]string{ice, "./hit.fx", "../boom.fx"}, [3]string{bolt, "hits/hit", "boom"})},
		{"hits", "art/hits", changed(map[string]string{hit: "art/" + hit, ice: "art/" + ice, "hits/": "art/hits/"},
			[3]string{hit, "../art/", "../"}, [3]string{hit, "../out", "../../out"}, [3]string{ice, "../art/", "../"}, [3]string{bolt, "hits/", "art/hits/"})},
	} {
		t.Run(c.from, func(t *testing.T) {
			root := write(t, game())
			if err := plan(t, root, c.from, c.to).Apply(t.TempDir()); err != nil {
				t.Fatal(err)
			}
			requireTree(t, root, c.want)
			for name := range c.want {
				if _, err := ondisk.Open(filepath.Join(root, name)); project.IsEffectName(name) && err != nil {
					t.Error(err)
				}
			}
		})
	}
}

// failing gives a disk on which fails picks the operations that fail, counted from 0.
func failing(fails func(step int) bool) disk {
	step := -1
	try := func(operation func() error) error {
		step++
		if fails(step) {
			return errors.New("injected")
		}
		return operation()
	}
	return disk{
		write:  func(path string, data []byte) error { return try(func() error { return realDisk.write(path, data) }) },
		mkdir:  func(path string) error { return try(func() error { return realDisk.mkdir(path) }) },
		rename: func(from, to string) error { return try(func() error { return realDisk.rename(from, to) }) },
		remove: func(path string) error { return try(func() error { return realDisk.remove(path) }) },
	}
}

// steps are the journal, three effects, two folders and the rename. Only the journal's removal follows.
const steps = 7

func TestAFailureAtAnyStepLeavesEveryFileAsItWas(t *testing.T) {
	for at := range steps {
		root := write(t, game())
		err := plan(t, root, texture, "new/deep/a, b.png").apply(t.TempDir(), failing(func(step int) bool { return step == at }))
		if err == nil || !strings.HasPrefix(err.Error(), "nothing was changed") {
			t.Fatalf("a failure at step %d gives %v", at, err)
		}
		requireTree(t, root, game())
	}
}

// A disk that does nothing from some step on is left as a kill leaves it.
func TestAKillAtAnyStepLeavesAllOrNothingAfterTheNextStart(t *testing.T) {
	for at := range steps + 1 {
		root, journals := write(t, game()), t.TempDir()
		_ = plan(t, root, texture, "new/deep/a, b.png").apply(journals, failing(func(step int) bool { return step >= at }))
		undone, err := Recover(journals)
		if wasHalfDone := at > 1 && at < steps; err != nil || (len(undone) == 1) != wasHalfDone {
			t.Fatalf("after a kill at step %d, Recover gives %v, %v", at, undone, err)
		}
		want := game()
		if at == steps {
			want = textureMoved()
		}
		requireTree(t, root, want)
		requireTree(t, journals, map[string]string{"lock": ""})
	}
}

func TestWhatAnotherProgramWritesMeanwhileIsKept(t *testing.T) {
	for _, name := range []string{ice, "art/new.png"} {
		root, want := write(t, game()), game()
		m := plan(t, root, texture, "art/new.png")
		want[name] = "theirs"
		if err := os.WriteFile(filepath.Join(root, name), []byte("theirs"), 0o666); err != nil {
			t.Fatal(err)
		}
		if err := m.Apply(t.TempDir()); err == nil {
			t.Errorf("the move went ahead although %s was written", name)
		}
		requireTree(t, root, want)
	}
}

func TestEffectsRoundTheOpenFolderAndLinkedOnesOfAnyEndingFollow(t *testing.T) {
	files := game()
	files["part.yml"] = "emitters: [{texture: art/spark.png, lifetme: 1}]"
	files["whole.fx.yaml"] = "extends: part.yml"
	root := write(t, files)
	m, err := Plan(project.Folder(filepath.Join(root, "art")), filepath.Join(root, texture), filepath.Join(root, "art/new.png"))
	if err != nil || len(m.Edits) != 4 {
		t.Fatalf("got %+v, %v; want edits to four effects", m, err)
	}
}

func TestAMoveThatCannotBeWholeIsRefused(t *testing.T) {
	files := game()
	files["broken.fx.yaml"] = "emitters: [{texture: art/spark.png"
	files["rock.gltf"] = `{"asset": {"version": "2.0"}, "buffers": [{"uri": "rock.bin", "byteLength": 1}]}`
	root := write(t, files)
	for _, c := range [][3]string{
		{hit, ice, "already"},
		{hit, "../hit.fx.yaml", "inside the project"},
		{"hits", "hits/old", "inside itself"},
		{"gone.png", "new.png", "no longer there"},
		{texture, "art/new.png", "broken.fx.yaml may need updating"},
		{"rock.gltf", "art/rock.gltf", "keeps its data in rock.bin"},
	} {
		if _, err := Plan(project.Folder(root), filepath.Join(root, c[0]), filepath.Join(root, c[1])); err == nil || !strings.Contains(err.Error(), c[2]) {
			t.Errorf("moving %s to %s gives %v, want %q", c[0], c[1], err, c[2])
		}
	}
	plan(t, root, bolt, "ray.fx.yaml") // The broken file does not name it.
}
