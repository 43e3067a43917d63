package effect

import (
	"math"
	"regexp"
	"slices"
	"strconv"
	"strings"
	"unicode"
	"unicode/utf8"

	"gopkg.in/yaml.v3"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/base/suggest"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/yamltext"
)

// word gives a scalar's text as it is compared, or "" for any other node, and for a text that is too
// long to be a number or a word.
func word(node *yaml.Node) string {
	if node.Kind != yaml.ScalarNode || len(node.Value) > limits.TextLength {
		return ""
	}
	return strings.ToLower(strings.TrimSpace(node.Value))
}

func (r *reader) boolean(node *yaml.Node) bool {
	switch word(node) {
	case "true", "yes", "on":
		return true
	case "false", "no", "off":
	default:
		r.fail(node, "must be true or false, not %s", describe(node))
	}
	return false
}

func writeBoolean(value bool) *yamltext.Value { return yamltext.Literal(strconv.FormatBool(value)) }

func (r *reader) text(node *yaml.Node) string {
	if node.Kind != yaml.ScalarNode {
		r.fail(node, "must be text, not %s", describe(node))
	}
	if message := tooLong(node.Value, limits.TextLength); message != "" {
		r.fail(node, "%s", message)
		return ""
	}
	if choice, ok := findWord(r.setting.Choices, node.Value); ok {
		return choice
	}
	return node.Value
}

// tooLong gives the refusal of a text that is past a limit, or "".
func tooLong(text string, limit int) string {
	if length := utf8.RuneCountInString(text); length > limit {
		return tooMany("characters", length, limit)
	}
	return ""
}

func checkText[T ~string](c *checker, text T) {
	limit := limits.TextLength
	if c.setting.Key == "name" || c.setting.Key == "trigger" {
		limit = limits.NameLength
	}
	if message := tooLong(string(text), limit); message != "" {
		c.fail("%s", message)
	}
	c.choice(string(text))
}

func (c *checker) choice(text string) {
	if choices := c.setting.Choices; len(choices) > 0 && !slices.Contains(choices, text) {
		c.fail("must be %s, not %q", decl.OneOf(choices), suggest.Clip(text))
	}
	if c.setting.Required && strings.TrimSpace(text) == "" {
		c.fail("is missing")
	}
}

var (
	commaNumber = regexp.MustCompile(`^[-+]?\d+,\d+$`)
	thousands   = regexp.MustCompile(`^[-+]?[1-9]\d{0,2},\d{3}$`)
	plainNumber = regexp.MustCompile(`^[-+]?(\d[\d_]*\.?\d*|\.\d+)(e[-+]?\d+)?$`)
)

func decimalComma(typed string) string {
	if thousands.MatchString(typed) {
		return typed + " reads two ways, as a number takes no comma; write " + strings.Replace(typed, ",", "", 1) +
			", or " + strings.Replace(typed, ",", ".", 1) + " if that is a decimal comma"
	}
	return typed + " has a decimal comma; write " + strings.Replace(typed, ",", ".", 1) +
		", or [" + strings.Replace(typed, ",", ", ", 1) + "] for a range"
}

// isDecimal spares most numbers the slow pattern. It lets by "1.2.3", which strconv then refuses.
func isDecimal(text string) bool {
	return !strings.ContainsFunc(strings.TrimPrefix(text, "-"), func(c rune) bool { return c != '.' && (c < '0' || c > '9') })
}

func parseFloat(text string) (float64, bool) {
	text = strings.Replace(strings.TrimSpace(text), "−", "-", 1)
	switch strings.TrimPrefix(text, "+") {
	case ".inf", "inf", "infinite", "infinity", "∞":
		return math.Inf(1), true
	}
	if !isDecimal(text) && !plainNumber.MatchString(text) {
		return 0, false
	}
	value, err := strconv.ParseFloat(strings.ReplaceAll(text, "_", ""), 64)
	// Adding 0 turns -0 into 0, which reads the same and has the same bits everywhere.
	return value + 0, err == nil
}

func (r *reader) float(node *yaml.Node) float64 {
	text := word(node)
	value, ok := parseFloat(text)
	switch {
	case ok:
	case commaNumber.MatchString(text):
		r.fail(node, "%s", decimalComma(text))
	case r.setting.Unit != "":
		r.fail(node, "must be a number (of %s, written without the unit), not %s", unitInWords(r.setting.Unit), describe(node))
	default:
		r.fail(node, "must be a number, not %s", describe(node))
	}
	return value
}

func unitInWords(unit string) string {
	return strings.NewReplacer(
		"u/s²", "units per second squared", "u/s", "units per second", "°/s", "degrees per second", "/s", "times per second",
		"/u", "times per unit", "px", "pixels", "s", "seconds", "u", "units", "°", "degrees",
	).Replace(unit)
}

func formatFloat(value float64) string {
	if math.IsInf(value, 1) {
		return "infinite"
	}
	if size := math.Abs(value); size != 0 && (size < 1e-6 || size >= 1e18) {
		return strconv.FormatFloat(value, 'e', -1, 64)
	}
	return strconv.FormatFloat(value+0, 'f', -1, 64)
}

func writeFloat(value float64) *yamltext.Value {
	if math.IsInf(value, 1) {
		return yamltext.String(formatFloat(value))
	}
	return yamltext.Literal(formatFloat(value))
}

func (c *checker) float(value float64) {
	s := c.setting
	if s.Allows(value) {
		return
	}
	var need string
	switch {
	case s.AboveMin && value <= s.Min:
		need = "above " + formatFloat(s.Min)
	case value < s.Min:
		need = "at least " + formatFloat(s.Min)
	case value > s.Max:
		need = "at most " + formatFloat(s.Max)
	case s.Whole:
		need = "a whole number"
	default:
		need = "a number"
	}
	c.fail("must be %s, not %s", need, formatFloat(value))
}

func readWhole[T int | int64](r *reader, node *yaml.Node) T {
	value := r.float(node)
	switch {
	case value != math.Trunc(value):
		r.fail(node, "must be a whole number, not %s", describe(node))
	case math.Abs(value) < 1<<53 && float64(T(value)) == value:
	case value < 0:
		r.fail(node, "must be at least %s, not %s", formatFloat(r.setting.Min), describe(node))
	default:
		r.fail(node, "%s is too large; the most is %s", describe(node), formatFloat(r.setting.Max))
	}
	return T(value)
}

func writeWhole[T int | int64](value T) *yamltext.Value {
	return yamltext.Literal(strconv.FormatInt(int64(value), 10))
}

func checkWhole[T int | int64](c *checker, value T) {
	c.float(float64(value))
	c.choice(strconv.FormatInt(int64(value), 10))
}

func (r *reader) timeStep(node *yaml.Node) TimeStep {
	text := word(node)
	if text == "off" || text == "false" {
		return 0
	}
	above, below, isFraction := strings.Cut(text, "/")
	if !isFraction {
		below = "1"
	}
	numerator, ok := parseFloat(above)
	denominator, alsoOK := parseFloat(below)
	switch {
	case commaNumber.MatchString(text):
		r.fail(node, "%s", decimalComma(text))
	case !ok || !alsoOK || !(numerator/denominator > 0):
		r.fail(node, "must be a number of seconds above 0, a fraction such as 1/60, or off, not %s", describe(node))
	}
	return TimeStep(numerator / denominator)
}

// String gives the step as a file has it: "off", "1/60" or "0.015".
func (t TimeStep) String() string {
	if t == 0 {
		return "off"
	}
	if perSecond := math.Round(1 / float64(t)); perSecond > 1 && 1/perSecond == float64(t) {
		return "1/" + formatFloat(perSecond)
	}
	return formatFloat(float64(t))
}

func writeTimeStep(step TimeStep) *yamltext.Value {
	if text := step.String(); !plainNumber.MatchString(text) {
		return yamltext.String(text)
	}
	return writeFloat(float64(step))
}

func (c *checker) timeStep(step TimeStep) {
	if step != 0 {
		c.float(float64(step))
	} else if !c.setting.MayBeOff {
		c.fail("cannot be off; give a time in seconds, such as 1/30")
	}
}

func readPath[T ~string](r *reader, node *yaml.Node) T {
	path := strings.ReplaceAll(strings.TrimSpace(r.text(node)), `\`, "/")
	if lower := strings.ToLower(path); strings.HasPrefix(lower, BuiltinPrefix) {
		return T(lower)
	}
	// The text is looked at untrimmed, as an escape at its start, "\new.png", gives white space.
	if node.Style&yaml.DoubleQuotedStyle != 0 && strings.ContainsFunc(node.Value, isEscaped) {
		r.fail(node, `inside double quotes \ starts an escape; write / in paths`)
	}
	return T(path)
}

// isEscaped reports whether a character is one that YAML makes of a backslash and a letter.
func isEscaped(c rune) bool {
	return unicode.In(c, unicode.Cc, unicode.Zl, unicode.Zp) || c == '\u00a0'
}

func writePath[T ~string](path T) *yamltext.Value { return yamltext.String(string(path)) }
