package godot

import (
	"path"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/godot/tscn"
)

const (
	maxNodes = 20000
	// maxPath keeps a chain of nodes, each inside the last, to a sane length.
	maxPath = 2000
)

// A node is an object in the scene's tree.
type node struct {
	*object
	name, path string
	version    int
	parent     *node
}

// particleClasses gives the dimensions of each class of particle node.
var particleClasses = map[string]int{
	"CPUParticles2D": 2, "Particles2D": 2, "GPUParticles2D": 2,
	"CPUParticles": 3, "CPUParticles3D": 3, "Particles": 3, "GPUParticles3D": 3,
}

// addNodes adds a file's nodes to the tree, with its root at a path. within lists the scenes that
// instance it.
func (s *scene) addNodes(f *file, root string, within []*file) {
	for i := range f.sections {
		section := &f.sections[i]
		if section.Tag != "node" {
			continue
		}
		name := section.Attribute("name").Text
		at := root
		if parent := section.Attribute("parent").Text; parent != "" {
			at = path.Join(root, parent, name)
		}
		s.planted++
		if s.planted > maxNodes || len(at) > maxPath {
			s.fail(property{tscn.Entry{Line: section.Line}, f}, "the scene has over %d nodes, or they nest too deeply; save the effect as a scene of its own", maxNodes)
			return
		}
		n := s.byPath[at]
		if n == nil {
			n = &node{object: s.newObject("", name), name: name, path: at, version: f.version, parent: s.above(at)}
			s.byPath[at] = n
			s.nodes = append(s.nodes, n)
		}
		if class := section.Attribute("type").Text; class != "" {
			n.class = class
		}
		if instance := section.Attribute("instance"); instance.Kind == tscn.Call {
			s.instance(n, property{tscn.Entry{Key: "instance", Value: instance, Line: section.Line}, f}, append(within, f))
		}
		n.addEntries(section.Entries, f)
	}
}

func (s *scene) above(at string) *node {
	for at != "/" {
		at = path.Dir(at)
		if s.byPath[at] != nil {
			return s.byPath[at]
		}
	}
	return nil
}

func (s *scene) instance(n *node, p property, within []*file) {
	link := s.link(p)
	if link == nil {
		return
	}
	name := link.Attribute("path").Text
	switch f := s.open(name); {
	case f != nil && !slices.Contains(within, f):
		s.addNodes(f, n.path, within)
	case f != nil:
		s.fail(p, "%q holds an instance of itself", name)
	case strings.HasSuffix(name, "scn"):
		n.note(draft.Missing, "instance", "the scene %q was not found, or is not text; any particles in it are left out", name)
	}
}

// inherits gives the parent from which a node takes its place and colour, if any. A plain Node or a
// layer breaks the chain.
func (n *node) inherits() *node {
	if n.parent == nil || n.parent.is("Node", "CanvasLayer", "ParallaxBackground", "Viewport", "SubViewport", "Window", "Timer", "AnimationPlayer") {
		return nil
	}
	return n.parent
}

// attachedTo is inherits for what top_level cuts off: place, colour, depth and texture filter.
func (n *node) attachedTo() *node {
	if n.flag("top_level", false) {
		return nil
	}
	return n.inherits()
}

// placement gives a node's transform in the scene, with +Y up.
func (n *node) placement(flat bool) transform {
	own := identity
	if flat {
		corner := vector{n.number("offset_left|margin_left", 0), n.number("offset_top|margin_top", 0)}
		position := n.vector("position", corner)
		scale := n.vector("scale|rect_scale", vector{1, 1, 1})
		own = planar(position.times(flipY), -n.number("rotation", n.number("rotation_degrees|rect_rotation", 0)*degree), -n.number("skew", 0), scale)
	} else if m := n.numbers("transform", 6); len(m) == 12 {
		own = transform{basis{{m[0], m[3], m[6]}, {m[1], m[4], m[7]}, {m[2], m[5], m[8]}}, vector(m[9:])}
	}
	if parent := n.attachedTo(); parent != nil {
		return parent.placement(flat).after(own)
	}
	return own
}

func (n *node) modulation() colour {
	if n == nil {
		return white
	}
	return n.colour("modulate").times(n.attachedTo().modulation())
}

func (n *node) visible() bool {
	return n == nil || n.flag("visible", true) && n.inherits().visible()
}

func (n *node) layer() int {
	if n == nil {
		return 0
	}
	if !n.flag("z_as_relative", true) {
		return n.choice("z_index", 0)
	}
	return n.choice("z_index", 0) + n.attachedTo().layer()
}

// drawOrder lists the nodes as Godot draws those of one layer: parents first, but after any child
// with show_behind_parent.
func (s *scene) drawOrder() (ordered []*node) {
	children := map[*node][]*node{}
	for _, n := range s.nodes {
		children[n.parent] = append(children[n.parent], n)
	}
	var visit func(n *node)
	visitChildren := func(parent *node, behind bool) {
		for _, child := range children[parent] {
			if child.flag("show_behind_parent", false) == behind {
				visit(child)
			}
		}
	}
	visit = func(n *node) {
		visitChildren(n, true)
		ordered = append(ordered, n)
		visitChildren(n, false)
	}
	for _, root := range children[nil] {
		visit(root)
	}
	return ordered
}
