package colorpick

import (
	"image/color"
	"math"

	"fyne.io/fyne/v2"

	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/base/hexcolor"
)

// The room that a Picker takes with no palette, its margins included.
const (
	PickerWidth float32 = 264
	plainHeight float32 = 2*style.Margin + squareHeight + 2*(spacing+barHeight) + spacing + 2*style.ControlHeight + style.Gap + spacing + savedHeight
)

const (
	squareHeight float32 = 132
	barHeight    float32 = 12
	spacing      float32 = 8
)

// Picker sets a colour by eye, as hue, saturation, value and alpha, or as hex.
type Picker struct {
	// Content is what to show, at its MinSize.
	Content fyne.CanvasObject

	current hsv
	changed func(color.NRGBA)
	ended   func()

	square, hue, alpha *colorArea
	numbers            []number
	hex                *widgets.TextField
	eyedropper         *widgets.Button
	saved              *savedColors
	palette            *paletteColors
	// intensity is nil unless the colour has one.
	intensity *intensityRow
	// badHex is set if what was last typed as hex was no colour.
	badHex bool
}

// number is a field for one component of the colour, which it shows as 0 to full.
type number struct {
	*widgets.NumberField
	part *float64
	full float64
}

// NewPicker returns a picker that calls changed with each new colour, and ended
// after the last one of a gesture.
func NewPicker(start color.NRGBA, changed func(color.NRGBA), ended func()) *Picker {
	p := &Picker{current: hsv{}.movedTo(start), changed: changed}
	p.saved = newSavedColors(p.take, func() color.NRGBA { return p.current.color() })
	p.palette = newPaletteColors(p.take)
	p.ended = func() {
		p.saved.noteEdit()
		ended()
	}
	p.eyedropper = widgets.NewIconButton(eyedropperIcon, "Eyedropper: take a colour from the view, or from the picture behind the effect.", func() {
		showEyedropper(widgets.CanvasOf(p.eyedropper), p.take)
	})
	p.eyedropper.Style = widgets.Raised
	widgets.Name(p.eyedropper, "color.eyedropper")
	p.addColorAreas()
	p.addNumber("hue", "H", "°", &p.current.hue, 360, "Hue: the place on the colour wheel, in degrees.")
	p.addNumber("saturation", "S", "%", &p.current.saturation, 100, "Saturation: from grey at 0% to pure colour at 100%.")
	p.addNumber("value", "V", "%", &p.current.value, 100, "Value: from black at 0% to full brightness at 100%.")
	p.addNumber("alpha", "A", "%", &p.current.alpha, 100, "Alpha: from invisible at 0% to solid at 100%.")
	p.hex = widgets.NewTextField("#rrggbb", "The colour as #rgb, #rrggbb or #rrggbbaa. Click to type or paste.", p.typeHex)
	p.hex.Centered = true
	widgets.Name(p.hex, "color.hex")

	objects := []fyne.CanvasObject{p.square, p.hue, p.alpha}
	for _, n := range p.numbers {
		objects = append(objects, n.NumberField)
	}
	p.Content = widgets.Arranged(fyne.NewSize(PickerWidth, plainHeight+p.palette.height()), p.arrange, append(objects, p.hex, p.eyedropper, p.palette, p.saved)...)
	p.show()
	return p
}

// ShowBelow shows the picker under anchor. Enter on a good hex closes it: that colour is chosen, and
// the picker covers the fields that come next.
func (p *Picker) ShowBelow(anchor fyne.CanvasObject) *widgets.Popover {
	content := p.Content
	if p.intensity != nil {
		content = p.intensity.under(content)
	}
	popover := widgets.ShowPopoverBelow(anchor, content, content.MinSize())
	p.hex.OnEntered = func(string) {
		if !p.badHex {
			popover.Close()
		}
	}
	p.hex.OnBegan = func() { p.badHex = false }
	return popover
}

// SetColor shows a colour without calling back.
func (p *Picker) SetColor(c color.NRGBA) {
	if c != p.current.color() {
		p.current = p.current.movedTo(c)
		p.saved.startAfresh()
		p.show()
	}
}

// take changes the colour in one gesture. It keeps the alpha, which swatches and the view do not have.
func (p *Picker) take(c color.NRGBA) {
	c.A = p.current.color().A
	p.edit(func() { p.current = p.current.movedTo(c) })
	p.ended()
}

func (p *Picker) addColorAreas() {
	p.square = newColorArea("Drag right for more colour, and up for more light.",
		func(x, y float64) color.NRGBA { return hsv{p.current.hue, x, 1 - y, 1}.color() },
		func() (x, y float64) { return p.current.saturation, 1 - p.current.value },
		func(x, y float64) { p.edit(func() { p.current.saturation, p.current.value = x, 1-y }) }, p.ended)
	p.hue = newColorArea("Drag to choose the hue.",
		func(x, _ float64) color.NRGBA { return hsv{x, 1, 1, 1}.color() },
		func() (x, y float64) { return p.current.hue, 0.5 },
		func(x, _ float64) { p.edit(func() { p.current.hue = x }) }, p.ended)
	p.alpha = newColorArea("Drag to choose how solid the colour is.",
		func(x, _ float64) color.NRGBA {
			return hsv{p.current.hue, p.current.saturation, p.current.value, x}.color()
		},
		func() (x, y float64) { return p.current.alpha, 0.5 },
		func(x, _ float64) { p.edit(func() { p.current.alpha = x }) }, p.ended)
	widgets.Name(p.square, "color.shade")
	widgets.Name(p.hue, "color.hueBar")
	widgets.Name(p.alpha, "color.alphaBar")
}

func (p *Picker) addNumber(name, prefix, unit string, part *float64, full float64, help string) {
	format := widgets.NumberFormat{Prefix: prefix, Unit: unit, Max: full, Whole: true}
	field := widgets.NewNumberField(format, help, func(value float64) { p.edit(func() { *part = value / full }) }, p.ended)
	widgets.Name(field, "color."+name)
	p.numbers = append(p.numbers, number{field, part, full})
}

func (p *Picker) typeHex(text string) {
	c, err := parseHex(text)
	p.badHex = err != nil
	if err != nil {
		widgets.ShowHelp(err.Error())
		p.show()
		return
	}
	p.edit(func() { p.current = p.current.movedTo(c) })
	p.ended()
}

func (p *Picker) edit(change func()) {
	before := p.current.color()
	change()
	p.show()
	if after := p.current.color(); after != before {
		p.saved.edited = p.saved.edited || opaque(after) != opaque(before)
		p.changed(after)
	}
}

func (p *Picker) show() {
	p.square.raster.Refresh()
	p.alpha.raster.Refresh()
	for _, colorArea := range []*colorArea{p.square, p.hue, p.alpha} {
		colorArea.Refresh()
	}
	for _, n := range p.numbers {
		n.SetValue(math.Round(*n.part * n.full))
	}
	p.hex.SetText(hexcolor.Format(p.current.color()))
}

func (p *Picker) arrange(size fyne.Size) {
	width, y := size.Width-2*style.Margin, style.Margin
	widgets.Place(p.square, style.Margin, y, width, squareHeight)
	y += squareHeight + spacing
	for _, bar := range []*colorArea{p.hue, p.alpha} {
		widgets.Place(bar, style.Margin, y, width, barHeight)
		y += barHeight + spacing
	}
	pitch := (width + style.Gap) / float32(len(p.numbers))
	for i, n := range p.numbers {
		widgets.Place(n.NumberField, style.Margin+float32(i)*pitch, y, pitch-style.Gap, style.ControlHeight)
	}
	y += style.ControlHeight + style.Gap
	widgets.Place(p.eyedropper, style.Margin, y, pitch-style.Gap, style.ControlHeight)
	widgets.Place(p.hex, style.Margin+pitch, y, width-pitch, style.ControlHeight)
	y += style.ControlHeight + spacing
	widgets.Place(p.palette, style.Margin, y, width+style.Margin, p.palette.height())
	widgets.Place(p.saved, style.Margin, y+p.palette.height(), width+style.Margin, savedHeight) // Its scroll thumb is in the margin.
}
