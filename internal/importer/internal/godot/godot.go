package godot

import (
	"cmp"
	"maps"
	"regexp"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/godot/tscn"
)

var heading = regexp.MustCompile(`\A(?:\s|[;#].*\n)*\[\s*gd_scene\b`)

// Detect reports whether data is a Godot scene.
func Detect(data []byte) bool { return heading.Match(data) }

// A scene is a source and all that it refers to. It keeps the first error and carries on with defaults.
type scene struct {
	source    *draft.Source
	draft     *draft.Draft
	err       error
	files     map[string]*file
	resources map[*tscn.Section]*object
	sprites   map[*object]sprite
	configs   map[string]*object
	nodes     []*node
	byPath    map[string]*node
	planted   int
	// values counts those of all the files that were parsed.
	values int
	// consulted are the objects whose unread properties are reported.
	consulted []*object
}

func (s *scene) fail(p property, format string, args ...any) {
	if s.err == nil {
		s.err = p.file.source.Fault(p.Line, p.Key, format, args...)
	}
}

// Read converts every particle node of a scene.
func Read(source *draft.Source) (*draft.Draft, error) {
	s := &scene{
		source: source, draft: draft.New(source), files: map[string]*file{}, byPath: map[string]*node{},
		resources: map[*tscn.Section]*object{}, sprites: map[*object]sprite{}, configs: map[string]*object{},
	}
	main, err := s.parse(source)
	if err != nil {
		return nil, err
	}
	s.addNodes(main, "/", nil)
	nodes := s.particleNodes()
	if s.err == nil && (len(nodes) == 0 || len(nodes) > limits.Emitters) {
		return nil, source.Fault(0, "", "the scene has %d particle nodes; expected 1 to %d, such as CPUParticles2D or GPUParticles3D", len(nodes), limits.Emitters)
	}
	if s.err != nil {
		return nil, s.err
	}
	var all []*conversion
	for _, n := range nodes {
		all = append(all, newConversion(n))
	}
	findSubEmitters(all)
	stepping(s.draft.Effect, all)
	for _, c := range all {
		c.convert()
		c.linkSubEmitter()
	}
	schedule(s.draft.Effect, all)
	for _, c := range all {
		s.draft.Add(*c.emitter)
	}
	s.reportAnimations()
	s.reportUnread()
	if s.err != nil {
		return nil, s.err
	}
	return s.draft, nil
}

// particleNodes picks the nodes to convert, in the order that they are drawn, and names each apart.
func (s *scene) particleNodes() []*node {
	var by [4][]*node
	for _, n := range s.drawOrder() {
		by[particleClasses[n.class]] = append(by[particleClasses[n.class]], n)
	}
	fx := s.draft.Effect
	kept := by[3]
	dropped := by[2]
	if len(by[2]) > len(by[3]) {
		fx.Dimensions = 2
		fx.PixelsPerUnit = 1
		kept = by[2]
		dropped = by[3]
		slices.SortStableFunc(kept, func(a, b *node) int { return cmp.Compare(a.layer(), b.layer()) })
	}
	for _, n := range dropped {
		n.note(draft.LeftOut, n.class, "an effect is 2D or 3D, and this one is %dD", fx.Dimensions)
	}
	uses := map[string]int{}
	taken := map[string]bool{}
	for _, n := range kept {
		uses[n.name]++
	}
	for _, n := range kept[:min(len(kept), limits.Emitters)] {
		if uses[n.name] > 1 && n.parent != nil {
			n.label = n.parent.name + " " + n.name
		}
		n.label = strings.TrimSpace(n.label)
		if n.label == "" || taken[n.label] {
			n.label = strings.TrimSpace("particles " + n.path)
		}
		taken[n.label] = true
	}
	return kept
}

// reportAnimations names the players, whose tracks are the usual way to start and move particles.
func (s *scene) reportAnimations() {
	for _, n := range s.nodes {
		if n.is("AnimationPlayer") {
			n.note(draft.LeftOut, "tracks", "animations are not played; each node is taken as it was saved")
		}
	}
}

// unseen are the prefixes of properties that do not change how particles look by themselves.
var unseen = []string{
	"__meta__", "metadata/", "resource_", "editor_", "_import_path", "unique_name_in_owner", "pause_mode",
	"process_mode", "process_priority", "physics_interpolation_mode", "visibility_rect", "visibility_aabb",
	"visibility_layer", "custom_aabb", "extra_cull_margin", "layers", "light_mask", "cast_shadow", "gi_mode",
	"show_behind_parent", "z_index", "z_as_relative", "draw_passes", "use_fixed_seed",
}

func (s *scene) reportUnread() {
	for _, o := range s.consulted {
		for _, key := range slices.Sorted(maps.Keys(o.properties)) {
			if o.read[key] || hasPrefix(key, unseen) {
				continue
			}
			switch _, set := o.get(key); {
			case !set:
			case key == "script":
				o.note(draft.LeftOut, key, "scripts are not run")
			case strings.HasPrefix(key, "draw_pass_"):
				o.note(draft.LeftOut, key, "only the first pass is drawn")
			default:
				o.note(draft.LeftOut, key, "there is no such setting here")
			}
		}
	}
}
