package widgets

import (
	"errors"
	"math"
	"strconv"
	"strings"
)

var errNotANumber = errors.New("not a number")

// ParseNumber reads what a user types in a number field: a number with a
// decimal point or comma, "inf", or a sum with + - * / and brackets.
func ParseNumber(text string) (float64, error) {
	text = strings.NewReplacer(",", ".", "×", "*", "−", "-").Replace(strings.ToLower(strings.TrimSpace(text)))
	switch text {
	case "∞", "inf", "infinite", "infinity", ".inf":
		return math.Inf(1), nil
	}
	a := arithmetic{rest: text}
	value := a.sum()
	if a.failed || strings.TrimSpace(a.rest) != "" || math.IsNaN(value) || math.IsInf(value, 0) {
		return 0, errNotANumber
	}
	return tidy(value), nil
}

// tidy removes the noise of binary arithmetic, so that 3*0.1 is saved as 0.3.
func tidy(value float64) float64 {
	tidied, err := strconv.ParseFloat(strconv.FormatFloat(value, 'g', 15, 64), 64)
	if err != nil || tidied == 0 {
		return 0 // never -0
	}
	return tidied
}

// arithmetic evaluates a sum by recursive descent.
type arithmetic struct {
	rest   string
	failed bool
}

func (a *arithmetic) take(symbol string) (found bool) {
	a.rest, found = strings.CutPrefix(strings.TrimSpace(a.rest), symbol)
	return found
}

func (a *arithmetic) sum() float64 {
	for value := a.product(); ; {
		switch {
		case a.take("+"):
			value += a.product()
		case a.take("-"):
			value -= a.product()
		default:
			return value
		}
	}
}

func (a *arithmetic) product() float64 {
	for value := a.factor(); ; {
		switch {
		case a.take("*"):
			value *= a.factor()
		case a.take("/"):
			value /= a.factor()
		default:
			return value
		}
	}
}

func (a *arithmetic) factor() float64 {
	switch {
	case a.take("-"):
		return -a.factor()
	case a.take("+"):
		return a.factor()
	case a.take("("):
		value := a.sum()
		a.failed = a.failed || !a.take(")")
		return value
	}
	end := 0
	for end < len(a.rest) {
		c := a.rest[end]
		signOfExponent := (c == '-' || c == '+') && end > 0 && a.rest[end-1] == 'e'
		if !signOfExponent && !strings.ContainsRune("0123456789.e", rune(c)) {
			break
		}
		end++
	}
	value, err := strconv.ParseFloat(a.rest[:end], 64)
	a.rest, a.failed = a.rest[end:], a.failed || err != nil
	return value
}
