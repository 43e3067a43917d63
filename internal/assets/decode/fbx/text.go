package fbx

import (
	"fmt"
	"math"
	"strconv"
	"strings"

	"github.com/fxeditor/fxeditor/internal/base/suggest"
)

// A scanner cuts text into tokens: a brace, a quoted string, a name with its colon, or a bare value.
type scanner struct {
	text string
	at   int
}

func isSeparator(c byte) bool { return c <= ' ' || c == ',' }

// next gives "" at the end.
func (s *scanner) next() string {
	for s.at < len(s.text) && (isSeparator(s.text[s.at]) || s.text[s.at] == ';') {
		if s.text[s.at] == ';' {
			s.skipUntil(func(c byte) bool { return c == '\n' || c == '\r' })
		} else {
			s.at++
		}
	}
	start := s.at
	if start == len(s.text) {
		return ""
	}
	s.at++
	switch s.text[start] {
	case '{', '}':
	case '"':
		s.skipUntil(func(c byte) bool { return c == '"' })
		s.at = min(s.at+1, len(s.text))
	default:
		s.skipUntil(func(c byte) bool { return isSeparator(c) || c == ':' || c == ';' || c == '{' || c == '}' })
		if strings.HasPrefix(s.text[s.at:], ":") {
			s.at++
		}
	}
	return s.text[start:s.at]
}

func (s *scanner) skipUntil(stop func(byte) bool) {
	for s.at < len(s.text) && !stop(s.text[s.at]) {
		s.at++
	}
}

func (s *scanner) fault(format string, args ...any) error {
	return fmt.Errorf("line %d: %s", 1+strings.Count(s.text[:s.at], "\n"), fmt.Sprintf(format, args...))
}

type textParser struct {
	scanner
	token string
	count recordCount
}

func parseText(text string) (*record, error) {
	p := textParser{scanner: scanner{text: text}}
	p.token = p.next()
	children, err := p.records("", 1)
	return &record{children: children}, err
}

// records reads up to a closing token, and past it.
func (p *textParser) records(closing string, depth int) (list []*record, err error) {
	for p.token != closing {
		name, isName := strings.CutSuffix(p.token, ":")
		switch {
		case p.token == "":
			return nil, errCutShort
		case !isName:
			return nil, p.fault("%q is not a name with a colon after it", suggest.Clip(p.token))
		}
		if err := p.count.add(depth); err != nil {
			return nil, err
		}
		start, end := p.at, p.at
		for p.token = p.next(); p.token != "" && p.token != "{" && p.token != "}" && !strings.HasSuffix(p.token, ":"); p.token = p.next() {
			end = p.at
		}
		r := &record{name: name, values: textValues{text: p.text[:end], at: start}}
		if p.token == "{" {
			p.token = p.next()
			if r.children, err = p.records("}", depth+1); err != nil {
				return nil, err
			}
		}
		list = append(list, r)
	}
	p.token = p.next()
	return list, nil
}

// textValues keep the text before them, so that a fault can name its line.
type textValues scanner

func (v textValues) fields() (fields []string) {
	s := scanner(v)
	for token := s.next(); token != "" && len(fields) < mostFields; token = s.next() {
		fields = append(fields, strings.Trim(token, `"`))
	}
	return fields
}

func (v textValues) numbers(most int) (numbers []float64, err error) {
	s := scanner(v)
	for token := s.next(); token != ""; token = s.next() {
		x, err := strconv.ParseFloat(token, 64)
		switch {
		case len(numbers) == most:
			return nil, errTooManyNumbers
		case err != nil && (strings.Contains(token, "nan") || strings.Contains(token, "1.#")):
			x = math.NaN() // As C libraries print it, for the normal of a face of no area.
		case err != nil:
			return nil, s.fault("%q is not a number", suggest.Clip(token))
		}
		numbers = append(numbers, x)
	}
	return numbers, nil
}
