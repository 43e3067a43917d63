package recovery

import (
	"errors"
	"slices"
	"sync"
)

// Writers are those of all of an editor's tabs. Any goroutine may use them.
type Writers struct {
	mutex sync.Mutex
	all   []*Writer
}

// Add includes a writer.
func (s *Writers) Add(w *Writer) {
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.all = append(s.all, w)
}

// Remove closes a writer, and leaves it out from then on.
func (s *Writers) Remove(w *Writer) error {
	err := w.Close()
	s.mutex.Lock()
	defer s.mutex.Unlock()
	s.all = slices.DeleteFunc(s.all, func(other *Writer) bool { return other == w })
	return err
}

// Flush flushes them all.
func (s *Writers) Flush() error { return s.each((*Writer).Flush) }

// Close closes them all.
func (s *Writers) Close() error { return s.each((*Writer).Close) }

func (s *Writers) each(do func(*Writer) error) (err error) {
	s.mutex.Lock()
	all := slices.Clone(s.all)
	s.mutex.Unlock()
	for _, w := range all {
		err = errors.Join(err, do(w))
	}
	return err
}
