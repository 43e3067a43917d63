package rehearsal

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"

	"github.com/fxeditor/fxeditor/editor/internal/look"
	"github.com/fxeditor/fxeditor/editor/internal/widgets"
	"github.com/fxeditor/fxeditor/editor/internal/workspace"
	"github.com/fxeditor/fxeditor/effect"
)

const (
	inset   float32 = 5 // inside the plate
	spacing float32 = 8 // between controls, and round the plate
)

// A Strip lies over the lower edge of the view, while the effect takes any input.
type Strip struct {
	// Content is the view with the strip over it.
	Content *fyne.Container

	prompter
	view     fyne.CanvasObject
	plate    *canvas.Rectangle
	inputs   inputs
	controls []control
	// firstButton is the place among the controls of the first that is not for a parameter.
	firstButton int
}

// inputs is all of an effect that decides the controls.
type inputs struct {
	parameters    []effect.Parameter
	triggers      []string
	held          bool
	dimensions    int
	pixelsPerUnit float64
}

func (i inputs) equal(other inputs) bool {
	return i.held == other.held && i.dimensions == other.dimensions && i.pixelsPerUnit == other.pixelsPerUnit &&
		slices.Equal(i.triggers, other.triggers) &&
		slices.EqualFunc(i.parameters, other.parameters, func(a, b effect.Parameter) bool {
			return a.Name == b.Name && a.Type == b.Type && a.Min == b.Min && a.Max == b.Max
		})
}

// New returns a strip over a view. Call Show whenever the playhead moves.
func New(w *workspace.Workspace, playhead Playhead, view fyne.CanvasObject) *Strip {
	s := &Strip{prompter: prompter{workspace: w, playhead: playhead}, view: view, plate: widgets.NewPlate(look.Faded(look.Panel, 0.92))}
	s.Content = widgets.Arranged(view.MinSize(), s.arrange, view)
	w.Subscribe(workspace.Edited, s.edited)
	w.Subscribe(workspace.Cued, s.Show)
	s.edited()
	return s
}

// Show brings the controls up to date with the take and the playhead.
func (s *Strip) Show() {
	for _, c := range s.controls {
		if c.show != nil {
			c.show()
		}
	}
}

func (s *Strip) edited() {
	fx := s.workspace.Effect()
	if next := (inputs{fx.Parameters, fx.Triggers(), fx.Hold != nil, fx.Dimensions, fx.PixelsPerUnit}); !next.equal(s.inputs) {
		s.inputs = next
		s.rebuild()
	}
	s.Show()
}

func (s *Strip) rebuild() {
	s.controls, s.Content.Objects = nil, []fyne.CanvasObject{s.view}
	for _, parameter := range s.inputs.parameters {
		s.controls = append(s.controls, s.parameterControl(parameter, s.inputs.dimensions, s.inputs.pixelsPerUnit))
	}
	if len(s.controls) > 0 {
		s.controls = append(s.controls, s.recordControl())
	}
	s.firstButton = len(s.controls)
	for _, name := range s.inputs.triggers {
		s.controls = append(s.controls, s.triggerControl(name))
	}
	if s.inputs.held {
		s.controls = append(s.controls, s.releaseControl())
	}
	if len(s.controls) > 0 {
		s.controls, s.Content.Objects = append(s.controls, s.clearControl()), append(s.Content.Objects, s.plate)
	}
	for _, c := range s.controls {
		s.Content.Objects = append(s.Content.Objects, c.content)
	}
	s.Content.Refresh()
}

func (s *Strip) recordControl() control {
	const help = "While on and playing, a parameter changes at the playhead, and not from the start."
	toggle := widgets.NewToggle("Record", help, s.recording, func(on bool) { s.recording = on })
	toggle.Style = widgets.Quiet
	widgets.Name(toggle, "rehearsal.record")
	return control{content: toggle}
}

func (s *Strip) clearControl() control {
	button := newButton("clear", "Clear", "Forget the triggers, the release and the parameter values that you tried.", s.clear)
	button.Style = widgets.Flat
	return control{button, func() { button.SetDimmed(s.workspace.Take().Empty()) }}
}

// roomFor gives the width that a control asks of its row. The buttons stay together if they can.
func (s *Strip) roomFor(index int) float32 {
	width := s.controls[index].content.MinSize().Width
	if index == s.firstButton {
		for _, c := range s.controls[index+1:] {
			width += spacing + c.content.MinSize().Width
		}
	}
	return width
}

// arrange flows the controls into as many rows as they need.
func (s *Strip) arrange(size fyne.Size) {
	s.view.Resize(size)
	room := size.Width - 2*(spacing+inset)
	places := make([]fyne.Position, len(s.controls))
	var next fyne.Position
	var widest float32
	for i, c := range s.controls {
		width := c.content.MinSize().Width
		if next.X > 0 && next.X+s.roomFor(i) > room {
			next = fyne.NewPos(0, next.Y+look.RowHeight)
		}
		places[i], widest = next, max(widest, min(next.X+width, room))
		next.X += width + spacing
	}
	plate := fyne.NewSize(widest+2*inset, next.Y+look.ControlHeight+2*inset)
	left, top := float32(int(size.Width-plate.Width)/2), size.Height-spacing-plate.Height
	widgets.Place(s.plate, left, top, plate.Width, plate.Height)
	for i, c := range s.controls {
		widgets.Place(c.content, left+inset+places[i].X, top+inset+places[i].Y, min(c.content.MinSize().Width, room), look.ControlHeight)
	}
}
