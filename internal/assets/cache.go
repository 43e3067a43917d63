package assets

import (
	"fmt"
	"maps"

	"github.com/fxeditor/fxeditor/internal/base/filestamp"
)

// decoded is what came of reading a file, with its state at the time.
type decoded[T any] struct {
	content *T
	err     error
	stamp   filestamp.Stamp
	// others has the state of each further file that went into it.
	others map[string]filestamp.Stamp
}

// A cache holds decoded files by name, under the lock of its Set.
type cache[T any] map[string]decoded[T]

// load decodes a file, unless it and the others that decode reads are unchanged since the last time.
func load[T any](s *Set, kept cache[T], name string, decode func([]byte) (*T, error), others ...string) (*T, error) {
	if s.refusal != nil {
		return nil, fmt.Errorf("cannot use %q: %w", name, s.refusal)
	}
	s.note(name)
	found, err := s.find(name)
	if err != nil {
		return nil, err
	}
	stamps := map[string]filestamp.Stamp{}
	for _, other := range others {
		s.note(other)
		stamps[other] = s.stampNow(other)
	}

	s.mu.Lock()
	defer s.mu.Unlock()
	known, ok := kept[name]
	if ok && known.stamp.Equal(filestamp.Of(found.info)) && maps.EqualFunc(known.others, stamps, filestamp.Stamp.Equal) {
		return known.content, known.err
	}
	data, err := found.read()
	if err != nil {
		return nil, err
	}
	known = decoded[T]{stamp: filestamp.Of(found.info), others: stamps}
	known.content, err = decode(data)
	if err != nil {
		known.err = fmt.Errorf("cannot use %q: %w", name, err)
	}
	kept[name] = known
	return known.content, known.err
}
