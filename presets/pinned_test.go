package presets_test

import (
	"crypto/sha256"
	"flag"
	"fmt"
	"image"
	"os"
	"runtime"
	"slices"
	"strings"
	"testing"

	"github.com/fxeditor/fxeditor/internal/assets/catalogue"
	"github.com/fxeditor/fxeditor/internal/draw/still"
)

var update = flag.Bool("update", false, "rewrite the pinned checksums and picture hashes")

// moments are early enough for a short hit, and late enough for a rocket to have burst.
var moments = []float64{0.1, 0.4, 1.5}

// expectPinned holds a row for each preset against a file.
func expectPinned(t *testing.T, file string, row func(name string) string) {
	t.Helper()
	var got []string
	for _, name := range catalogue.Names() {
		got = append(got, fmt.Sprintf("%-20s%s\n", name, row(name)))
	}
	if *update {
		if err := os.WriteFile(file, []byte(strings.Join(got, "")), 0o600); err != nil {
			t.Fatal(err)
		}
	}
	text, err := os.ReadFile(file)
	if err != nil {
		t.Fatal(err)
	}
	want := slices.Collect(strings.Lines(strings.ReplaceAll(string(text), "\r", "")))
	if len(got) != len(want) {
		t.Errorf("%s has %d rows for %d presets; -update rewrites it", file, len(want), len(got))
	}
	for _, line := range got {
		if !slices.Contains(want, line) {
			t.Errorf("%s lacks this row; look at the preset, then rewrite it with -update:\n%s", file, line)
		}
	}
}

func TestChecksumsAreThePinnedOnes(t *testing.T) {
	expectPinned(t, "testdata/checksums.txt", func(name string) (row string) {
		_, program := compile(t, name)
		in := program.Play()
		for _, time := range moments {
			in.Seek(time)
			row += " " + in.Checksum()
		}
		return row
	})
}

func TestPicturesAreThePinnedOnes(t *testing.T) {
	if runtime.GOARCH != "amd64" {
		t.Skip("only the simulation is promised to give the same bits on every CPU")
	}
	painter, err := still.NewPainter(still.Format{Size: image.Pt(64, 64), Supersample: 1})
	if err != nil {
		t.Fatal(err)
	}
	expectPinned(t, "testdata/pictures.txt", func(name string) (row string) {
		_, program := compile(t, name)
		in, drawn := program.Play(), false
		camera := still.Camera(program, in.Seed(), 1)
		for _, time := range moments {
			pixels := painter.Draw(in, time, camera).Pix
			drawn = drawn || slices.Max(pixels) > 0
			row += fmt.Sprintf(" %.8x", sha256.Sum256(pixels))
		}
		if !drawn {
			t.Errorf("%s draws nothing at any of %v s", name, moments)
		}
		return row
	})
}
