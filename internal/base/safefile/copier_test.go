package safefile

import (
	"os"
	"path/filepath"
	"testing"
)

func TestCopyReplacesNothingAndStoresEachContentOnce(t *testing.T) {
	path := filepath.Join(t.TempDir(), "a.png")
	if err := os.WriteFile(path, []byte("mine"), 0o666); err != nil {
		t.Fatal(err)
	}
	if err := os.Symlink("nowhere", numbered(path, 2)); err != nil {
		t.Skip("no links here:", err)
	}
	var first, second Copier
	for _, c := range []struct {
		copier        *Copier
		content, want string
		made          bool
	}{
		{&first, "blue", "a-3.png", true}, {&first, "mine", "a.png", false}, {&first, "red", "a-4.png", true}, {&first, "blue", "a-3.png", false},
		{&second, "red", "a-4.png", false}, {&second, "blue", "a-3.png", false}, {&second, "grey", "a-5.png", true},
	} {
		place, made, err := c.copier.Copy(path, []byte(c.content))
		got, _ := os.ReadFile(place)
		if err != nil || filepath.Base(place) != c.want || made != c.made || string(got) != c.content {
			t.Errorf("%s: %s holds %q, made is %v: %v", c.content, place, got, made, err)
		}
	}
}
