package shader

import (
	"fmt"
	"slices"
	"strconv"
	"strings"
)

type language int

const (
	glsl language = iota
	kage
	golang
)

// A writer prints one function's body, with a variable for each operation.
type writer struct {
	program  *Program
	language language
	// hoists moves what no pixel changes to the prologue. Shader compilers do that themselves.
	hoists         bool
	prologue, text strings.Builder
	indent         string
	// names has the variable of each node that this stage has printed.
	names     map[*node]string
	variables int
}

func (w *writer) stage(s *Stage, r run) {
	if r.variables == nil && r.read == nil {
		return
	}
	w.names = map[*node]string{}
	w.indent = "\t"
	w.text.WriteString("\n\t// " + s.Name + "\n")
	if s.When != nil {
		fmt.Fprintf(&w.text, "\tif (%s) {\n", w.test(s.When))
		w.indent = "\t\t"
	}
	if r.read != nil {
		w.statement(&w.text, w.hook(r.read.call()))
	}
	for _, d := range r.discards {
		w.discard(w.name(d[0].node), w.name(d[1].node))
	}
	// Every result is computed before any is stored, so each sees the variables as the stage found them.
	var stores []string
	for i, variable := range r.variables {
		if result := r.results[i]; result != variable {
			stores = append(stores, w.store(variable.node, result.node))
		}
	}
	for _, store := range stores {
		w.statement(&w.text, store)
	}
	if s.When != nil {
		w.text.WriteString("\t}\n")
	}
}

func (w *writer) statement(to *strings.Builder, text string) {
	if w.language == glsl {
		text += ";"
	}
	to.WriteString(w.indent + text + "\n")
}

func (w *writer) discard(value, limit string) {
	w.statement(&w.text, fmt.Sprintf([...]string{
		glsl:   "if (%s <= %s) return vec4(0.0)",
		kage:   "if %s <= %s {\nreturn vec4(0)\n}",
		golang: "if %s <= %s {\ntexels[i] = 0\ncontinue\n}",
	}[w.language], value, limit))
}

// hook completes a call to the renderer. Kage has no global variables, so there it passes the state on.
func (w *writer) hook(call string) string {
	if w.language == kage {
		return strings.Replace(call, "(", "(state, ", 1)
	}
	return call
}

func (w *writer) test(c *Condition) string {
	return c.expression(func(c *Condition) string {
		i := w.program.condition(c)
		switch named := w.program.Conditions[i]; {
		case w.language == golang:
			return named.Go
		case w.language == kage && !w.program.layered:
			return fmt.Sprintf("Conditions[%d] > 0", i)
		default:
			return named.Name
		}
	})
}

// store gives the statement that puts a result in a variable.
func (w *writer) store(variable, result *node) string {
	in := variable.input
	switch {
	case result.op == OpMixSamples:
		from, to, share := result.args[0], result.args[1], result.args[2]
		if from != variable || to.op != OpInput || !isByte(share) {
			panic("shader: Sample.Mix goes from Current to another sample, by a byte of the instance")
		}
		if w.language == golang {
			return fmt.Sprintf("span.Mix(%s, %s, %s)", in.golang, to.input.golang, share.input.golang)
		}
		return fmt.Sprintf("%s = mix(%[1]s, %s, %s)", in.gpu, to.input.gpu, share.input.gpu)
	case w.language != golang:
		return in.gpu + " = " + w.name(result)
	case !in.isByte:
		return in.golang + " = " + w.name(result)
	case result.op == OpMul && result.args[0] == variable:
		return fmt.Sprintf("%s = float64(%[1]s * %s)", in.golang, w.name(result.args[1]))
	}
	return fmt.Sprintf("%s = float64(%s * 255)", in.golang, w.name(result))
}

// name gives what stands for a node, and first prints it if it is new.
func (w *writer) name(n *node) string {
	if n.op == OpConst {
		text := strconv.FormatFloat(n.constant, 'f', -1, 64)
		if !strings.Contains(text, ".") {
			text += ".0" // GLSL ES turns no integer into a float.
		}
		return text
	}
	if name, printed := w.names[n]; printed {
		return name
	}
	expression := w.gpuExpression
	if w.language == golang {
		expression = w.goExpression
	}
	value, corrections := expression(n)

	name := fmt.Sprint("v", w.variables)
	w.variables++
	w.names[n] = name
	to := &w.text
	if w.hoists && !n.perPixel() {
		to = &w.prologue
	}
	if w.language == glsl {
		w.statement(to, "float "+name+" = "+value)
	} else {
		w.statement(to, name+" := "+value)
	}
	if corrections != "" {
		w.statement(to, strings.ReplaceAll(corrections, "$", name))
	}
	return name
}

func (n *node) perPixel() bool {
	return n.op == OpInput && n.input.perPixel || slices.ContainsFunc(n.args, (*node).perPixel)
}

// formats has the operations that are one expression of their operands.
var formats = map[Operation]struct{ gpu, golang string }{
	OpAdd:   {"%s + %s", "%s + %s"},
	OpSub:   {"%s - %s", "%s - %s"},
	OpMul:   {"%s * %s", "float64(%s * %s)"}, // Rounded before any add, so arm64 cannot fuse it.
	OpDiv:   {"%s / %s", "%s / %s"},
	OpMin:   {"min(%s, %s)", "min(%s, %s)"},
	OpMax:   {"max(%s, %s)", "max(%s, %s)"},
	OpAbs:   {"abs(%s)", "math.Abs(%s)"},
	OpSqrt:  {gpu: "sqrt(%s)"},
	OpPow:   {gpu: "pow(%s, %s)"},
	OpClamp: {gpu: "clamp(%s, %s, %s)"},
}

func (w *writer) format(format string, n *node) string {
	operands := make([]any, len(n.args))
	for i, arg := range n.args {
		operands[i] = w.name(arg)
	}
	return fmt.Sprintf(format, operands...)
}

// gpuExpression gives a node's value, and any statements that then correct the variable $.
func (w *writer) gpuExpression(n *node) (value, corrections string) {
	switch n.op {
	case OpInput:
		return n.input.gpu, ""
	case OpSetting:
		array := [...]string{glsl: "settings", kage: "Settings"}
		if w.program.layered {
			array = [...]string{glsl: "layerSettings", kage: "LayerSettings"}
		}
		return fmt.Sprintf("%s[%d]", array[w.language], w.program.setting(n.field)), ""
	case OpRow:
		return w.hook(fmt.Sprintf("rowOf(%d).%c", n.row, "xyzw"[n.part])), ""
	case OpIfAtMost:
		if w.language == glsl {
			return w.format("%s <= %s ? %s : %s", n), ""
		}
		return w.branch(n)
	case OpIf:
		if w.language == glsl {
			return w.format(w.test(n.condition)+" ? %s : %s", n), ""
		}
		return w.branch(n)
	}
	return w.format(formats[n.op].gpu, n), ""
}

func (w *writer) branch(n *node) (value, corrections string) {
	if n.op == OpIfAtMost {
		return w.name(n.args[3]), w.format("if %[1]s <= %[2]s {\n$ = %[3]s\n}", n)
	}
	return w.name(n.args[1]), fmt.Sprintf("if %s {\n$ = %s\n}", w.test(n.condition), w.name(n.args[0]))
}

func isByte(n *node) bool { return n.op == OpInput && n.input.isByte }

// goExpression is gpuExpression for Go. It works on bytes as they are where it can, which saves
// divisions. The software renderer's pixels depend on this order of rounding.
func (w *writer) goExpression(n *node) (value, corrections string) {
	switch {
	case isByte(n):
		return fmt.Sprintf("float64(%s) / 255", n.input.golang), ""
	case n.op == OpMul && isByte(n.args[0]):
		return fmt.Sprintf("float64(float64(%s) * (%s / 255))", n.args[0].input.golang, w.name(n.args[1])), ""
	case n.op == OpSub && n.args[0].op == OpConst && n.args[0].constant == 1 && isByte(n.args[1]):
		return fmt.Sprintf("float64(255-%s) / 255", n.args[1].input.golang), ""
	case n.op == OpInput:
		return n.input.golang, ""
	case n.op == OpSetting:
		return fmt.Sprintf("float64(m.%s)", w.program.Settings[w.program.setting(n.field)]), ""
	case n.op == OpIf || n.op == OpIfAtMost:
		return w.branch(n)
	case n.op == OpClamp:
		// Quicker than min and max, and NaN becomes the lower limit.
		return w.name(n.args[0]), fmt.Sprintf("if $ > %[2]s {\n$ = %[2]s\n} else if !($ > %[1]s) {\n$ = %[1]s\n}", w.name(n.args[1]), w.name(n.args[2]))
	}
	return w.format(formats[n.op].golang, n), ""
}
