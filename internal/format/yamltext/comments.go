package yamltext

import (
	"slices"
	"strings"

	"gopkg.in/yaml.v3"
)

// HasComments reports whether the text has a comment.
func (d *Document) HasComments() bool { return len(d.commentStarts()) > 0 }

// LostComments reports whether the splices that made this document lost a comment, other than with
// the list item that it belonged to.
func (d *Document) LostComments() bool { return d.lostComments }

// commentStarts gives the offset of each comment, in order: every # that is not in a scalar.
func (d *Document) commentStarts() []int {
	if d.comments != nil {
		return d.comments
	}
	d.comments = []int{}
	at := 0
	scanTo := func(end int) {
		for at < end {
			found := strings.IndexByte(d.text[at:end], '#')
			if found < 0 {
				return
			}
			d.comments = append(d.comments, at+found)
			at = d.lineEnd(at + found)
		}
	}
	var skipScalars func(node *yaml.Node)
	skipScalars = func(node *yaml.Node) {
		if node.Kind == yaml.ScalarNode && strings.Contains(node.Value, "#") {
			start := d.contentStart(node)
			if node.Style&(yaml.LiteralStyle|yaml.FoldedStyle) != 0 {
				start = d.lineEnd(start)
			}
			scanTo(start)
			at = max(at, d.end(node))
		}
		for _, child := range node.Content {
			skipScalars(child)
		}
	}
	if d.Root != nil {
		skipScalars(d.Root)
	}
	scanTo(len(d.text))
	return d.comments
}

// commentsIn gives the offsets of the comments that start within a span.
func (d *Document) commentsIn(from, to int) []int {
	all := d.commentStarts()
	first, _ := slices.BinarySearch(all, from)
	last, _ := slices.BinarySearch(all, max(from, to))
	return all[first:last]
}

func (d *Document) commentAt(at int) string { return d.text[at:d.lineEnd(at)] }

// startsLine reports whether only white space comes before an offset in its line.
func (d *Document) startsLine(at int) bool {
	return strings.TrimRight(d.text[d.lineStart(at):at], " \t") == ""
}

// withCommentsAbove moves the start of a line up past the lines above it that hold only a comment.
func (d *Document) withCommentsAbove(start int) int {
	for start > 0 {
		above := d.lineStart(start - 1)
		if found := d.commentsIn(above, start); len(found) == 0 || !d.startsLine(found[0]) {
			break
		}
		start = above
	}
	return start
}

// withInnerComments moves the end of a line down past the comments below it that are indented beyond indent.
func (d *Document) withInnerComments(end, indent int) int {
	for next := d.nextLine(end); next < len(d.text); next = d.nextLine(next) {
		line := d.text[next:d.lineEnd(next)]
		content := strings.TrimLeft(line, " \t")
		if content == "" {
			continue
		}
		if content[0] != '#' || len(line)-len(content) <= indent {
			break
		}
		end = next + len(line)
	}
	return end
}

// drop notes that a span's comments go on purpose, with the item that they describe.
func (s *splicer) drop(from, to int) { s.dropped += len(s.commentsIn(from, to)) }

// keepComments puts those of a span, which is about to be replaced, on lines of their own before a node,
// with any others.
func (s *splicer) keepComments(from, to int, before *yaml.Node, others ...string) {
	lines := others
	for _, at := range s.commentsIn(from, to) {
		lines = append(lines, s.commentAt(at))
	}
	if len(lines) == 0 {
		return
	}
	at := s.start(before)
	if at > 0 && strings.IndexByte(blanks, s.text[at-1]) < 0 {
		lines[0] = " " + lines[0]
	}
	s.replace(at, at, s.joinLines(before.Column-1, append(lines, "")))
}
