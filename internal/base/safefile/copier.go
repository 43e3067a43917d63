package safefile

import (
	"crypto/sha256"
	"os"
	"path/filepath"
	"strconv"
	"strings"
)

// A Copier writes files without replacing any, and stores the same content once for each name. It reads
// each file in its way only once, however many files want that name. The zero Copier is ready.
type Copier struct {
	series map[string]*series
}

// A series is the files NAME, NAME-2, NAME-3 and so on that have been seen so far.
type series struct {
	seen   int
	byHash map[[sha256.Size]byte]string
	// unread has, by their size, those that have not yet had to be compared.
	unread map[int64][]string
}

// Copy gives the first of NAME, NAME-2 and so on that has this content already, or else writes it to
// the first that is free. A link is never taken for a copy, nor written through.
func (c *Copier) Copy(path string, content []byte) (place string, made bool, err error) {
	s := c.seriesOf(path)
	hash := sha256.Sum256(content)
	for {
		s.readThoseOfSize(int64(len(content)))
		if place, known := s.byHash[hash]; known {
			return place, false, nil
		}
		place = numbered(path, s.seen+1)
		info, err := os.Lstat(place)
		if err != nil {
			break
		}
		s.seen++
		if info.Mode().IsRegular() {
			s.unread[info.Size()] = append(s.unread[info.Size()], place)
		}
	}
	if err := Write(place, content); err != nil {
		return "", false, err
	}
	s.seen++
	s.byHash[hash] = place
	return place, true, nil
}

// Forget must be called once any file that Copy gave has been removed.
func (c *Copier) Forget() { c.series = nil }

func (c *Copier) seriesOf(path string) *series {
	if c.series == nil {
		c.series = map[string]*series{}
	}
	if c.series[path] == nil {
		c.series[path] = &series{byHash: map[[sha256.Size]byte]string{}, unread: map[int64][]string{}}
	}
	return c.series[path]
}

func (s *series) readThoseOfSize(size int64) {
	for _, place := range s.unread[size] {
		content, err := os.ReadFile(place)
		if hash := sha256.Sum256(content); err == nil && s.byHash[hash] == "" {
			s.byHash[hash] = place
		}
	}
	delete(s.unread, size)
}

func numbered(path string, n int) string {
	if n == 1 {
		return path
	}
	ending := filepath.Ext(path)
	return strings.TrimSuffix(path, ending) + "-" + strconv.Itoa(n) + ending
}
