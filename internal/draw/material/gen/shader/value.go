package shader

// A Value is a number in a stage: a float on a GPU, and a float64 in Go.
type Value struct{ node *node }

// A node is an operation, or a leaf of an expression.
type node struct {
	op   operation
	args []*node

	constant  float64
	input     *input
	field     any // a pointer into the material
	condition *Condition
}

type operation int

const (
	opConst operation = iota
	opInput
	opSetting
	opIf
	opAdd
	opSub
	opMul
	opDiv
	opMin
	opMax
	opAbs
	opClamp
	opMixSamples
)

func apply(op operation, values ...Value) Value {
	n := &node{op: op}
	for _, v := range values {
		n.args = append(n.args, v.node)
	}
	return Value{n}
}

// Const is a fixed number.
func Const(x float64) Value { return Value{&node{op: opConst, constant: x}} }

// Setting is the value of one of the material's fields, at any depth. It becomes a uniform.
func Setting[T ~float32 | ~uint8](field *T) Value { return Value{&node{op: opSetting, field: field}} }

// Add gives v + w.
func (v Value) Add(w Value) Value { return apply(opAdd, v, w) }

// Sub gives v − w.
func (v Value) Sub(w Value) Value { return apply(opSub, v, w) }

// Mul gives v · w.
func (v Value) Mul(w Value) Value { return apply(opMul, v, w) }

// Div gives v / w.
func (v Value) Div(w Value) Value { return apply(opDiv, v, w) }

// Min gives the lesser.
func (v Value) Min(w Value) Value { return apply(opMin, v, w) }

// Max gives the greater.
func (v Value) Max(w Value) Value { return apply(opMax, v, w) }

// Abs drops the sign.
func (v Value) Abs() Value { return apply(opAbs, v) }

// Clamp keeps v from low to high.
func (v Value) Clamp(low, high Value) Value { return apply(opClamp, v, low, high) }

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

// A Condition holds for a whole batch, or does not. OpenGL gets a shader variant for each answer.
type Condition struct {
	field any // a pointer into the material
	// choice is what the field must equal. If it is nil, the field must not be zero.
	choice *uint8
}

// OnStrip holds for trails and ribbons.
var OnStrip = &Condition{}

// IsSet holds if one of the material's fields is not false or zero.
func IsSet[T ~bool | ~float32 | ~uint8](field *T) *Condition { return &Condition{field: field} }

// Is holds if one of the material's fields has a certain choice.
func Is[T ~uint8](field *T, choice T) *Condition {
	return &Condition{field: field, choice: new(uint8(choice))}
}

// If chooses between two values.
func If(condition *Condition, then, otherwise Value) Value {
	v := apply(opIf, then, otherwise)
	v.node.condition = condition
	return v
}
