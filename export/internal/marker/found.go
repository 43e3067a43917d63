package marker

import (
	"bytes"
	"io"
	"os"

	"github.com/fxeditor/fxeditor/internal/assets/source"
)

// markPlaces has, for the start of each kind of file, the words that an export leaves in it and where.
// The place matters, since a paint program copies the words into what an artist makes of an export.
var markPlaces = []struct {
	signature, words string
	at               int
}{
	{"\x89PNG", PNGText, 41},
	{"\x89PNG", PNGText, 61}, // animated
	{"GIF89a", Text, 803},
	{"PK", source.BundledEffect, 30},
}

// Found reports whether the file at path has the mark where an export puts it.
func Found(path string) bool {
	// An MP4 has its mark after a table of its frames.
	const reach = 4 << 20
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()                 // Nothing was written.
	start, _ := io.ReadAll(io.LimitReader(file, reach)) // What cannot be read has no mark.
	placed := false
	for _, mark := range markPlaces {
		if bytes.HasPrefix(start, []byte(mark.signature)) {
			placed = true
			if bytes.HasPrefix(start[min(mark.at, len(start)):], []byte(mark.words)) {
				return true
			}
		}
	}
	return !placed && bytes.Contains(start, []byte(Text))
}
