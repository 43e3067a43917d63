package yamltext

import (
	"regexp"
	"strconv"
	"strings"
)

var (
	errorLine     = regexp.MustCompile(`^yaml: (?:line (\d+): )?(?s:(.*))`)
	leadingTab    = regexp.MustCompile(`^[ -]*\t\s*[^\s#]`)
	bareColor     = regexp.MustCompile(`[\[,:-]\s*(#[0-9a-fA-F]{3,8})\b`)
	conflictMark  = regexp.MustCompile(`^(<<<<<<<|>>>>>>>)`)
	tightColon    = regexp.MustCompile(`^([ -]*[A-Za-z]+:)[^\s]`)
	unknownAnchor = regexp.MustCompile(`^unknown anchor '(.*)' referenced$`)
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
	if parts := unknownAnchor.FindStringSubmatch(found.Message); parts != nil {
		return d.strandedAlias(parts[1])
	}
	for number := 1; number <= len(d.lineStarts); number++ {
		line := d.Line(number)
		if conflictMark.MatchString(line) {
			return errorAt(number, 1, "a merge conflict is still marked here; keep one side and remove the marks")
		}
		if strings.HasPrefix(line, "```") {
			return errorAt(number, 1, "this line is a Markdown fence, pasted with the effect; remove it")
		}
		if strings.HasPrefix(strings.TrimSpace(line), "//") {
			return errorAt(number, strings.Index(line, "//")+1, "a comment starts with #, not //")
		}
		if number < found.Line-1 {
			continue
		}
		if leadingTab.MatchString(line) {
			return errorAt(number, strings.IndexByte(line, '\t')+1, "this line is indented with a tab; YAML needs spaces")
		}
		if at := bareColor.FindStringSubmatchIndex(line); at != nil && strings.ContainsAny(line[:at[2]], "[{") {
			return errorAt(number, at[2]+1, UnquotedColor(line[at[2]:at[3]]))
		}
		if at := strings.IndexRune(line, '\u00a0'); at >= 0 && !strings.ContainsAny(line[:at], `#"'`) {
			return errorAt(number, at+1, "this line has a no-break space, as pasted from a web page; type an ordinary one")
		}
		if parts := tightColon.FindStringSubmatch(line); parts != nil && number <= found.Line {
			return errorAt(number, len(parts[1]), "a colon needs a space after it")
		}
		if quotedEscapes.MatchString(line) && (strings.Contains(found.Message, "escape") || strings.Contains(found.Message, "hexdecimal")) {
			return errorAt(number, strings.IndexByte(line, '\\')+1, `inside double quotes \ starts an escape; write / in paths`)
		}
	}
	found.Message = "this is not valid YAML: " + found.Message + "; check the indentation, colons, quotes and brackets near here"
	return found
}

func (d *Document) strandedAlias(anchor string) *Error {
	at := max(strings.Index(d.text, "*"+anchor), 0)
	found := errorAt(d.lineOf(at), at-d.lineStart(at)+1, "*"+anchor+" repeats a value marked &"+anchor+", but there is none above it")
	found.anchor = anchor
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
