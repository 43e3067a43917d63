package gamecontrols

import (
	"slices"

	"fyne.io/fyne/v2"
	"fyne.io/fyne/v2/canvas"
	"fyne.io/fyne/v2/container"

	"github.com/fxeditor/fxeditor/editor/internal/model/workspace"
	"github.com/fxeditor/fxeditor/editor/internal/ui/style"
	"github.com/fxeditor/fxeditor/editor/internal/ui/widgets"
	"github.com/fxeditor/fxeditor/internal/format/effect"
)

const (
	inset   float32 = 4 // above and below the controls
	spacing float32 = 8 // between controls, and at the sides
	// With more rows than this, the strip scrolls.
	mostRows = 3
)

// A Strip lies under the view, while the effect takes any input or is flipped.
type Strip struct {
	// Content is the view with the strip under it.
	Content *fyne.Container

	recorder
	view   fyne.CanvasObject
	plate  *canvas.Rectangle
	inputs inputs
	// controls flow into rows, which scroll. The tools stay at the right.
	controls, tools []control
	rows            *rows
	scroll          *container.Scroll
}

// inputs is all of an effect that decides the controls.
type inputs struct {
	parameters    []effect.Parameter
	triggers      []string
	held          bool
	dimensions    int
	pixelsPerUnit float64
	// onlyFlips is set if the effect takes no input, but is played flipped.
	onlyFlips bool
}

func (i inputs) equal(other inputs) bool {
	return i.held == other.held && i.onlyFlips == other.onlyFlips && i.dimensions == other.dimensions && i.pixelsPerUnit == other.pixelsPerUnit &&
		slices.Equal(i.triggers, other.triggers) &&
		slices.EqualFunc(i.parameters, other.parameters, func(a, b effect.Parameter) bool {
			return a.Name == b.Name && a.Type == b.Type && a.Min == b.Min && a.Max == b.Max
		})
}

// New returns a strip under a view. Call Show whenever the playhead moves.
func New(w *workspace.Workspace, playhead Playhead, view fyne.CanvasObject) *Strip {
	s := &Strip{recorder: recorder{workspace: w, playhead: playhead}, view: view, plate: canvas.NewRectangle(style.Panel)}
	s.Content = widgets.Arranged(view.MinSize(), s.arrange, view)
	w.Subscribe(workspace.Edited, s.edited)
	w.Subscribe(workspace.RecordingChanged, s.edited)
	s.edited()
	return s
}

// Show brings the controls up to date with the recording and the playhead.
func (s *Strip) Show() {
	for _, c := range slices.Concat(s.controls, s.tools) {
		if c.show != nil {
			c.show()
		}
	}
}

func (s *Strip) edited() {
	fx := s.workspace.Effect()
	next := inputs{parameters: fx.Parameters, triggers: fx.Triggers(), held: fx.Holding() != nil, dimensions: fx.Dimensions, pixelsPerUnit: fx.PixelsPerUnit}
	next.onlyFlips = len(next.parameters)+len(next.triggers) == 0 && !next.held && s.everFlips()
	if !next.equal(s.inputs) {
		s.inputs = next
		s.rebuild()
	}
	s.Show()
}

// rebuild puts the buttons first: they are pressed in time with the effect, so they must not scroll away.
func (s *Strip) rebuild() {
	s.controls = nil
	s.tools = nil
	s.Content.Objects = []fyne.CanvasObject{s.view}
	for _, name := range s.inputs.triggers {
		s.controls = append(s.controls, s.triggerControl(name))
	}
	if s.inputs.held {
		s.controls = append(s.controls, s.releaseControl())
	}
	for _, parameter := range s.inputs.parameters {
		s.controls = append(s.controls, s.parameterControl(parameter, s.inputs.dimensions, s.inputs.pixelsPerUnit))
	}
	if s.inputs.onlyFlips {
		s.controls = append(s.controls, s.flipControl())
	} else if len(s.controls) > 0 {
		s.tools = append(s.tools, s.flipControl())
	}
	if len(s.inputs.parameters) > 0 || s.inputs.onlyFlips {
		s.tools = append(s.tools, s.recordControl())
	}
	if len(s.controls) > 0 {
		s.tools = append(s.tools, s.clearControl())
		s.rows = &rows{}
		s.scroll = container.NewVScroll(container.New(s.rows, contentsOf(s.controls)...))
		s.Content.Objects = slices.Concat(s.Content.Objects, []fyne.CanvasObject{s.plate, s.scroll}, contentsOf(s.tools))
	}
	s.Content.Refresh()
}

func contentsOf(controls []control) (contents []fyne.CanvasObject) {
	for _, c := range controls {
		contents = append(contents, c.content)
	}
	return contents
}

func (s *Strip) recordControl() control {
	const help = "While on and playing, a parameter or the flip changes at the playhead, and not from the start."
	toggle := widgets.NewToggle("Record", help, s.recording, func(on bool) { s.recording = on })
	toggle.Style = widgets.Quiet
	widgets.Name(toggle, "gameControls.record")
	return control{content: toggle}
}

func (s *Strip) clearControl() control {
	button := newButton("clear", "Clear", "Forget the triggers, the release, the flip and the parameter values that you tried.", s.clear)
	button.Style = widgets.Flat
	return control{button, func() { button.SetDimmed(!s.hasInputs()) }}
}

// arrange gives the strip the rows that it needs, and the view the rest.
func (s *Strip) arrange(size fyne.Size) {
	if len(s.controls) == 0 {
		s.view.Resize(size)
		return
	}
	right := size.Width - style.Gap
	for _, tool := range s.tools {
		right -= tool.content.MinSize().Width
	}
	height := min(s.rows.flow(contentsOf(s.controls), right), heightOf(mostRows))
	top := size.Height - height
	s.view.Resize(fyne.NewSize(size.Width, top))
	widgets.Place(s.plate, 0, top, size.Width, height-1) // leaving a line above the timeline
	widgets.Place(s.scroll, 0, top, right, height)
	for _, tool := range s.tools {
		width := tool.content.MinSize().Width
		widgets.Place(tool.content, right, top+inset, width, style.ControlHeight)
		right += width
	}
}

func heightOf(rows int) float32 {
	return float32(rows-1)*style.RowHeight + style.ControlHeight + 2*inset
}

// rows is a layout that flows objects into as many rows as they need.
type rows struct{ height float32 }

func (r *rows) Layout(objects []fyne.CanvasObject, size fyne.Size) { r.flow(objects, size.Width) }
func (r *rows) MinSize([]fyne.CanvasObject) fyne.Size              { return fyne.NewSize(0, r.height) }

func (r *rows) flow(objects []fyne.CanvasObject, width float32) (height float32) {
	x, row := spacing, 0
	for _, object := range objects {
		own := min(object.MinSize().Width, width-2*spacing)
		if x > spacing && x+own > width-spacing {
			x, row = spacing, row+1
		}
		widgets.Place(object, x, inset+float32(row)*style.RowHeight, own, style.ControlHeight)
		x += own + spacing
	}
	r.height = heightOf(row + 1)
	return r.height
}
