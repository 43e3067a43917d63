package gdx

import (
	"bytes"
	"cmp"
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

const (
	firstTitle = "Delay"
	imageTitle = "Image Paths"
	// maxKeys is far beyond real files, and bounds the work that a bad one makes.
	maxKeys = 1000
)

var (
	opening   = regexp.MustCompile(`(?m)^[ \t]*-[ \t]*Delay[ \t]*-\s*\n\s*active[ \t]*:`)
	oldTitles = map[string]string{"Scale": "X Scale", "Image Path": imageTitle}
)

// Detect reports whether data is a libGDX effect.
func Detect(data []byte) bool { return opening.Match(data[:min(len(data), 4096)]) }

// An entry is a "key: value" line.
type entry struct {
	key, text string
	line      int
	used      bool
}

// A section is a "- Title -" line and the entries below it.
type section struct {
	block   *block
	title   string
	line    int
	entries []*entry
	byKey   map[string]*entry
}

// A block is the text of one emitter. It keeps the first fault that reading it meets.
type block struct {
	source   *draft.Source
	name     string
	line     int
	sections []*section
	images   []string
	fault    error
}

func titleOf(line string) (string, bool) {
	if len(line) < 3 || line[0] != '-' || line[len(line)-1] != '-' {
		return "", false
	}
	return strings.TrimSpace(line[1 : len(line)-1]), true
}

// split cuts a file into emitters. Each starts with its name, which may be anything, above its delay.
func split(source *draft.Source) ([]*block, error) {
	if bytes.Count(source.Data, []byte("\n")) > limits.ImportValues {
		return nil, source.Fault(0, "", "the file has more than %d lines, the most that are imported", limits.ImportValues)
	}
	lines := strings.Split(string(source.Data), "\n")
	var starts []int
	for i := range lines {
		lines[i] = strings.TrimSpace(lines[i])
		if title, _ := titleOf(lines[i]); title == firstTitle {
			starts = append(starts, i)
		}
	}
	if len(starts) == 0 || len(starts) > limits.Emitters {
		return nil, source.Fault(0, "", "the file has %d emitters; it needs 1 to %d, each with a name and then \"- Delay -\"", len(starts), limits.Emitters)
	}
	var blocks []*block
	for n, start := range starts {
		end := len(lines)
		if n+1 < len(starts) {
			end = starts[n+1] - 1
		}
		b := &block{source: source, line: start + 1}
		if start > 0 {
			b.name = lines[start-1]
		}
		for i := start; i < end && b.fault == nil; i++ {
			b.add(lines[i], i+1)
		}
		if b.fault != nil {
			return nil, b.fault
		}
		blocks = append(blocks, b)
	}
	return blocks, nil
}

func (b *block) add(text string, line int) {
	if text == "" {
		return
	}
	if title, ok := titleOf(text); ok {
		if b.find(cmp.Or(oldTitles[title], title)) != nil || len(b.sections) == maxKeys {
			b.fail(line, title, "one section too many; an emitter has each once, and starts with its name and \"- Delay -\"")
		}
		b.sections = append(b.sections, &section{block: b, title: title, line: line, byKey: map[string]*entry{}})
		return
	}
	s := b.sections[len(b.sections)-1]
	if s.is(imageTitle) {
		b.images = append(b.images, text)
		return
	}
	key, value, found := strings.Cut(text, ":")
	e := &entry{key: strings.TrimSpace(key), text: strings.TrimSpace(value), line: line}
	switch {
	case !found:
		b.fail(line, s.title, "expected \"key: value\" or \"- Title -\", not %.40q", text)
	case s.byKey[e.key] != nil:
		s.fail(e, "is given twice; remove one")
	}
	s.entries = append(s.entries, e)
	s.byKey[e.key] = e
}

func (b *block) fail(line int, key, format string, args ...any) {
	if b.fault == nil {
		b.fault = b.source.Fault(line, key, format, args...)
	}
}

func (b *block) find(title string) *section {
	if i := slices.IndexFunc(b.sections, func(s *section) bool { return s.is(title) }); i >= 0 {
		return b.sections[i]
	}
	return nil
}

// needed gives a section that every emitter has, or faults and gives an empty one.
func (b *block) needed(title string) *section {
	s := b.find(title)
	if s == nil {
		b.fail(b.line, title, "the emitter %.40q has no \"- %s -\" section; is the file cut short?", b.name, title)
		return &section{block: b}
	}
	return s
}

func (s *section) is(title string) bool { return s.title == title || oldTitles[s.title] == title }

func (s *section) fail(e *entry, format string, args ...any) {
	s.block.fail(e.line, s.title+"."+e.key, format, args...)
}

func (s *section) needed(key string) *entry {
	e := s.byKey[key]
	if e == nil {
		e = &entry{key: key, line: s.line}
		s.fail(e, "is missing; add a line \"%s: …\" to this section", key)
	}
	e.used = true
	return e
}

func (s *section) number(key string) float64 {
	e := s.needed(key)
	x, err := strconv.ParseFloat(e.text, 64)
	if err != nil || !(math.Abs(x) <= math.MaxFloat32) {
		s.fail(e, "%.40q is not a number; write one such as 1.5", e.text)
		return 0
	}
	return x
}

func (s *section) whole(key string, least, most int) int {
	x := s.number(key)
	if x != math.Trunc(x) || x < float64(least) || x > float64(most) {
		s.fail(s.needed(key), "must be a whole number from %d to %d, not %g", least, most, x)
		return least
	}
	return int(x)
}

// list reads nameCount, and then name0, name1 and so on.
func (s *section) list(name string) []float64 {
	values := make([]float64, s.whole(name+"Count", 1, maxKeys))
	for i := range values {
		values[i] = s.number(name + strconv.Itoa(i))
	}
	return values
}

// choice gives the first of the choices if the key is absent, as it is from older layouts.
func (s *section) choice(key string, choices ...string) string {
	if s.byKey[key] == nil {
		return choices[0]
	}
	e := s.needed(key)
	text := strings.ToLower(e.text)
	if !slices.Contains(choices, text) {
		s.fail(e, "must be one of %s, not %.40q", strings.Join(choices, ", "), e.text)
	}
	return text
}

func (s *section) flag(key string) bool { return s.choice(key, "false", "true") == "true" }
