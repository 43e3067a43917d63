package effekseer

import (
	"math"

	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/effekseer/tree"
)

// A span is a number that each particle draws evenly between two ends.
type span struct{ low, high float64 }

func exactly(x float64) span { return span{x, x} }

func readSpan(e *tree.Element, path string, absent float64) span {
	low, high := e.Random(path, absent)
	return span{low, high}
}

func (s span) mean() float64  { return (s.low + s.high) / 2 }
func (s span) width() float64 { return s.high - s.low }

// random passes over the float32 noise that the editor leaves between ends that were typed alike.
func (s span) random() bool { return s.width() > 1e-7+1e-5*math.Abs(s.mean()) }

func (s span) times(k float64) span {
	return span{min(s.low*k, s.high*k), max(s.low*k, s.high*k)}
}

// plus gives the span with the mean and variance of the sum of two draws.
func (s span) plus(other span) span {
	mean, half := s.mean()+other.mean(), math.Hypot(s.width(), other.width())/2
	return span{mean - half, mean + half}
}

func (s span) number() effect.Number { return effect.Number{Min: s.low, Max: s.high} }

var axisNames = [3]string{"X", "Y", "Z"}

// A vec is a place, direction or scale.
type vec [3]float64

var unitScale = vec{1, 1, 1}

func readVec(e *tree.Element, path string, absent float64) (v vec) {
	for i, axis := range axisNames {
		v[i] = e.Float(path+"/"+axis, absent)
	}
	return v
}

func (v vec) plus(w vec) vec      { return vec{v[0] + w[0], v[1] + w[1], v[2] + w[2]} }
func (v vec) times(k float64) vec { return vec{v[0] * k, v[1] * k, v[2] * k} }
func (v vec) stretched(by vec) vec {
	return vec{v[0] * by[0], v[1] * by[1], v[2] * by[2]}
}
func (v vec) length() float64 { return math.Sqrt(v[0]*v[0] + v[1]*v[1] + v[2]*v[2]) }

func (v vec) vector() effect.Vector {
	return effect.Vector{X: effect.Constant(v[0]), Y: effect.Constant(v[1]), Z: effect.Constant(v[2])}
}

// spans is a random vector.
type spans [3]span

func readSpans(e *tree.Element, path string, absent vec) (s spans) {
	e.Skip(path + "/DrawnAs")
	for i, axis := range axisNames {
		s[i] = readSpan(e, path+"/"+axis, absent[i])
	}
	return s
}

func (s spans) mean() vec    { return vec{s[0].mean(), s[1].mean(), s[2].mean()} }
func (s spans) random() bool { return s[0].random() || s[1].random() || s[2].random() }

func (s spans) vector() effect.Vector {
	return effect.Vector{X: s[0].number(), Y: s[1].number(), Z: s[2].number()}
}
