package doctest

import (
	"bytes"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"github.com/yuin/goldmark"
	"github.com/yuin/goldmark/ast"
	"github.com/yuin/goldmark/extension"
	"github.com/yuin/goldmark/text"
)

const (
	root   = "../../.."
	module = "github.com/fxeditor/fxeditor"
)

type page struct {
	path         string // from the root
	blocks       []block
	spans, links []quote
	anchors      []string
}

// A quote is a piece of a page, with its place as "path:line".
type quote struct{ place, text string }

func (q quote) fault(format string, arguments ...any) error {
	return fmt.Errorf("%s: %s", q.place, fmt.Sprintf(format, arguments...))
}

type block struct {
	quote
	language string
	mark     string // the comment above it
}

func (b block) excused() bool { return strings.HasPrefix(b.mark, "not run: ") }

func read(t *testing.T, path string) string {
	t.Helper()
	data, err := os.ReadFile(filepath.Join(root, path))
	must(t, err)
	return string(data)
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

func wholeManual(t *testing.T) []page {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(root, "docs", "*.md"))
	must(t, err)
	pages := []page{parse("README.md", read(t, "README.md"))}
	for _, path := range paths {
		path = "docs/" + filepath.Base(path)
		pages = append(pages, parse(path, read(t, path)))
	}
	return pages
}

var (
	comment     = regexp.MustCompile(`^<!-- (.*\S) -->\s*$`)
	punctuation = regexp.MustCompile(`[^\pL\pN _-]`)
)

func parse(path, markdown string) page {
	p := page{path: path}
	source := []byte(markdown)
	line := 1
	here := func(words []byte) quote { return quote{fmt.Sprint(path, ":", line), string(words)} }
	document := goldmark.New(goldmark.WithExtensions(extension.Table)).Parser().Parse(text.NewReader(source))
	_ = ast.Walk(document, func(node ast.Node, entering bool) (ast.WalkStatus, error) {
		if !entering {
			return ast.WalkContinue, nil
		}
		if node.Type() == ast.TypeBlock && node.Lines().Len() > 0 {
			line = 1 + bytes.Count(source[:node.Lines().At(0).Start], []byte("\n"))
		}
		switch n := node.(type) {
		case *ast.FencedCodeBlock:
			p.blocks = append(p.blocks, block{here(n.Lines().Value(source)), string(n.Language(source)), markAbove(n, source)})
		case *ast.CodeBlock:
			p.blocks = append(p.blocks, block{here(n.Lines().Value(source)), "", markAbove(n, source)})
		case *ast.CodeSpan:
			p.spans = append(p.spans, here(wordsOf(n, source)))
		case *ast.Link:
			p.links = append(p.links, here(n.Destination))
		case *ast.Image:
			p.links = append(p.links, here(n.Destination))
		case *ast.Heading:
			words := punctuation.ReplaceAllString(strings.ToLower(string(wordsOf(n, source))), "")
			p.anchors = append(p.anchors, strings.ReplaceAll(words, " ", "-"))
		}
		return ast.WalkContinue, nil
	})
	return p
}

func markAbove(node ast.Node, source []byte) string {
	if html, ok := node.PreviousSibling().(*ast.HTMLBlock); ok {
		if match := comment.FindSubmatch(html.Lines().Value(source)); match != nil {
			return string(match[1])
		}
	}
	return ""
}

func wordsOf(node ast.Node, source []byte) (words []byte) {
	if leaf, ok := node.(*ast.Text); ok {
		return leaf.Segment.Value(source)
	}
	for child := node.FirstChild(); child != nil; child = child.NextSibling() {
		words = append(words, wordsOf(child, source)...)
	}
	return words
}
