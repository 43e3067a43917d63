package godot

import (
	"path"
	"strings"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/godot/tscn"
)

const projectFile = "project.godot"

// project gives the settings of the project that the scene lies in, or nil.
func (s *scene) project() *object {
	var places []string
	for climb := range maxClimb {
		places = append(places, strings.Repeat("../", climb)+projectFile)
	}
	return s.config(projectFile, places)
}

// config reads a file of settings once, from the first of some places that has it, or gives nil. Keys
// are "section/key". The scene does not depend on it, so one that cannot be read is only reported.
func (s *scene) config(name string, places []string) *object {
	if settings, tried := s.configs[name]; tried {
		return settings
	}
	s.configs[name] = nil
	for _, place := range places {
		data, ok := s.draft.ReadText(place)
		if !ok {
			continue
		}
		if tscn.MostValues(data) > limits.ImportValues {
			s.draft.Note(draft.LeftOut, name, "it has more than %d values; Godot's default texture filter stands in", limits.ImportValues)
			return nil
		}
		sections, err := tscn.ParseConfig(data)
		if err != nil {
			s.draft.Note(draft.LeftOut, name, "%v; Godot's default texture filter stands in", err)
			return nil
		}
		settings := s.newObject("", name)
		from := &file{source: &draft.Source{Name: path.Join(path.Dir(s.source.Name), place)}}
		for _, section := range sections {
			for _, entry := range section.Entries {
				settings.properties[section.Tag+"/"+entry.Key] = property{entry, from}
			}
		}
		s.configs[name] = settings
		break
	}
	return s.configs[name]
}
