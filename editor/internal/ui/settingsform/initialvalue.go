package settingsform

import (
	"reflect"
	"slices"

	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// initialValue gives a new item for a list, or the content of an optional section: one that is valid, and
// has a visible effect. kind is its type, if it has a choice of them.
func initialValue(at settingRef, kind string) reflect.Value {
	item := reflect.New(at.setting.DefaultItem().Type())
	item.Elem().Set(at.setting.DefaultItem())
	if kind != "" {
		at.setting.Fields[0].In(item.Elem()).SetString(kind)
	}
	fx := at.form.w.Effect()
	switch item := item.Interface().(type) {
	case *effect.Burst:
		item.Count = effect.Constant(30)
	case *effect.Force:
		index, _ := document.EmitterIndex(at.path)
		fitForce(item, &fx.Emitters[index], sampleParticles(at.form.w, fx, index))
	case *effect.Collider:
		index, _ := document.EmitterIndex(at.path)
		fitCollider(item, sampleParticles(at.form.w, fx, index))
	case *effect.OtherSequence:
		index, _ := document.EmitterIndex(at.path)
		item.Frames = slices.Clone(fx.Emitters[index].FrameSequence)
		slices.Reverse(item.Frames)
		if len(item.Frames) == 0 {
			item.Frames = effect.Sequence{fx.Emitters[index].Frames.Count() - 1}
		}
	case *effect.Parameter:
		*item = document.NewParameter(fx, "parameter")
	case *effect.Arrive:
		index, _ := document.EmitterIndex(at.path)
		item.At = pointAside(sampleParticles(at.form.w, fx, index))
	case *effect.Event:
		index, _ := document.EmitterIndex(at.path)
		if e := &fx.Emitters[index]; e.Arrive != nil && len(e.Events) == 0 {
			item.Name = e.OwnName() + " arrived"
		}
	case *effect.Bloom:
		fitBloom(item, at.form.w)
	case *effect.Hold:
		duration := fx.Duration
		if group, ok := document.EmitterIndex(at.path); ok {
			duration = fx.Timing(group).Duration
		}
		item.Start, item.End = duration/4, duration*3/4
	}
	return item.Elem()
}
