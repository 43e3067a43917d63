package settings

import (
	"encoding/json"
	"sync"
	"time"
)

// writeDelay gathers the changes of a drag into one write.
const writeDelay = time.Second

// A change computes a choice's new JSON from the old. It is applied in memory at once, and later to
// the file, on top of whatever another editor has written there.
type change func(was json.RawMessage) json.RawMessage

var (
	writing sync.Mutex // taken before mutex, and held during disk access

	mutex     sync.Mutex
	file      string
	known     choices
	unwritten map[string][]change
	flushDue  bool
)

// Load reads the file at path, and keeps later choices there. A file that is
// missing, damaged or from a newer release gives the defaults. With "", nothing is kept.
func Load(path string) {
	found, _ := read(path) // The defaults will do.
	mutex.Lock()
	defer mutex.Unlock()
	file = path
	known = found.Choices
	unwritten = map[string][]change{}
}

// Recall returns the choice remembered as key, or fallback if there is none of that type.
func Recall[T any](key string, fallback T) T {
	mutex.Lock()
	defer mutex.Unlock()
	return decode(known[key], fallback)
}

func decode[T any](text json.RawMessage, fallback T) T {
	var value *T
	if json.Unmarshal(text, &value) != nil || value == nil {
		return fallback
	}
	return *value
}

// Remember keeps a choice that JSON can hold. It does not wait for the disk.
func Remember[T any](key string, value T) { Amend(key, func(T) T { return value }) }

// Amend is Remember for a choice that several editors add to, such as a list. amend is given the
// choice, or else the zero value. It is called more than once, on any goroutine.
func Amend[T any](key string, amend func(T) T) {
	apply := func(was json.RawMessage) json.RawMessage {
		var zero T
		if text, err := json.Marshal(amend(decode(was, zero))); err == nil {
			return text
		}
		return was
	}
	mutex.Lock()
	defer mutex.Unlock()
	if file == "" {
		return
	}
	known[key] = apply(known[key])
	unwritten[key] = append(unwritten[key], apply)
	if !flushDue {
		flushDue = true
		time.AfterFunc(writeDelay, func() { _ = Flush() }) // The next flush tries again.
	}
}

// Flush writes the changed choices now, and keeps those that another editor has
// written meanwhile. It leaves a newer release's file alone.
func Flush() error {
	writing.Lock()
	defer writing.Unlock()
	mutex.Lock()
	path := file
	ours := unwritten
	unwritten = map[string][]change{}
	flushDue = false
	mutex.Unlock()
	if len(ours) == 0 {
		return nil
	}
	err := merge(path, ours)
	mutex.Lock()
	defer mutex.Unlock()
	if err != nil && file == path {
		for key, changes := range ours {
			unwritten[key] = append(changes, unwritten[key]...)
		}
	}
	return err
}
