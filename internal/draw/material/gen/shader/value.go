package shader

import "github.com/fxeditor/fxeditor/render"

// A Value is a number in a stage: a float on a GPU, and a float64 in Go.
type Value struct{ node *node }

// A node is an operation, or a leaf of an expression.
type node struct {
	op   Operation
	args []*node

	constant  float64
	input     *input
	field     any // a pointer into the material
	condition *Condition
	row       render.RowID
	part      int // of the row
}

// An Operation is what a node or a [Step] does. Most are the method of [Value] with that name.
type Operation int

// The operations. A [Step] has neither OpIf nor OpMixSamples.
const (
	OpConst Operation = iota
	OpInput
	OpSetting
	OpRow
	OpIf
	OpIfAtMost
	OpAdd
	OpSub
	OpMul
	OpDiv
	OpMin
	OpMax
	OpAbs
	OpSqrt
	OpPow
	OpClamp
	OpMixSamples
)

func apply(op Operation, values ...Value) Value {
	n := &node{op: op}
	for _, v := range values {
		n.args = append(n.args, v.node)
	}
	return Value{n}
}

// Const is a fixed number.
func Const(x float64) Value { return Value{&node{op: OpConst, constant: x}} }

// Setting is the value of one of the material's fields, at any depth. It becomes a uniform.
func Setting[T ~float32 | ~uint8](field *T) Value { return Value{&node{op: OpSetting, field: field}} }

// Row gives the four numbers of one of the particle's rows. Only a Fragment function has them.
func Row(id render.RowID) (row [4]Value) {
	for part := range row {
		row[part] = Value{&node{op: OpRow, row: id, part: part}}
	}
	return row
}

// RowColor is Row, for one that holds a colour.
func RowColor(id render.RowID) Color {
	row := Row(id)
	return Color{row[0], row[1], row[2], row[3]}
}

// Add gives v + w.
func (v Value) Add(w Value) Value { return apply(OpAdd, v, w) }

// Sub gives v − w.
func (v Value) Sub(w Value) Value { return apply(OpSub, v, w) }

// Mul gives v · w.
func (v Value) Mul(w Value) Value { return apply(OpMul, v, w) }

// Div gives v / w.
func (v Value) Div(w Value) Value { return apply(OpDiv, v, w) }

// Min gives the lesser.
func (v Value) Min(w Value) Value { return apply(OpMin, v, w) }

// Max gives the greater.
func (v Value) Max(w Value) Value { return apply(OpMax, v, w) }

// Abs drops the sign.
func (v Value) Abs() Value { return apply(OpAbs, v) }

// Sqrt gives the square root. Only a Fragment function may use it.
func (v Value) Sqrt() Value { return apply(OpSqrt, v) }

// Pow raises v, which is above 0 and at most 1, to a power above 0. Only a Fragment function may use it.
func (v Value) Pow(power Value) Value { return apply(OpPow, v, power) }

// IfAtMost gives then where v <= limit, and otherwise elsewhere.
func (v Value) IfAtMost(limit, then, otherwise Value) Value {
	return apply(OpIfAtMost, v, limit, then, otherwise)
}

// Saturate keeps v from 0 to 1.
func (v Value) Saturate() Value { return v.Clamp(Const(0), Const(1)) }

// Clamp keeps v from low to high.
func (v Value) Clamp(low, high Value) Value { return apply(OpClamp, v, low, high) }

// Mix gives v at a share of 0, and to at 1.
func (v Value) Mix(to, share Value) Value { return v.Add(to.Sub(v).Mul(share)) }

// A Color is four values.
type Color struct{ R, G, B, A Value }

func (c Color) channels() []Value { return []Value{c.R, c.G, c.B, c.A} }

// Mul multiplies channel by channel.
func (c Color) Mul(d Color) Color {
	return Color{c.R.Mul(d.R), c.G.Mul(d.G), c.B.Mul(d.B), c.A.Mul(d.A)}
}

// Scale multiplies all four channels.
func (c Color) Scale(by Value) Color { return c.Mul(Color{by, by, by, by}) }

// ScaleRGB multiplies all but alpha.
func (c Color) ScaleRGB(by Value) Color { return Color{c.R.Mul(by), c.G.Mul(by), c.B.Mul(by), c.A} }

// Map gives the colour that a function makes of each pair of c's and d's channels.
func (c Color) Map(d Color, f func(c, d Value) Value) Color {
	return Color{f(c.R, d.R), f(c.G, d.G), f(c.B, d.B), f(c.A, d.A)}
}

// MapRGB is Map, but keeps c's alpha.
func (c Color) MapRGB(d Color, f func(c, d Value) Value) Color {
	return Color{f(c.R, d.R), f(c.G, d.G), f(c.B, d.B), c.A}
}
