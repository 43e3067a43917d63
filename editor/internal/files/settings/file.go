package settings

import (
	"encoding/json"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"

	"github.com/fxeditor/fxeditor/editor/internal/files/filelock"
	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/base/safefile"
	"github.com/fxeditor/fxeditor/internal/base/utf8text"
)

const version = 1

type choices map[string]json.RawMessage

// contents is the file's format. It is frozen: testdata/version1.json must always load.
type contents struct {
	Version float64 `json:"version"` // Some tools write 1 as 1.0.
	Choices choices `json:"choices"`
}

// read finds no choices in a file that is missing or damaged. The error is for one that may be sound.
func read(path string) (contents, error) {
	found := contents{Choices: choices{}}
	info, err := os.Stat(path)
	switch {
	case errors.Is(err, fs.ErrNotExist):
		return found, nil
	case err != nil:
		return found, err
	case !info.Mode().IsRegular():
		return found, fmt.Errorf("%s is not an ordinary file", path)
	case info.Size() > limits.SettingsBytes:
		return found, nil
	}
	text, err := os.ReadFile(path)
	if err != nil {
		return found, err
	}
	if json.Unmarshal(utf8text.Decode(text), &found) != nil || found.Version != version || found.Choices == nil {
		found.Choices = choices{}
	}
	return found, nil
}

// merge makes changes to the file as it now is, while no other editor can.
func merge(path string, changes map[string][]change) error {
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	held, err := filelock.Await(path + ".lock")
	if err != nil {
		return err
	}
	defer func() { _ = held.Close() }() // Nothing was written to it.
	there, err := read(path)
	if err != nil || there.Version > version {
		return err
	}
	for key, inOrder := range changes {
		for _, apply := range inOrder {
			there.Choices[key] = apply(there.Choices[key])
		}
	}
	text, err := json.MarshalIndent(contents{version, there.Choices}, "", "  ")
	if err != nil {
		return err
	}
	return safefile.Write(path, append(text, '\n'))
}
