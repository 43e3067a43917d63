package pixi

import (
	"go/ast"
	goparser "go/parser"
	"go/token"
	"math"
	"strconv"
	"strings"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
)

const maxFormula = 1000

// followPath gives every particle the sideways motion of the mean one.
func (r *emitterConfig) followPath(e *effect.Emitter) {
	m := r.movement
	sideways, ok := r.sideways()
	switch {
	case !ok:
		r.Note(draft.LeftOut, m.path.path(), "%.60q cannot be worked out as a function of x; particles fly straight", m.path.literal)
		return
	case r.spawn.outward || r.launch.high-r.launch.low > 120:
		r.Note(draft.LeftOut, m.path.path(), "one path cannot serve particles that set off in all directions; they fly straight")
		return
	}
	along := func(share float64) curves.Curve {
		share = draft.Tidy(share)
		if share == 0 {
			return curves.Curve{}
		}
		curve := curveOf(sideways, curves.Linear)
		if share != 1 {
			curve.Multiplier = share
		}
		return curve
	}
	sin, cos := math.Sincos(r.launch.mean() * math.Pi / 180)
	e.VelocityOverLife.X, e.VelocityOverLife.Y = along(-sin), along(-cos)
	r.Note(draft.Approximated, m.path.path(), "it is now a velocity over life, exact for the mean direction, speed and lifetime")
}

// sideways gives the speed across the launch direction, over a life.
func (r *emitterConfig) sideways() (keys []key, ok bool) {
	m := r.movement
	formula := "x"
	if written := m.path.words(); written != "" {
		formula = strings.ReplaceAll(written, "Math.", "")
	}
	if len(formula) > maxFormula {
		return nil, false
	}
	// Arithmetic is written the same way in Go.
	tree, err := goparser.ParseExpr(formula)
	if err != nil {
		return nil, false
	}
	x := 0.0
	dt := r.lifetime.mean() / samples
	ok = true
	keys = trace(func(t float64) value {
		step := m.speed.at(r.ease.at(t))[0] * m.factor.mean() * dt
		speed := (evaluate(tree, x+step/2) - evaluate(tree, max(x-step/2, min(x, 0)))) / dt
		if t == 0 {
			speed *= 2
		}
		x += step
		ok = ok && math.Abs(speed) < largest
		return value{speed}
	})
	if !ok {
		return nil, false
	}
	return simplified(keys), true
}

var (
	constants = map[string]float64{
		"E": math.E, "LN2": math.Ln2, "LN10": math.Ln10, "LOG2E": math.Log2E, "LOG10E": math.Log10E,
		"PI": math.Pi, "SQRT1_2": 1 / math.Sqrt2, "SQRT2": math.Sqrt2,
	}
	ofOne = map[string]func(float64) float64{
		"abs": math.Abs, "acos": math.Acos, "acosh": math.Acosh, "asin": math.Asin, "asinh": math.Asinh,
		"atan": math.Atan, "atanh": math.Atanh, "cbrt": math.Cbrt, "ceil": math.Ceil, "cos": math.Cos,
		"cosh": math.Cosh, "exp": math.Exp, "expm1": math.Expm1, "floor": math.Floor, "log": math.Log,
		"log1p": math.Log1p, "log10": math.Log10, "log2": math.Log2, "round": math.Round, "sin": math.Sin,
		"sinh": math.Sinh, "sqrt": math.Sqrt, "tan": math.Tan, "tanh": math.Tanh,
		"fround": func(x float64) float64 { return float64(float32(x)) },
		"sign":   func(x float64) float64 { return x / max(math.Abs(x), math.SmallestNonzeroFloat64) },
	}
	ofTwo = map[string]func(a, b float64) float64{
		"atan2": math.Atan2, "hypot": math.Hypot, "max": math.Max, "min": math.Min, "pow": math.Pow,
		"+": func(a, b float64) float64 { return a + b }, "-": func(a, b float64) float64 { return a - b },
		"*": func(a, b float64) float64 { return a * b }, "/": func(a, b float64) float64 { return a / b },
	}
)

// evaluate gives NaN for what it does not know.
func evaluate(expression ast.Expr, x float64) float64 {
	switch e := expression.(type) {
	case *ast.ParenExpr:
		return evaluate(e.X, x)
	case *ast.BasicLit:
		if literal, err := strconv.ParseFloat(e.Value, 64); err == nil {
			return literal
		}
	case *ast.Ident:
		if constant, ok := constants[e.Name]; ok {
			return constant
		}
		if e.Name == "x" {
			return x
		}
	case *ast.UnaryExpr:
		if e.Op == token.ADD || e.Op == token.SUB {
			return ofTwo[e.Op.String()](0, evaluate(e.X, x))
		}
	case *ast.BinaryExpr:
		return apply(e.Op.String(), x, e.X, e.Y)
	case *ast.CallExpr:
		if name, ok := e.Fun.(*ast.Ident); ok {
			return apply(name.Name, x, e.Args...)
		}
	}
	return math.NaN()
}

func apply(name string, x float64, arguments ...ast.Expr) float64 {
	if f := ofOne[name]; f != nil && len(arguments) == 1 {
		return f(evaluate(arguments[0], x))
	}
	if f := ofTwo[name]; f != nil && len(arguments) == 2 {
		return f(evaluate(arguments[0], x), evaluate(arguments[1], x))
	}
	return math.NaN()
}
