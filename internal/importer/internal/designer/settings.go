package designer

import (
	"maps"
	"math"
	"slices"
	"strconv"
	"strings"

	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// largest bounds every number, far above any real one.
const largest = 1e9

// A Setting is one value of the file, as text.
type Setting struct {
	// Name is as the file spells it. Line is 0 where there are no lines.
	Name, Text string
	Line       int
}

// Settings are a file's values by their cocos2d keys, in any case. They remember which were asked
// for, and the first that made no sense.
type Settings struct {
	source *draft.Source
	values map[string]Setting
	asked  map[string]bool
	err    error
}

// NewSettings starts with none.
func NewSettings(source *draft.Source) *Settings {
	return &Settings{source: source, values: map[string]Setting{}, asked: map[string]bool{}}
}

// Set stores a value. The last under a key counts.
func (s *Settings) Set(key string, value Setting) { s.values[strings.ToLower(key)] = value }

func (s *Settings) get(key string) Setting {
	lower := strings.ToLower(key)
	s.asked[lower] = true
	if value, ok := s.values[lower]; ok {
		return value
	}
	return Setting{Name: key}
}

func (s *Settings) name(key string) string { return s.get(key).Name }

func (s *Settings) text(key string) string { return strings.TrimSpace(s.get(key).Text) }

func (s *Settings) fail(key, format string, args ...any) {
	if value := s.get(key); s.err == nil {
		s.err = s.source.Fault(value.Line, value.Name, format, args...)
	}
}

// number gives 0 for what is absent.
func (s *Settings) number(key string) float64 {
	text := s.text(key)
	switch strings.ToLower(text) {
	case "", "false", "no":
		return 0
	case "true", "yes":
		return 1
	}
	value, err := strconv.ParseFloat(text, 64)
	if err != nil || !(math.Abs(value) <= largest) {
		s.fail(key, "must be a number within ±1e9, as 12 or -0.5, not %.40q", text)
		return 0
	}
	return value
}

// truncate drops the fractions of some numbers.
func (s *Settings) truncate(keys ...string) {
	for _, key := range keys {
		value := s.get(key)
		value.Text = strconv.Itoa(int(s.number(key)))
		s.Set(key, value)
	}
}

// ignore marks keys that have no effect, and so need no line in the report.
func (s *Settings) ignore(keys ...string) {
	for _, key := range keys {
		s.get(key)
	}
}

// unknown gives the settings that nothing asked for, in order of key.
func (s *Settings) unknown() (rest []Setting) {
	for _, key := range slices.Sorted(maps.Keys(s.values)) {
		if !s.asked[key] {
			rest = append(rest, s.values[key])
		}
	}
	return rest
}
