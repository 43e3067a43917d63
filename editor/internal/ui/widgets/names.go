package widgets

import "fyne.io/fyne/v2"

// Rect is an area of the window.
type Rect struct {
	Position fyne.Position
	Size     fyne.Size
}

type namedObject struct {
	object fyne.CanvasObject
	spots  func() map[string]fyne.Position
}

var named = map[string]namedObject{}

// Name lets tests find object by a name such as "timeline.ruler". A name
// belongs to the object that took it last.
func Name(object fyne.CanvasObject, name string) { named[name] = namedObject{object: object} }

// NameSpots is Name for an object that draws parts of its own, such as the keys
// of a curve. spots gives their centres within it; each is called "name.spot".
func NameSpots(object fyne.CanvasObject, name string, spots func() map[string]fyne.Position) {
	named[name] = namedObject{object, spots}
}

// Named returns the object that has the name, or nil.
func Named(name string) fyne.CanvasObject { return named[name].object }

// NamedRects tells where every named object and spot shown lies in its window.
func NamedRects() map[string]Rect {
	rects := map[string]Rect{}
	for name, n := range named {
		at, _ := paintedPositionOf(n.object)
		// Fyne gives the origin for what is hidden or not in a window.
		if !n.object.Visible() || at.IsZero() {
			continue
		}
		rects[name] = Rect{at, n.object.Size()}
		if n.spots != nil {
			for spot, centre := range n.spots() {
				rects[name+"."+spot] = Rect{Position: at.Add(centre)}
			}
		}
	}
	return rects
}
