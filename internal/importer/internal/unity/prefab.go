package unity

import (
	"cmp"
	"errors"
	"fmt"
	"math"
	"slices"
	"strings"

	"github.com/fxeditor/fxeditor/internal/base/limits"
	"github.com/fxeditor/fxeditor/internal/importer/internal/draft"
	"github.com/fxeditor/fxeditor/internal/importer/internal/unity/serial"
)

// A resolver replaces the instances of nested prefabs by the objects of their sources.
type resolver struct {
	project *project
	// open has the guids of the prefabs that are being resolved, outermost first.
	open []string
	// missing says why each source that could not be had was not.
	missing []error
}

// resolve gives a file's objects with those of its nested prefabs. It leaves the file's own as they are.
func (r *resolver) resolve(file []*serial.Object) (objects []*serial.Object, err error) {
	standIns := map[int64][]*serial.Object{}
	for _, o := range file {
		if o.Stripped {
			instance := o.Fields.Get("m_PrefabInstance").Ref().ID
			standIns[instance] = append(standIns[instance], o)
		}
	}
	for _, o := range file {
		switch {
		case o.Stripped:
		case o.Type != "PrefabInstance" && o.Type != "Prefab":
			objects = append(objects, o)
		case o.Fields.Get("m_SourcePrefab").Ref().GUID != "":
			nested, err := r.instantiate(newInstance(o, standIns[o.ID]), standIns[o.ID])
			if err != nil {
				return nil, err
			}
			objects = append(objects, nested...)
		}
	}
	return objects, nil
}

// An instance is one use of a nested prefab.
type instance struct {
	id      int64
	source  string
	changes *serial.Node
	// stated has the IDs that stand-ins give to the source's objects.
	stated map[int64]int64
}

func newInstance(o *serial.Object, standIns []*serial.Object) instance {
	in := instance{id: o.ID, source: o.Fields.Get("m_SourcePrefab").Ref().GUID, changes: o.Fields.Get("m_Modification"), stated: map[int64]int64{}}
	for _, standIn := range standIns {
		in.stated[standIn.Fields.Get("m_CorrespondingSourceObject").Ref().ID] = standIn.ID
	}
	return in
}

// idOf gives the ID that an object of the source has in the outer file.
func (in instance) idOf(source int64) int64 {
	return cmp.Or(in.stated[source], (in.id^source)&math.MaxInt64)
}

func (r *resolver) instantiate(in instance, standIns []*serial.Object) ([]*serial.Object, error) {
	source, err := r.source(in.source, standIns)
	if err != nil {
		return nil, err
	}
	budget := &r.project.budget
	var objects []*serial.Object
	byID := map[int64]*serial.Node{}
	for _, o := range source {
		fields, err := o.Fields.Copy(in.idOf, budget)
		if err == nil && isTransform(o) && fields.Get("m_Father").Ref().ID == 0 {
			err = fields.Set("m_Father", in.changes.Get("m_TransformParent"), budget)
		}
		if err != nil {
			return nil, err
		}
		objects = append(objects, &serial.Object{ID: in.idOf(o.ID), Type: o.Type, Fields: fields})
		byID[o.ID] = fields
	}
	if err := in.override(byID, budget); err != nil {
		return nil, err
	}
	return in.withoutRemoved(objects), nil
}

// source gives the resolved objects of a nested prefab.
func (r *resolver) source(guid string, standIns []*serial.Object) ([]*serial.Object, error) {
	p := r.project
	name := p.nameOf(guid)
	switch {
	case slices.Contains(r.open, guid):
		return nil, fmt.Errorf("the prefab %s is nested within itself", name)
	case len(r.open) == limits.NestingDepth:
		return nil, fmt.Errorf("prefabs are nested more than %d deep", limits.NestingDepth)
	case isModel(p.endingOf(guid)):
		p.draft.Note(draft.LeftOut, "the nested model "+name, "only particle systems are imported")
		return bareTransforms(standIns), nil
	}
	file, err := p.objectsOf(guid)
	if errors.Is(err, serial.ErrTooManyValues) {
		return nil, err
	}
	if err != nil {
		r.missing = append(r.missing, fmt.Errorf("the nested prefab %s cannot be had: %w", name, err))
		p.draft.Note(draft.Missing, "the nested prefab "+name, "%v", err)
		return bareTransforms(standIns), nil
	}
	r.open = append(r.open, guid)
	defer func() { r.open = r.open[:len(r.open)-1] }()
	return r.resolve(file)
}

// bareTransforms stand for a source that is not read, so that what was attached to it keeps a parent.
func bareTransforms(standIns []*serial.Object) (objects []*serial.Object) {
	for _, o := range standIns {
		if isTransform(o) {
			objects = append(objects, &serial.Object{ID: o.Fields.Get("m_CorrespondingSourceObject").Ref().ID, Type: o.Type, Fields: new(serial.Node)})
		}
	}
	return objects
}

// override applies the instance's changes to copies of the source's objects, which are by their IDs there.
func (in instance) override(bySourceID map[int64]*serial.Node, budget *serial.Budget) error {
	changes := slices.Clone(in.changes.Get("m_Modifications").Items())
	// Lists take their lengths first, the outer before the inner.
	rank := func(change *serial.Node) int {
		if path := change.Get("propertyPath").Text(); strings.HasSuffix(path, serial.SizeSuffix) {
			return strings.Count(path, ".Array.")
		}
		return math.MaxInt
	}
	slices.SortStableFunc(changes, func(a, b *serial.Node) int { return cmp.Compare(rank(a), rank(b)) })
	for _, change := range changes {
		target := bySourceID[change.Get("target").Ref().ID]
		if target == nil {
			continue
		}
		// A reference that points at nothing also reads as an empty text.
		value := change.Get("value")
		if value.Text() == "" {
			value = change.Get("objectReference")
		}
		if err := target.Set(change.Get("propertyPath").Text(), value, budget); err != nil {
			return err
		}
	}
	return nil
}

// withoutRemoved drops the components and GameObjects that the instance removes, with all below them.
func (in instance) withoutRemoved(objects []*serial.Object) []*serial.Object {
	var waiting []int64
	for _, ref := range slices.Concat(in.changes.Get("m_RemovedComponents").Items(), in.changes.Get("m_RemovedGameObjects").Items()) {
		waiting = append(waiting, in.idOf(ref.Ref().ID))
	}
	dependents := map[int64][]int64{}
	for _, o := range objects {
		owner := o.Fields.Get("m_GameObject").Ref().ID
		dependents[owner] = append(dependents[owner], o.ID)
		if isTransform(o) {
			father := o.Fields.Get("m_Father").Ref().ID
			dependents[father] = append(dependents[father], owner)
		}
	}
	removed := map[int64]bool{}
	for ; len(waiting) > 0; waiting = waiting[1:] {
		if id := waiting[0]; id != 0 && !removed[id] {
			removed[id] = true
			waiting = append(waiting, dependents[id]...)
		}
	}
	return slices.DeleteFunc(objects, func(o *serial.Object) bool { return removed[o.ID] })
}

func isTransform(o *serial.Object) bool { return o.Type == "Transform" || o.Type == "RectTransform" }
