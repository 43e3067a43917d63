package timeline

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"github.com/fxeditor/fxeditor/editor/internal/livepreview"
	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/decl"
)

const (
	seedPath     decl.Path = "seed"
	seedWidth    float32   = 76
	readoutWidth float32   = 110
	// readoutInterval is how far play moves between two readings, in seconds.
	// Fyne makes a texture for each new text, and nobody reads sixty a second.
	readoutInterval = 0.08
)

var (
	startIcon   = icon("start", "M2.5 2.5h1.8v11H2.5zM13 2.5v11L5 8z")
	backIcon    = icon("back", "M11 4v8L4.5 8z")
	playIcon    = icon("play", "M4.5 2.5v11L13.5 8z")
	pauseIcon   = icon("pause", "M4 3h3v10H4zM9 3h3v10H9z")
	forwardIcon = icon("forward", "M5 4v8l6.5-4z")
	endIcon     = icon("end", "M11.7 2.5h1.8v11h-1.8zM3 2.5v11L11 8z")

	speeds = []float64{0.1, 0.25, 0.5, 1, 2, 4}
)

func icon(name, path string) fyne.Resource {
	svg := `<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 16 16"><path d="` + path + `"/></svg>`
	return fyne.NewStaticResource("transport-"+name+".svg", []byte(svg))
}

// controls is the bar of the transport's buttons, the time and the seed.
type controls struct {
	content *fyne.Container
	preview *livepreview.Preview
	view    *view
	slots   []slot
	play    *widgets.Button
	readout *canvas.Text
	read    float64 // the time in the readout
	seed    *widgets.NumberField
	reseed  *widgets.Button
}

// A slot is a control's room in the bar.
type slot struct {
	control    fyne.CanvasObject
	gap, width float32
}

func newControls(w *workspace.Workspace, v *view) *controls {
	s := v.preview
	c := &controls{preview: s, view: v, readout: widgets.NewText("", style.Text), seed: newSeedField(w), reseed: newReseedButton(w)}
	c.play = widgets.NewIconButton(pauseIcon, "Play or pause (Space). R plays from the start.", s.TogglePlay)
	c.play.Style = widgets.Primary
	loop := widgets.NewToggle("Loop", "Play again at the end of the timeline or the loop range. This does not change the effect.", true, s.SetRepeats)

	c.add("start", widgets.NewIconButton(startIcon, "Go to the start (Home).", s.GoToStart), 7, 22)
	c.add("back", widgets.NewIconButton(backIcon, "One step back (Left; with Shift, ten).", func() { s.StepBy(-1) }), 1, 22)
	c.add("play", c.play, 3, 28)
	c.add("forward", widgets.NewIconButton(forwardIcon, "One step on (Right; with Shift, ten).", func() { s.StepBy(1) }), 3, 22)
	c.add("end", widgets.NewIconButton(endIcon, "Go to the end (End).", s.GoToEnd), 1, 22)
	c.add("loop", loop, 8, loop.MinSize().Width)
	c.add("speed", newSpeedChoice(s), style.Gap, 42)
	c.add("time", c.readout, 12, readoutWidth)

	objects := []fyne.CanvasObject{c.seed, c.reseed}
	width := seedWidth + reseedWidth + style.Margin
	for _, slot := range c.slots {
		objects = append(objects, slot.control)
		width = width + slot.gap + slot.width
	}
	c.content = widgets.Arranged(fyne.NewSize(width, style.BarHeight), c.arrange, objects...)
	s.Subscribe(livepreview.Moved, c.moved)
	return c
}

func (c *controls) add(name string, control fyne.CanvasObject, gap, width float32) {
	widgets.Name(control, "timeline."+name)
	c.slots = append(c.slots, slot{control, gap, width})
}

func newSpeedChoice(s *livepreview.Preview) *widgets.Choice {
	var names []string
	for _, speed := range speeds {
		names = append(names, fmt.Sprintf("%g×", speed))
	}
	choice := widgets.NewChoice(names, "How fast to play. This does not change the effect.", func(i int) { s.SetSpeed(speeds[i]) })
	choice.SetSelected(slices.Index(speeds, 1))
	return choice
}

func newSeedField(w *workspace.Workspace) *widgets.NumberField {
	setting, _, _ := decl.Find(w.Effect(), seedPath)
	field := widgets.NewNumberField(
		widgets.NumberFormat{Label: "Seed", Prefix: "Seed", Whole: true, Step: 0.1, Min: setting.Min, Max: setting.Max},
		setting.Help+" Drag to try others; right-click to go back to the saved one.",
		func(seed float64) { w.Document().Change(seedPath, int64(seed)) },
		func() { w.Document().EndGesture() })
	field.MoreItems = func() []widgets.MenuItem { return []widgets.MenuItem{savedSeedItem(w)} }
	widgets.Name(field, "timeline.seed")
	show := func() { field.SetValue(float64(w.Effect().Seed)) }
	w.Subscribe(workspace.Edited, show)
	show()
	return field
}

func (c *controls) arrange(size fyne.Size) {
	x := float32(0)
	y := (size.Height - style.ControlHeight) / 2
	seedX := size.Width - style.Margin - seedWidth - reseedWidth
	for _, slot := range c.slots {
		width := slot.width
		if slot.control == c.readout {
			width = seedX - x - slot.gap
		}
		widgets.Place(slot.control, x+slot.gap, y, width, style.ControlHeight)
		x += slot.gap + width
	}
	widgets.Place(c.seed, seedX, y, seedWidth, style.ControlHeight)
	widgets.Place(c.reseed, seedX+seedWidth+2, y, reseedWidth-2, style.ControlHeight)
	c.writeTime()
}

func (c *controls) moved() {
	if c.preview.Playing() {
		c.play.SetIcon(pauseIcon)
	} else {
		c.play.SetIcon(playIcon)
	}
	if !c.preview.Playing() || math.Abs(c.preview.Time()-c.read) >= readoutInterval {
		c.writeTime()
	}
}

func (c *controls) writeTime() {
	c.read = c.preview.Time()
	format := "%.3f s   step %d"
	if c.view.frames {
		format = "frame %[2]d   %.3[1]f s"
	}
	text := fmt.Sprintf(format, c.read, c.preview.Span().StepAt(c.read))
	if room := c.readout.Size().Width; room > 0 && widgets.TextWidth(text) > room {
		text, _, _ = strings.Cut(text, "   ")
	}
	widgets.SetText(c.readout, text, style.Text)
}
