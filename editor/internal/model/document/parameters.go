package document

import (
	"errors"
	"fmt"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// ParametersPath is the path of the effect's list of parameters.
const ParametersPath decl.Path = "parameters"

// NewParameter returns a number parameter with a name, like the one given, that fx does not have.
func NewParameter(fx *effect.Effect, name string) effect.Parameter {
	p := decl.New[effect.Parameter]()
	p.Name = freeName(name, func(name string) bool { return fx.ParameterIndex(name) >= 0 })
	return p
}

// RenameParameter renames the parameter at index, in the settings that are bound to it too.
func (d *Document) RenameParameter(index int, name string) error {
	old := d.current.Parameters[index].Name
	name = strings.TrimSpace(name)
	switch {
	case name == old:
		return nil
	case name == "":
		return errors.New("a parameter needs a name")
	case d.current.ParameterIndex(name) >= 0:
		return fmt.Errorf("another parameter is called %q", name)
	}
	path := ParametersPath.Index(index).Key("name")
	d.Replace(path, decl.With(d.current.Rebound(map[string]effect.Rebinding{old: effect.Renaming(name)}), path, name))
	d.EndGesture()
	return nil
}

// DeleteParameter removes the parameter at index. Settings that were bound to it keep the value it gave them.
func (d *Document) DeleteParameter(index int) {
	edited := WithoutBindings(d.current, index)
	d.Replace(ParametersPath, decl.With(edited, ParametersPath, slices.Delete(slices.Clone(edited.Parameters), index, index+1)))
	d.EndGesture()
}

// WithoutBindings returns fx with each setting that follows the parameter at index at the value that gives it.
func WithoutBindings(fx *effect.Effect, index int) *effect.Effect {
	p := fx.Parameters[index]
	return fx.Rebound(map[string]effect.Rebinding{p.Name: effect.Constants(p)})
}

// Unbound returns the constant that a number has while it is bound to p.
func Unbound(n effect.Number, p effect.Parameter, s *decl.Setting) effect.Number {
	return effect.Constants(p).Number(n, s)
}
