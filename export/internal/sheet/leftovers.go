package sheet

import (
	"bytes"
	"fmt"
	"io"
	"os"
	"path/filepath"

	"github.com/fxeditor/fxeditor/export/internal/marker"
	"github.com/fxeditor/fxeditor/export/internal/output"
)

// CheckLayer refuses to have a layer replace an artist's picture that happens to have its name. An
// optimiser strips the mark from an exported picture, but its description still has one.
func CheckLayer(folder, name string) error {
	path := filepath.Join(folder, name)
	if _, err := os.Lstat(path + ".png"); err != nil || isMarked(path+".png") || isMarked(path+".json") || isMarked(path+".tres") {
		return nil
	}
	return fmt.Errorf("cannot write %s.png: the sheet needs that name for a layer, and no export wrote the file; move it, or name the sheet differently", path)
}

// RemoveLayer takes away the files that an earlier export wrote for a layer.
func RemoveLayer(folder, name string, out *output.Transaction) error {
	old := atlas{name: name}
	for number, found := 0, true; found; number++ {
		found = false
		for _, ending := range []string{".png", ".json", ".tres"} {
			path := filepath.Join(folder, old.file(number, ending))
			if !isMarked(path) {
				continue
			}
			found = true
			if err := out.Remove(path); err != nil {
				return err
			}
		}
	}
	return nil
}

// isMarked reports whether there is an ordinary file at path that starts as a sheet's files do.
func isMarked(path string) bool {
	const reach = 256
	if info, err := os.Stat(path); err != nil || !info.Mode().IsRegular() {
		return false
	}
	file, err := os.Open(path)
	if err != nil {
		return false
	}
	defer func() { _ = file.Close() }()                 // Nothing was written.
	start, _ := io.ReadAll(io.LimitReader(file, reach)) // What cannot be read has no mark.
	return bytes.Contains(start, []byte(marker.Text))
}
