package graph

import (
	"cmp"
	"slices"

	"github.com/fxeditor/fxeditor/curves"
)

// An Editor holds the curves on a plot, which of their keys are selected, and the
// gesture in progress. It never changes a curve in place.
type Editor struct {
	View View
	// Limits bounds the values of keys.
	Limits Span
	// Unset stands for a curve that has lost its last key.
	Unset curves.Curve
	// UsualRange is in view while a curve has no keys, so that the first drag can reach a useful value.
	UsualRange Span

	changed func([]curves.Curve)
	ended   func()

	curves   []curves.Curve
	active   int
	selected []int // keys of the active curve, in order
	// viewMoved is set once the user zooms or pans. Until then the view follows the curves.
	viewMoved bool
	drag      *drag
}

// NewEditor returns an editor that calls changed with the curves after each change,
// and ended after the last one of a gesture.
func NewEditor(changed func([]curves.Curve), ended func()) *Editor {
	e := &Editor{Limits: Span{-1e9, 1e9}, changed: changed, ended: ended}
	e.Open(curves.Curve{})
	return e
}

// Open starts afresh on one curve, or on one for each axis.
func (e *Editor) Open(all ...curves.Curve) {
	e.curves = all
	e.active = 0
	e.selected = nil
	e.drag = nil
	e.Fit()
}

// Show takes in a change that was made elsewhere, such as by undo. It keeps the
// view, and the selection if that still means the same keys.
func (e *Editor) Show(all ...curves.Curve) {
	if Same(all, e.curves) {
		return
	}
	count := len(e.Keys())
	e.curves = all
	e.active = min(e.active, len(all)-1)
	e.drag = nil
	if len(e.Keys()) != count {
		e.selected = nil
	}
	e.follow()
}

// Same reports whether two sets of curves have the same keys.
func Same(a, b []curves.Curve) bool {
	return slices.EqualFunc(a, b, func(a, b curves.Curve) bool {
		// Curves without keys can differ too: a trail's opacity fades.
		return slices.Equal(a.Keys, b.Keys) && (len(a.Keys) > 0 || a.At(1) == b.At(1)) && sameOther(a.Other, b.Other)
	})
}

func sameOther(a, b *curves.Curve) bool {
	return a == b || a != nil && b != nil && slices.Equal(a.Keys, b.Keys)
}

// Curves gives the curves on the plot.
func (e *Editor) Curves() []curves.Curve { return e.curves }

// Active gives the index of the curve that gestures act on.
func (e *Editor) Active() int { return e.active }

// Activate makes gestures act on the curve at index.
func (e *Editor) Activate(index int) {
	if index != e.active {
		e.active, e.selected = index, nil
	}
}

// Keys gives the keys of the active curve.
func (e *Editor) Keys() []curves.Key { return KeysOf(e.curves[e.active]) }

// KeysOf gives a curve's keys. An unset curve has two to start from, which leave it as it is.
func KeysOf(curve curves.Curve) []curves.Key {
	if len(curve.Keys) == 0 {
		return curves.Even(curves.Linear, curve.At(0), curve.At(1)).Keys
	}
	return curve.Keys
}

// Selected gives the indexes of the selected keys, in order.
func (e *Editor) Selected() []int { return e.selected }

// Select selects these keys of the active curve, and no others.
func (e *Editor) Select(indexes ...int) { e.selected = indexes }

// Fit shows the whole of the curves, and keeps doing so as they change.
func (e *Editor) Fit() {
	e.viewMoved = false
	e.follow()
}

// Zoom magnifies times and values about a place.
func (e *Editor) Zoom(about Point, timeFactor, valueFactor float64) {
	if e.drag == nil {
		e.View = e.View.zoomed(about, timeFactor, valueFactor)
		e.viewMoved = true
	}
}

// Pan slides the curves by so many pixels.
func (e *Editor) Pan(dx, dy float64) {
	if e.drag == nil {
		e.View = e.View.panned(dx, dy)
		e.viewMoved = true
	}
}

func (e *Editor) follow() {
	if e.viewMoved {
		return
	}
	e.View.Times = Span{0, 1}
	e.View.Values = Extent(e.curves...)
	for _, curve := range e.curves {
		e.View.Values = includingHandles(e.View.Values, curve.Keys)
		if len(curve.Keys) == 0 {
			e.View.Values = e.View.Values.including(e.UsualRange.Low).including(e.UsualRange.High)
		}
	}
	if e.drag != nil {
		// The view grows to keep a dragged key in sight, but must not shrink under the pointer.
		e.View.Values = e.View.Values.including(e.drag.view.Values.Low).including(e.drag.view.Values.High)
	}
}

// AddKey puts a key at a place, and selects it. Near the curve, it lands on it.
func (e *Editor) AddKey(at Point) {
	time, value := e.View.At(at)
	time = Span{0, 1}.clamp(roundTo(time, precision(e.View.pixelTime())))
	if onCurve := e.curves[e.active].At(time); e.View.Place(time, onCurve).distance(at) <= Reach/2 {
		value = onCurve
	}
	key := curves.Key{Time: time, Value: e.dragLimits(e.View).clamp(roundTo(value, precision(e.View.pixelValue())))}
	keys := slices.Clone(e.Keys())
	if before := segmentAt(keys, time); before >= 0 && before+1 < len(keys) {
		keys[before], key = split(keys[before], key, Span{keys[before].Time, keys[before+1].Time}.share(time))
	}
	e.change(append(keys, key), len(keys))
	e.ended()
}

// DeleteSelected removes the selected keys. With the last one, the curve is unset.
func (e *Editor) DeleteSelected() {
	if len(e.selected) == 0 || e.drag != nil {
		return
	}
	var kept []curves.Key
	for i, key := range e.curves[e.active].Keys {
		if !slices.Contains(e.selected, i) {
			kept = append(kept, key)
		}
	}
	e.Replace(curves.Curve{Keys: kept})
}

// Replace puts a curve in the place of the active one.
func (e *Editor) Replace(curve curves.Curve) {
	e.change(slices.Clone(curve.Keys))
	e.ended()
}

// SetTime moves the selected keys in time, so that the first is at time if they all fit.
func (e *Editor) SetTime(time float64) {
	if len(e.selected) > 0 {
		keys := e.Keys()
		e.change(shifted(keys, e.selected, time-keys[e.selected[0]].Time, 0, e.Limits), e.selected...)
		e.ended()
	}
}

// SetValue gives every selected key one value.
func (e *Editor) SetValue(value float64) {
	e.changeSelected(func(key *curves.Key) { key.Value = e.Limits.clamp(value) })
}

// SetEase shapes the segment that starts at each selected key.
func (e *Editor) SetEase(ease curves.Ease) {
	e.changeSelected(func(key *curves.Key) { key.Ease, key.Handles = ease, [4]float64{} })
}

func (e *Editor) changeSelected(change func(*curves.Key)) {
	keys := slices.Clone(e.Keys())
	for _, i := range e.selected {
		change(&keys[i])
	}
	e.change(keys, e.selected...)
	e.ended()
}

// change gives the active curve these keys, put in order of time, and selects those
// that were at the given indexes.
func (e *Editor) change(keys []curves.Key, selected ...int) {
	order := make([]int, len(keys))
	for i := range order {
		order[i] = i
	}
	slices.SortStableFunc(order, func(a, b int) int { return cmp.Compare(keys[a].Time, keys[b].Time) })
	var curve curves.Curve
	if len(keys) == 0 {
		curve = e.Unset
	}
	e.selected = nil
	for place, i := range order {
		curve.Keys = append(curve.Keys, keys[i])
		if slices.Contains(selected, i) {
			e.selected = append(e.selected, place)
		}
	}
	e.curves = slices.Clone(e.curves)
	e.curves[e.active] = curve
	e.follow()
	e.changed(e.curves)
}

// segmentAt gives the index of the last key at or before time, or -1.
func segmentAt(keys []curves.Key, time float64) int {
	if next := slices.IndexFunc(keys, func(key curves.Key) bool { return key.Time > time }); next >= 0 {
		return next - 1
	}
	return len(keys) - 1
}

// shifted moves some keys together, as far as keeps them all in bounds.
func shifted(keys []curves.Key, moving []int, time, value float64, limits Span) []curves.Key {
	for _, i := range moving {
		time = Span{-keys[i].Time, 1 - keys[i].Time}.clamp(time)
		value = Span{limits.Low - keys[i].Value, limits.High - keys[i].Value}.including(0).clamp(value)
	}
	keys = slices.Clone(keys)
	for _, i := range moving {
		if time != 0 {
			keys[i].Time = tidy(keys[i].Time + time)
		}
		if value != 0 {
			keys[i].Value = tidy(keys[i].Value + value)
		}
	}
	return keys
}

// precision is what a dragged number is rounded to: about as fine as the pointer can aim.
func precision(perPixel float64) float64 { return powerOfTenBelow(2 * perPixel) }
