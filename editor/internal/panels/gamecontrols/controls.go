package gamecontrols

import (
	"image/color"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/ui/colorpick"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/engine"
	"github.com/fxeditor/fxeditor/internal/format/effect"
	"github.com/fxeditor/fxeditor/internal/playback"
)

const (
	sliderWidth float32 = 84
	axisWidth   float32 = 54
	longestName float32 = 120
	tryingHelp          = " The file does not change."
)

// A control is a button, or a label with its fields. It is never split across rows.
type control struct {
	content fyne.CanvasObject
	// show, if set, brings it up to date with the recording and the playhead.
	show func()
}

func newButton(name, text, help string, tapped func()) *widgets.Button {
	button := widgets.NewButton(text, help, tapped)
	widgets.Name(button, "gameControls."+name)
	return button
}

func (p *recorder) triggerControl(name string) control {
	help := "Fire the trigger “" + name + "” at the playhead, as the game would." + tryingHelp
	return control{content: newButton("trigger."+name, name, help, func() { p.fire(name) })}
}

func (p *recorder) releaseControl() control {
	const help = "Release the hold at the playhead, as the game would, so that the outro plays." + tryingHelp
	return control{content: newButton("release", "Release", help, p.release)}
}

func (p *recorder) parameterControl(parameter effect.Parameter, dimensions int, pixelsPerUnit float64) control {
	name, help := parameter.Name, "Try the parameter “"+parameter.Name+"” as the game would set it."+tryingHelp
	switch parameter.Type {
	case effect.ParameterColor:
		swatch := colorpick.NewSwatch(help, func(c color.NRGBA) { p.set(name, playback.Value{Color: c}) }, func() {})
		swatch.MoreItems = func() []widgets.MenuItem {
			return []widgets.MenuItem{{Label: "Reset", Action: func() { p.reset(name) }}}
		}
		widgets.Name(swatch, "gameControls.parameter."+name)
		return control{labelled(name, sliderWidth, swatch), func() { swatch.SetColor(p.value(name).Color) }}
	case effect.ParameterPoint:
		return p.pointControl(name, help, dimensions, pixelsPerUnit)
	}
	format := widgets.NumberFormat{Min: parameter.Min, Max: parameter.Max}
	slider := widgets.NewNumberField(format, help, func(n float64) { p.set(name, playback.Value{Number: n}) }, nil)
	slider.OnReset = func() { p.reset(name) }
	widgets.Name(slider, "gameControls.parameter."+name)
	return control{labelled(name, sliderWidth, slider), func() { slider.SetValue(p.value(name).Number) }}
}

func axisOf(point *engine.Vec3, axis int) *float32 {
	return [...]*float32{&point.X, &point.Y, &point.Z}[axis]
}

func (p *recorder) pointControl(name, help string, dimensions int, pixelsPerUnit float64) control {
	const farthest = 1e6
	fields, objects := make([]*widgets.NumberField, dimensions), make([]fyne.CanvasObject, dimensions)
	for axis := range fields {
		format := widgets.NumberFormat{Prefix: "xyz"[axis : axis+1], Min: -farthest, Max: farthest, Step: 0.02}
		if dimensions == 2 {
			format.Step = 1 / pixelsPerUnit // one of the game's pixels for each of the drag
		}
		fields[axis] = widgets.NewNumberField(format, help, func(n float64) {
			value := p.value(name)
			*axisOf(&value.Point, axis) = float32(n)
			p.set(name, value)
		}, nil)
		fields[axis].OnReset, objects[axis] = func() { p.reset(name) }, fields[axis]
		widgets.Name(fields[axis], "gameControls.parameter."+name+"."+format.Prefix)
	}
	return control{labelled(name, axisWidth, objects...), func() {
		point := p.value(name).Point
		for axis, field := range fields {
			if n := *axisOf(&point, axis); n != float32(field.Value()) {
				field.SetValue(float64(n))
			}
		}
	}}
}

// labelled puts a name before some fields of one width.
func labelled(name string, width float32, fields ...fyne.CanvasObject) fyne.CanvasObject {
	label := widgets.NewText("", style.TextDim)
	labelWidth := min(widgets.TextWidth(name)+2, longestName)
	widgets.Place(label, 0, 0, labelWidth, style.ControlHeight)
	widgets.SetText(label, name, style.TextDim)
	x := labelWidth
	for _, field := range fields {
		widgets.Place(field, x+style.Gap, 0, width, style.ControlHeight)
		x += style.Gap + width
	}
	return widgets.Arranged(fyne.NewSize(x, style.ControlHeight), func(fyne.Size) {}, append([]fyne.CanvasObject{label}, fields...)...)
}
