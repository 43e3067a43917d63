package transform

import (
	"cmp"
	"errors"
	"fmt"
	"image/color"
	"slices"

	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// A handDown works a group's settings into its members'.
type handDown struct {
	// fx is a copy whose rows may be changed.
	fx      *effect.Effect
	graph   *effect.Graph
	group   effect.Emitter
	role    effect.Role
	members []int
}

// HandDown gives the effect with a group's settings worked into its members', so that they look the same without
// it. The group itself is left as it was. The error says why they could not.
func HandDown(fx *effect.Effect, group int) (*effect.Effect, error) {
	h := handDown{fx: new(*fx), graph: fx.Graph(), group: fx.Emitters[group], members: slices.Collect(fx.Members(group))}
	h.fx.Emitters = slices.Clone(fx.Emitters)
	h.role = fx.Roles(h.graph)[group]
	if parents := h.graph.Parents(group); len(parents) > 0 {
		return nil, fmt.Errorf("%s sets it off as a whole; remove that sub-emitter first", fx.Emitters[parents[0].Parent].Name)
	}
	if err := h.stretch(); err != nil {
		return nil, err
	}
	for _, member := range h.members {
		e := &h.fx.Emitters[member]
		e.Enabled = e.Enabled && h.group.Enabled
		e.TakeImportance(&h.group)
		if e.Priority < -effect.MaxPriority || e.Priority > effect.MaxPriority {
			return nil, cannotTake(e, "priority", "the sum would be out of range")
		}
		if err := cmp.Or(h.tint(e), h.place(member), h.retime(member), h.trigger(member)); err != nil {
			return nil, err
		}
	}
	return h.fx, nil
}

// cannotTake says which of the group's settings stands in the way.
func cannotTake(e *effect.Emitter, setting, because string) error {
	return fmt.Errorf("%s cannot take the group's %s, as %s", e.OwnName(), setting, because)
}

func isConstant(numbers ...effect.Number) bool {
	return !slices.ContainsFunc(numbers, func(n effect.Number) bool { return n.Param != "" || n.Min != n.Max })
}

func isFixed(v effect.Vector) bool { return v.Param == "" && isConstant(v.X, v.Y, v.Z) }

// stretch hands down the scale and the speed.
func (h *handDown) stretch() error {
	g := &h.group
	if !isConstant(g.Scale.X) || !isFixed(g.Position) || !isFixed(g.Orientation) {
		return errors.New("its place or scale is random or follows a parameter, and its members could not share that")
	}
	st := stretch{fx: h.fx, length: g.Scale.X.Min, time: 1 / g.TimeScale, only: h.members}
	if st.length == 1 && st.time == 1 {
		return nil
	}
	if st.length == 0 {
		return errors.New("its scale is 0, and its members would lose their sizes")
	}
	for _, member := range h.members {
		if e := &h.fx.Emitters[member]; st.length != 1 && reachesWorld(e) {
			return cannotTake(e, "scale", "part of it is placed in the game's world")
		}
	}
	stretched, skipped := st.apply()
	if len(skipped) > 0 {
		row, _ := skipped[0].IndexIn("emitters")
		setting := skipped[0][len(effect.EmitterPath(row))+1:]
		return cannotTake(&h.fx.Emitters[row], "scale and speed", fmt.Sprintf("its %s could not follow", setting))
	}
	h.fx = new(*stretched)
	h.fx.Emitters = slices.Clone(stretched.Emitters)
	return nil
}

func (h *handDown) tint(e *effect.Emitter) error {
	by, white := h.group.Tint, effect.NewEmitter("").Tint
	if by == white {
		return nil
	}
	if by.From != by.To {
		return cannotTake(e, "tint", "that is random")
	}
	if e.Tint == white && e.EndTint == nil && e.TintVariance == nil {
		e.Tint = by
		return nil
	}
	tint := &e.Tint
	for _, own := range []**effect.Color{&tint, &e.EndTint, &e.TintVariance, &e.EndTintVariance} {
		if *own == nil {
			continue
		}
		if by.Param+(*own).Param != "" {
			return cannotTake(e, "tint", "one of the two follows a parameter")
		}
		*own = &effect.Color{From: multiplied((*own).From, by.From), To: multiplied((*own).To, by.From)}
	}
	e.Tint = *tint
	return nil
}

func multiplied(a, b color.NRGBA) color.NRGBA {
	times := func(x, y uint8) uint8 { return uint8((int(x)*int(y) + 127) / 255) }
	return color.NRGBA{R: times(a.R, b.R), G: times(a.G, b.G), B: times(a.B, b.B), A: times(a.A, b.A)}
}
