package fbx

import (
	"errors"
	"fmt"
	"strconv"

	"github.com/fxeditor/fxeditor/internal/base/limits"
)

// mostFields is more than any record has that is not an array.
const mostFields = 8

var (
	errCutShort       = errors.New("it is cut short or damaged; export it again")
	errTooManyRecords = fmt.Errorf("it has more than %d records, the most for a mesh; export it without animation", limits.MeshRecords)
	errTooDeep        = fmt.Errorf("its records are nested more than %d deep, the most for a mesh", limits.FBXDepth)
	errTooManyNumbers = fmt.Errorf("its meshes have more than %d million numbers, the most for a mesh", limits.FBXNumbers/1_000_000)
)

// values are what follows a record's name, still in the file's own form.
type values interface {
	// fields gives the first few as text. An object's name has the form "Class::name".
	fields() []string
	// numbers gives them all, or errTooManyNumbers.
	numbers(most int) ([]float64, error)
}

// A record is a node of the file's tree. A nil record has no values and no children.
type record struct {
	name     string
	values   values
	children []*record
}

// A recordCount holds a file to the limits on its tree.
type recordCount int

func (n *recordCount) add(depth int) error {
	*n++
	switch {
	case *n > limits.MeshRecords:
		return errTooManyRecords
	case depth > limits.FBXDepth:
		return errTooDeep
	}
	return nil
}

func (r *record) all() []*record {
	if r == nil {
		return nil
	}
	return r.children
}

// child gives the first of a name, or nil.
func (r *record) child(name string) *record {
	for _, child := range r.all() {
		if child.name == name {
			return child
		}
	}
	return nil
}

// fields has "" for those that the record lacks.
func (r *record) fields() (fields [mostFields]string) {
	if r != nil {
		copy(fields[:], r.values.fields())
	}
	return fields
}

// properties are an object's settings that are numbers, by name.
type properties struct {
	own map[string][3]float64
	// template has those that the object leaves out.
	template *properties
}

func propertiesOf(object *record, template *properties) *properties {
	p := &properties{own: map[string][3]float64{}, template: template}
	list, first := object.child("Properties70"), 4
	if list == nil {
		list, first = object.child("Properties60"), 3
	}
	for _, property := range list.all() {
		fields := property.fields()
		var value [3]float64
		for i := range value {
			value[i], _ = strconv.ParseFloat(fields[first+i], 64) // What is no number counts as 0.
		}
		p.own[fields[0]] = value
	}
	return p
}

func (p *properties) vector(name string, otherwise float64) [3]float64 {
	for ; p != nil; p = p.template {
		if value, ok := p.own[name]; ok {
			return value
		}
	}
	return [3]float64{otherwise, otherwise, otherwise}
}

func (p *properties) number(name string, otherwise float64) float64 {
	return p.vector(name, otherwise)[0]
}
