package handles

import (
	"fmt"
	"strings"

	"github.com/fxeditor/fxeditor/editor/internal/model/orbit"
	"github.com/fxeditor/fxeditor/internal/format/decl"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// Reach is how many pixels away a handle can be grabbed from.
const Reach = 8

// Kind is what a handle looks like and does.
type Kind int

// The kinds.
const (
	Centre    Kind = iota // moves across the view
	Arrow                 // moves along an axis
	Arc                   // turns about an axis
	Knob                  // sets a length
	ConeAngle             // sets a cone's angle
)

// Owner is what a handle belongs to.
type Owner int

// The owners.
const (
	Emitter Owner = iota
	Force
	Collider
	Point
)

// A Handle is something to drag.
type Handle struct {
	Kind  Kind
	Owner Owner
	// Label names the setting for the artist, and Path for the document.
	Label string
	Path  decl.Path
	// Axis is the one that it changes, if the setting has axes.
	Axis int
	// Grip is its dot or tip. Track is the line that leads there, which can be grabbed too.
	Grip  orbit.Point
	Track []orbit.Point
	// Place is set if the owner is a Point.
	Place *Place

	origin orbit.Vector
	// along is how far one unit of the setting carries the grip, or else the axis that it turns about.
	along orbit.Vector
	// uniform is set where one size stands for all axes.
	uniform bool
	// multiplies is set where the setting grows in proportion to the grip's distance from the origin.
	multiplies bool
}

// Name tells a handle from all others, from one layout to the next.
func (h *Handle) Name() string {
	if h.Kind == Centre {
		return string(h.Path)
	}
	return string(h.Path) + "." + "xyz"[h.Axis:h.Axis+1]
}

// numbers gives those of the setting that the handle changes.
func (h *Handle) numbers(fx *effect.Effect) []effect.Number {
	_, value, _ := decl.Find(fx, h.Path)
	switch v := value.Interface().(type) {
	case effect.Vector:
		all := []effect.Number{v.X, v.Y, v.Z}
		switch {
		case v.Param != "":
			return []effect.Number{{Param: v.Param}}
		case h.Kind == Centre:
			return all[:fx.Dimensions]
		}
		return all[h.Axis : h.Axis+1]
	case effect.Scale:
		return []effect.Number{v.X, v.Y, v.Z}[h.Axis : h.Axis+1]
	}
	return []effect.Number{decl.Get[effect.Number](fx, h.Path)}
}

// BoundTo names the parameter that leaves the handle nothing to change, if there is one.
func (h *Handle) BoundTo(fx *effect.Effect) (parameter string) {
	for _, n := range h.numbers(fx) {
		parameter = n.Param
		if parameter == "" {
			break
		}
	}
	return parameter
}

// Help says what the handle changes, and what that now is.
func (h *Handle) Help(fx *effect.Effect) string {
	if parameter := h.BoundTo(fx); parameter != "" {
		return fmt.Sprintf("%s follows the parameter %q. Change or unbind it in the settings.", h.Label, parameter)
	}
	var values []string
	for _, n := range h.numbers(fx) {
		switch {
		case n.Param != "":
			values = append(values, n.Param)
		case n.Min != n.Max:
			values = append(values, fmt.Sprintf("%.6g to %.6g", n.Min, n.Max))
		default:
			values = append(values, fmt.Sprintf("%.6g", n.Max))
		}
	}
	setting, _, _ := decl.Find(fx, h.Path)
	value := strings.Replace(strings.Join(values, ", ")+" "+setting.Unit, " °", "°", 1)
	return fmt.Sprintf("%s: %s. Drag to change it; Ctrl snaps and Escape cancels. H hides the handles.", h.Label, value)
}

// Nearest gives the handle within Reach of a point, or nil. A tip wins over any track, so that a tip lying
// on another handle can still be grabbed.
func Nearest(all []Handle, to orbit.Point) *Handle {
	toGrip := func(h *Handle) float64 { return h.Grip.DistanceTo(to) }
	toTrack := func(h *Handle) float64 { return distanceToTrack(h.Track, to) }
	for _, distanceOf := range []func(*Handle) float64{toGrip, toTrack} {
		const tie = 1e-6
		var nearest *Handle
		least := Reach + 2*tie
		for i := range all {
			if distance := distanceOf(&all[i]); distance < least-tie {
				nearest, least = &all[i], distance
			}
		}
		if nearest != nil {
			return nearest
		}
	}
	return nil
}

func distanceToTrack(track []orbit.Point, p orbit.Point) float64 {
	least := 2.0 * Reach
	for i := 1; i < len(track); i++ {
		a, b := track[i-1], track[i]
		if length := a.DistanceTo(b); length > 0 {
			share := ((p.X-a.X)*(b.X-a.X) + (p.Y-a.Y)*(b.Y-a.Y)) / (length * length)
			least = min(least, a.Towards(b, min(max(share, 0), 1)).DistanceTo(p))
		}
	}
	return least
}
