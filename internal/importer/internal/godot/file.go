package godot

import (
	"errors"
	"path"
	"strings"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/godot/tscn"
)

// maxClimb is how many folders above a scene its project may start.
const maxClimb = 12

// A file is a scene or a resource in text.
type file struct {
	source   *draft.Source
	sections []tscn.Section
	// version is Godot's: 3 or 4.
	version int
	// links are the resources' sections, by tag and id.
	links map[[2]string]*tscn.Section
}

var linkTags = map[string]string{"SubResource": "sub_resource", "ExtResource": "ext_resource"}

func (s *scene) parse(source *draft.Source) (*file, error) {
	s.values += tscn.MostValues(source.Data)
	if s.values > limits.ImportValues {
		return nil, source.Fault(0, "", "the scene, with all that it refers to, has more than %d values, the most that are imported", limits.ImportValues)
	}
	sections, err := tscn.Parse(source.Data)
	if syntax := (*tscn.SyntaxError)(nil); errors.As(err, &syntax) {
		return nil, source.Fault(syntax.Line, syntax.Key, "%s", syntax.Message)
	}
	if len(sections) == 0 {
		return nil, source.Fault(1, "", "expected a heading such as [gd_scene format=3]")
	}
	f := &file{source: source, sections: sections, version: 3, links: map[[2]string]*tscn.Section{}}
	switch format := sections[0].Attribute("format"); format.Number {
	case 2:
	case 3, 4:
		f.version = 4
	default:
		return nil, source.Fault(sections[0].Line, "format", "is %q; expected 2 (Godot 3), or 3 or 4 (Godot 4)", format.Text)
	}
	for i := range sections {
		f.links[[2]string{sections[i].Tag, sections[i].Attribute("id").Text}] = &sections[i]
	}
	return f, nil
}

// places lists where a res:// path may lie, from the scene's folder. Scenes are often copied out of
// their projects, so after the project's own place come the folders above, and then the path's tails.
func (s *scene) places(name string) (places []string) {
	name, inProject := strings.CutPrefix(strings.ReplaceAll(name, `\`, "/"), "res://")
	name = path.Clean(name)
	if !inProject {
		return []string{name, path.Base(name)}
	}
	for climb := range maxClimb {
		up := strings.Repeat("../", climb)
		if s.source.Files.Has(up + projectFile) {
			places = append([]string{up + name}, places...)
			break
		}
		places = append(places, up+name)
	}
	for more := true; more; {
		_, name, more = strings.Cut(name, "/")
		if more {
			places = append(places, name)
		}
	}
	return places
}

// open reads another text file once, or gives nil.
func (s *scene) open(name string) *file {
	f, tried := s.files[name]
	if ending := path.Ext(name); tried || ending != ".tres" && ending != ".tscn" {
		return f
	}
	for _, place := range s.places(name) {
		if data, ok := s.draft.ReadText(place); ok {
			var err error
			f, err = s.parse(&draft.Source{Name: path.Join(path.Dir(s.source.Name), place), Data: data})
			if s.err == nil {
				s.err = err
			}
			break
		}
	}
	s.files[name] = f
	return f
}

// link finds the section that a property refers to.
func (s *scene) link(p property) *tscn.Section {
	tag := linkTags[p.Value.Text]
	if tag == "" || len(p.Value.Items) != 1 {
		s.fail(p, "expected SubResource(id) or ExtResource(id)")
		return nil
	}
	section := p.file.links[[2]string{tag, p.Value.Items[0].Text}]
	if section == nil {
		s.fail(p, "no [%s] has the id %q", tag, p.Value.Items[0].Text)
	}
	return section
}

func (s *scene) resolve(p property) *object {
	section := s.link(p)
	if section == nil || s.resources[section] != nil {
		return s.resources[section]
	}
	o := s.newObject(section.Attribute("type").Text, p.Key)
	s.resources[section] = o
	name := section.Attribute("path").Text
	if section.Tag == "sub_resource" {
		o.addEntries(section.Entries, p.file)
	} else if f := s.open(name); f == nil {
		o.path = name
	} else if main := f.links[[2]string{"resource", ""}]; main != nil {
		o.class = f.sections[0].Attribute("type").Text
		o.addEntries(main.Entries, f)
	}
	return o
}

// text gives the content of a project's file, or nil.
func (s *scene) text(name string) []byte {
	for _, place := range s.places(name) {
		if data, ok := s.draft.ReadText(place); ok {
			return data
		}
	}
	return nil
}
