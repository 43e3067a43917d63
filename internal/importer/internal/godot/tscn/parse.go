package tscn

import (
	"fmt"
	"math"
	"strconv"
	"strings"
)

const maxDepth = 64

var lineEnds = strings.NewReplacer("\r\n", "\n", "\r", "\n")

// A parser keeps its first error, and then acts as though the text had ended.
type parser struct {
	rest string
	line int
	key  string
	err  *SyntaxError
}

// MostValues gives a bound on the sections and values that Parse would make room for: each
// follows a punctuation mark of its own.
func MostValues(data []byte) (count int) {
	for _, c := range data {
		switch c {
		case ',', ':', '=', '[', '(', '{':
			count++
		}
	}
	return count
}

// Parse gives the sections of a file, or a [*SyntaxError].
func Parse(data []byte) ([]Section, error) {
	return parse(string(data), nil)
}

// ParseConfig is Parse for a file of settings, such as project.godot. Its first section has no tag,
// and holds the entries above any heading.
func ParseConfig(data []byte) ([]Section, error) {
	return parse(string(data), []Section{{Line: 1}})
}

func parse(text string, sections []Section) ([]Section, error) {
	p := &parser{rest: lineEnds.Replace(text), line: 1}
	for p.more() {
		switch {
		case p.accept("["):
			sections = append(sections, p.heading())
		case sections == nil:
			p.fail("expected a heading such as [gd_scene format=3]")
		default:
			last := &sections[len(sections)-1]
			last.Entries = append(last.Entries, p.entry())
		}
	}
	if p.err != nil {
		return nil, p.err
	}
	return sections, nil
}

func (p *parser) fail(format string, args ...any) {
	if p.err == nil {
		p.err = &SyntaxError{p.line, p.key, fmt.Sprintf(format, args...)}
	}
	p.rest = ""
}

func (p *parser) expected(what string) {
	if !p.more() {
		p.fail("the file ends where %s should be", what)
		return
	}
	found, _, _ := strings.Cut(p.rest, "\n")
	p.fail("expected %s, not %.20q", what, found)
}

// until passes, and gives, the text before the first of some characters.
func (p *parser) until(stops string) string {
	n := strings.IndexAny(p.rest, stops)
	if n < 0 {
		n = len(p.rest)
	}
	text := p.rest[:n]
	p.rest = p.rest[n:]
	p.line = p.line + strings.Count(text, "\n")
	return text
}

// more passes blanks and comments, and reports whether anything follows.
func (p *parser) more() bool {
	for p.rest != "" {
		switch c := p.rest[0]; {
		case c == ';' || c == '#':
			p.until("\n")
		case c == '\n':
			p.rest = p.rest[1:]
			p.line = p.line + 1
		case c <= ' ':
			p.rest = p.rest[1:]
		default:
			return true
		}
	}
	return false
}

func (p *parser) accept(mark string) (found bool) {
	p.more()
	p.rest, found = strings.CutPrefix(p.rest, mark)
	return found
}

func (p *parser) heading() Section {
	p.key = ""
	s := Section{Line: p.line, Tag: p.word()}
	for p.err == nil && !p.accept("]") {
		s.Attributes = append(s.Attributes, p.entry())
	}
	return s
}

func (p *parser) entry() Entry {
	e := Entry{Line: p.line}
	if p.accept(`"`) {
		e.Key = p.quoted()
	} else {
		e.Key = strings.TrimSpace(p.until("=\n"))
	}
	p.key = fmt.Sprintf("%.60s", e.Key)
	if e.Key == "" || !p.accept("=") {
		p.line = e.Line
		p.fail("expected key = value, or the ] that ends a heading")
	}
	e.Value = p.value(0)
	return e
}

func (p *parser) word() string {
	p.more()
	return p.until(" \t\n,:;=()[]{}\"")
}

func (p *parser) value(depth int) Value {
	if depth > maxDepth {
		p.fail("values nest too deeply; the most is %d", maxDepth)
	}
	switch {
	case p.accept(`"`), p.accept(`&"`), p.accept(`^"`), p.accept(`@"`):
		return Value{Kind: String, Text: p.quoted()}
	case p.accept("["):
		return Value{Kind: Array, Items: p.items("]", depth)}
	case p.accept("{"):
		return Value{Kind: Dictionary, Items: p.items("}", depth)}
	}
	word := p.word()
	switch word {
	case "":
		p.expected("a value")
	case "inf_neg":
		return Value{Kind: Number, Text: word, Number: math.Inf(-1)}
	case "Array", "Dictionary":
		if p.accept("[") { // The types of its items.
			p.items("]", depth)
		}
	}
	if number, err := strconv.ParseFloat(word, 64); err == nil {
		return Value{Kind: Number, Text: word, Number: number}
	}
	if p.accept("(") {
		return Value{Kind: Call, Text: word, Items: p.items(")", depth)}
	}
	return Value{Text: word}
}

func (p *parser) items(end string, depth int) (items []Value) {
	for p.err == nil && !p.accept(end) {
		items = append(items, p.value(depth+1))
		if !p.accept(",") && !p.accept(":") && !strings.HasPrefix(p.rest, end) {
			p.expected("a comma or " + end)
		}
	}
	return items
}

// quoted reads a string whose opening quote has been passed.
func (p *parser) quoted() string {
	var text strings.Builder
	for first := p.line; ; {
		text.WriteString(p.until(`"\`))
		if rest, closed := strings.CutPrefix(p.rest, `"`); closed {
			p.rest = rest
			return text.String()
		}
		if len(p.rest) < 2 {
			p.line = first
			p.fail("a string has no closing quote")
			return ""
		}
		if r, _, rest, err := strconv.UnquoteChar(p.rest, '"'); err == nil {
			text.WriteRune(r)
			p.rest = rest
		} else {
			p.rest = p.rest[1:]
		}
	}
}
