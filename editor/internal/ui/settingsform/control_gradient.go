package settingsform

import (
	"image/color"
	"slices"

	"github.com/fxeditor/fxeditor/curves"
	"github.com/fxeditor/fxeditor/editor/internal/model/document"
	"github.com/fxeditor/fxeditor/editor/internal/ui/gradientedit"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// gradientLines gives a bar, and a second one if each particle takes a mix of two gradients.
func gradientLines(b binding[curves.Gradient]) []line {
	first := convert(b, func(g curves.Gradient) []curves.Stop { return g.Stops },
		func(g curves.Gradient, stops []curves.Stop) curves.Gradient { return gradientOf(stops, otherStops(g)) })
	second := convert(b, otherStops, func(g curves.Gradient, stops []curves.Stop) curves.Gradient { return gradientOf(g.Stops, stops) })
	second.settingRef = b.named("other")
	if b.get().Other != nil {
		one := func(kept binding[[]curves.Stop]) widgets.MenuItem {
			return widgets.MenuItem{Label: "Between two gradients", Help: "Keep only this one.", Checked: true,
				Action: func() { b.apply(curves.Gradient{Stops: kept.get()}) }}
		}
		first, second = first.withMenuItems(one(first)), second.withMenuItems(one(second))
		return []line{first.line(gradientCell(first)), b.nextLine("to", "to", gradientCell(second))}
	}
	if !b.setting.Single {
		first = first.withMenuItems(widgets.MenuItem{Label: "Between two gradients", Help: "Give it a second gradient. Each particle takes its own mix of the two.", Action: func() {
			stops := first.get()
			if len(stops) == 0 {
				white := curves.Gradient{}.At(0)
				stops = []curves.Stop{{Color: white}, {Time: 1, Color: white}}
			}
			b.apply(gradientOf(stops, stops))
		}})
	}
	return []line{first.line(gradientCell(first))}
}

func otherStops(g curves.Gradient) []curves.Stop {
	if g.Other == nil {
		return nil
	}
	return g.Other.Stops
}

// gradientOf gives a gradient between two, or whichever of them has any stops.
func gradientOf(first, second []curves.Stop) curves.Gradient {
	if len(first) == 0 || len(second) == 0 {
		return curves.Gradient{Stops: slices.Concat(first, second)}
	}
	return curves.Gradient{Stops: first, Other: &curves.Gradient{Stops: second}}
}

func gradientCell(b binding[[]curves.Stop]) cell {
	return newCell(b.settingRef, "Click to add a stop; drag one away to remove it.",
		func() *gradientedit.Bar {
			return gradientedit.NewBar(func(g curves.Gradient) { setStops(b, g.Stops) }, b.end)
		},
		func(bar *gradientedit.Bar) {
			bar.SetGradient(b.form.w.Effect().Colored(curves.Gradient{Stops: b.get()}))
			bar.MoreItems = func() []widgets.MenuItem { return slices.Concat(b.menu, b.clipboardItems()) }
			bar.BindItems = func(stop curves.Stop, set func(curves.Stop)) []widgets.MenuItem {
				return stopBindItems(b.settingRef, stop, set)
			}
		})
}

// setStops takes stops as a bar has them, with colours on those that are bound. A bound stop's new colour
// goes to its parameter.
func setStops(b binding[[]curves.Stop], stops []curves.Stop) {
	fx := b.form.w.Effect()
	stops = slices.Clone(stops)
	for i, stop := range stops {
		index := fx.ParameterIndex(stop.Param)
		if index < 0 {
			continue
		}
		stops[i].Color = color.NRGBA{}
		if stop.Color != fx.Parameters[index].Color.From {
			b.settings.change(edit{document.ParametersPath.Index(index).Key("color"), effect.Color{From: stop.Color, To: stop.Color}})
		}
	}
	if !slices.Equal(stops, b.get()) {
		b.set(stops)
	}
}

// stopBindItems offers a stop the parameters that a colour is offered.
func stopBindItems(at settingRef, stop curves.Stop, set func(curves.Stop)) []widgets.MenuItem {
	at.menu = nil
	return bindable(binding[effect.Color]{
		settingRef: at,
		each:       func() []effect.Color { return []effect.Color{{From: stop.Color, To: stop.Color}} },
		update: func(change func(int, effect.Color) effect.Color) {
			c := change(0, effect.Color{From: stop.Color, To: stop.Color})
			stop.Color, stop.Param = c.From, c.Param
			set(at.form.w.Effect().Colored(curves.Gradient{Stops: []curves.Stop{stop}}).Stops[0])
		},
	}, colorKind, stop.Param).menu
}
