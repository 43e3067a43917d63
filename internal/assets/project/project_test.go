package project

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
)

// tree makes empty files, or folders where a name ends in "/", and makes its users/me the home folder.
func tree(t *testing.T, names ...string) (top string) {
	t.Helper()
	top = Resolve(t.TempDir())
	t.Setenv("HOME", filepath.Join(top, "users", "me"))
	t.Setenv("USERPROFILE", filepath.Join(top, "users", "me"))
	for _, name := range append(names, "users/me/") {
		folder, file := filepath.Split(name)
		if err := os.MkdirAll(filepath.Join(top, folder), 0o777); err != nil {
			t.Fatal(err)
		}
		if file == "" {
			continue
		}
		if err := os.WriteFile(filepath.Join(top, name), nil, 0o666); err != nil {
			t.Fatal(err)
		}
	}
	return top
}

func TestTheProjectIsTheNearestMarkedFolderAndNeverHome(t *testing.T) {
	for _, c := range []struct{ markers, folder, want string }{
		{"game/.git/", "game/art/fx", "game"},
		{"game/.git", "game/art/fx", "game"},
		{"game/go.mod", "game/art/fx", "game"},
		{"game/package.json", "game/art/fx", "game"},
		{"game/project.godot", "game/art/fx", "game"},
		{"game/Assets/", "game/Assets/art/fx", "game"},
		{"game/assets/", "game/assets/art/fx", "game/assets/art"},
		{"game/Assets", "game/art/fx", "game/art"},
		{"game/.git/ game/art/fx/go.mod", "game/art/fx", "game/art/fx"},
		{"", "users/me/Downloads/pack", "users/me/Downloads"},
		{"", "users/me/Downloads", "users/me/Downloads"},
		{"", "users/other", "users/other"},
		{"users/me/.git/", "users/me/art/fx", "users/me/art/fx"},
		{"go.mod", "users/me/art/fx", "users/me/art/fx"},
	} {
		top := tree(t, append(strings.Fields(c.markers), c.folder+"/")...)
		if got, want := Of(filepath.Join(top, c.folder)).Root(), filepath.Join(top, c.want); got != want {
			t.Errorf("%s with %q: got %s, want %s", c.folder, c.markers, got, want)
		}
	}
}

func TestAnEffectInTheHomeFolderHasOnlyTheFilesBesideIt(t *testing.T) {
	home := filepath.Join(tree(t), "users", "me")
	for name, want := range map[string]bool{"dot.png": true, "Pictures/private.jpg": false, "../dot.png": false} {
		if got := Of(home).Contains(filepath.Join(home, name)); got != want {
			t.Errorf("%s: got %v", name, got)
		}
	}
}

func TestContainsFollowsLinks(t *testing.T) {
	top := tree(t, "game/go.mod", "game/fx/", "game/art/a.png", "game2/a.png", "private/a.png")
	for link, target := range map[string]string{
		"game/fx/in": "../art", "game/fx/out": "../../private", "game/fx/out.png": "../../private/a.png",
		"game/fx/dangling.png": "../../private/new.png", "game/fx/twice": "out", "game/fx/circle": "circle", "shortcut": "game",
	} {
		if err := os.Symlink(target, filepath.Join(top, link)); err != nil {
			t.Skip("no links here:", err)
		}
	}
	for name, want := range map[string]bool{
		"../art/a.png": true, "in/a.png": true, "new/deep/a.png": true, "circle/a.png": true,
		"../../game2/a.png": false, "out/a.png": false, "out/new/a.png": false, "out.png": false, "dangling.png": false, "twice/a.png": false,
	} {
		for _, folder := range []string{"game/fx", "shortcut/fx"} {
			if got := Of(filepath.Join(top, folder)).Contains(filepath.Join(top, folder, name)); got != want {
				t.Errorf("%s from %s: got %v", name, folder, got)
			}
		}
	}
	if (Project{}).Contains(top) {
		t.Error("the zero Project contains a file")
	}
}

func TestFramesDoNotBuryOtherFilesInAConsentError(t *testing.T) {
	needed := &ConsentError{Reads: []string{"a\nb.png"}}
	for k := range 39 {
		needed.Add(&ConsentError{Replaces: []string{fmt.Sprintf("frame_%04d.png", k), "logo.png"}})
	}
	lines := strings.Split(needed.Error(), "\n")
	if len(lines) != 5 || lines[1] != `  "a\nb.png"` || lines[3] != "  frame_0000.png to frame_0038.png (39 files)" || lines[4] != "  logo.png" {
		t.Errorf("got\n%v", needed)
	}
}
