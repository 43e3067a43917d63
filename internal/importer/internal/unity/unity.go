package unity

import (
	"bytes"
	"errors"
	"fmt"
	"slices"

	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/unity/serial"
)

// ErrNoParticles is in the error for a prefab that is no effect.
var ErrNoParticles = errors.New("the prefab has no ParticleSystem")

// Detect reports whether a text is a prefab, and not a scene, a material or another of Unity's files.
func Detect(text []byte) bool {
	has := func(typeName string) bool { return bytes.Contains(text, []byte("\n"+typeName+":")) }
	return serial.IsText(text) && (has("GameObject") || has("PrefabInstance") || has("ParticleSystem")) && !has("RenderSettings")
}

// Read converts a prefab.
func Read(source *draft.Source) (*draft.Draft, error) {
	c := newConversion(source)
	err := c.convert(source.Data)
	if c.project.refusal != nil {
		err = c.project.refusal
	}
	if fault, ok := err.(*serial.SyntaxError); ok { //nolint:errorlint // One that is wrapped has a line of another file.
		return nil, source.Fault(fault.Line, "", "%s", fault.Message)
	}
	if err != nil {
		return nil, fmt.Errorf("%s: %w", source.Name, err)
	}
	return c.draft, nil
}

func (c *conversion) convert(text []byte) error {
	file, err := c.project.parse(text)
	if err != nil {
		return err
	}
	if err := checkWhole(file); err != nil {
		return err
	}
	nested := resolver{project: c.project}
	objects, err := nested.resolve(file)
	if err != nil {
		return err
	}
	if err := c.findSystems(objects); err != nil {
		return err
	}
	switch {
	case len(c.systems) > 0:
	case len(nested.missing) > 0:
		return nested.missing[0]
	case slices.ContainsFunc(objects, func(o *serial.Object) bool { return o.Type == "ParticleSystem" }):
		return errors.New("no ParticleSystem belongs to a GameObject with a Transform; the file is damaged or cut short")
	case slices.ContainsFunc(objects, func(o *serial.Object) bool { return o.Type == "VisualEffect" }):
		return fmt.Errorf("%w; a Visual Effect Graph cannot be imported", ErrNoParticles)
	default:
		return ErrNoParticles
	}
	c.convertSystems()
	c.arrange()
	c.report.writeTo(c.draft)
	return nil
}

// checkWhole refuses a file that lacks a component which one of its GameObjects lists.
func checkWhole(file []*serial.Object) error {
	present := map[int64]bool{0: true}
	for _, o := range file {
		present[o.ID] = true
	}
	for _, o := range file {
		for _, entry := range o.Fields.Get("m_Component").Items() {
			// The key is "component", or in old files the class's number.
			for _, ref := range entry.Items() {
				if id := ref.Ref().ID; !present[id] {
					return &serial.SyntaxError{Line: ref.Line(), Message: fmt.Sprintf("the component %d is not in the file, which is damaged or cut short", id)}
				}
			}
		}
	}
	return nil
}
