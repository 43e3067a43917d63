package assets

import (
	"fmt"

	"github.com/fxeditor/fxeditor/internal/base/filestamp"
)

// decoded is what came of reading a file, with its state at the time.
type decoded[T any] struct {
	content *T
	err     error
	stamp   filestamp.Stamp
}

// A cache holds decoded files by name, under the lock of its Set.
type cache[T any] map[string]decoded[T]

// load decodes a file, unless it is unchanged since the last time.
func load[T any](s *Set, kept cache[T], name string, decode func([]byte) (*T, error)) (*T, error) {
	if s.refusal != nil {
		return nil, fmt.Errorf("cannot use %q: %w", name, s.refusal)
	}
	s.note(name)
	found, err := s.find(name)
	if err != nil {
		return nil, err
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	known, ok := kept[name]
	if ok && known.stamp.Equal(filestamp.Of(found.info)) {
		return known.content, known.err
	}
	data, err := found.read()
	if err != nil {
		return nil, err
	}
	known = decoded[T]{stamp: filestamp.Of(found.info)}
	known.content, err = decode(data)
	if err != nil {
		known.err = fmt.Errorf("cannot use %q: %w", name, err)
	}
	kept[name] = known
	return known.content, known.err
}
