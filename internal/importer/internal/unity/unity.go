package unity

import (
	"bytes"
	"strconv"
	"strings"

	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/unity/serial"
)

// Detect reports whether a text is one of Unity's files with a particle system.
func Detect(text []byte) bool {
	return bytes.HasPrefix(text, []byte("%YAML 1.1")) && bytes.Contains(text, []byte("\n--- !u!198 "))
}

// Read converts a prefab.
func Read(source *draft.Source) (*draft.Draft, error) {
	objects, err := serial.Parse(source.Data, func(name string) bool { return name != "MonoBehaviour" }, new(serial.Budget))
	if err != nil {
		return nil, source.Fault(0, "", "%v", err)
	}
	c := &conversion{draft: draft.New(source), systemsByID: map[int64]*system{}, poses: map[int64]pose{}}
	parts := map[string]map[int64]*serial.Node{}
	byID := map[int64]*serial.Node{}
	for _, o := range objects {
		if parts[o.Type] == nil {
			parts[o.Type] = map[int64]*serial.Node{}
		}
		parts[o.Type][o.Fields.Get("m_GameObject").Ref().ID] = o.Fields
		byID[o.ID] = o.Fields
	}
	for i, o := range objects {
		if owner := o.Fields.Get("m_GameObject").Ref().ID; o.Type == "ParticleSystem" && !o.Stripped {
			name := strings.ReplaceAll(byID[owner].Get("m_Name").Text(), "/", "-") + " " + strconv.Itoa(i)
			s := &system{name: name, particles: o.Fields, renderer: parts["ParticleSystemRenderer"][owner], pose: identityPose.child(parts["Transform"][owner]), active: true}
			c.systems = append(c.systems, s)
			c.systemsByID[o.ID] = s
		}
	}
	c.convertSystems()
	for _, s := range c.systems {
		c.draft.Effect.Emitters = append(c.draft.Effect.Emitters, s.rows...)
	}
	return c.draft, nil
}
