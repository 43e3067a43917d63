package guids

import (
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/assets/project"
)

func TestTheSearchStopsAtItsLimitAndSaysSo(t *testing.T) {
	root := t.TempDir()
	for _, digit := range []string{"a", "b"} {
		if err := os.WriteFile(filepath.Join(root, digit+".png.meta"), []byte("guid: "+strings.Repeat(digit, 32)), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	// The folder itself counts as one.
	for _, c := range []struct {
		most  int
		digit string
		want  error
	}{{3, "b", nil}, {3, "c", ErrAbsent}, {2, "a", nil}, {2, "b", ErrTooManyFiles}} {
		if _, err := index(project.Folder(root), c.most).Find(strings.Repeat(c.digit, 32), root); !errors.Is(err, c.want) {
			t.Errorf("%+v gives %v", c, err)
		}
	}
}
