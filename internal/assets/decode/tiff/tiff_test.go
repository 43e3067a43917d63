package tiff

import (
	"io"
	"os"
	"runtime"
	"strings"
	"testing"
)

func TestAFalseHeaderIsRefusedInLittleMemory(t *testing.T) {
	file, err := os.ReadFile("../testdata/colors/coloralpha-tiles.tif")
	if err != nil {
		t.Fatal(err)
	}
	tiles, err := readTags(file)
	if err != nil {
		t.Fatal(err)
	}
	with := func(tag uint16, values ...uint32) []byte {
		old := tiles.tags[tag]
		defer func() { tiles.tags[tag] = old }()
		tiles.tags[tag] = values
		return tiles.describedBy(tiles.tags)
	}
	for _, c := range []struct {
		want string
		file []byte
	}{
		{"60000×16 pixels", with(tagWidth, 60000)},
		{"tiles are 1048576×32", with(tagTileWidth, 1<<20)},
		{"5000 channels", with(tagSamples, 5000)},
		{io.ErrUnexpectedEOF.Error(), with(tagTileLengths, 1<<31, 1<<31)},
	} {
		var before, after runtime.MemStats
		runtime.ReadMemStats(&before)
		_, err := Decode(c.file)
		runtime.ReadMemStats(&after)
		if used := after.TotalAlloc - before.TotalAlloc; err == nil || !strings.Contains(err.Error(), c.want) || used > 1<<20 {
			t.Errorf("got %v after taking %d bytes, want an error with %q", err, used, c.want)
		}
	}
}
