package settings

import (
	"encoding/json"
	"maps"
	"os"
	"path/filepath"
	"sync"
	"time"

	"github.com/fxeditor/fxeditor/internal/safefile"
)

const (
	version = 1
	// writeDelay gathers the changes of a drag into one write.
	writeDelay = time.Second
)

type choices map[string]json.RawMessage

// contents is the file's format.
type contents struct {
	Version int     `json:"version"`
	Choices choices `json:"choices"`
}

var (
	writing sync.Mutex // taken before guard, and held while the disk works

	guard          sync.Mutex
	file           string
	known, changed choices
)

// Load reads the file at path, and keeps later choices there. A file that is
// missing, damaged or from a newer release gives the defaults. With "", nothing is kept.
func Load(path string) {
	found := read(path)
	guard.Lock()
	defer guard.Unlock()
	file, known, changed = path, found.Choices, choices{}
}

// Recall returns the choice remembered as key, or fallback if there is none of that type.
func Recall[T any](key string, fallback T) T {
	guard.Lock()
	defer guard.Unlock()
	var value *T
	if json.Unmarshal(known[key], &value) != nil || value == nil {
		return fallback
	}
	return *value
}

// Remember keeps a choice that JSON can hold. It does not wait for the disk.
func Remember[T any](key string, value T) {
	text, err := json.Marshal(value)
	guard.Lock()
	defer guard.Unlock()
	if err != nil || file == "" {
		return
	}
	if len(changed) == 0 {
		time.AfterFunc(writeDelay, func() { _ = Flush() }) // A forgotten choice is not worth an interruption.
	}
	known[key], changed[key] = text, text
}

// Flush writes the changed choices now, and keeps those that another editor has
// written meanwhile. It leaves a newer release's file alone.
func Flush() error {
	writing.Lock()
	defer writing.Unlock()
	guard.Lock()
	path, ours := file, changed
	changed = choices{}
	guard.Unlock()
	if len(ours) == 0 {
		return nil
	}
	there := read(path)
	if there.Version > version {
		return nil
	}
	maps.Copy(there.Choices, ours)
	text, err := json.MarshalIndent(contents{version, there.Choices}, "", "  ")
	if err != nil {
		return err
	}
	if err := os.MkdirAll(filepath.Dir(path), 0o700); err != nil {
		return err
	}
	return safefile.Write(path, append(text, '\n'))
}

func read(path string) (found contents) {
	text, _ := os.ReadFile(path) // No text is as good as damaged text.
	if json.Unmarshal(text, &found) != nil || found.Version != version || found.Choices == nil {
		found.Choices = choices{}
	}
	return found
}
