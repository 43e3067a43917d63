package yamltext

import (
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"

	"gopkg.in/yaml.v3"
)

// An Error is a fault in the text. Line and Column count from 1, and are 0 if unknown.
type Error struct {
	Line, Column int
	Message      string
}

func (e *Error) Error() string { return e.Message }

// A Document is YAML text with its nodes.
type Document struct {
	// Root is nil if the text holds nothing.
	Root *yaml.Node

	text       string
	lineStarts []int
	newline    string
}

var lineBreak = regexp.MustCompile("\r\n|[\r\n\u0085\u2028\u2029]")

// Parse reads one YAML document.
func Parse(text string) (*Document, *Error) {
	d := &Document{text: text, lineStarts: []int{0}, newline: "\n"}
	for i, at := range lineBreak.FindAllStringIndex(text, -1) {
		d.lineStarts = append(d.lineStarts, at[1])
		if i == 0 && text[at[0]] == '\r' {
			d.newline = text[at[0]:at[1]]
		}
	}
	decoder := yaml.NewDecoder(strings.NewReader(text))
	for {
		var node yaml.Node
		err := decoder.Decode(&node)
		switch {
		case errors.Is(err, io.EOF):
			return d, nil
		case err != nil:
			return nil, d.explain(err)
		case len(node.Content) == 0 || IsNull(node.Content[0]):
		case d.Root != nil:
			return nil, &Error{node.Line, 1, "a second document starts here (---); a file holds one effect"}
		default:
			d.Root = node.Content[0]
		}
	}
}

var (
	errorLine     = regexp.MustCompile(`^yaml: (?:line (\d+): )?(?s:(.*))`)
	leadingTab    = regexp.MustCompile(`^[ -]*\t\s*[^\s#]`)
	bareColor     = regexp.MustCompile(`[\[,:-]\s*(#[0-9a-fA-F]{3,8})\b`)
	conflictMark  = regexp.MustCompile(`^(<<<<<<<|>>>>>>>)`)
	quotedEscapes = regexp.MustCompile(`"[^"]*\\`)
)

// explain looks for the usual causes of a syntax error, which yaml.v3 reports only by their effect.
func (d *Document) explain(err error) *Error {
	found := &Error{Line: 1, Column: 1, Message: err.Error()}
	if parts := errorLine.FindStringSubmatch(err.Error()); parts != nil {
		found.Message = parts[2]
		if line, err := strconv.Atoi(parts[1]); err == nil {
			found.Line = line
		}
	}
	for number := 1; number <= len(d.lineStarts); number++ {
		line := d.Line(number)
		if conflictMark.MatchString(line) {
			return &Error{number, 1, "a merge conflict is still marked here; keep one side and remove the marks"}
		}
		if number < found.Line-1 {
			continue
		}
		if leadingTab.MatchString(line) {
			return &Error{number, strings.IndexByte(line, '\t') + 1, "this line is indented with a tab; YAML needs spaces"}
		}
		if at := bareColor.FindStringSubmatchIndex(line); at != nil && strings.ContainsAny(line[:at[2]], "[{") {
			return &Error{number, at[2] + 1, UnquotedColor(line[at[2]:at[3]])}
		}
		if at := strings.IndexRune(line, '\u00a0'); at >= 0 && !strings.ContainsAny(line[:at], `#"'`) {
			return &Error{number, at + 1, "this line has a no-break space, as pasted from a web page; type an ordinary one"}
		}
		if quotedEscapes.MatchString(line) && (strings.Contains(found.Message, "escape") || strings.Contains(found.Message, "hexdecimal")) {
			return &Error{number, strings.IndexByte(line, '\\') + 1, `inside double quotes \ starts an escape; write / in paths`}
		}
	}
	found.Message = "this is not valid YAML: " + found.Message + "; check the indentation, colons, quotes and brackets near here"
	return found
}

// UnquotedColor says what is wrong with a colour such as #ff0000 that stands without quotes.
func UnquotedColor(color string) string {
	return `# starts a comment in YAML, so a colour needs quotes: "` + color + `"`
}

// CommentedColor gives the colour that stands unquoted on a line, and so was read as a comment, or "".
func (d *Document) CommentedColor(line int) string {
	if found := bareColor.FindStringSubmatch(d.Line(line)); found != nil {
		return found[1]
	}
	return ""
}

// Line gives a line of the text, counting from 1, without its ending.
func (d *Document) Line(number int) string {
	if number < 1 || number > len(d.lineStarts) {
		return ""
	}
	start := d.lineStarts[number-1]
	return d.text[start:d.lineEnd(start)]
}

// IsNull reports whether a node is empty, "~" or "null".
func IsNull(node *yaml.Node) bool { return node.Kind == yaml.ScalarNode && node.Tag == "!!null" }

// IsMerge reports whether a key is "<<".
func IsMerge(key *yaml.Node) bool { return key.Kind == yaml.ScalarNode && key.Tag == "!!merge" }

// Fold gives the form in which keys and choices are compared: letter case, "-", "_" and spaces
// make no difference.
func Fold(word string) string {
	return strings.ToLower(strings.Map(func(r rune) rune {
		if r == '-' || r == '_' || r == ' ' || r == '\u00a0' {
			return -1
		}
		return r
	}, word))
}
