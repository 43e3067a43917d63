package unity

import (
	"cmp"
	"fmt"
	"slices"
	"strconv"
	"strings"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/unity/serial"
)

// A hierarchy is the tree of a prefab's GameObjects, which is walked to find its systems.
type hierarchy struct {
	c *conversion
	// children are by the ID of their parent Transform, with the roots at 0, and components by that of their GameObject.
	children, components map[int64][]*serial.Object
	systemNames          names
}

// A branch is what a GameObject takes from those above it.
type branch struct {
	pose   pose
	active bool
	groups []string
	depth  int
}

// deepestGroups leaves room within the limit for the groups that a system makes itself.
const deepestGroups = limits.NestingDepth - 4

// findSystems gives the conversion its systems and poses.
func (c *conversion) findSystems(objects []*serial.Object) error {
	h := hierarchy{c: c, children: map[int64][]*serial.Object{}, components: map[int64][]*serial.Object{}, systemNames: names{}}
	for _, o := range objects {
		if c.objects[o.ID] != nil {
			return &serial.SyntaxError{Line: o.Fields.Line(), Message: fmt.Sprintf("two objects have the ID %d", o.ID)}
		}
		c.objects[o.ID] = o
	}
	for _, o := range objects {
		if owner := o.Fields.Get("m_GameObject").Ref().ID; owner != 0 {
			h.components[owner] = append(h.components[owner], o)
		}
		if isTransform(o) {
			father := o.Fields.Get("m_Father").Ref().ID
			if c.objects[father] == nil {
				father = 0
			}
			h.children[father] = append(h.children[father], o)
		}
	}
	for _, root := range h.children[0] {
		if err := h.visit(root, branch{pose: identityPose, active: true}); err != nil {
			return err
		}
	}
	for _, o := range objects {
		if o.Type == "ParticleSystem" && c.systemsByID[o.ID] == nil {
			c.draft.Note(draft.LeftOut, "the ParticleSystem "+strconv.FormatInt(o.ID, 10), "its GameObject is not in the prefab's hierarchy")
		}
	}
	c.switchOnIfAllOff()
	return nil
}

func (h hierarchy) visit(transform *serial.Object, above branch) error {
	if above.depth > limits.UnityDepth {
		return fmt.Errorf("its GameObjects are nested more than %d deep", limits.UnityDepth)
	}
	if _, seen := h.c.poses[transform.ID]; seen {
		return nil
	}
	owner := transform.Fields.Get("m_GameObject").Ref().ID
	gameObject := h.c.fields(owner, "GameObject")
	name := plainName(gameObject.Get("m_Name").Text())
	here := branch{pose: above.pose.child(transform.Fields), active: above.active, groups: above.groups, depth: above.depth + 1}
	if above.depth == 0 {
		// The game places the root, and switches it on.
		here.pose.position = [3]float64{}
	} else if gameObject.Get("m_IsActive").IntOr(1) == 0 {
		here.active = false
	}
	h.c.poses[transform.ID] = here.pose
	children := h.childrenOf(transform)
	if above.depth > 0 && len(children) > 0 && len(here.groups) < deepestGroups {
		here.groups = append(slices.Clip(here.groups), name)
	}
	h.addComponents(owner, name, here)
	if len(h.c.systems) > limits.UnitySystems {
		return fmt.Errorf("it has more than %d particle systems, the most that are imported", limits.UnitySystems)
	}
	for _, child := range children {
		if err := h.visit(child, here); err != nil {
			return err
		}
	}
	return nil
}

// childrenOf gives them in their parent's order, and then those that an outer prefab has added.
func (h hierarchy) childrenOf(transform *serial.Object) []*serial.Object {
	fromEnd := map[int64]int{}
	listed := transform.Fields.Get("m_Children").Items()
	for i, ref := range listed {
		fromEnd[ref.Ref().ID] = i - len(listed)
	}
	children := slices.Clone(h.children[transform.ID])
	slices.SortStableFunc(children, func(a, b *serial.Object) int { return cmp.Compare(fromEnd[a.ID], fromEnd[b.ID]) })
	return children
}

func (h hierarchy) addComponents(owner int64, name string, here branch) {
	var renderer *serial.Node
	components := h.components[owner]
	delete(h.components, owner)
	for _, o := range components {
		if o.Type == "ParticleSystemRenderer" {
			renderer = o.Fields
		}
	}
	for _, o := range components {
		if o.Type == "ParticleSystem" {
			s := &system{name: h.systemNames.unique(name), particles: o.Fields, renderer: renderer, pose: here.pose, active: here.active, groups: here.groups}
			h.c.systems = append(h.c.systems, s)
			h.c.systemsByID[o.ID] = s
		} else if here.active {
			h.c.noteComponent(name, o)
		}
	}
}

// switchOnIfAllOff shows an effect that waits for a script to switch it on.
func (c *conversion) switchOnIfAllOff() {
	draws := func(s *system) bool {
		return s.module("EmissionModule") != nil && s.rendererIsOn() && (c.hasMaterial(s, particleMaterial) || c.hasMaterial(s, trailMaterial))
	}
	if slices.ContainsFunc(c.systems, func(s *system) bool { return s.active && draws(s) }) {
		return
	}
	for _, s := range c.systems {
		if s.active || !draws(s) {
			continue
		}
		s.active = true
		c.note(s, draft.Changed, "m_IsActive", "all that draws was switched off, so it is now on")
	}
}

// fields gives those of an object of the prefab, or nil if it has none of that ID and type.
func (c *conversion) fields(id int64, typeName string) *serial.Node {
	if o := c.objects[id]; o != nil && o.Type == typeName {
		return o.Fields
	}
	return nil
}

func plainName(name string) string {
	return cmp.Or(strings.Join(strings.Fields(strings.ReplaceAll(name, effect.Separator, "-")), " "), "GameObject")
}

// names are those that are taken.
type names map[string]bool

// unique takes a name, with a number if need be.
func (taken names) unique(stem string) string {
	name := stem
	for n := 2; taken[name]; n++ {
		name = stem + " " + strconv.Itoa(n)
	}
	taken[name] = true
	return name
}
