package shader

import (
	"fmt"
	"reflect"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/render"
)

// A LayerProgram is the stages of a layered material. Its exported fields are for the templates.
type LayerProgram struct {
	Program
	// FragmentGLSL and FragmentKage colour a pixel, and DisplaceGLSL finds how far a vertex moves.
	FragmentGLSL, FragmentKage, DisplaceGLSL string
	// RowUses say which rows the pixel's stages read.
	RowUses []RowUse

	stages []Stage
}

// A RowUse is the rows that a stage reads, and the Go expression of a variant v that turns it on.
type RowUse struct {
	Stage, When string
	Rows        render.RowSet
}

// CompileLayers is Compile for two lists of Fragment functions: one that colours a pixel, and one that
// leaves a vertex's displacement in Value.
func CompileLayers(pixel, displace func(*render.Material) []Stage) *LayerProgram {
	material := &render.Material{Layers: &render.Layers{}}
	p := &LayerProgram{Program: Program{paths: map[any]string{}, layered: true}, stages: pixel(material)}
	p.listFields(reflect.ValueOf(material).Elem(), "")
	p.FragmentGLSL = p.print(p.stages, glsl)
	p.FragmentKage = p.print(p.stages, kage)
	p.DisplaceGLSL = p.print(displace(material), glsl)
	for i := range p.stages {
		use := RowUse{Stage: p.stages[i].Name, When: p.variantTest(p.stages[i].When)}
		for _, n := range reachable(runFragment(&p.stages[i]).results) {
			if n.op == OpRow {
				use.Rows |= 1 << n.row
			}
		}
		if use.Rows != 0 {
			p.RowUses = append(p.RowUses, use)
		}
	}
	return p
}

func (p *LayerProgram) print(stages []Stage, to language) string {
	w := writer{program: &p.Program, language: to}
	for i := range stages {
		w.stage(&stages[i], runFragment(&stages[i]))
	}
	return strings.TrimSpace(w.text.String())
}

// variantTest gives a condition as a Go expression of a variant v. It is empty for one that always holds.
func (p *LayerProgram) variantTest(c *Condition) string {
	if c == nil {
		return ""
	}
	return c.expression(func(c *Condition) string { return fmt.Sprintf("v[%d]", p.condition(c)) })
}

// reachable lists the nodes that some values are made of, each after its arguments.
func reachable(values []Value) (nodes []*node) {
	var visit func(*node)
	visit = func(n *node) {
		if slices.Contains(nodes, n) {
			return
		}
		for _, arg := range n.args {
			visit(arg)
		}
		nodes = append(nodes, n)
	}
	for _, v := range values {
		visit(v.node)
	}
	return nodes
}
