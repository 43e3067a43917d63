package designer

import (
	"math"
	"strconv"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

// A varied is a base that each particle misses by up to a variance, either way.
type varied struct{ base, variance float64 }

func (s *Settings) varied(key string) varied { return s.pair(key, key+"Variance") }

func (s *Settings) pair(key, varianceKey string) varied {
	return varied{s.number(key), math.Abs(s.number(varianceKey))}
}

func (v varied) low() float64  { return v.base - v.variance }
func (v varied) high() float64 { return v.base + v.variance }

func (v varied) times(k float64) varied { return varied{v.base * k, v.variance * math.Abs(k)} }
func (v varied) plus(k float64) varied  { return varied{v.base + k, v.variance} }

func (v varied) number() effect.Number { return between(v.low(), v.high()) }

func between(low, high float64) effect.Number { return effect.Number{Min: tidy(low), Max: tidy(high)} }

func constant(value float64) effect.Number { return between(value, value) }

// tidy drops the noise that single precision left in the file.
func tidy(value float64) float64 {
	value = math.Round(max(-largest, min(value, largest))*1e4) / 1e4
	value, _ = strconv.ParseFloat(strconv.FormatFloat(value, 'g', 6, 64), 64) // FormatFloat's output always parses.
	return value + 0
}

// floored gives a range whose samples the source raises to a least value. Ours are uniform, so one that
// reaches below that is narrowed to the same mean.
func (c *conversion) floored(key string, least float64) effect.Number {
	v := c.varied(key)
	if v.low() >= least || v.high() <= least {
		return between(max(v.low(), least), max(v.high(), least))
	}
	above := v.high() - least
	n := between(least, least+above*above/(2*v.variance))
	if tidy(v.low()) < 0 {
		c.note(draft.Approximated, key+"Variance", "%g ± %g reaches below %g; %g to %g has the same mean", tidy(v.base), tidy(v.variance), least, n.Min, n.Max)
	}
	return n
}
