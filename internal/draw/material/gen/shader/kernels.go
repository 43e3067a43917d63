package shader

import (
	"fmt"
	"hash/crc32"
	"maps"
	"reflect"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/render"
)

// A Kernel is one stage with its conditions decided: straight-line arithmetic, for the software renderer.
// Its rows and settings are arguments, so stages that differ only in those share one.
type Kernel struct {
	Steps  []Step
	Stores []Store
	// Rows and Settings count its arguments.
	Rows, Settings int
}

// A Step gives one value.
type Step struct {
	Op Operation
	// Args are earlier steps.
	Args []int
	// Constant is an OpConst's, and Variable the field of a [Fragment] that an OpInput reads.
	Constant float64
	Variable string
	// Argument says which of the kernel's settings or rows is read, and Part which of a row's numbers.
	Argument, Part int
}

// A Store puts a step's value in a field of the [Fragment], once all steps are done.
type Store struct {
	Variable string
	Step     int
}

// Kernels are the stages that colour a pixel, in the software renderer's form.
type Kernels struct {
	All   []Kernel
	Names []string
	// Calls is the Go statements that run a variant v's kernels in order. They use the columns f, the
	// arrays rows and settings, count, and the Shader s, which reads textures.
	Calls string
}

// Kernels gives a kernel for each way in which each stage's conditions can fall.
func (p *LayerProgram) Kernels() *Kernels {
	k := &Kernels{}
	for i := range p.stages {
		s := &p.stages[i]
		var calls string
		switch {
		case s.Read == nil:
			calls = p.decide(k, s, runFragment(s), p.implied(s.When))
		case s.Read.Gradient:
			calls = "s.readGradient(count)\n"
		case s.Read.Layer == render.RowMain:
			calls = "s.readMain(count)\n"
		default:
			calls = fmt.Sprintf("s.readLayer(%d, count)\n", s.Read.Layer)
		}
		if s.When != nil {
			calls = fmt.Sprintf("if %s {\n%s}\n", p.variantTest(s.When), calls)
		}
		k.Calls += "// " + s.Name + "\n" + calls
	}
	return k
}

// Checksum changes if any kernel or call does. The software renderer's generator is a module of its own, so
// this is how a test learns that it has not been run.
func (k *Kernels) Checksum() string {
	return fmt.Sprintf("%08x", crc32.ChecksumIEEE(fmt.Append(nil, *k)))
}

// decide gives the calls for a stage, with a branch for each condition that matters and is not yet known.
func (p *LayerProgram) decide(k *Kernels, s *Stage, r run, known map[int]bool) string {
	f := flattener{program: p, known: known, steps: map[*node]int{}, undecided: -1}
	for i, variable := range r.variables {
		if result := f.resolve(r.results[i].node); result != variable.node {
			f.Stores = append(f.Stores, Store{variable.node.input.golang, f.step(result)})
		}
	}
	if f.undecided >= 0 {
		branch := func(holds bool) string { return p.decide(k, s, r, p.assume(known, f.undecided, holds)) }
		return fmt.Sprintf("if v[%d] {\n%s} else {\n%s}\n", f.undecided, branch(true), branch(false))
	}
	if len(f.Stores) == 0 {
		return ""
	}
	arguments := []string{"f"}
	for _, row := range f.rows {
		arguments = append(arguments, fmt.Sprintf("&rows[%d]", row))
	}
	for _, setting := range f.settings {
		arguments = append(arguments, fmt.Sprintf("settings[%d]", setting))
	}
	f.Rows, f.Settings = len(f.rows), len(f.settings)
	return fmt.Sprintf("%s(%s, 0, count)\n", k.name(f.Kernel, s.Name), strings.Join(arguments, ", "))
}

// assume adds an answer to those known. A field that has one choice has none of the others.
func (p *LayerProgram) assume(known map[int]bool, condition int, holds bool) map[int]bool {
	known = maps.Clone(known)
	if field, _, isChoice := strings.Cut(p.Conditions[condition].Go, "=="); holds && isChoice {
		for i, other := range p.Conditions {
			if strings.HasPrefix(other.Go, field+"==") {
				known[i] = false
			}
		}
	}
	known[condition] = holds
	return known
}

// implied gives the answers that plainly follow from a condition's holding.
func (p *LayerProgram) implied(c *Condition) map[int]bool {
	known := map[int]bool{}
	switch {
	case c == nil:
	case c.operator == "":
		return p.assume(known, p.condition(c), true)
	case c.operator == "!" && c.parts[0].operator == "":
		return p.assume(known, p.condition(c.parts[0]), false)
	case c.operator == "&&":
		for _, part := range c.parts {
			maps.Copy(known, p.implied(part))
		}
	}
	return known
}

// name adds a kernel if it is new, and calls it after the part of a stage's name that follows any layer's.
func (k *Kernels) name(kernel Kernel, stage string) string {
	if i := slices.IndexFunc(k.All, func(other Kernel) bool { return reflect.DeepEqual(kernel, other) }); i >= 0 {
		return k.Names[i]
	}
	var name string
	for i, word := range strings.FieldsFunc(stage[strings.Index(stage, ":")+1:], func(r rune) bool { return r < 'a' || r > 'z' }) {
		if i > 0 {
			word = strings.ToUpper(word[:1]) + word[1:]
		}
		name += word
	}
	number := 1
	for slices.Contains(k.Names, fmt.Sprint(name, number)) {
		number++
	}
	k.All, k.Names = append(k.All, kernel), append(k.Names, fmt.Sprint(name, number))
	return k.Names[len(k.Names)-1]
}

// A flattener turns nodes into steps.
type flattener struct {
	Kernel
	program *LayerProgram
	// known has the answers so far, by the conditions' places. undecided is the first that was met without
	// one, or −1.
	known     map[int]bool
	undecided int
	steps     map[*node]int
	rows      []render.RowID
	settings  []int
}

// resolve follows the choices that conditions make.
func (f *flattener) resolve(n *node) *node {
	for n.op == OpIf {
		if n.condition.operator != "" {
			panic("shader: in a Fragment function, If takes no condition that is made of others")
		}
		condition := f.program.condition(n.condition)
		holds, decided := f.known[condition]
		if !decided && f.undecided < 0 {
			f.undecided = condition
		}
		if holds {
			n = n.args[0]
		} else {
			n = n.args[1]
		}
	}
	return n
}

func (f *flattener) step(n *node) int {
	n = f.resolve(n)
	if index, done := f.steps[n]; done {
		return index
	}
	step := Step{Op: n.op, Constant: n.constant, Part: n.part}
	switch n.op {
	case OpInput:
		step.Variable = n.input.golang
	case OpRow:
		step.Argument = place(&f.rows, n.row)
	case OpSetting:
		step.Argument = place(&f.settings, f.program.setting(n.field))
	}
	for _, arg := range n.args {
		step.Args = append(step.Args, f.step(arg))
	}
	f.steps[n] = len(f.Steps)
	f.Steps = append(f.Steps, step)
	return f.steps[n]
}
