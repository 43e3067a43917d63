package pixi

import (
	"bytes"
	"encoding/json"
	"errors"
	"io"
	"regexp"
	"strconv"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// maxDepth is far beyond any real emitter.
const maxDepth = 32

type kind string

const (
	absent  kind = "nothing"
	object  kind = "an object"
	array   kind = "a list"
	text    kind = "text"
	number  kind = "a number"
	boolean kind = "true or false"
)

// A node is a JSON value that knows its place, and whether it has been read.
type node struct {
	file     *file
	kind     kind
	parent   *node
	key      string
	line     int
	literal  string
	children []*node
	read     bool
}

// A file keeps the first fault that reading meets, so that readers need not check each value.
type file struct {
	source *draft.Source
	fault  error
}

// path gives a name such as "behaviors[2].config.min".
func (n *node) path() string {
	switch {
	case n.parent == nil:
		return ""
	case n.parent.kind == array:
		return n.parent.path() + "[" + n.key + "]"
	case n.parent.parent == nil:
		return n.key
	}
	return n.parent.path() + "." + n.key
}

const quoted = `"(?:[^"\\\n]|\\.)*"`

var (
	comments   = regexp.MustCompile(quoted + `|//[^\n]*|(?s:/\*.*?(?:\*/|$))`)
	lastCommas = regexp.MustCompile(quoted + `|,\s*[\]}]`)
)

// strict blanks the comments and last commas that a config copied out of a script has. Lines stay put.
func strict(data []byte) []byte {
	data = comments.ReplaceAllFunc(data, func(found []byte) []byte {
		if found[0] == '"' {
			return found
		}
		return append([]byte{' '}, bytes.Repeat([]byte{'\n'}, bytes.Count(found, []byte{'\n'}))...)
	})
	return lastCommas.ReplaceAllFunc(data, func(found []byte) []byte { return bytes.TrimPrefix(found, []byte{','}) })
}

type parser struct {
	*file
	tokens               *json.Decoder
	data                 []byte
	offset, line, values int
}

func parse(source *draft.Source) (*node, error) {
	if len(source.Data) > limits.ImportJSONBytes {
		return nil, source.Fault(0, "", "the file is larger than %d MB, the most for a PixiJS emitter", limits.ImportJSONBytes>>20)
	}
	data := strict(source.Data)
	p := parser{file: &file{source: source}, tokens: json.NewDecoder(bytes.NewReader(data)), data: data, line: 1}
	p.tokens.UseNumber()
	root := &node{file: p.file, read: true}
	if err := p.fill(root, 0); err != nil {
		return nil, err
	}
	if _, err := p.next(); !errors.Is(err, io.EOF) {
		return nil, source.Fault(p.line, "", "more follows the end of the emitter; a file holds one")
	}
	return root, nil
}

func (p *parser) next() (json.Token, error) {
	token, err := p.tokens.Token()
	end := int(p.tokens.InputOffset())
	p.line += bytes.Count(p.data[p.offset:end], []byte{'\n'})
	p.offset = end
	return token, err
}

// within gives the next token of a value that has yet to end.
func (p *parser) within(n *node) (json.Token, error) {
	token, err := p.next()
	switch {
	case errors.Is(err, io.EOF), errors.Is(err, io.ErrUnexpectedEOF):
		return nil, p.source.Fault(p.line, n.path(), "the file ends too soon; it may have been cut short")
	case err != nil:
		return nil, p.source.Fault(p.line, n.path(), "this is not valid JSON: %v", err)
	}
	return token, nil
}

func (p *parser) fill(n *node, depth int) error {
	p.values++
	if depth > maxDepth || p.values > limits.ImportJSONValues {
		return p.source.Fault(p.line, "", "an emitter has at most %d values, nested at most %d deep", limits.ImportJSONValues, maxDepth)
	}
	token, err := p.within(n)
	n.line = p.line
	n.kind = absent
	switch value := token.(type) {
	case string:
		n.kind, n.literal = text, value
	case json.Number:
		n.kind, n.literal = number, string(value)
	case bool:
		n.kind, n.literal = boolean, strconv.FormatBool(value)
	case json.Delim:
		n.kind = array
		if value == '{' {
			n.kind = object
		}
		return p.fillChildren(n, depth)
	}
	return err
}

func (p *parser) fillChildren(n *node, depth int) error {
	for p.tokens.More() {
		child := &node{file: p.file, parent: n, key: strconv.Itoa(len(n.children))}
		if n.kind == object {
			key, err := p.within(n)
			if err != nil {
				return err
			}
			child.key, _ = key.(string) // The decoder allows no other kind of key.
		}
		if err := p.fill(child, depth+1); err != nil {
			return err
		}
		n.children = append(n.children, child)
	}
	_, err := p.within(n)
	return err
}
