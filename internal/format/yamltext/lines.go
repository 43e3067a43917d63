package yamltext

import (
	"slices"
	"strings"
	"unicode/utf8"
)

// lineBreakAt gives the length of the line break at an offset, or 0. YAML knows five kinds.
func lineBreakAt(text string, at int) int {
	switch rest := text[at:]; rest[0] {
	case '\n':
		return 1
	case '\r':
		if strings.HasPrefix(rest, "\r\n") {
			return 2
		}
		return 1
	case "\u0085"[0], "\u2028"[0]:
		if r, size := utf8.DecodeRuneInString(rest); r == '\u0085' || r == '\u2028' || r == '\u2029' {
			return size
		}
	}
	return 0
}

// findLines notes where each line starts, and how the first one ends.
func (d *Document) findLines() {
	d.lineStarts = make([]int32, 1, strings.Count(d.text, "\n")+1)
	d.newline = "\n"
	for at := 0; at < len(d.text); {
		size := lineBreakAt(d.text, at)
		if size == 0 {
			at++
			continue
		}
		if len(d.lineStarts) == 1 && d.text[at] == '\r' {
			d.newline = d.text[at : at+size]
		}
		at += size
		d.lineStarts = append(d.lineStarts, int32(at))
	}
}

// longestLine is as much of a line as is searched for the cause of a problem.
const longestLine = 4096

// line gives the start of a line of the text, counting from 1, without its ending.
func (d *Document) line(number int) string {
	if number < 1 || number > len(d.lineStarts) {
		return ""
	}
	rest := d.text[d.lineStarts[number-1]:]
	rest = rest[:min(len(rest), longestLine)]
	if end := strings.IndexAny(rest, "\r\n"); end >= 0 {
		return rest[:end]
	}
	return rest
}

// lineOf gives the number of the line that holds an offset.
func (d *Document) lineOf(at int) int {
	line, _ := slices.BinarySearch(d.lineStarts, int32(at+1))
	return line
}

func (d *Document) lineStart(at int) int { return int(d.lineStarts[max(d.lineOf(at), 1)-1]) }

// nextLine gives the start of the line after the one that holds an offset.
func (d *Document) nextLine(at int) int {
	if line := d.lineOf(at); line < len(d.lineStarts) {
		return int(d.lineStarts[line])
	}
	return len(d.text)
}

// lineEnd gives the offset of the first line break from an offset on.
func (d *Document) lineEnd(at int) int {
	const longestBreak = len("\u2028")
	end := max(at, d.nextLine(at)-longestBreak)
	for end < len(d.text) && lineBreakAt(d.text, end) == 0 {
		end++
	}
	return end
}

func (d *Document) errorAtOffset(at int, message string) *Error {
	return errorAt(d.lineOf(at), utf8.RuneCountInString(d.text[d.lineStart(at):at])+1, message)
}

// columnsPerOffset is how many characters lie between the remembered offsets within a long line.
const columnsPerOffset = 64

// offset finds a line and column. A whole file may be one line, so it does not count from the start.
func (d *Document) offset(line, column int) int {
	at := int(d.lineStarts[line-1])
	skip := max(column-1, 0)
	if skip >= columnsPerOffset {
		columnOffsets := d.columnOffsets[line]
		if columnOffsets == nil {
			columnOffsets = []int{at}
		}
		for len(columnOffsets) <= skip/columnsPerOffset {
			columnOffsets = append(columnOffsets, d.skipCharacters(columnOffsets[len(columnOffsets)-1], columnsPerOffset))
		}
		d.columnOffsets[line] = columnOffsets
		at = columnOffsets[skip/columnsPerOffset]
		skip = skip % columnsPerOffset
	}
	return d.skipCharacters(at, skip)
}

func (d *Document) skipCharacters(at, count int) int {
	for ; count > 0 && at < len(d.text); count-- {
		_, size := utf8.DecodeRuneInString(d.text[at:])
		at += size
	}
	return at
}
