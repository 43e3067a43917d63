package settingsform

import (
	"slices"
	"strconv"

	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

// inputsLines gives an export's inputs, as far as the effect has a use for each kind or there is one to remove.
func inputsLines(at settingRef) []line {
	fx := at.form.w.Effect()
	inputs := bind[effect.Inputs](at)
	var lines []line
	if len(fx.Parameters)+len(inputs.get().Set) > 0 {
		lines = parameterValuesLines(bind[effect.ParameterValues](at.field("set")))
	}
	if len(fx.Triggers())+len(inputs.get().Triggers) > 0 {
		lines = append(lines, firingsLines(bind[[]effect.Firing](at.field("triggers")))...)
	}
	if fx.Holding() != nil || inputs.get().Release != nil {
		release := bind[*effect.Number](at.field("release"))
		lines = append(lines, optionalLines(release, effect.Constant(fx.Duration), numberLines)...)
	}
	flip := convert(bind[effect.Flip](at.field("flip")), func(f effect.Flip) string { return string(f) }, func(_ effect.Flip, choice string) effect.Flip { return effect.Flip(choice) })
	lines = append(lines, choiceLines(flip)...)
	lines = append(lines, settingLines(at.field("quality"), search{})...)
	take := buttonCell(at.named("take"), "Take from the view", func(*widgets.Button) {
		w := at.form.w
		inputs.apply(w.Recording().Inputs(w.Effect(), 0))
	})
	take.help = "Use the values, triggers, release and flip that the game controls under the view now play with."
	return append([]line{at.line(take)}, indented(lines)...)
}

// parameterValuesLines gives a menu of the parameters that have no value yet, and a line for each that has.
func parameterValuesLines(b binding[effect.ParameterValues]) []line {
	fx := b.form.w.Effect()
	unset := slices.DeleteFunc(slices.Clone(fx.Parameters), func(p effect.Parameter) bool { return effect.Arguments(b.get()).Index(p.Name) >= 0 })
	heading := b.line()
	if len(unset) > 0 {
		heading = b.line(menuCell(b.named("add"), "Set one", func() (items []widgets.MenuItem) {
			for _, p := range unset {
				items = append(items, widgets.MenuItem{Label: p.Name, Help: "Give this parameter a value of the export's own.", Action: func() {
					b.apply(b.get().With(effect.ArgumentOf(p)))
				}})
			}
			return items
		}))
	}
	lines := []line{heading}
	for _, a := range b.get() {
		remove := removeCell(b.named(a.Name), "Leave this parameter at its own value.", func() {
			b.apply(slices.DeleteFunc(slices.Clone(b.get()), func(other effect.Argument) bool { return other.Name == a.Name }))
		})
		lines = append(lines, b.nextLine(a.Name, a.Name, append(argumentCells(b, a), remove)...))
	}
	return lines
}

func argumentCells(all binding[effect.ParameterValues], shown effect.Argument) []cell {
	fx := all.form.w.Effect()
	own := shown
	format := formatOf(all.setting)
	format.Label = shown.Name
	if index := fx.ParameterIndex(shown.Name); index >= 0 && fx.Parameters[index].Type == shown.Type {
		p := fx.Parameters[index]
		own = effect.ArgumentOf(p)
		format.Min, format.Max = p.Min, p.Max
		format.UsualMin, format.UsualMax = p.Min, p.Max
	}
	b := convert(all, func(values effect.ParameterValues) effect.Argument {
		if i := effect.Arguments(values).Index(shown.Name); i >= 0 {
			return values[i]
		}
		return own
	}, effect.ParameterValues.With)
	b.settingRef = b.named(shown.Name)
	switch shown.Type {
	case effect.ParameterColor:
		tint := part(b, "color", func(a *effect.Argument) *effect.Color { return &a.Color })
		return []cell{swatchCell(convert(tint, firstColor, constantColor), "")}
	case effect.ParameterPoint:
		return vectorLines(part(b, "point", func(a *effect.Argument) *effect.Vector { return &a.Point }))[0].cells()
	}
	return []cell{fieldCell(constantOf(part(b, "number", func(a *effect.Argument) *effect.Number { return &a.Number })), format, dragHint)}
}

// firingsLines gives a menu that adds a trigger, and a line with the name and time of each.
func firingsLines(b binding[[]effect.Firing]) []line {
	names := b.form.w.Effect().Triggers()
	menu := func(current string, chosen func(name string)) func() []widgets.MenuItem {
		return func() (items []widgets.MenuItem) {
			for _, name := range names {
				items = append(items, widgets.MenuItem{Label: name, Help: "Fire this trigger in the export.", Checked: name == current, Action: func() { chosen(name) }})
			}
			return items
		}
	}
	lines := []line{b.line()}
	if len(names) > 0 {
		lines[0] = b.line(menuCell(b.named("start"), "Fire one", menu("", func(name string) { b.apply(append(slices.Clone(b.get()), effect.Firing{Name: name})) })))
	}
	for i, firing := range b.get() {
		item := b.form.refTo(b.path.Index(i), b.setting)
		name, time := bind[string](item.field("name")), bind[float64](item.field("time"))
		lines = append(lines, item.nextLine("row", strconv.Itoa(i+1),
			menuCell(name.settingRef, firing.Name, menu(firing.Name, name.apply)), fieldCell(time, formatOf(time.setting), dragHint), removeItemCell(b.settingRef, i)))
	}
	return lines
}
