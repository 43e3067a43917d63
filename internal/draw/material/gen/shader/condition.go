package shader

import (
	"strings"

	"github.com/fxeditor/fxeditor/render"
)

// A Condition holds for a whole batch, or does not. There is a shader variant for each answer.
type Condition struct {
	field any // a pointer into the material
	// choice is what the field must equal. If it is nil, the field must not be zero.
	choice *uint8
	// named is for a condition that is on no field.
	named NamedCondition
	// A condition that is made of parts has an operator: &&, || or !.
	operator string
	parts    []*Condition
}

var (
	// OnStrip holds for trails and ribbons.
	OnStrip = &Condition{named: NamedCondition{"onStrip", "p.Strip"}}
	// OnMesh holds for meshes and rings. Only a Fragment function may test it.
	OnMesh = &Condition{named: NamedCondition{"onMesh", "onMesh"}}
	// Layered holds for a material that is not plain. Only a Particle function may test it.
	Layered = &Condition{named: NamedCondition{"layered", "!IsPlain(m)"}}
)

// IsSet holds if one of the material's fields is not false, zero or nil.
func IsSet[T ~bool | ~float32 | ~uint8 | *render.Texture](field *T) *Condition {
	return &Condition{field: field}
}

// Is holds if one of the material's fields has a certain choice.
func Is[T ~uint8](field *T, choice T) *Condition {
	return &Condition{field: field, choice: new(uint8(choice))}
}

// All holds if each of some conditions does. A nil one holds.
func All(conditions ...*Condition) *Condition {
	all := &Condition{operator: "&&"}
	for _, c := range conditions {
		if c != nil {
			all.parts = append(all.parts, c)
		}
	}
	return all
}

// Any holds if one of some conditions does.
func Any(conditions ...*Condition) *Condition { return &Condition{operator: "||", parts: conditions} }

// Not holds if a condition does not.
func Not(c *Condition) *Condition { return &Condition{operator: "!", parts: []*Condition{c}} }

// expression prints the condition, given how to print those that are not made of others. All three
// languages write it alike.
func (c *Condition) expression(simple func(*Condition) string) string {
	if c.operator == "" {
		return simple(c)
	}
	var parts []string
	for _, part := range c.parts {
		text := part.expression(simple)
		if len(part.parts) > 1 && part.operator != c.operator {
			text = "(" + text + ")"
		}
		parts = append(parts, text)
	}
	if c.operator == "!" {
		return "!" + parts[0]
	}
	return strings.Join(parts, " "+c.operator+" ")
}

// If chooses between two values.
func If(condition *Condition, then, otherwise Value) Value {
	v := apply(OpIf, then, otherwise)
	v.node.condition = condition
	return v
}
