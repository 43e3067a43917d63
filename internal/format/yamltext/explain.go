package yamltext

import (
	"regexp"
	"strconv"
	"strings"

	"github.com/fxeditor/fxeditor/internal/base/suggest"
)

var (
	leadingTab    = regexp.MustCompile(`^[ -]*\t\s*[^\s#]`)
	bareColor     = regexp.MustCompile(`[\[,:-]\s*(#[0-9a-fA-F]{3,8})\b`)
	conflictMark  = regexp.MustCompile(`^(<<<<<<<|>>>>>>>)`)
	tightColon    = regexp.MustCompile(`^([ -]*[A-Za-z]+:)[^\s]`)
	quotedEscapes = regexp.MustCompile(`"[^"]*\\`)
)

// searchedLines is how far from a syntax error its cause is looked for.
const searchedLines = 500

// explain looks for the usual causes of a syntax error, which yaml.v3 reports only by their effect.
func (d *Document) explain(err error) *Error {
	found := errorAt(1, 1, strings.TrimPrefix(err.Error(), "yaml: "))
	if rest, ok := strings.CutPrefix(found.Message, "line "); ok {
		number, message, _ := strings.Cut(rest, ": ")
		if line, err := strconv.Atoi(number); err == nil {
			found.Line = line
			found.Message = message
		}
	}
	if rest, ok := strings.CutPrefix(found.Message, "unknown anchor '"); ok {
		return d.danglingAlias(strings.TrimSuffix(rest, "' referenced"))
	}
	if strings.HasPrefix(found.Message, "exceeded max depth") {
		found.Message = tooDeep
		return found
	}
	for number := max(found.Line-searchedLines, 1); number <= min(found.Line+searchedLines, len(d.lineStarts)); number++ {
		line := d.line(number)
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

func (d *Document) danglingAlias(anchor string) *Error {
	at := max(strings.Index(d.text, "*"+anchor), 0)
	name := suggest.Clip(anchor)
	found := d.errorAtOffset(at, "*"+name+" repeats a value marked &"+name+", but there is none above it")
	found.anchor = anchor
	return found
}

// UnquotedColor says what is wrong with a colour such as #ff0000 that stands without quotes.
func UnquotedColor(color string) string {
	return `# starts a comment in YAML, so a colour needs quotes: "` + color + `"`
}

// CommentedColor gives the colour that stands unquoted on a line, and so was read as a comment, or "".
func (d *Document) CommentedColor(line int) string {
	if found := bareColor.FindStringSubmatch(d.line(line)); found != nil {
		return found[1]
	}
	return ""
}
