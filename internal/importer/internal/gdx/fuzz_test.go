package gdx

import (
	"os"
	"strings"
	"testing"
)

func sample(t testing.TB) string {
	t.Helper()
	data, err := os.ReadFile("testdata/embers.p")
	if err != nil {
		t.Fatal(err)
	}
	return strings.ReplaceAll(string(data), "\r\n", "\n")
}

func FuzzRead(f *testing.F) {
	text := sample(f)
	f.Add(text)
	f.Add(text + "\n" + strings.NewReplacer("point", "ellipse\nedges: true\nside: top", "continuous: false", "continuous: true", "min: 0", "min: 9").Replace(text))
	f.Fuzz(func(t *testing.T, text string) {
		_, err := imported(text, nil)
		if err != nil && !strings.Contains(err.Error(), "test.p") {
			t.Errorf("the error does not name the file: %v", err)
		}
	})
}
